#include "presenters/warhammer/battle_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/core/chance.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/unit_words.h"

namespace tableside::warhammer {
namespace {

Buttons actionButtons(const UnitActions& actions, const QString& id)
{
    Buttons buttons;
    for (const UnitAction& action : actions)
        buttons << Button{id, action.entry, action.label, action.result, {}, action.isLikely};
    return buttons;
}

Button leaveButton()
{
    return {.id = "leave", .label = Text::tr("Back"), .key = escapeKey};
}

// A long name would push the bar's answers onto a line of their own. Its number tells it from its twin, and stays.
QString shortName(const QString& name)
{
    constexpr int mostLetters = 18;
    const qsizetype cut = name.lastIndexOf(u' ', mostLetters - 1);
    if (name.size() <= mostLetters + 2 || cut < 0)
        return name;
    return name.first(cut) + u'…' + (name.back().isDigit() ? name.sliced(name.lastIndexOf(u' ')) : QString());
}

Statement chargeTable(const Edition& edition)
{
    Statement table{{Text::tr("Gap up to")},
                    {{{}, {Text::tr("Roll")}}, {{}, {Text::tr("Chance, and with a re-roll")}}}};
    for (const ChargeChance& each : chargeChances(edition)) {
        table.headings << Text::tr("%1″").with(each.gap);
        table.rows[0].cells << QString(QString::number(each.need) + u'+');
        table.rows[1].cells << Text::join({percent(each.chance), percent(each.withReroll)}, " · ");
    }
    return table;
}

} // namespace

PromptView BattlePresenter::view() const
{
    if (page() == Page::Attack)
        return attackView();
    if (page() == Page::Sheet)
        return sheetView();
    if (page() == Page::Board)
        return first() ? unitView() : questionView();
    const Field field = missingCount(m_counts.back()).value_or(Field());
    return {.player = first()->owner,
            .title = second() ? Text::tr("%1 into %2.").with(first()->name(), second()->name()) : first()->name(),
            .question = field.label,
            .count = CountRange{field.least, field.most},
            .tools = {leaveButton()}};
}

PromptView BattlePresenter::questionView() const
{
    const Prompt prompt = play().prompts().value(0, {.title = Text::tr("The game is over.")});
    PromptView view{.player = prompt.player,
                    .title = prompt.player ? Text() : prompt.title,
                    .question = prompt.text,
                    .answers = buttonsFor(prompt.choices, prompt.likely),
                    .tools = {{.id = "sheet", .label = Text::tr("Reminders"), .icon = "sheet"}},
                    .reminder = prompt.notes.isEmpty() ? prompt.reminder : Text::join(prompt.notes, " ")};
    // The markers have buttons of their own between the armies, and their digits are printed there.
    view.answers.removeIf(
        [&](const Button& button) { return prompt.id == u"objectives" && button.value["type"] == "control"; });
    // An Enter too many after an attack's last number must not end the phase while units have yet to attack.
    const Play& log = play().open().play();
    const QString last = log.count() > 0 ? log.steps().back().entry["type"].toString() : QString();
    if (QStringList{"attack", "roll", "demise"}.contains(last) && attackersLeft(battle()) > 0) {
        for (Button& button : view.answers)
            button.isLit = button.isLit && button.value["type"] != "next";
    }
    for (const Prompt& other : play().prompts()) {
        if (other.id.startsWith(u"unit-rules"))
            view.tools << buttonFor(other);
    }
    return view;
}

// These are the targets that it can expect to hurt most, by the share of their points.
Buttons BattlePresenter::bestTargets() const
{
    constexpr int mostOffered = 3;
    QList<std::pair<double, Button>> targets;
    for (const Piece* target : battle().piecesOf(opponentOf(first()->owner))) {
        if (!meansAttack(battle(), *first(), *target) || !isLikelyTarget(battle(), *first(), *target))
            continue;
        try {
            const std::optional<Matchup::Prepared> prepared = preparedAttack(MakeAttack{battle(), m_first, target->id});
            if (!prepared)
                continue;
            const Odds odds = exactOdds(prepared->attack, Effort::live);
            // None of its weapons may be used on this one.
            if (prepared->attack.weapons.empty())
                continue;
            const bool isAlone = target->squad.models() == 1;
            const double points = target->squad.points() > 0 ? target->squad.points() : 100;
            targets.emplace_back(
                points * odds.woundsLost.mean() / target->squad.startingWounds(),
                Button{.id = "unit",
                       .value = target->id,
                       .label = target->name(),
                       .caption = shortName(target->name()),
                       .figure = Text::join(
                           {QStringLiteral("≈"), decimal((isAlone ? odds.woundsLost : odds.modelsSlain).mean())}, " "),
                       .unit = isAlone ? Text::tr("wounds") : Text::tr("slain")});
        } catch (const Refusal&) {
            // An attack that is too large to work out can still be picked on the board.
        }
    }
    std::ranges::stable_sort(targets, std::greater(), &std::pair<double, Button>::first);
    Buttons buttons;
    for (const auto& [worth, button] : targets.mid(0, mostOffered))
        buttons << button;
    return buttons;
}

// No more are offered than fit beside the question. The rest are under More.
Buttons BattlePresenter::barAnswers() const
{
    constexpr int mostAlone = 5;
    constexpr int mostWithTargets = 4;
    Buttons actions = actionButtons(unitActions(battle(), *first()), "do");
    const Buttons targets = bestTargets();
    if (targets.isEmpty())
        return actions.mid(0, mostAlone);
    // The attack's own page has Command Re-roll.
    actions.removeIf([](const Button& action) { return action.value["name"] == "command-re-roll"; });
    actions = actions.mid(0, mostWithTargets - std::min<qsizetype>(2, targets.size()));
    return targets.mid(0, mostWithTargets - actions.size()) + actions;
}

PromptView BattlePresenter::unitView() const
{
    const Piece& piece = *first();
    const Piece* other = second();
    PromptView view{.player = piece.owner, .title = piece.name()};
    if (!other) {
        view.question = hintFor(battle(), piece);
        view.notes = profileLines(piece).mid(0, 1) + remindersFor(battle(), piece, false);
        view.answers = numbered(barAnswers());
        view.tools << Button{.id = "sheet", .label = Text::tr("More"), .key = "M", .icon = "sheet"};
    } else {
        view.title = Text::join({piece.name(), other->name()}, " → ");
        view.question = whyNotGoFor(battle(), piece, *other);
        view.isPreviewWarning = !view.question.isEmpty();
        view.answers = actionButtons(pairActions(battle(), piece, *other), "do");
        if (meansAttack(battle(), piece, *other))
            view.answers << Button{"attack", {}, Text::tr("Attack anyway")};
        else if (meansCharge(battle(), piece, *other) && view.question.isEmpty())
            view.statement = chargeTable(battle().edition);
        view.answers = numbered(view.answers);
    }
    view.tools << Button{.id = "let-go", .label = Text::tr("Let go"), .key = escapeKey};
    return view;
}

PromptView BattlePresenter::attackView() const
{
    const BattleAttack& attack = m_attack.value();
    PromptView view{.player = first()->owner,
                    .title = Text::join({first()->name(), second()->name()}, " → "),
                    .preview = attack.warning(),
                    .isPreviewWarning = true};
    for (const Seat seat : {first()->owner, second()->owner}) {
        Button stratagems = header(seat).commandPoints;
        stratagems.seat = seat;
        stratagems.caption = Text::tr("%1 CP").with(std::exchange(stratagems.figure, {}));
        stratagems.unit = {};
        view.ways << stratagems;
    }
    constexpr int mostReactions = 2;
    // A stratagem is declared with the target, so it is offered until the first die is rolled.
    if (!m_attackPresenter.dice())
        view.answers = actionButtons(reactions(battle(), *second()), "send").mid(0, mostReactions);
    for (Button& reaction : view.answers)
        reaction.seat = second()->owner;
    const bool isSplit = attack.draft()["split"].toBool();
    if (!m_attackPresenter.dice())
        view.tools = {leaveButton(),
                      {.id = "by-hand", .label = Text::tr("Casualties only"), .key = "C"},
                      {.id = "split", .value = !isSplit, .label = Text::tr("More targets"), .isChosen = isSplit}};
    if (!m_attackPresenter.dice() && !m_attackPresenter.lasting().isEmpty())
        view.tools << Button{.id = "keep-on",
                             .label = Text::tr("Keep this turn"),
                             .key = "K",
                             .isChosen = m_keptOn.contains(keepingKey())};
    return view;
}

PromptView BattlePresenter::sheetView() const
{
    const Piece* piece = first();
    const Remind note = piece ? Remind{battle(), {}, battle().phase, piece->id, piece->owner}
                              : Remind{battle(), {}, battle().phase, {}, battle().active};
    PromptView view{.title = Text::tr("Reminders for this phase"),
                    .tools = {leaveButton(), {"compose", entryOf(note), Text::tr("Pin a note…")}}};
    if (piece) {
        view.player = piece->owner;
        view.title = piece->name();
        view.answers =
            actionButtons(unitActions(battle(), *piece), "do") + actionButtons(upkeepActions(battle(), *piece), "keep");
    } else {
        view.tools << depthButton();
        const Prompt prompt = play().prompts().value(0);
        const QString inShort = phaseReminders(battle()).toString();
        const Texts others = filtered(prompt.notes, [&](const Text& note) { return note.toString() != inShort; });
        view.notes = {Text::join(phaseRemindersInFull(battle()) + others + Texts{prompt.reminder}, "\n\n")};
        for (const Choice& choice : silenceChoices(battle()))
            view.answers << Button{"keep", choice.entry, choice.label, choice.result};
    }
    return view;
}

QStringList BattlePresenter::subjects() const
{
    if (m_attack)
        return m_attackPresenter.subjects();
    QStringList abilities;
    for (const Squad::ListedWeapon& weapon :
         first() && m_showsSheet ? first()->squad.weapons() : QList<Squad::ListedWeapon>())
        abilities += weapon.sheet.abilities;
    return abilities;
}

ArmyHeader BattlePresenter::header(Seat seat) const
{
    return headerOf(battle(), seat, play().prompts());
}

Buttons BattlePresenter::markers() const
{
    Buttons buttons = markerButtons(battle());
    const Piece* piece = first();
    for (int marker = 0; piece && !second() && piece->isOnTable() && marker < buttons.size(); ++marker) {
        buttons[marker].id = "keep";
        buttons[marker].value = markerEntry(battle(), *piece, marker);
        buttons[marker].isChosen = piece->inRange.contains(marker);
    }
    return buttons;
}

Seat BattlePresenter::armyInView() const
{
    const Piece* piece = first();
    if (!piece)
        return play().due().value_or(battle().active);
    const Seat enemy = opponentOf(piece->owner);
    const bool hasTargets = std::ranges::count(m_tiles[enemy], UnitTile::Role::Target, &UnitTile::role) > 0;
    return second() ? second()->owner : hasTargets ? enemy : piece->owner;
}

std::optional<DatasheetView> BattlePresenter::datasheet() const
{
    const Piece* piece = m_attack ? second() : first();
    return piece ? std::optional(datasheetViewOf(battle(), *piece, m_attack.has_value())) : std::nullopt;
}

} // namespace tableside::warhammer
