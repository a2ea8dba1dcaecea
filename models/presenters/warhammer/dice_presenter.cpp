#include "presenters/warhammer/dice_presenter.h"

#include "rules/core/chance.h"
#include "rules/warhammer/attack/odds.h"

#include <QJsonArray>

namespace tableside::warhammer {
namespace {

QJsonArray answerJson(const Answer& answer)
{
    QJsonArray counts;
    for (const int count : answer)
        counts << count;
    return counts;
}

// A second count is of the criticals among the dice that passed.
void addDice(DiceView& view, const Question::Dice& dice, const Answer& soFar)
{
    const double chance = soFar.isEmpty() ? dice.chance : (7.0 - dice.critical) / (7 - dice.need);
    const Distribution counts = Distribution::binomial(view.count.most, chance);
    view.count.chances = {counts.chances().begin(), counts.chances().end()};
    view.count.likely = qRound(counts.mean());
    view.instruction = dice.aim;
    view.dice = dice.count;
    view.need = dice.need;
    view.critical = dice.critical;
}

Answer answerFrom(const QJsonValue& json)
{
    Answer answer;
    for (const QJsonValue count : json.toArray())
        answer << count.toInt();
    return answer;
}

} // namespace

QJsonObject DicePresenter::Draft::toJson() const
{
    QJsonArray given;
    for (const Answer& answer : answers)
        given.append(answerJson(answer));
    return {{"answers", given},
            {"rerollsUsed", QJsonArray{rerollsUsed[0], rerollsUsed[1]}},
            {"rerolledAt", rerolledAt},
            {"isRerolling", isRerolling}};
}

DicePresenter::Draft DicePresenter::Draft::fromJson(const QJsonValue& json)
{
    Draft draft{{},
                {json["rerollsUsed"][0].toBool(), json["rerollsUsed"][1].toBool()},
                json["rerolledAt"].toInt(-1),
                json["isRerolling"].toBool()};
    for (const QJsonValue answer : json["answers"].toArray())
        draft.answers << answerFrom(answer);
    return draft;
}

// It is written at every tap, so only the last steps of Back are kept with it.
QJsonObject DicePresenter::draft() const
{
    constexpr qsizetype mostKept = 12;
    QJsonArray steps;
    for (const Draft& step : m_earlier.last(std::min(mostKept, m_earlier.size())))
        steps << step.toJson();
    steps << m_draft.toJson();
    return {{"steps", steps}, {"partial", answerJson(m_partial)}};
}

void DicePresenter::restore(const QJsonObject& draft)
{
    QList<Draft> steps;
    for (const QJsonValue step : draft["steps"].toArray())
        guide(m_attack, steps.emplace_back(Draft::fromJson(step)).answers);
    m_draft = steps.isEmpty() ? Draft() : steps.takeLast();
    m_earlier = steps;
    m_draft.isRerolling = m_draft.isRerolling && chance();
    for (const int count : answerFrom(draft["partial"]))
        give(count);
}

DicePresenter::DicePresenter(Attack attack, Rerolls rerolls, D6 d6)
    : m_attack(std::move(attack))
    , m_rerolls(rerolls)
    , m_d6(std::move(d6))
{
}

void DicePresenter::setRerolls(Rerolls rerolls)
{
    m_rerolls = rerolls;
    m_draft.isRerolling = m_draft.isRerolling && chance();
    for (Draft& earlier : m_earlier)
        earlier.isRerolling = false;
}

bool DicePresenter::act(const QString& id, const QJsonValue& value)
{
    m_lastRoll = {};
    if (id == u"count") {
        give(value.toInt(-1));
    } else if (id == u"roll-step" || id == u"roll-rest") {
        roll(id == u"roll-rest");
    } else if (id == u"reroll" && !m_draft.isRerolling && chance()) {
        m_earlier << m_draft;
        m_draft.isRerolling = true;
        m_partial.clear();
    } else if (id == u"back" && !m_partial.isEmpty()) {
        m_partial.clear();
    } else if (id == u"back" && !m_earlier.isEmpty()) {
        m_draft = m_earlier.takeLast();
    } else if (id == u"back") {
        if (m_draft.answers.isEmpty())
            return false;
        m_draft.answers.removeLast();
        m_draft.isRerolling = false;
    }
    return true;
}

std::optional<SecondChance> DicePresenter::chance() const
{
    std::optional<SecondChance> offered = secondChance(m_attack, m_draft.answers);
    const size_t side = offered && offered->isDefenders ? 1 : 0;
    if (!m_rerolls.areAllowed[side] || m_draft.rerollsUsed[side] || m_draft.rerolledAt == m_draft.answers.size())
        return std::nullopt;
    return offered;
}

std::optional<Question> DicePresenter::question() const
{
    if (m_draft.isRerolling)
        return chance().value().question;
    auto step = guide(m_attack, m_draft.answers);
    auto* next = std::get_if<Question>(&step);
    return next ? std::optional(std::move(*next)) : std::nullopt;
}

bool DicePresenter::isDefendersRoll() const
{
    const std::optional<Question> asked = question();
    return asked && (m_draft.isRerolling ? chance().value().isDefenders : asked->isDefenders);
}

void DicePresenter::give(int number)
{
    const std::optional<Question> asked = question();
    if (!asked || number < asked->counts[m_partial.size()].least || number > asked->mostFor(m_partial))
        return;
    m_partial << number;
    while (m_partial.size() < asked->counts.size() && asked->mostFor(m_partial) == 0)
        m_partial << 0;
    if (m_partial.size() == asked->counts.size())
        answer(std::exchange(m_partial, {}));
}

void DicePresenter::answer(const Answer& given)
{
    m_earlier << m_draft;
    if (!m_draft.isRerolling) {
        m_draft.answers << given;
        return;
    }
    const SecondChance taken = chance().value();
    m_draft.answers = taken.amended(given);
    m_draft.rerollsUsed[taken.isDefenders ? 1 : 0] = true;
    m_draft.rerolledAt = m_draft.answers.size();
    m_draft.isRerolling = false;
}

void DicePresenter::roll(bool toTheEnd)
{
    constexpr int mostShown = 120;
    m_partial.clear();
    QList<int> faces;
    for (std::optional<Question> asked = question(); asked; asked = toTheEnd ? question() : std::nullopt)
        answer(asked->roll([&] { return faces.emplace_back(m_d6()); }));
    std::ranges::sort(faces);
    Texts shown;
    for (const int face : faces.mid(0, mostShown))
        shown << face;
    if (!toTheEnd && !faces.isEmpty())
        m_lastRoll = Text::tr("The last roll, with any re-rolls: %1").with(Text::join(shown, " "));
}

DiceView DicePresenter::view() const
{
    DiceView view;
    if (const std::optional<Question> asked = question()) {
        const Question::Count& count = asked->counts[m_partial.size()];
        view = {m_draft.isRerolling ? Text::tr("Command Re-roll") : asked->heading,
                asked->instruction,
                Text::join({asked->why, m_lastRoll}, "\n"),
                count.label,
                {count.least, asked->mostFor(m_partial)}};
        if (asked->dice.count > 0)
            addDice(view, asked->dice, m_partial);
    } else {
        view = outcomeView(std::get<Outcome>(guide(m_attack, m_draft.answers)));
    }
    view.steps = stepsOf(m_attack, m_draft.answers);
    view.isRerollDefenders = chance().value_or(SecondChance()).isDefenders;
    view.buttons = {{.id = "back", .label = Text::tr("Back"), .key = eraseKey}, {"cancel", {}, Text::tr("Cancel")}};
    if (const auto offered = m_draft.isRerolling ? std::nullopt : chance())
        view.buttons << Button{
            "reroll",
            {},
            Text::tr("Command Re-roll"),
            Text::join({offered->isDefenders ? Text::tr("one save") : Text::tr("one die of the last roll"),
                        m_rerolls.cost ? Text::tr("%1 CP").with(*m_rerolls.cost) : Text()}),
            "X"};
    if (view.outcome)
        view.buttons << Button{.id = "done", .label = Text::tr("Done"), .isLit = true};
    else
        view.buttons << Button{"roll-rest", {}, Text::tr("Roll all the rest")}
                     << Button{.id = "roll-step", .label = Text::tr("Roll for us"), .key = "R", .icon = "dice"};
    return view;
}

DiceView DicePresenter::outcomeView(const Outcome& outcome) const
{
    const int lost = outcome.casualties.totalLost();
    Text luck;
    try {
        const Odds odds = exactOdds(m_attack, Effort::live);
        luck = Text::tr("%n wound(s) lost, against %1 expected: luckier than %2 of rolls.", "", lost)
                   .with(decimal(odds.woundsLost.mean()), percent(odds.luckOf(lost)));
    } catch (const Refusal& tooLarge) {
        luck = tooLarge.cause();
    }
    const bool noneFailed = outcome.hazardsFailed == 0 && hazardousTests(m_attack) > 0;
    const Text hazards = !noneFailed             ? hazardText(m_attack.edition, outcome.hazardsFailed)
                         : m_attack.holdsHazards ? Text::tr("Hazardous is tested after the unit’s last attack.")
                                                 : Text::tr("Hazardous: all safe.");
    return {.heading = Text::tr("The result"),
            .instruction = Text::join(outcome.casualties.instructions(), "\n"),
            .why = m_lastRoll,
            .countLabel = Text::join({hazards, luck}, "\n"),
            .outcome = outcome};
}

} // namespace tableside::warhammer
