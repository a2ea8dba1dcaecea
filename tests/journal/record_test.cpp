#include "files/input.h"
#include "journal/record.h"
#include "rules/core/report.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace tableside {

class RecordTest : public QObject
{
    Q_OBJECT

    static QString clean()
    {
        return R"({"format": "tableside-record", "version": 1, "game": "steam",
                   "setup": {"players": ["빨강", "Blue", "Green"]},
                   "entries": [{"type": "shares", "player": "빨강", "count": 2}]})";
    }

private slots:
    void savedAnotherWayItIsTheSamePlay_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + clean().toUtf8();
        QTest::newRow("CRLF") << clean().replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean()));
        QTest::newRow("UTF-16 without a BOM") << QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(clean()));
        QTest::newRow("no-break spaces") << clean().replace(": ", ":\u00a0").toUtf8();
        QTest::newRow("letter case")
            << clean().replace("steam", "Steam").replace("shares", " SHARES").replace("count", "Count").toUtf8();
        QTest::newRow("full-width letters") << clean().replace("shares", "ｓｈａｒｅｓ").toUtf8();
        QTest::newRow("a number as text") << clean().replace("2}", "\"2\"}").toUtf8();
    }

    void savedAnotherWayItIsTheSamePlay()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(report(Record::read(bytes).replay())["players"].toObject()["빨강"].toObject()["cash"], 20);
    }

    void aBadFileNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut in a word") << clean().toUtf8().chopped(9) << "truncated";
        QTest::newRow("cut at the end") << clean().toUtf8().chopped(1) << "truncated";
        QTest::newRow("damaged") << clean().replace("\"setup\":", "\"setup\"").toUtf8() << "at line 2";
        QTest::newRow("curly quotes") << clean().replace("\"game\"", "“game”").toUtf8() << "curly quotes";
        QTest::newRow("a comment") << "// ours\n" + clean().toUtf8() << "line 1 has a comment";
        QTest::newRow("a code fence") << "```json\n" + clean().toUtf8() + "\n```"
                                      << "code fence";
        QTest::newRow("a last comma in an object") << clean().replace("2}", "2, }").toUtf8() << "a comma comes";
        QTest::newRow("a last comma in a list") << clean().replace("2}", "2},\n").toUtf8() << "a comma comes";
        QTest::newRow("another encoding") << clean().toUtf8().replace("Blue", "Bl\xE5") << "UTF-8";
        QTest::newRow("newer") << clean().replace("\"version\": 1", "\"version\": 2").toUtf8() << "newer Tableside";
        QTest::newRow("another format") << QByteArray("{}") << "not a Tableside file";
        QTest::newRow("another game") << clean().replace("steam", "chess").toUtf8() << "“game”";
        QTest::newRow("misspelt entries") << clean().replace("entries", "entires").toUtf8() << "Did you mean";
        QTest::newRow("half a share") << clean().replace("2}", "2.5}").toUtf8() << "entry 1: Field “count”";
        QTest::newRow("a bad time") << clean().replace("2}", R"(2, "at": "noon"})").toUtf8() << "ISO 8601";
        QTest::newRow("too deep") << QByteArray(65, '[') << "64 levels";
    }

    void aBadFileNamesItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(Record::read(bytes).replay(), cause);
    }
};

TABLESIDE_SUITE(RecordTest)

} // namespace tableside

#include "record_test.moc"
