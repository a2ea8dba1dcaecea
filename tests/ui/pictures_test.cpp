#include "presenters/neutronium/map_presenter.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/screen_faults.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/demos.h"

namespace tableside {

// These are the scenes of the manual, which scripts/pictures saves. Each must show what its caption says.
class PicturesTest : public QObject
{
    Q_OBJECT

    static Play demo(const char* game) { return demoOf(gameNamed(Value(game, "game"))).replay(); }

    static QString pictured(Hands& hands, const char* name)
    {
        const QStringList faults =
            faultsOnScreen(hands.settle().shoot(QString("manual-") + name).front(), hands.screenText());
        return faults.isEmpty() ? hands.screenText() : faults.join(u'\n');
    }

private slots:
    void ageOfSteam()
    {
        Hands hands;
        TestTable table(demo("steam"));
        hands.open(table.advanceTo("auction").play()).type("2d4");
        VERIFY_CONTAINS(pictured(hands, "steam"), "Still bidding");
        hands.open(table.advanceTo("build").play()).tap("River").tap("Plain");
        VERIFY_CONTAINS(pictured(hands, "build"), "builds 2 tiles for $5");
        VERIFY_CONTAINS(pictured(hands.open(table.advanceTo("finished").play()), "result"), "THE LEAD");
        for (const char* game : {"history", "neutronium", "warhammer", "steam"})
            hands.open(demo(game));
        VERIFY_CONTAINS(pictured(hands.tap("Home"), "home"), "[Resume]");
    }

    void historyOfTheWorld()
    {
        Hands hands;
        hands.open(TestTable(demo("history")).advanceTo("expand").play());
        VERIFY_CONTAINS(pictured(hands, "history"), "Done expanding");
        TestTable table("history", colourNames(4));
        table.by("Blue", "count", "'region': 3, 'value': 1")
            .by("Red", "claim", "'empire': 'Greeks'")
            .by("Red", "found");
        hands.open(table.play()).tapCell("Regions", 2, 2).tap("Fort").tap("Mountain or forest");
        VERIFY_CONTAINS(pictured(hands, "battle"), "Whose total is higher?");
    }

    void neutronium()
    {
        Hands hands;
        PlayPresenter& play = hands.open(demo("neutronium")).presenter();
        play.act("segment", dynamic_cast<const neutronium::MapPresenter&>(*play.board()).likelyPlace());
        VERIFY_CONTAINS(pictured(hands, "neutronium"), "Tokens in hand: 1");
    }

    void missionCards()
    {
        Hands hands;
        TestTable table = battleAt("command", samplePack() + ", 'depth': 'score'");
        table.by("Red", "mission", "'primary': 'Snuff Them Out'").by("Red", "secondaries").by("Blue", "secondaries");
        table.by("Red", "draw", "'cards': ['Break the Line', 'Fresh Ground']")
            .all("control", "'marker': 3, 'holder': 'Red'")
            .all("next");
        VERIFY_CONTAINS(pictured(hands.open(table.play()), "cards"), "Tap each award");
    }

    void warhammer()
    {
        Hands hands;
        TestTable table = newBattle("'clockMinutes': 90, 'start': {'round': 2, 'phase': 'shooting'}", 3);
        table.all("attack", "'unit': 'Cinder Divers', 'target': 'Mudskitters', 'slain': 7")
            .all("wounds", "'unit': 'Fenback Colossus', 'count': 4");
        VERIFY_CONTAINS(pictured(hands.open(table.play()).tapCell("Red’s units", 0, 0), "warhammer"),
                        "Tap its target.");
        hands.tapCell("Blue’s units", 0, 0).tap("Roll the dice").tap("11");
        VERIFY_CONTAINS(pictured(hands, "dice"), "Roll 11 dice");
        hands.open(battleAt("shooting", richRules()).play()).tapCell("Red’s units", 0, 0).tapCell("Blue’s units", 3, 0);
        VERIFY_CONTAINS(pictured(hands, "chips"), "Not understood");
        VERIFY_CONTAINS(
            pictured(hands.tap("Home").tap("40K attack").type("20 3+ s4 ap1 d1 lethal sus 1\n5x t4 3+ w2"), "attack"),
            "to destroy the unit");
    }
};

TABLESIDE_SUITE(PicturesTest)

} // namespace tableside

#include "pictures_test.moc"
