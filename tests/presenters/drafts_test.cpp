#include "../rules/neutronium/universe_table.h"
#include "presenters/correction_presenter.h"
#include "presenters/warhammer/battle_presenter.h"
#include "rules/neutronium/board.h"
#include "support/battle_table.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "support/tapper.h"

namespace tableside {

class DraftsTest : public QObject
{
    Q_OBJECT

    static const warhammer::BattlePresenter& boardOf(Tapper& player)
    {
        return dynamic_cast<const warhammer::BattlePresenter&>(*player.presenter().board());
    }

    static QString rollOf(Tapper& player)
    {
        const warhammer::DiceView view = boardOf(player).attack().dice().value().view();
        return QString("%1 dice. %2").arg(view.dice).arg(view.instruction.toString());
    }

private slots:
    void anAttackHalfRolledComesBackAfterAKill()
    {
        Tapper player(battleAt("shooting").play());
        player.act("unit", boardOf(player).tiles(0)[0].id).act("unit", boardOf(player).tiles(1)[1].id).act("roll");
        const QString hits = rollOf(player);
        VERIFY_CONTAINS(rollOf(player.act("count", 3)), "3 dice. Wound on");
        VERIFY_CONTAINS(rollOf(player.kill()), "3 dice. Wound on");
        QCOMPARE(rollOf(player.kill().act("back")), hits);
        player.kill().act("roll-rest").act("done");
        QCOMPARE(player.play().count(), 1);
        // What was sent is no longer a draft.
        QCOMPARE(boardOf(player.kill()).page(), warhammer::BattlePresenter::Page::Board);
    }

    void aFormAndATypedNumberComeBack()
    {
        Tapper builder(steamAt("build").play());
        builder.act("form", json("{'tiles': [{'terrain': 'plain'}, {'terrain': 'river'}]}")).kill().type("\n");
        QCOMPARE(builder.at("players.Red.cash"), 10 - 2 - 3);
        Tapper bidder(steamAt("auction", "'Red': {'cash': 20}").play());
        QCOMPARE(bidder.type("1").kill().type("2\n").play().steps().back().entry["amount"], 12);
    }

    void anInvasionAndTokensInHandComeBack()
    {
        TestTable table("history", colourNames(3));
        Tapper invader(
            table.by("Blue", "count", "'region': 3, 'value': 1").by("Red", "claim").by("Red", "found").play());
        invader.act("army", QJsonArray{1, 2}).act("chip", QJsonArray{"fort", true}).kill().tap("Red wins");
        QCOMPARE(firstMismatch(invader.play().steps().back().entry,
                               json("{'type': 'invade', 'defender': 'Blue', 'fort': true}")),
                 "");

        const neutronium::Board board(true);
        const auto place = [&](const char* name) { return neutronium::PlaceName{board}.read(Value(name, {})); };
        Tapper mover(placedUniverse().play());
        mover.act("segment", place("2a")).act("segment", place("2a")).kill().act("segment", place("1a"));
        QCOMPARE(firstMismatch(mover.play().steps().back().entry, json("{'from': '2a', 'to': '1a', 'tokens': 2}")), "");
    }

    void aDraftOutlivesSomeoneElsesEntry()
    {
        Tapper player(steamAt("build").play());
        player.act("form", json("{'tiles': [{'terrain': 'river'}]}"));
        OpenPlay& open = player.presenter().open();
        open.add(json("{'type': 'adjust', 'player': 'Blue', 'field': 'cash', 'value': 3}"), open.revision());
        QCOMPARE(player.kill().type("\n").at("players.Red.cash"), 7);
    }

    void aDraftThatMakesNoSenseIsDropped()
    {
        Tapper player(battleAt("shooting").play());
        player.act("unit", boardOf(player).tiles(0)[0].id)
            .act("unit", boardOf(player).tiles(1)[1].id)
            .act("roll")
            .act("count", 3);
        const OpenPlay& open = player.presenter().open();
        const QString name = "draft-" + open.uuid();
        QByteArray stored = QJsonDocument(open.journal().setting(name).toObject()).toJson(QJsonDocument::Compact);
        QVERIFY(stored.contains("[[3]]"));
        open.journal().setSetting(name, QJsonDocument::fromJson(stored.replace("[[3]]", "[[900]]")).object());
        QCOMPARE(boardOf(player.kill()).page(), warhammer::BattlePresenter::Page::Board);
    }

    void aCorrectionNeverHitsAnotherEntryThanItNames()
    {
        Tapper player(newSteamTable().by("Red", "shares", "'count': 2").play());
        OpenPlay& open = player.presenter().open();
        CorrectionPresenter removal(open, Correction::Kind::Remove, 0, {});
        player.act("send", json("{'type': 'shares', 'player': 'Blue', 'count': 1}"));
        open.correct(editEntry(open.play(), 0, json("{'type': 'shares', 'player': 'Red', 'count': 3}")),
                     open.revision());
        removal.act("accept");
        removal.act("accept");
        QVERIFY(!removal.isAccepted());
        VERIFY_CONTAINS(removal.view().effects.toString(), "has since been changed");
        QCOMPARE(player.at("players.Red.shares"), 2 + 3);
    }

    void anAdjustmentGoesAfterWhatCameMeanwhile()
    {
        Tapper player(newSteamTable().play());
        CorrectionPresenter adjustment(player.presenter().open(), Correction::Kind::Insert, 0,
                                       json("{'type': 'adjust', 'player': 'Red', 'field': 'cash', 'value': 7}"));
        player.act("send", json("{'type': 'shares', 'player': 'Red', 'count': 2}"));
        adjustment.act("accept");
        adjustment.act("accept");
        QCOMPARE(player.at("players.Red.cash"), 7);
    }

    void undoTakesBackACountBeforeAnEntry()
    {
        Tapper player(battleAt("shooting").all("wounds", "'unit': 'Lamplighters', 'count': 1").play());
        player.act("unit", boardOf(player).tiles(0)[0].id).act("unit", boardOf(player).tiles(1)[1].id).act("roll");
        const QString hits = rollOf(player);
        QCOMPARE(rollOf(player.act("count", 3).act("undo")), hits);
        QCOMPARE(player.act("undo").play().count(), 1);
        QCOMPARE(player.act("undo").play().count(), 0);
        VERIFY_CONTAINS(player.presenter().notice().text.toString(), "Taken back: Lamplighters");
    }

    // Silt Lurkers have 3 wounds each. The second attack finishes the wounded one, however hurt it was.
    void aCorrectionNamesTheLaterEntriesThatItChanges()
    {
        const QString at = "'target': 'Silt Lurkers', ";
        TestTable table = battleAt("shooting");
        table.all("attack", at + "'unit': 'Lamplighters', 'slain': 0, 'wounds': 1")
            .all("attack", at + "'unit': 'Cinder Divers', 'slain': 1");
        VERIFY_CONTAINS(Text::join(removeEntry(table.play(), 0).effects).toString(),
                        "Entry 1 then reads: Cinder Divers shoots Silt Lurkers: 3 wounds");
    }

    void aTributeThatIsFilledInIsPaidBeforeTheLastOne()
    {
        Tapper player(countedUniverse().advanceTo("tribute").play());
        const int before = player.at("players.Blue.nn").toInt();
        player.act("form", json("{'player': 'Red', 'to': 'Blue', 'amount': 2}")).tap("No more tribute");
        QCOMPARE(player.at("players.Blue.nn"), before + 2);
        QCOMPARE(player.at("phase"), "income");
    }

    void invadingAnEmptyCellIsRefusedBeforeTheDice()
    {
        Tapper invader(TestTable("history", colourNames(3)).by("Red", "claim").by("Red", "found").play());
        VERIFY_CONTAINS(invader.act("army", QJsonArray{1, 2}).presenter().notice().text.toString(), "Blue has no army");
        QVERIFY(invader.act("way-out").tap("Red wins").play().steps().back().isOverride());
    }

    void theMoveOrderStaysAsItIsThroughAPass()
    {
        Tapper mover(steamAt("actions")
                         .by("Red", "action", "'action': 'engineer'")
                         .by("Blue", "action", "'action': 'first-move'")
                         .advanceTo("move")
                         .play());
        const auto order = [&] { return mapped(mover.presenter().phaseCards().front().cards, &PhaseCard::seat); };
        const auto before = order();
        QCOMPARE(before.front(), 1);
        for (int moved = 0; moved < 2; ++moved) {
            mover.act("send", mover.play().advance().value());
            QCOMPARE(order(), before);
        }
        QVERIFY(mover.presenter().phaseCards().front().cards.front().isDone);
    }

    void aTieForTheMostNamesNobody()
    {
        QVERIFY(mostAtTheEnd({}, {}, {2, 2, 1}).isEmpty());
        QCOMPARE(mostAtTheEnd({}, {}, {2, 3, 2}).front().seat, 1);
    }

    void oneLandTakesOneMonumentHoweverTheCountIsGiven()
    {
        TestTable table("history", colourNames(3));
        table.by("Red", "claim", "'empire': 'Egyptians'").by("Red", "found").all("next");
        QCOMPARE(Tapper(table.play()).type("21\n").at("players.Red.monuments"), 1);
        QCOMPARE(Tapper(table.play()).tap("5").at("players.Red.monuments"), 1);
    }

    void undoTakesBackACorrectionThatCameAfterACount()
    {
        Tapper player(battleAt("shooting").by("Red", "score", "'points': 5").play());
        player.act("unit", boardOf(player).tiles(0)[0].id).act("unit", boardOf(player).tiles(1)[1].id).act("roll");
        const QString hits = rollOf(player);
        const QString wounds = rollOf(player.act("count", 3));
        OpenPlay& open = player.presenter().open();
        open.correct(removeEntry(open.play(), 0), open.revision());
        QCOMPARE(rollOf(player.act("undo")), wounds);
        QCOMPARE(player.play().count(), 1);
        QCOMPARE(rollOf(player.act("undo")), hits);
    }
};

TABLESIDE_SUITE(DraftsTest)

} // namespace tableside

#include "drafts_test.moc"
