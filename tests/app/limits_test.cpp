#include "files/input.h"
#include "support/oversized.h"
#include "support/program.h"
#include "support/suite.h"

namespace tableside {

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void inputPastALimitIsRefusedWithin512MiB_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < oversizedInputs().size(); ++index)
            QTest::newRow(oversizedInputs()[index].name) << index;
    }

    void inputPastALimitIsRefusedWithin512MiB()
    {
        QFETCH(int, index);
        const Oversized& input = oversizedInputs()[index];
        Program program;
        program.beforeStart = capMemoryAt512MiB;
        writeFile(program.path("input"), input.make());
        const Program::Result result = program.run({input.command, program.path("input")});
        VERIFY_CONTAINS(QString(result.error).remove(program.path("input")), input.cause);
        QCOMPARE(result.status, 1);
        QVERIFY(!QFile::exists(program.databasePath()));
    }

    void aPlayAtTheLimitIsReadWithin512MiB()
    {
        Program program;
        program.beforeStart = capMemoryAt512MiB;
        QCOMPARE(program.run({"replay", "-", "--json"}, steamRecordOf(cashEntries(100000))).json()["entries"], 100000);
    }
};

TABLESIDE_SUITE(LimitsTest)

} // namespace tableside

#include "limits_test.moc"
