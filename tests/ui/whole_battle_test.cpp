#include "files/input.h"
#include "journal/army_store.h"
#include "presenters/warhammer/battle_presenter.h"
#include "presenters/warhammer/pack_shelf.h"
#include "rosters/roster.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "support/hands.h"
#include "support/suite.h"

namespace tableside {

// Five rounds at the deepest level: cards, moves, every unit's shooting with real dice, charges and fights.
class WholeBattleTest : public QObject
{
    Q_OBJECT

    static const warhammer::BattlePresenter& boardOf(Hands& hands)
    {
        return dynamic_cast<const warhammer::BattlePresenter&>(*hands.presenter().board());
    }

    static void tapUnit(Hands& hands, const warhammer::Piece& piece)
    {
        const warhammer::Battle& battle = boardOf(hands).battle();
        hands.tapCell(battle.name(piece.owner) + "’s units", int(battle.piecesOf(piece.owner).indexOf(&piece)), 0);
    }

    static const warhammer::Piece* readyUnit(Hands& hands)
    {
        const warhammer::Battle& battle = boardOf(hands).battle();
        const std::optional<Seat> due = hands.presenter().prompts().front().player;
        return firstWhere(battle.pieces,
                          [&](const warhammer::Piece& piece) { return piece.owner == due && isReady(battle, piece); });
    }

    // It takes the first target that the bar offers. About half of the dice pass.
    static bool attack(Hands& hands, const warhammer::Piece& unit)
    {
        tapUnit(hands, unit);
        const Buttons answers = hands.shoot("whole-targets").presenter().view().answers;
        if (answers.value(0).id != u"unit") {
            hands.tap("Done");
            return false;
        }
        hands.type("1").shoot("whole-attack").type("\n");
        const int entries = hands.play().count();
        for (int step = 0; step < 200 && hands.play().count() == entries; ++step) {
            const warhammer::DiceView dice = boardOf(hands).attack().dice().value().view();
            if (dice.outcome)
                hands.shoot("whole-outcome").type("\n");
            else
                hands.shoot("whole-dice").tap(QString::number((dice.count.least + dice.count.most) / 2));
        }
        return true;
    }

    static void charge(Hands& hands, const warhammer::Piece& unit)
    {
        const warhammer::Battle& battle = boardOf(hands).battle();
        const warhammer::Piece* target = firstWhere(
            battle.pieces, [&](const warhammer::Piece& other) { return isLikelyTarget(battle, unit, other); });
        if (!target)
            return;
        tapUnit(hands, unit);
        tapUnit(hands, *target);
        hands.shoot("whole-charge").tap("Charge made");
    }

    static void score(Hands& hands)
    {
        const QList<Choice> choices = hands.shoot("whole-cards").presenter().prompts().front().choices;
        if (const Choice* award = firstWhere(choices, [](const Choice& each) { return each.entry["type"] == "award"; }))
            hands.tap(award->label.toString());
        hands.type("e");
    }

    // Returns whether an attack was made.
    static bool takeStep(Hands& hands)
    {
        const QString id = hands.presenter().prompts().front().id;
        const warhammer::Piece* ready = readyUnit(hands);
        if (ready && (id == u"shooting" || id == u"fight"))
            return attack(hands, *ready);
        if (ready && id == u"movement") {
            tapUnit(hands, *ready);
            hands.shoot("whole-move").type("1");
        } else if (ready && id == u"charge" && hands.at("round").toInt() > 1) {
            charge(hands, *ready);
        }
        if (id == u"draw")
            hands.tap("Draw for me");
        else if (id == u"cards")
            score(hands);
        else if (QStringList{"movement", "shooting", "charge", "fight", "objectives"}.contains(id))
            hands.shoot("whole-" + id).type("e");
        else
            hands.shoot("whole-" + id).type(hands.presenter().view().buttonOn(enterKey) ? "\n" : "1");
        return false;
    }

private slots:
    void fiveRounds_data()
    {
        QTest::addColumn<QStringList>("lists");
        QTest::newRow("samples") << QStringList{sourcePath("resources/armies/sample-1.json"),
                                                sourcePath("resources/armies/sample-2.json")};
        QTest::newRow("outside") << outsideCases("rosters", "10-newrecruit-orks.json") +
                                        outsideCases("rosters", "10-newrecruit-tau.json");
    }

    void fiveRounds()
    {
        QFETCH(QStringList, lists);
        if (lists.isEmpty())
            QSKIP("The outside cases are not here.");
        Hands hands;
        for (const int seat : {0, 1}) {
            warhammer::Army army = warhammer::readRoster(readFile(lists[seat]));
            army.name = QString("List %1").arg(seat + 1);
            warhammer::ArmyStore(hands.journal().database()).save(army);
        }
        hands.window().resize(1366, 768);
        hands.tap("Warhammer 40,000").pick("Player 1, Army", "List 1").pick("Player 2, Army", "List 2");
        hands.fill("Player 1", "Red").fill("Player 2", "Blue").tap("Lamplight (sample)").tap("Start");
        QMap<QString, std::pair<int, int>> tapsAndAttacks;
        int attacks = 0;
        for (int step = 0; step < 1000 && !hands.play().state().moment().isFinished; ++step) {
            auto& turn = tapsAndAttacks[hands.at("round").toVariant().toString() + u' ' + hands.at("turn").toString()];
            const int before = hands.taps();
            const int made = takeStep(hands) ? 1 : 0;
            turn = {turn.first + hands.taps() - before, turn.second + made};
            attacks += made;
        }
        for (const auto& [turn, counts] : tapsAndAttacks.asKeyValueRange())
            qInfo("Round %s: %d taps, with %d attacks", qPrintable(turn), counts.first, counts.second);
        QVERIFY(hands.shoot("whole-result").play().state().moment().isFinished);
        QVERIFY(attacks >= 15);
        VERIFY_CONTAINS(hands.screenText(), "By round: ");
        QCOMPARE(std::ranges::count_if(hands.play().steps(),
                                       [](const Step& step) { return step.entry["type"] == "attack"; }),
                 attacks);
        QVERIFY(hands.at("players.Red.primary").toInt() > 0 && hands.at("players.Blue.primary").toInt() > 0);
    }
};

TABLESIDE_SUITE(WholeBattleTest)

} // namespace tableside

#include "whole_battle_test.moc"
