#include "rules/steam/display.h"
#include "rules/steam/game.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamDisplayTest : public QObject
{
    Q_OBJECT

    // In round 2's growth, with red, blue and black waiting for Chicago and a yellow cube for new city A.
    static TestTable tracked(const QString& start = {})
    {
        TestTable table("steam", colourNames(3),
                        "{'goods': true, 'start': {'round': 2, 'phase': 'growth'" + start + "}}");
        for (const char* colour : {"red", "blue", "black"})
            table.all("cube", QString("'column': 'light-1', 'colour': '%1'").arg(colour));
        return table.all("cube", "'column': 'A', 'colour': 'yellow'").all("cube");
    }

    // In 216ths, or −1 for a cube that cannot arrive.
    static int chanceOf(TestTable& table, steam::Place place)
    {
        const std::optional<double> chance = chanceOfArriving(steam::tableOf(table.play().state()), place);
        return chance ? qRound(216 * *chance) : -1;
    }

private slots:
    void aCubeNeedsADieForItselfAndEachAboveIt()
    {
        auto table = tracked();
        QCOMPARE(chanceOf(table, {0, 0}), 91);
        QCOMPARE(chanceOf(table, {0, 1}), 16);
        QCOMPARE(chanceOf(table, {0, 2}), 1);
        QCOMPARE(table.all("growth", "'light': [1, 1, 3], 'dark': [1, 2, 3]").lastNotes(),
                 "Light: Chicago gets Red + Blue. Dark: nothing arrives.");
        QCOMPARE(chanceOf(table, {0, 0}), -1);
        QCOMPARE(chanceOf(table, {0, 2}), 91);
        QCOMPARE(chanceOf(table.adjust({}, "round", 10), {0, 2}), -1);
    }

    void aNewCityGrowsOnlyOnceItIsOnTheMap()
    {
        auto without = tracked();
        QCOMPARE(chanceOf(without, {12, 0}), -1);
        auto with = tracked(", 'newCities': ['A']");
        QCOMPARE(chanceOf(with, {12, 0}), 91);
        VERIFY_CONTAINS(with.all("growth", "'light': [3, 4, 5]").lastNotes(), "new city A (red) gets Yellow");
    }

    void productionPlacesTwoCubesBeforeTheDice()
    {
        auto table = tracked(", 'players': {'Blue': {'action': 'production'}}");
        QCOMPARE(table.due(), "Blue");
        QCOMPARE(TestTable(table).all("cube").at("prompts.0.id"), "growth");
        VERIFY_REFUSED(table.all("cube", "'column': 'light-1', 'colour': 'red'"), "no such empty place");
        table.all("cube", "'column': 'light-1', 'place': 1, 'colour': 'purple'")
            .all("cube", "'column': 'dark-6', 'colour': 'red'");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "cube 2 of 2");
        QCOMPARE(table.all("cube", "'column': 'dark-6', 'colour': 'blue'").at("prompts.0.id"), "growth");
        VERIFY_CONTAINS(table.all("growth", "'dark': [6, 6, 6]").lastNotes(), "Toronto gets Red + Blue");
    }

    void theBoxHasSixteenBlackCubes()
    {
        TestTable table("steam", colourNames(3), "{'goods': true}");
        for (int cube = 0; cube < 16; ++cube)
            table.send(table.at("prompts.0.choices.4.entry").toObject());
        QCOMPARE(table.at("prompts.0.choices.4.label"), "None");
        VERIFY_REFUSED(table.all("cube", "'column': 'H', 'colour': 'black'"), "only 16 cubes");
    }
};

TABLESIDE_SUITE(SteamDisplayTest)

} // namespace tableside

#include "display_test.moc"
