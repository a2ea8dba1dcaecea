#include "files/input.h"
#include "support/parsers.h"
#include "support/suite.h"

#include <QDirIterator>

namespace tableside {

class FuzzFindsTest : public QObject
{
    Q_OBJECT

    static void addParserRows()
    {
        QTest::addColumn<int>("parser");
        for (int index = 0; index < parsers().size(); ++index)
            QTest::newRow(qPrintable(parsers()[index].name)) << index;
    }

private slots:
    void theSamplesAreAccepted_data() { addParserRows(); }

    // Samples that were refused at the door would leave the fuzzer nothing to explore.
    void theSamplesAreAccepted()
    {
        QFETCH(int, parser);
        const QByteArrayList samples = parsers()[parser].samples();
        QVERIFY(!samples.isEmpty());
        for (const QByteArray& sample : samples) {
            QString fault;
            QCOMPARE(refusalOf([&] { fault = parsers()[parser].read(sample); }), "");
            QCOMPARE(fault, "");
        }
    }

    void aSampleThatBreaksOffIsReadOrRefused_data() { addParserRows(); }

    void aSampleThatBreaksOffIsReadOrRefused()
    {
        QFETCH(int, parser);
        const QByteArray sample = parsers()[parser].samples().front();
        for (qsizetype size = 0; size < sample.size(); size += sample.size() / 50 + 1)
            QCOMPARE(parsers()[parser].faultWith(sample.left(size)), "");
    }

    // Each kept input once broke a promise. Its folder is named after the parser that reads it.
    void whatTheFuzzerFoundIsMended()
    {
        int replayed = 0;
        for (QDirIterator finds(sourcePath("tests/fuzz/finds"), QDir::Files, QDirIterator::Subdirectories);
             finds.hasNext(); ++replayed) {
            const QFileInfo file = finds.nextFileInfo();
            const auto parser = std::ranges::find(parsers(), file.dir().dirName(), &Parser::name);
            const QString fault = parser == parsers().end() ? "No parser has its folder's name"
                                                            : parser->faultWith(readFile(file.filePath()));
            QVERIFY2(fault.isEmpty(), qPrintable(file.filePath() + ": " + fault));
        }
        QVERIFY(replayed > 0);
    }
};

TABLESIDE_SUITE(FuzzFindsTest)

} // namespace tableside

#include "finds_test.moc"
