#include "files/input.h"
#include "journal/open_play.h"
#include "rules/core/report.h"
#include "support/battle_table.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDir>

namespace tableside {

class StrayKeysTest : public QObject
{
    Q_OBJECT

    static inline const QString uuid = "5a0b3c1e-7d42-4c1b-9a55-0e8f6d2b7c11";

    static QByteArray steamRecord(const QString& more, const QString& entry)
    {
        return toStored(json("{'format': 'tableside-record', 'version': 1, 'game': 'steam'," + more +
                             "'setup': {'players': ['Red', 'Blue', 'Green']}, 'entries': [" + entry + "]}"))
            .toUtf8();
    }

private slots:
    void outsideCasesHold()
    {
        const QStringList files = outsideCases("faults", "store-*.json");
        if (files.isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : files)
            QCOMPARE(faultOfCase(file), "");
    }

    void aKeyOneSlipFromAMissingOneIsRefusedAtAnyDepth_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("path");
        QTest::newRow("three letters") << "steam"
                                       << "{'maps': 'germany'}"
                                       << "setup.maps";
        QTest::newRow("in a map") << "steam"
                                  << "{'map': {'name': 'X', 'startingCsh': 4}}"
                                  << "setup.map.startingCsh";
        QTest::newRow("in a player") << "history"
                                     << "{'start': {'players': {'Red': {'scor': 9}}}}"
                                     << "setup.start.players.Red.scor";
        QTest::newRow("in a card") << "history"
                                   << "{'box': {'events': [{'name': 'X', 'bonsu': 1}]}}"
                                   << "setup.box.events[1].bonsu";
        QTest::newRow("in the prices") << "neutronium"
                                       << "{'settings': {'prices': {'prot': 3}}}"
                                       << "setup.settings.prices.prot";
        QTest::newRow("in a campaign") << "neutronium"
                                       << "{'campaign': {'Red': {'nxt': 3}}}"
                                       << "setup.campaign.Red.nxt";
        QTest::newRow("in an army") << "warhammer"
                                    << "{'armies': {'Red': {'units': [{'name': 'X', 'profils': []}]}}}"
                                    << "setup.armies.Red.units[1].profils";
    }

    void aKeyOneSlipFromAMissingOneIsRefusedAtAnyDepth()
    {
        QFETCH(QString, game);
        QFETCH(QString, setup);
        QFETCH(QString, path);
        const QJsonArray players =
            game == u"warhammer" ? QJsonArray{"Red", "Blue"} : QJsonArray{"Red", "Blue", "Green"};
        QJsonObject record{{"format", "tableside-record"},
                           {"version", 1},
                           {"game", game},
                           {"setup", merged(json(setup), {{"players", players}})}};
        VERIFY_REFUSED(Record::fromJson(record).replay(), "There is no field “" + path + "”");

        // Once a release has stored it, it only warns, and a rematch starts too.
        record["uuid"] = uuid;
        Journal journal(Database::inMemory());
        const OpenPlay stored(journal, journal.rematch(journal.add(Record::fromJson(record))));
        QCOMPARE(pathsOf(Record::fromJson(record).replay().strayKeys()), QStringList{path});
        QCOMPARE(stored.play().players().count(), players.size());
    }

    void soIsOneInAnAttacksOptions()
    {
        VERIFY_REFUSED(
            battleAt("shooting")
                .all("attack", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters', 'options': {'hitModifer': -1}"),
            "“options.hitModifer”. Did you mean “hitModifier”?");
    }

    void anyOtherKeyIsKeptListedAndWarnedOf()
    {
        const Program program;
        const QByteArray record =
            steamRecord("'comment': 'Friday',", "{'type': 'shares', 'player': 'Red', 'count': 2, 'why': 'broke'}");
        for (const char* command : {"replay", "import"}) {
            const Program::Result result = program.run({command, "-", "--json"}, record);
            QCOMPARE(result.status, 0);
            QCOMPARE(result.json()["ignoredFields"], (QJsonArray{"entries[1].why", "comment"}));
            VERIFY_CONTAINS(result.error, "“entries[1].why” means nothing");
        }
        const QString id = program.run({"plays", "--json"}).json()[0]["id"].toString();
        VERIFY_CONTAINS(
            program.run({"add", id, R"({"type": "shares", "player": "Blue", "count": 0, "mood": 1})"}).error, "“mood”");
        VERIFY_CONTAINS(program.run({"export", id}).out, R"("why":"broke")");
    }

    void theDemosAndTheStoredPlaysHaveNone()
    {
        for (const char* folder : {"resources/demos", "tests/fixtures/release-0.1"}) {
            for (const char* game : {"steam", "history", "neutronium", "warhammer"})
                QCOMPARE(
                    pathsOf(fromFile(sourcePath(folder) + u'/' + game + ".json", Record::read).replay().strayKeys()),
                    QStringList());
        }
    }

    void anExportOpensWholeWhateverTheRulesNowSay()
    {
        const Program program;
        const QString outOfTurn = "{'type': 'shares', 'player': 'Blue', 'count': 2, 'overide': true}";
        QCOMPARE(program.run({"replay", "-"}, steamRecord({}, outOfTurn)).status, 1);

        const QString exported = "'uuid': '" + uuid + "',";
        const Program::Result result = program.run({"replay", "-", "--json"}, steamRecord(exported, outOfTurn));
        QCOMPARE(result.json()["players"]["Blue"]["shares"], 4);
        VERIFY_CONTAINS(result.error, "Entry 1 (Blue issues 2 shares) is kept as an override");
        VERIFY_CONTAINS(result.error, "Did you mean “override”?");
        QCOMPARE(program.run({"import", "-"}, steamRecord(exported, outOfTurn)).status, 0);
        VERIFY_CONTAINS(program.run({"export", uuid}).out, R"("override":true)");

        // No release exports an entry that makes no sense without marking it void.
        QCOMPARE(program.run({"replay", "-"}, steamRecord(exported, "{'type': 'shares', 'player': 'Nobody'}")).status,
                 1);
    }
};

TABLESIDE_SUITE(StrayKeysTest)

} // namespace tableside

#include "stray_keys_test.moc"
