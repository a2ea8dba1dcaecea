#include "rules/games.h"
#include "support/battle_table.h"
#include "support/browser_table.h"
#include "support/invented_battle.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/demos.h"

namespace tableside {

class PhonePlaysTest : public QObject
{
    Q_OBJECT

    static QJsonValue at(BrowserTable& table, const QString& path) { return TestTable(table.play()).at(path); }

    void finish(BrowserTable& table, const QString& name)
    {
        table.finishThroughMishaps();
        QVERIFY(table.play().state().moment().isFinished);
        for (const Seat seat : table.play().players().seats())
            QVERIFY(table.shows(seat, table.play().game().name.toString()));
        m_browser.shoot(table.page(0), "phone-result-" + name);
    }

    Browser m_browser;

private slots:
    void ageOfSteam()
    {
        BrowserTable table(m_browser, newSteamTable().play());
        table.tap(0, {"2 shares"}).tap(1, {"1 share"}).tap(2, {"1 share"});
        table.tap(0, {"Bid $2"}).tap(1, {"Drop out"}).tap(2, {"Drop out"});
        table.tap(0, {"Locomotive"}).tap(2, {"Engineer"}).tap(1, {"Turn Order"});
        table.tap(0, {"River", "Plain"});
        m_browser.shoot(table.page(0), "manual-phone");
        m_browser.shoot(table.page(1), "phone-waiting");
        table.tap(0, {"Confirm"}).tap(2, {"4 plain tiles for $8"}).tap(1, {"Build nothing"});
        table.tap(0, {"Red", "Green", "Confirm"});
        // $10, two shares, a bid of $2, a river and a plain.
        QCOMPARE(firstMismatch(at(table, "players.Red"), json("{'cash': 13, 'income': 1}")), "");
        QVERIFY(table.tap(0, {"Cash"}).shows(0, "Auction, place 1: all of the $2 bid"));
        m_browser.shoot(table.page(0), "phone-ledger");
        table.tap(0, {"Turn"});
        finish(table, "steam");
    }

    void historyOfTheWorld()
    {
        const Record demo = demoOf(gameNamed(Value("history", {})));
        BrowserTable table(m_browser, demo.replay(8));
        table.tap(0, {"Red", "Two rivers, Red", "With a capital", "Two rivers, Red"});
        m_browser.shoot(table.page(0), "phone-history-board");
        table.tap(0, {"Done expanding", "2"});
        table.advance();
        // Red starts on 1, and adds dominance 6, a capital 2 and a monument 1.
        QCOMPARE(at(table, "players.Red.score"), 10);
        table.tap(1, {"Blue", "Delta, Blue", "With a capital", "Two rivers, Red", "Mountain or forest"});
        m_browser.shoot(table.page(1), "phone-history-battle");
        const int count = table.play().count();
        QVERIFY(table.tap(1, {"Roll for us", "Confirm"}).comesTo(count + 2));
        finish(table, "history");
    }

    void aCallThatNobodyAnswersGoesOn()
    {
        const Record demo = demoOf(gameNamed(Value("history", {})));
        BrowserTable table(m_browser, demo.replay(23));
        QVERIFY(!m_browser.has(table.page(0), "Nobody"));
        QCOMPARE(table.tap(2, {"Nobody"}).play().count(), 23);
        QVERIFY(table.tap(3, {"Nobody"}).comesTo(24));
    }

    void neutronium()
    {
        BrowserTable table(m_browser, TestTable("neutronium", colourNames(2), "{'universe': 10}").play());
        table.tap(1, {"5a"}).advance();
        table.tap(0, {"2a"}).advance();
        table.tap(0, {"2a"});
        m_browser.shoot(table.page(0), "phone-neutronium-routes");
        table.tap(0, {"1a", "The Alpha Core"});
        QCOMPARE(table.play().steps()[4].entry["to"], "1a");
        finish(table, "neutronium");
    }

    void eachPlayerScoresTheirOwnCardsAndReadsAnyDatasheet()
    {
        TestTable battle = newBattle("'depth': 'score', " + samplePack());
        const auto award = [&](const QString& player) {
            const QList<Choice> choices = battle.play().state().prompts().front().choices;
            const Choice* found = firstWhere(choices, [&](const Choice& each) {
                return each.entry["type"] == "award" && each.entry["player"] == player;
            });
            return found ? found->label.toString() : QString();
        };
        while (award("Red").isEmpty())
            battle.send(battle.play().advance().value());
        BrowserTable table(m_browser, battle.play());
        m_browser.shoot(table.page(0), "phone-cards");
        QVERIFY(!m_browser.has(table.page(1), award("Red")));
        QVERIFY(table.tap(0, {award("Red")}).comesTo(battle.play().count() + 1));
        QVERIFY(at(table, "players.Red.score").toInt() > battle.number("Red", "score"));
        QVERIFY(table.tap(1, {"Units", "Lamplighters", "More"}).shows(1, "Ld"));
        m_browser.shoot(table.page(1), "phone-datasheet");
        QVERIFY(!m_browser.has(table.page(1), "Pin a note…"));
    }

    void warhammer()
    {
        const QJsonObject foes =
            inventedUnit("Foes", 20, 1, "'profiles': [{'name': 'Foe', 'models': 20, 'T': 4, 'Sv': 5, 'W': 1}]");
        BrowserTable table(m_browser, inventedBattle({withGun(inventedUnit("Bows", 10, 1), "Bow")},
                                                     {foes, inventedUnit("Late", 5, 1, "'points': 20")})
                                          .play());
        table.tap(1, {"Late", "Into reserve"}).tap(0, {"Red goes first"});
        QCOMPARE(at(table, "units.Late.marks.0"), "reserve");
        while (at(table, "phase") != "shooting")
            table.advance();
        QVERIFY(!m_browser.has(table.page(0), "Foes −1"));
        table.tap(0, {"Bows", "Foes"});
        m_browser.shoot(table.page(0), "phone-attack");
        table.tap(0, {"Roll the dice", "7", "5"});
        QVERIFY(table.shows(1, "Your roll"));
        m_browser.shoot(table.page(1), "phone-saves");
        QVERIFY(table.tap(1, {"3"}).shows(0, "The result"));
        table.tap(0, {"Done"});
        QCOMPARE(at(table, "units.Foes.models"), 17);
        finish(table, "warhammer");
    }
};

TABLESIDE_SUITE(PhonePlaysTest)

} // namespace tableside

#include "whole_plays_test.moc"
