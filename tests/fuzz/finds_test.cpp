#include "files/input.h"
#include "support/parsers.h"
#include "support/suite.h"

#include <QDir>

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

    void whatTheFuzzerFoundIsMended_data()
    {
        QTest::addColumn<int>("parser");
        QTest::addColumn<QString>("path");
        for (int index = 0; index < parsers().size(); ++index) {
            const QDir folder(sourcePath("tests/fuzz/finds/" + parsers()[index].name));
            for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(folder.dirName() + u'/' + file.fileName())) << index << file.filePath();
        }
    }

    void whatTheFuzzerFoundIsMended()
    {
        QFETCH(int, parser);
        QFETCH(QString, path);
        QCOMPARE(parsers()[parser].faultWith(readFile(path)), "");
    }
};

TABLESIDE_SUITE(FuzzFindsTest)

} // namespace tableside

#include "finds_test.moc"
