#include "files/input.h"
#include "rosters/roster.h"
#include "rules/warhammer/battle/battle.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/invented_battle.h"
#include "support/suite.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace tableside {

class LargeArmiesTest : public QObject
{
    Q_OBJECT

    static QJsonArray twentyOf(const QString& list)
    {
        const QJsonArray units = toJson(warhammer::readRoster(readFile(list)))["units"].toArray();
        QJsonArray twenty;
        for (int index = 0; twenty.size() < 20; ++index) {
            QJsonObject unit = units[index % units.size()].toObject();
            unit.remove("leads");
            unit.remove("leadsUnit");
            twenty << unit;
        }
        return twenty;
    }

private slots:
    void twentyUnitsASideNeedNoScrolling_data()
    {
        QTest::addColumn<QStringList>("lists");
        QTest::addColumn<bool>("hasCards");
        const QStringList samples{sourcePath("resources/armies/sample-1.json"),
                                  sourcePath("resources/armies/sample-2.json")};
        QTest::newRow("samples") << samples << false;
        QTest::newRow("cards") << samples << true;
        QTest::newRow("outside") << outsideCases("rosters", "10-newrecruit-orks.json") +
                                        outsideCases("rosters", "10-newrecruit-tau.json")
                                 << true;
    }

    void twentyUnitsASideNeedNoScrolling()
    {
        QFETCH(QStringList, lists);
        QFETCH(bool, hasCards);
        if (lists.isEmpty())
            QSKIP("The outside cases are not here.");
        Hands hands;
        hands.window().resize(1366, 768);
        auto table = inventedBattle(twentyOf(lists[0]), twentyOf(lists[1]), hasCards ? samplePack() : QString());
        if (hasCards)
            table.by("Red", "mission", "'primary': 'Keep the Lamps Lit'")
                .by("Red", "secondaries")
                .by("Blue", "secondaries");
        const warhammer::Battle start = warhammer::battleOf(table.play().state());
        table.send({{"type", "reserve"}, {"unit", start.pieces[9].id}});
        table.send({{"type", "engage"}, {"unit", start.pieces[6].id}, {"target", start.pieces[22].id}});
        table.send({{"type", "inRange"}, {"unit", start.pieces[6].id}, {"marker", 2}});
        table.send(
            {{"type", "wounds"}, {"unit", start.pieces[16].id}, {"count", start.pieces[16].squad.woundsLeft() - 1}});
        table.send({{"type", "test"}, {"unit", start.pieces[22].id}, {"passed", false}});
        hands.open(table.play());
        qsizetype doomed = start.pieces.size();
        QStringList scrolled;
        const auto look = [&](const QString& moment) {
            for (const char* army : {"Red’s units", "Blue’s units"}) {
                const auto* list = qobject_cast<QAbstractItemView*>(hands.settle().named(army));
                if (list->verticalScrollBar()->maximum() > 0) {
                    scrolled << moment;
                    hands.shoot("large-scrolled-" + moment);
                }
            }
        };
        for (const QString phase : {"deploy", "command", "movement", "shooting", "charge", "fight"}) {
            QCOMPARE(hands.at("phase"), phase);
            if (hands.at("prompts.0.id") == "draw")
                hands.tap("Draw for me");
            // A unit that is destroyed leaves a notice under the bar.
            hands.presenter().send({{"type", "wounds"}, {"unit", start.pieces[--doomed].id}, {"count", 999}});
            while (hands.at("prompts.0.id") == "demise")
                hands.shoot("large-explosion").type("1");
            look(phase);
            for (int row = 0; row < 20; ++row) {
                hands.tapCell("Red’s units", row, 0);
                look(phase + QString::number(row));
                if (row == 0)
                    hands.shoot("large-" + phase);
                hands.press(Qt::Key_Escape);
            }
            hands.tap("Reminders").shoot("large-reminders-" + phase).tap("Back").type(phase == u"deploy" ? "1" : "e");
            if (hands.at("prompts.0.id") == "cards")
                hands.type("e");
        }
        QCOMPARE(scrolled.join(u' '), "");
    }
};

TABLESIDE_SUITE(LargeArmiesTest)

} // namespace tableside

#include "large_armies_test.moc"
