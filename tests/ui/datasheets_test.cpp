#include "files/input.h"
#include "journal/datasheet_places.h"
#include "support/hands.h"
#include "support/sample_lists.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"

#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace tableside::warhammer {

// Answers each path with the bytes that it was given for it, and then hangs up.
class ScriptedServer : public QTcpServer
{
public:
    ScriptedServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                asked << socket->readAll().split(' ').value(1);
                socket->write(answers.value(asked.back()));
                if (!staysOpen)
                    socket->disconnectFromHost();
            });
        });
    }

    QHash<QByteArray, QByteArray> answers;
    QByteArrayList asked;
    bool staysOpen = false;
};

class DatasheetsTest : public QObject
{
    Q_OBJECT

    static QByteArray answer(const QByteArray& body, const QByteArray& status = "200 OK", qsizetype length = -1)
    {
        return "HTTP/1.1 " + status +
               "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(length < 0 ? body.size() : length) +
               "\r\n\r\n" + body;
    }

    static QByteArray goodZip() { return zipOf(sampleCatalogue(), "wh40k-10e-main/guard.cat"); }

    static Hands& openDialog(Hands& hands, const ScriptedServer& server)
    {
        hands.journal().setSetting("datasheets-address",
                                   "http://127.0.0.1:" + QString::number(server.serverPort()) + "/%1.zip");
        return hands.tap("40K attack").tap("Get datasheets…");
    }

    static QString outcomeOf(Hands& hands)
    {
        return QTest::qWaitFor([&] { return hands.button("Close") != nullptr; }, 30'000) ? hands.screenText()
                                                                                         : "It never ended";
    }

    static QStringList filesOf(Hands& hands)
    {
        return QDir(QFileInfo(hands.databasePath()).path() + "/datasheets").entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void aDownloadFollowsRedirectsAndCanBeUpdated()
    {
        ScriptedServer server;
        server.answers = {{"/10.zip", answer({}, "302 Found\r\nLocation: /moved.zip")},
                          {"/moved.zip", answer(goodZip())}};
        Hands hands;
        VERIFY_CONTAINS(openDialog(hands, server).shoot("datasheets").screenText(), "BSData");
        QVERIFY(server.asked.isEmpty());
        VERIFY_CONTAINS(outcomeOf(hands.tap("Download 10th edition")), "The datasheets are ready.");
        VERIFY_CONTAINS(outcomeOf(hands.tap("Update 10th edition")), "The datasheets are ready.");
        QCOMPARE(filesOf(hands), QStringList{"10-b.zip"});
        hands.tap("Close").fill("Attacker", "ward");
        QTRY_VERIFY(hands.button("Wardens"));
    }

    void aFailureKeepsTheOldCopy_data()
    {
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a cut connection")
            << answer(goodZip().left(100), "200 OK", goodZip().size()) << "The connection failed";
        QTest::newRow("an error page") << answer("<html>Gone</html>", "404 Not Found") << "error 404";
        QTest::newRow("a page in place of the zip") << answer("<html>Sign in to this network</html>") << "zip";
        QTest::newRow("an endless redirect") << answer({}, "302 Found\r\nLocation: /10.zip") << "redirects";
        QTest::newRow("too large a file") << answer("PK", "200 OK", 17 << 20) << "limit of 16 MiB";
        QTest::newRow("too large once unzipped") << answer(zipOf(QByteArray(65 << 20, ' '), "a.cat")) << "limit of";
        QTest::newRow("a full disk") << answer(goodZip() + QByteArray(1 << 20, ' ')) << "could not be saved";
    }

    void aFailureKeepsTheOldCopy()
    {
        QFETCH(QByteArray, sent);
        QFETCH(QString, cause);
        ScriptedServer server;
        server.answers["/10.zip"] = answer(goodZip());
        Hands hands;
        VERIFY_CONTAINS(outcomeOf(openDialog(hands, server).tap("Download 10th edition")), "ready");
        server.answers["/10.zip"] = sent;

#ifdef Q_OS_UNIX
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        if (const rlimit small{512 << 10, usual.rlim_max};
            cause.contains(u"saved") && std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR)
            setrlimit(RLIMIT_FSIZE, &small);
#else
        if (cause.contains(u"saved"))
            QSKIP("Only Unix lets a test limit the size of a file.");
#endif
        VERIFY_CONTAINS(outcomeOf(hands.tap("Update 10th edition")), cause);
        QCOMPARE(filesOf(hands), QStringList{"10-a.zip"});
        QCOMPARE(readFile(datasheetPlace(hands.journal(), 10)).left(2), "PK");
    }

    void aDownloadShowsItsProgressAndCanBeCancelled()
    {
        ScriptedServer server;
        server.staysOpen = true;
        server.answers["/11.zip"] = answer(QByteArray(4096, ' '), "200 OK", 1 << 20);
        Hands hands;
        openDialog(hands, server).tap("Download 11th edition");
        QTRY_VERIFY(hands.screenText().contains("4 KiB so far"));
        VERIFY_CONTAINS(outcomeOf(hands.shoot("datasheets-busy").tap("Cancel")),
                        "Nothing was changed. The download was cancelled.");
        QCOMPARE(filesOf(hands), QStringList());
        QCOMPARE(datasheetPlace(hands.journal(), 11), "");
    }
};

TABLESIDE_SUITE(DatasheetsTest)

} // namespace tableside::warhammer

#include "datasheets_test.moc"
