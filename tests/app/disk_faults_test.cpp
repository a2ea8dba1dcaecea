#include "files/input.h"
#include "journal/database.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace tableside {

class DiskFaultsTest : public QObject
{
    Q_OBJECT

    Program::Result setCash(int cash) const { return Program::resultOf(*m_program->startSettingCash(m_id, cash)); }
    QByteArray bytes() const { return readFile(m_program->databasePath()); }

    void spoil(const QString& how) const
    {
        QByteArray spoilt = bytes();
        constexpr int versionAt = 63;
        if (how == u"truncated")
            spoilt.truncate(spoilt.size() / 2 + 100);
        else if (how == u"garbage")
            spoilt.fill('x');
        else if (how == u"garbage after the first page")
            spoilt.replace(4096, spoilt.size(), QByteArray(spoilt.size() - 4096, 'x'));
        else
            spoilt[versionAt] = 99;
        writeFile(m_program->databasePath(), spoilt);
    }

    static void addSpoiltRows()
    {
        QTest::addColumn<QString>("cause");
        for (const char* how : {"truncated", "garbage", "garbage after the first page"})
            QTest::newRow(how) << "is damaged";
        QTest::newRow("newer") << "newer Tableside";
    }

    std::unique_ptr<Program> m_program;
    QString m_id;

private slots:
    void init()
    {
        m_program = std::make_unique<Program>();
        m_id = m_program->newPlay();
        QCOMPARE(setCash(1).status, 0);
    }

    void commandsRefuseASpoiltDatabaseAndKeepItsBytes_data() { addSpoiltRows(); }

    void commandsRefuseASpoiltDatabaseAndKeepItsBytes()
    {
        QFETCH(QString, cause);
        spoil(QTest::currentDataTag());
        const QByteArray before = bytes();
        for (const Program::Result& result : {setCash(2), m_program->run({"plays"}), m_program->run({"export", m_id}),
                                              m_program->run({"import", sourcePath("resources/demos/steam.json")})}) {
            VERIFY_CONTAINS(result.error, cause);
            VERIFY_CONTAINS(result.error, m_program->databasePath());
            QCOMPARE(result.status, 1);
            QCOMPARE(bytes(), before);
        }
    }

    void theWindowSetsADamagedDatabaseAsideAndLeavesANewerOne_data() { addSpoiltRows(); }

    void theWindowSetsADamagedDatabaseAsideAndLeavesANewerOne()
    {
        spoil(QTest::currentDataTag());
        const QByteArray before = bytes();
        m_program->hasDisplay = true;
        const std::unique_ptr<QProcess> window = m_program->start({});
        QString said;
        QTRY_VERIFY_WITH_TIMEOUT((said += window->readAllStandardError()).contains(m_program->databasePath()), 30000);
        window->kill();
        window->waitForFinished();

        const QDir folder(m_program->path({}));
        const bool isNewer = said.contains("newer Tableside");
        QCOMPARE(isNewer, QTest::currentDataTag() == QString("newer"));
        const QString kept = folder.entryList({isNewer ? "*.sqlite" : "*.damaged-*[0-9]"}).value(0);
        QCOMPARE(readFile(folder.filePath(kept)), before);
        QCOMPARE(m_program->run({"plays"}).status, isNewer ? 1 : 0);
    }

#ifdef Q_OS_LINUX
    void aReadOnlyFolderRefusesAnEntryAndKeepsItsBytes()
    {
        const QByteArray before = bytes();
        // Root writes anywhere unless it gives that power up. For anyone else this does nothing.
        m_program->beforeStart = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
        const QFile::Permissions usual = QFile::permissions(m_program->path({}));
        QFile::setPermissions(m_program->path({}), QFile::ReadOwner | QFile::ExeOwner);
        const Program::Result result = setCash(2);
        QFile::setPermissions(m_program->path({}), usual);
        VERIFY_CONTAINS(result.error, "read-only");
        QCOMPARE(result.status, 1);
        QCOMPARE(bytes(), before);
        QCOMPARE(setCash(3).status, 0);
        QCOMPARE(m_program->storedCashValues(m_id), QList({1, 3}));
    }

    // A small disk of the test's own, which only its own processes see. It is filled to each of several levels.
    void aFullDiskRefusesAnEntryAndKeepsItsBytes()
    {
        const QString script = sourcePath("tests/app/add_on_a_full_disk.sh");
        const QByteArray before = bytes();
        for (const int spare : {0, 4096, 32768}) {
            QProcess shell;
            shell.setWorkingDirectory(m_program->path({}));
            shell.setProcessEnvironment(m_program->environment());
            shell.start("unshare", {"--map-root-user", "--mount", "sh", script, Program::executable(), m_id,
                                    QString::number(spare)});
            const Program::Result result = Program::resultOf(shell);
            if (shell.error() == QProcess::FailedToStart || result.status == 99 || result.error.startsWith("unshare:"))
                QSKIP("This system lets no process mount a disk of its own.");
            VERIFY_CONTAINS(result.error, "is full");
            QCOMPARE(result.status, 1);
            QCOMPARE(bytes(), before);
        }
        QCOMPARE(setCash(3).status, 0);
        QCOMPARE(m_program->storedCashValues(m_id), QList({1, 3}));
        QCOMPARE(m_program->integrity(), "ok");
    }

    void aWriteThatFailsPartWayLosesNothing()
    {
        m_program->beforeStart = [] {
            const rlimit largestFile{40000, 40000};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &largestFile);
        };
        const QByteArray before = bytes();
        const QJsonObject large{{"type", "shares"}, {"player", "Red"}, {"count", 1}, {"note", QString(60000, u'x')}};
        const Program::Result result = m_program->run({"add", m_id, toStored(large)});
        VERIFY_CONTAINS(result.error, "disk has space");
        QCOMPARE(result.status, 1);
        QCOMPARE(bytes(), before);
        m_program->beforeStart = {};
        QCOMPARE(m_program->storedCashValues(m_id), QList{1});
    }
#endif
};

TABLESIDE_SUITE(DiskFaultsTest)

} // namespace tableside

#include "disk_faults_test.moc"
