#include "ui/warhammer/views.h"

#include "journal/army_store.h"
#include "rules/warhammer/game.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/attack/attack_screen.h"
#include "ui/warhammer/battle/battle_side.h"
#include "ui/warhammer/battle/board_tab.h"
#include "ui/warhammer/battle/report_tab.h"

namespace tableside::warhammer {
namespace {

// Each option's value is the whole army, so that the battle keeps its own copy.
QList<Field> withArmies(Journal& journal, const Players& players, QList<Field> fields)
{
    QList<Option> options{{.label = Text::tr("No list: phases and score only")}};
    for (const SavedArmy& saved : ArmyStore(journal.database()).armies())
        options << Option{toJson(saved.army), saved.army.name, Text::tr("%1 points").with(saved.army.points)};
    fields.prepend(Field::byKey(PlayerName{players}.field(), Field::choice({}, Text::tr("Army"), options)));
    fields.front().key = "armies";
    return fields;
}

} // namespace

GameViews views()
{
    return {.game = "warhammer",
            .tabs = {{BoardTab::tr("Board"),
                      makeTab<BoardTab>,
                      {"deploy", "battle-shock", "objectives", "movement", "shooting", "charge", "fight"}},
                     {ReportTab::tr("Report"), makeTab<ReportTab>}},
            .tools = {{AttackScreen::tr("40K attack"), AttackScreen::tr("Odds, guided dice and army lists"),
                       [](Journal& journal) -> ToolScreen* { return new AttackScreen(journal); },
                       [](const QByteArray&) { return true; }}},
            .makeSide = makeTab<BattleSide>,
            .hasTabs = [](const State& state) { return !battleOf(state).pieces.isEmpty(); },
            .withStoredOptions = withArmies,
            .setupTool = {AttackScreen::tr("Armies…"),
                          {},
                          [](Journal& journal) -> ToolScreen* { return new ArmiesScreen(journal, false); },
                          [](const QByteArray&) { return true; }}};
}

} // namespace tableside::warhammer
