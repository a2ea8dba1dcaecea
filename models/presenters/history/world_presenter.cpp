#include "presenters/history/world_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/history/battle.h"
#include "rules/history/board.h"
#include "rules/history/game.h"
#include "rules/history/score.h"
#include "rules/history/tokens.h"
#include "rules/history/turn.h"

#include <QJsonArray>

namespace tableside::history {

const World& WorldPresenter::world() const
{
    return worldOf(state());
}

bool WorldPresenter::serves(const QString& promptId) const
{
    return promptId == u"found" || promptId == u"expand" || promptId == u"score" || promptId == u"battle";
}

void WorldPresenter::follow(bool isOwnEntry)
{
    // A counter left on would spoil the next step's taps.
    const QString stepId = play().prompts().value(0).id;
    const bool isNewStep = std::exchange(m_stepId, stepId) != stepId;
    if (isNewStep)
        m_counter = 0;
    if (isNewStep || isOwnEntry || !invaded())
        m_invasion = {};
}

QJsonObject WorldPresenter::draft() const
{
    return m_invasion.isEmpty() ? QJsonObject() : QJsonObject{{"invasion", m_invasion}};
}

void WorldPresenter::restore(const QJsonObject& draft)
{
    m_invasion = draft["invasion"].toObject();
}

void WorldPresenter::act(const QString& id, const QJsonValue& value)
{
    const World& now = world();
    const int first = value[0].toInt();
    const int second = value[1].toInt();
    // There is no entry where a count would go below 0.
    const auto count = [this](auto entry, int number) {
        entry.value = number;
        if (number >= 0)
            play().send(entryOf(entry));
    };
    if (invaded()) {
        actOnBattle(id, value);
    } else if (id == u"counter") {
        m_counter = value.toInt();
    } else if (id == u"invade") {
        m_invasion = entryOf(Invade{now, {}, first});
    } else if (isForNewRegion(id, value)) {
        play().ask("new-region");
    } else if (id == u"army" && (m_counter != 0 || !now.isPlacing())) {
        count(Count{now, first, {}, second}, now.realms[first].armies[second] + (m_counter < 0 ? -1 : 1));
    } else if (id == u"army" && !now.invasion) {
        tapArmy(first, second);
    } else if (id == u"structure") {
        count(Count{now, first, Structure(second)}, now.realms[first].structures[second] + (m_counter < 0 ? -1 : 1));
    } else if (id == u"step") {
        count(Count{now, {}, Structure(first)}, now.realms[now.player].structures[first] + second);
    } else if (id == u"maraud") {
        count(Maraud{now}, now.marauded + second);
    } else if (id == u"standing") {
        const bool isHeld = levelOf(now, now.player, first) == Level(second);
        play().send(entryOf(SetStanding{now, {}, first, isHeld ? Level::None : Level(second)}));
    } else if (id == u"token") {
        const Token token = tokenOf(now, first).value_or(Token{});
        play().act("compose",
                   entryOf(SetRegion{now, first, token[0], token[1], token[2], now.box.regions.value(first).name}));
    }
}

bool WorldPresenter::isForNewRegion(const QString& id, const QJsonValue& value) const
{
    const int region = id == u"army" ? value[1].toInt() : id == u"token" ? value[0].toInt() : -1;
    return region == world().box.regions.size() && firstWith(play().prompts(), u"new-region", &Prompt::id);
}

void WorldPresenter::tapArmy(Seat seat, int region)
{
    const World& now = world();
    const bool isOwn = seat == now.player;
    if (now.phase != Phase::Found && !isOwn) {
        m_invasion = entryOf(Invade{now, {}, seat, {now, region}});
        // If it cannot be fought, sending it says why.
        if (!invaded())
            play().send(std::exchange(m_invasion, {}));
        else if (now.realms[seat].armies.at(region) == 0)
            holdBackInvasion();
        return;
    }
    const QJsonObject entry = now.phase == Phase::Found
                                  ? entryOf(Found{now, {}, region, isOwn ? std::nullopt : std::optional(seat)})
                                  : entryOf(Expand{now, {}, {now, region}});
    if (isOwn && isPlainLand(now, region))
        play().send(entry);
    else
        play().ask(entry["type"].toString(), entry);
}

// The entry is sent only with its result, and a tap on an empty cell must be caught before the dice are rolled.
void WorldPresenter::holdBackInvasion()
{
    const Texts breaches = play().open().play().attempt(m_invasion).step.outcome.breaches();
    if (!breaches.isEmpty())
        play().holdBack(breaches.front(), [this, entry = std::exchange(m_invasion, {})] {
            m_invasion = merged(entry, {{"override", true}});
        });
}

std::optional<World> WorldPresenter::invaded() const
{
    if (const std::optional<Invasion>& invasion = world().invasion)
        return invasion->isLost ? std::nullopt : std::optional(world());
    try {
        return m_invasion.isEmpty() ? std::nullopt
                                    : std::optional(worldOf(*play().open().play().attempt(m_invasion).state));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void WorldPresenter::actOnBattle(const QString& id, const QJsonValue& value)
{
    const bool isDraft = !m_invasion.isEmpty();
    if (id == u"chip" && isDraft) {
        const QString key = value[0].toString();
        m_invasion.insert(key, m_invasion.value(key) == value[1] ? QJsonValue::Undefined : value[1]);
    } else if (id == u"cancel") {
        m_invasion = {};
    } else if (id == u"bonuses") {
        play().ask(Invade::type, std::exchange(m_invasion, {}));
    } else if (id == u"result" && isDraft) {
        auto invade = read<Invade>(Reader(m_invasion), world());
        invade.result = Result(value.toInt());
        play().send(merged(m_invasion, entryOf(invade)));
    } else if (id == u"result") {
        play().send(entryOf(Battle{world(), {}, Result(value.toInt())}));
    } else if ((id == u"dice" || id == u"roll") && (!isDraft || play().send(QJsonObject(m_invasion)))) {
        play().ask(Battle::type);
        if (id == u"roll")
            play().act("roll");
    }
}

Buttons WorldPresenter::chips() const
{
    Buttons chips;
    const auto add = [&](const QString& key, const QJsonValue& value, const Text& label, const Text& effect) {
        chips << Button{.id = "chip",
                        .value = QJsonArray{key, value},
                        .label = label,
                        .result = effect,
                        .isChosen = m_invasion[key] == value};
    };
    add("rough", true, Text::tr("Mountain or forest"), Text::tr("Defender +1"));
    add("fort", true, Text::tr("Fort"), Text::tr("A second die"));
    add("sea", true, Text::tr("By sea"), Text::tr("One re-roll"));
    add("town", "capital", nameOf(Town::Capital), {});
    add("town", "city", nameOf(Town::City), {});
    add("monument", true, Text::tr("Monument"), {});
    return chips;
}

std::optional<BattleView> WorldPresenter::battle() const
{
    const std::optional<World> atWar = invaded();
    if (!atWar)
        return std::nullopt;
    BattleView view = battleViewOf(*atWar);
    if (!m_invasion.isEmpty())
        view.chips = chips();
    return view;
}

PromptView WorldPresenter::view() const
{
    const std::optional<World> atWar = invaded();
    if (!atWar)
        return boardView();
    const QList<Prompt> prompts = battlePrompts(*atWar);
    PromptView view{.question = Text::tr("Whose total is higher?"),
                    .statement = prompts.front().statement,
                    .answers = outcomesOf(*atWar),
                    .tools = {{.id = "dice", .label = Text::tr("Enter the dice"), .key = "D", .icon = "pad"},
                              {.id = "roll", .label = Text::tr("Roll for us"), .key = "R", .icon = "dice"}},
                    .reminder = prompts.front().reminder};
    if (!m_invasion.isEmpty())
        view.tools << Button{"bonuses", {}, Text::tr("Bonuses…")}
                   << Button{"cancel", {}, Text::tr("Cancel"), {}, escapeKey};
    return view;
}

PromptView WorldPresenter::boardView() const
{
    const World& now = world();
    const QList<Prompt>& prompts = play().prompts();
    // Without the grid, the taps on the board are all for the score.
    const auto score = std::ranges::find(prompts, "score", &Prompt::id);
    const Prompt prompt = !now.keepsGrid && score != prompts.end() ? *score : prompts.value(0);
    PromptView view{.title = prompt.title, .question = prompt.text};
    if (now.isInTurn()) {
        view.player = now.player;
        view.title = now.name(now.player);
        view.notes << (now.isPlacing() ? forceText(now.force) : Text::fromData(now.force.card.name));
    }
    if (prompt.id == u"score")
        view.reminder = Text::join(prompt.notes, " ");
    else if (now.keepsGrid && m_counter == 0 && !now.invasion)
        view.reminder = !now.isPlacing()            ? Text::tr("A tap on a cell adds 1.")
                        : now.force.armiesLeft != 0 ? Text::tr("Tap your column, or that of the rival in the land.")
                                                    : Text();

    // Founding, and entering a land left empty, need a region: they start from a cell.
    view.answers = buttonsFor(prompt.id == u"found" ? QList<Choice>() : prompt.choices, prompt.likely);
    view.answers.removeIf([&](const Button& button) { return prompt.id == u"expand" && button.key.isEmpty(); });
    for (const Prompt& other : prompts) {
        // The score's form has more than its button: the items, and other points.
        const bool startsOnBoard = other.id == u"new-region" || (now.keepsGrid && other.id == u"invade");
        if ((other.id != prompt.id || other.id == u"score") && !startsOnBoard)
            view.tools << buttonFor(other);
    }
    // A full bar has room for only one of these two. The Turn tab has both.
    if (constexpr int mostTools = 3; view.tools.size() > mostTools && firstWith(prompts, u"kingdom", &Prompt::id))
        view.tools.removeIf([&](const Button& tool) { return tool.value == (now.keepsGrid ? "event" : "kingdom"); });
    for (const int counter : now.keepsGrid ? QList{0, 1, -1} : QList<int>())
        view.ways << Button{.id = "counter",
                            .value = counter,
                            .label = counter == 0 ? Text::tr("Play") : Text::signedNumber(counter),
                            .isChosen = counter == m_counter};
    return view;
}

} // namespace tableside::history
