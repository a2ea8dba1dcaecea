#include "ui/warhammer/views.h"

#include "journal/army_store.h"
#include "presenters/warhammer/warhammer_presenters.h"
#include "rules/core/types.h"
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
    const auto takesAnyFile = [](const QByteArray&) { return true; };
    return {.game = "warhammer",
            .dark = {0xbce35c, 0x222d14},
            .light = {0x456300, 0xe6f2c8},
            .presenters = presenters(),
            .tabs = {{BoardTab::tr("Board"), "board", makeTab<BoardTab>, PlayTab::Room::Whole},
                     {ReportTab::tr("Report"), "report", makeTab<ReportTab>}},
            .tools = {{AttackScreen::tr("40K attack"), AttackScreen::tr("Odds and guided dice"),
                       [](Journal& journal) -> ToolScreen* { return new AttackScreen(journal); }, takesAnyFile,
                       "warhammer"},
                      {AttackScreen::tr("Armies"), AttackScreen::tr("Open and edit army lists"),
                       [](Journal& journal) -> ToolScreen* { return new ArmiesScreen(journal, false); }, nullptr,
                       "warhammer"}},
            .makeSide = makeTab<BattleSide>,
            .withStoredOptions = withArmies,
            .setupTool = {AttackScreen::tr("Armies…"),
                          {},
                          [](Journal& journal) -> ToolScreen* { return new ArmiesScreen(journal, false); },
                          takesAnyFile}};
}

} // namespace tableside::warhammer
