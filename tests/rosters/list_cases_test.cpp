#include "files/input.h"
#include "support/list_cases.h"
#include "support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace tableside {

// One list for each kind of fault that real lists have shown. They lie outside the project.
class ListCasesTest : public QObject
{
    Q_OBJECT

    static QString answers() { return outsideCases("lists", "expected.json").value(0); }

private slots:
    void initTestCase()
    {
        if (answers().isEmpty())
            QSKIP("The outside cases are absent.");
    }

    void aListGivesItsKnownAnswer_data()
    {
        QTest::addColumn<QJsonObject>("listCase");
        for (const auto& each : QJsonDocument::fromJson(readFile(answers())).array())
            QTest::newRow(qPrintable(each.toObject()["file"].toString())) << each.toObject();
    }

    void aListGivesItsKnownAnswer()
    {
        QFETCH(const QJsonObject, listCase);
        QCOMPARE(faultOfListCase(QFileInfo(answers()).path(), listCase), "");
    }
};

TABLESIDE_SUITE(ListCasesTest)

} // namespace tableside

#include "list_cases_test.moc"
