#include "rules/steam/phase_sheets.h"

#include "rules/core/result.h"
#include "rules/steam/build.h"
#include "rules/steam/move.h"
#include "rules/steam/shares.h"
#include "rules/steam/track_prices.h"
#include "rules/steam/turns.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {

namespace {

// Applies each player's own entry in turn, so that a sheet breaks the same rules as they would.
void playEachTurn(Table& table, Phase phase, Referee& referee, const auto& entryFor)
{
    requirePhase(table, phase, referee);
    Texts said;
    while (table.phase == phase) {
        entryFor(table.due.front()).apply(table, referee);
        said << referee.summary();
    }
    referee.say(Text::join(said));
}

// The sheet starts on an action for each that nobody else has.
QJsonObject freeActions(const Table& table)
{
    const QList<Action> free =
        filtered(openActions(table).offered, [&](Action action) { return !table.holderOf(action); });
    QJsonObject byName;
    for (int place = 0; place < std::min(table.due.size(), free.size()); ++place)
        byName[table.name(table.due[place])] = openActions(table).write(int(free[place]));
    return byName;
}

Prompt sheetOf(const auto& entry, const Text& question)
{
    Prompt sheet = formOf(entry);
    sheet.text = question;
    sheet.title = Text::tr("All at once");
    sheet.isHabit = true;
    return sheet;
}

} // namespace

PlayerName playersDue(const Table& table)
{
    return {table.players, 0, table.due.isEmpty() || table.phase > Phase::Build ? table.order : table.due};
}

void AllShares::apply(Table& table, Referee& referee) const
{
    playEachTurn(table, Phase::Shares, referee, [&](Seat seat) {
        return IssueShares{table, seat, counts.value(seat)};
    });
}

void AllActions::apply(Table& table, Referee& referee) const
{
    playEachTurn(table, Phase::Actions, referee, [&](Seat seat) {
        requireNumbersOf({seat}, actions.keys(), table.players);
        return TakeAction{table, seat, Action(actions[seat])};
    });
}

void AllBuilds::apply(Table& table, Referee& referee) const
{
    playEachTurn(table, Phase::Build, referee, [&](Seat seat) {
        Build build{table, seat, costs.value(seat), towns.value(seat)};
        // Its letter is not asked for, so goods growth says which cubes it would get.
        build.urbanizes = urbanizationPrompt(table).has_value();
        return build;
    });
    if (costs.isEmpty())
        referee.say(Text::tr("Everyone has built"));
}

void AllMoves::apply(Table& table, Referee& referee) const
{
    requirePhase(table, Phase::Move, referee);
    Texts said;
    for (const auto [seat, gain] : gains.asKeyValueRange()) {
        requireInGame(table, seat);
        for (const bool raises : {gain.raisesEngine, gain.raisesAgain}) {
            if (raises)
                raiseEngine(table, seat, referee);
        }
        referee.add(seat, "income", table[seat].income, gain.income, Text::tr("Deliveries"));
        said << Text::tr("%1 +%2").with(table.name(seat), gain.income);
    }
    referee.say(Text::tr("%1: %2").with(Text::tr("Deliveries"), Text::join(said)));
    beginNextPhase(table);
}

void addPhaseSheet(const Table& table, QList<Prompt>& prompts)
{
    Prompt sheet;
    if (table.phase == Phase::Shares) {
        sheet = sheetOf(AllShares{table}, Text::tr("How many shares does each player issue?"));
    } else if (table.phase == Phase::Actions) {
        sheet = sheetOf(AllActions{table}, Text::tr("Which action does each player take?"));
        sheet.fields.front().initial = freeActions(table);
    } else if (table.phase == Phase::Build) {
        sheet = sheetOf(AllBuilds{table}, table.usesChips() ? Text::tr("Build in turn, and pay the bank.")
                                                            : Text::tr("What does each player’s track cost?"));
        sheet.notes = trackNotes(table, std::nullopt);
    } else if (table.phase == Phase::Move) {
        sheet = sheetOf(AllMoves{table}, Text::tr("What do the moves that are left bring each player?"));
    } else {
        return;
    }
    sheet.reminder = prompts.front().reminder;
    // A tracked display needs the new city's letter first.
    const bool comesFirst =
        table.phase == Phase::Build && table.usesChips() && !(table.display && urbanizationPrompt(table));
    if (comesFirst) {
        sheet.title = AllBuilds::type.title;
        sheet.offer(Text::tr("Everyone has built"), {}, sheet.entry, endKey);
    }
    prompts.insert(comesFirst ? 0 : prompts.size(), sheet);
}

} // namespace tableside::steam
