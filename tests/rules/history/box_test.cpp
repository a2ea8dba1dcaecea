#include "history_table.h"
#include "journal/box_file.h"
#include "support/suite.h"

namespace tableside {

class HistoryBoxTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWasEnteredStartsTheNextPlayAndCanBeShared()
    {
        auto table = historyInTurn();
        const BoxFile file = BoxFile::read(
            BoxFile{&table.play().game(), table.by("Red", "found", "'town': 'city'").play().state().rememberedSetup()}
                .toBytes());
        TestTable next(Play(*file.game, merged(file.setup, {{"players", QJsonArray{"A", "B", "C"}}})));
        QCOMPARE(next.phase(), "draft");
        QCOMPARE(next.by("A", "claim").at("advance.town"), "city");
    }

    void aRegionKeepsWhatAnEntryLeavesOut()
    {
        auto table = historyInTurn().all("region", "'region': 2, 'name': 'Coast'");
        table.all("region", "'region': 'coast', 'supremacy': 10");
        QCOMPARE(worldAt(table).box.regions[1].tokens[1], (history::Token{3, 6, 10}));
        VERIFY_REFUSED(table.all("region", "'region': 1, 'name': 'COAST'"), "Region 2 has that name");
        VERIFY_REFUSED(table.by("Red", "found", "'region': 'Cost'"), "name of a region");
    }

    void enterRepeatsTheLastEpochsTokensAndThenEnds()
    {
        auto table = historyAtCall().all("adjust", "'target': 'game', 'field': 'round', 'value': 2");
        for (int taps = 0; taps < 5; ++taps)
            table.send(table.at("prompts.0.choices.0.entry").toObject());
        QCOMPARE(table.phase(), "draft");
        QCOMPARE(worldAt(table).box.regions[1].tokens[2], (history::Token{3, 6, 9}));
    }

    void aBlankKeepsWhatIsKnownOfACard()
    {
        auto table = historyAtCall().all("empire", "'name': 'Sumerians', 'place': 0, 'armies': 0, 'start': ''");
        QCOMPARE(table.at("prompts.0.title"), "Sumerians");
        VERIFY_CONTAINS(table.by("Red", "claim").at("prompts.0.text").toString(), "Tigris");
        QVERIFY(!worldAt(table.by("Red", "found")).box.empiresOf(1).front().town);
    }

    void aSlipInANameDoesNotStopTheCall()
    {
        auto table = historyAtCall().all("empire", "'name': 'Sumrians'");
        QCOMPARE(table.at("prompts.0.title"), "Sumerians");
        QCOMPARE(worldAt(table.all("empire", "'name': 'sumrians', 'forget': true")).box.empires.size(), 8);
        VERIFY_REFUSED(table.all("empire", "'name': 'Sumrians', 'forget': true"), "No card named");
    }

    void aLaterEpochIsCalledAsFarAsItIsKnown()
    {
        auto table = historyAtCall("{'start': {'round': 2}, 'box': {'empires': [{'name': 'First', 'epoch': 2, "
                                   "'place': 1}, {'name': 'Fifth', 'epoch': 2, 'place': 5, 'armies': 7}, "
                                   "{'name': 'Sixth', 'epoch': 2, 'place': 6}]}}");
        QCOMPARE(table.at("prompts.0.title"), "First");
        QCOMPARE(table.all("next").at("prompts.0.title"), "The call");
        QCOMPARE(table.by("Blue", "claim", "'known': 'Fifth', 'armies': 0, 'place': 0").at("turn.armies"), 7);
        QCOMPARE(table.by("Blue", "score").at("prompts.0.title"), "Sixth");
    }

    void anEventIsRememberedAndAKingdomKeepsToItsEpoch()
    {
        auto table = historyInTurn().by("Red", "event", "'name': 'Hill folk', 'kingdom': true, 'armies': 2");
        const QJsonObject remembered = table.by("Red", "found", "'town': 'city'").play().state().rememberedSetup();
        const auto inEpoch = [&](int epoch) {
            const QJsonObject setup{{"players", QJsonArray{"A", "B", "C"}}, {"start", QJsonObject{{"round", epoch}}}};
            return TestTable(Play(table.play().game(), merged(remembered, setup))).by("A", "claim");
        };
        auto again = inEpoch(1).by("A", "event", "'name': 'hill folk'");
        QCOMPARE(firstMismatch(again.at("turn"), json("{'kingdom': true, 'armies': 2}")), "");
        QCOMPARE(again.at("advance.town"), "city");
        VERIFY_REFUSED(inEpoch(2).by("A", "event", "'name': 'Hill folk'"), "its own epoch");
        QCOMPARE(worldAt(inEpoch(2).by("A", "event", "'name': 'Weaponry'")).force.bonus, 1);
    }

    void aMistypedBoxIsRefused()
    {
        VERIFY_REFUSED(historyAtCall("{'box': {'regions': [{'token': {'1': [1, 2, 3]}}]}}"), "tokens");
        VERIFY_REFUSED(historyAtCall("{'box': {'regions': [{'tokens': {'1': [1, 2]}}]}}"), "three numbers");
        VERIFY_REFUSED(historyAtCall("{'box': {'events': [{'bonus': 1}]}}"), "needs a name");
    }
};

TABLESIDE_SUITE(HistoryBoxTest)

} // namespace tableside

#include "box_test.moc"
