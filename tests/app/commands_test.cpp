#include "files/input.h"
#include "rules/games.h"
#include "support/program.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QImage>

namespace tableside {

class CommandsTest : public QObject
{
    Q_OBJECT

    static QByteArray record()
    {
        return Record::of(newSteamTable().by("Red", "shares", "'count': 2").play(), {}).toBytes();
    }

private slots:
    void replayReadsStandardInputUpToAnEntry()
    {
        const Program program;
        QCOMPARE(program.run({"replay", "-", "--json"}, record()).json()["players"]["Red"]["cash"], 20);
        const QJsonValue start = program.run({"replay", "-", "--upto", "0", "--json", "--lang", "ko"}, record()).json();
        QCOMPARE(firstMismatch(
                     start, json("{'game': 'steam', 'round': 1, 'phase': 'shares', 'finished': false, 'winners': []}")),
                 "");
        QCOMPARE(start["prompts"][0]["choices"][0]["entry"], start["advance"]);
        VERIFY_CONTAINS(program.run({"replay", "-"}, record()).out, "Blue: How many shares");
    }

    void aPlayIsImportedAddedToListedAndExported()
    {
        const Program program;
        const QString id = program.run({"import", "-", "--json"}, record()).json()["id"].toString();
        const Program::Result refused =
            program.run({"add", id, R"({"type": "shares", "player": "Green", "count": 1})"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.error, "entry 2: It is Blue’s turn");
        const QString entry = R"({"type": "shares", "player": "Blue", "count": 1})";
        QCOMPARE(program.run({"add", id, entry, "--revision", "7"}).status, 1);
        QCOMPARE(program.run({"add", id.left(8), entry, "--revision", "1"}).status, 0);
        QCOMPARE(program.run({"plays", "--json"}).json()[0]["id"], id);

        const QJsonValue exported = program.run({"export", id}).json();
        QCOMPARE(exported["uuid"], id);
        QCOMPARE(exported["entries"].toArray().size(), 2);
        QVERIFY(QDateTime::fromString(exported["entries"][1]["at"].toString(), Qt::ISODate).isValid());
        QVERIFY(!QUuid::fromString(exported["setup"]["players"][0]["uuid"].toString()).isNull());
        QCOMPARE(exported["setup"]["players"][2]["colour"], "green");
    }

    void exitStatusTellsRefusalFromWrongUsage()
    {
        const Program program;
        for (const QStringList& words : {QStringList{"replay"},
                                         {"plays", "--upto", "1"},
                                         {"nonsense"},
                                         {"replay", "-", "--upto", "x"},
                                         {"plays", "--lang", "xx"},
                                         {"screenshot", "-", "out.png", "--size", "big"}})
            QCOMPARE(program.run(words).status, 2);
        writeFile(program.path("large.json"), QByteArray(largestFile + 1, ' '));
        const Program::Result large = program.run({"import", program.path("large.json")});
        QCOMPARE(large.status, 1);
        VERIFY_CONTAINS(large.error, "large.json: It is larger than the limit");
        QVERIFY(!QFile::exists(program.databasePath()));
        QCOMPARE(program.run({"export", "0000"}).status, 1);
    }

    void aScreenshotNeedsNoDisplay()
    {
        const Program program;
        QCOMPARE(program.run({"screenshot", "-", program.path("out.png"), "--size", "1400x800"}, record()).status, 0);
        QCOMPARE(QImage(program.path("out.png")).size(), QSize(1400, 800));
    }

    void withNoDisplayADemoIsReplayed()
    {
        const Program::Result result = Program().run({});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.out, "Age of Steam · Rust Belt");
        VERIFY_CONTAINS(result.out, "To open the window");
    }

    void everyDemoReplays()
    {
        for (const Game& game : games())
            QCOMPARE(Program()
                         .run({"replay", sourcePath("resources/demos/" + QString(game.id) + ".json"), "--json"})
                         .json()["game"],
                     game.id);
    }

    void moneyThatIsKeptInChipsIsNotPrinted()
    {
        const QByteArray inChips =
            Record::of(TestTable("steam", colourNames(3), "{'chips': true}").play(), {}).toBytes();
        VERIFY_CONTAINS(Program().run({"replay", "-"}, inChips).out.simplified(), "Red - 0");
    }

    void aLoggedGameIsListedByItsTitle()
    {
        const Program program;
        program.run({"import", "-"},
                    Record::of(TestTable("other", colourNames(2), "{'title': 'Ireland'}").play(), {}).toBytes());
        VERIFY_CONTAINS(program.run({"plays", "--lang", "ko"}).out, "Ireland");
        QCOMPARE(program.run({"plays", "--json"}).json()[0]["variant"], "Ireland");
    }
};

TABLESIDE_SUITE(CommandsTest)

} // namespace tableside

#include "commands_test.moc"
