#include "files/input.h"
#include "journal/army_store.h"
#include "rosters/roster.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/suite.h"

namespace tableside::warhammer {

class UnitRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void anArmyRuleIsDeclaredOnceAndCostsNoTapAfterwards()
    {
        Hands hands;
        hands.open(battleAt("command", richRules()).play()).shoot("rules-command");
        hands.tap("Lantern Oath").shoot("rules-pick").tap("Fenback Colossus").shoot("rules-declared");
        VERIFY_CONTAINS(hands.screenText(), "Marked: Lantern Oath");
        hands.tap("On to Movement").tap("On to Shooting");
        hands.tapCell("Red’s units", 0, 0).tapCell("Blue’s units", 3, 0).shoot("rules-chips");
        VERIFY_CONTAINS(hands.screenText(), "☑ Re-roll hits");
        VERIFY_CONTAINS(hands.screenText(), "☑ +1 to hit");
        hands.tap("Odd Lamp", "chips").shoot("rules-unread");
        VERIFY_CONTAINS(hands.screenText(), "Swap the Strength");
        QVERIFY(hands.button("Correct…"));
    }

    void aCommandRerollIsOfferedOnAMissAndPaidFor()
    {
        Hands hands;
        hands.open(battleAt("shooting", richRules()).play());
        hands.tapCell("Red’s units", 1, 0)
            .shoot("rules-unit")
            .tapCell("Blue’s units", 3, 0)
            .type("\n2")
            .shoot("rules-reroll");
        hands.tap("Command Re-roll").shoot("rules-rerolling").type("40\n");
        QCOMPARE(hands.at("players.Red.cp"), 2);
        hands.press(QKeySequence::Undo);
        QCOMPARE(hands.at("players.Red.cp"), 3);
    }

    void realListsShowTheirRulesInABattle()
    {
        const QStringList lists = outsideCases("rosters", "10-newrecruit-*s.json");
        if (lists.size() < 2)
            QSKIP("The outside cases are not here.");
        const auto army = [&](int index) { return toJson(readRoster(readFile(lists[index]))); };
        const QJsonObject setup =
            merged(json("{'players': ['Red', 'Blue'], 'start': {'turn': 'Blue', 'phase': 'command', 'round': 2}}"),
                   {{"armies", QJsonObject{{"Red", army(0)}, {"Blue", army(1)}}}});
        Hands hands;
        hands.open(Play(battleAt("command").play().game(), setup)).shoot("real-command");
        QVERIFY(!battleOf(hands.play().state()).readings.value().isEmpty());
        hands.tap("On to Movement").tap("On to Shooting");
        hands.tapCell("Blue’s units", 0, 0).tapCell("Red’s units", 0, 0).shoot("real-attack");
        QVERIFY(hands.button("Roll the dice"));
    }
};

TABLESIDE_SUITE(UnitRulesTest)

} // namespace tableside::warhammer

#include "unit_rules_test.moc"
