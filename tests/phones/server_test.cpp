#include "phones/addresses.h"
#include "phones/phone_server.h"
#include "presenters/seat_rights.h"
#include "support/battle_table.h"
#include "support/phone.h"
#include "support/program.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QTcpSocket>

namespace tableside {

class PhoneServerTest : public QObject
{
    Q_OBJECT

    static QJsonObject entry(const QString& fields)
    {
        return json("{'type': 'entry', 'revision': 1, 'entry': {" + fields + "}}");
    }

    QString fetch(const QString& path, const QString& headers)
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_server->joinAddress().port());
        socket.write(QString("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n").toUtf8());
        eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
        return socket.readAll();
    }

    Journal m_journal{Database::inMemory()};
    std::unique_ptr<PhoneServer> m_server;

private slots:
    void init()
    {
        m_server.reset();
        m_server = std::make_unique<PhoneServer>(m_journal, m_journal.add(Record::of(newSteamTable().play(), {})));
        m_server->listen(QHostAddress::LocalHost, 0);
    }

    void nothingIsServedWithoutTheTokenOrToAnotherSite()
    {
        const QUrl join = m_server->joinAddress();
        const QString host = "Host: " + join.authority() + "\r\n";
        VERIFY_CONTAINS(fetch(join.path(), host), "phone.js");
        for (const QString& path : QStringList{"/", "/phone.js", u'/' + QString(32, u'0') + u'/'})
            VERIFY_CONTAINS(fetch(path, host), "403");
        VERIFY_CONTAINS(fetch(join.path(), QString("Host: other.example:%1\r\n").arg(join.port())), "403");
        VERIFY_CONTAINS(fetch(join.path(), host + "Origin: http://other.example\r\n"), "403");
        QVERIFY(!fetch(join.path(), host + "Cookie: " + QString(9000, u'x') + "\r\n").contains("phone.js"));
        QVERIFY(!TestPhone(join.resolved(QUrl("/"))).isOpen());
        QVERIFY(!TestPhone(join, "http://other.example").isOpen());
        init();
        QVERIFY(m_server->joinAddress().path() != join.path());
    }

    void aPhoneAnswersOnlyForItsSeat()
    {
        TestPhone red(m_server->joinAddress());
        TestPhone blue(m_server->joinAddress());
        QCOMPARE(red.sit(0)["prompts"].toArray().size(), 1);
        VERIFY_CONTAINS(blue.sit(0)["text"].toString(), "seat is taken");
        VERIFY_CONTAINS(blue.ask(entry("'type': 'shares', 'player': 'Red', 'count': 1"))["text"].toString(),
                        "not for this seat");
        QCOMPARE(blue.sit(1)["prompts"].toArray().size(), 0);
        VERIFY_CONTAINS(blue.ask(entry("'type': 'shares', 'player': 'Red', 'count': 1"))["text"].toString(),
                        "not for this seat");
        for (const char* fields : {"'type': 'shares', 'player': 'Blue', 'count': 1",
                                   "'type': 'shares', 'player': 'Red', 'count': 14, 'override': true",
                                   "'type': 'adjust', 'player': 'Red', 'field': 'cash', 'value': 99"})
            VERIFY_CONTAINS(red.ask(entry(fields))["text"].toString(), "not for this seat");
        QCOMPARE(m_server->open().revision(), 1);
    }

    void forgedActionsAreRefused()
    {
        TestPhone red(m_server->joinAddress());
        TestPhone blue(m_server->joinAddress());
        TestPhone watcher(m_server->joinAddress());
        red.takeSeat(0);
        blue.takeSeat(1);
        watcher.ask(QJsonObject{{"type", "hello"}, {"screens", true}});
        const QList<std::pair<QString, QJsonValue>> forged{
            {"send", json("{'type': 'shares', 'player': 'Red', 'count': 14, 'override': true}")},
            {"compose", json("{'type': 'adjust'}")},
            {"form", json("{'player': 'Blue'}")},
            {"count", 99},
            {"choice", 99},
            {"way", "all-shares"},
            {"undo", {}},
            {"agree", {}},
            {"way-out", {}},
            {"vote", {}},
            {"page:as", -1},
            {"page:as", 2},
            {"page:seat", 9},
            {"roll:count", 1},
            {"correct:accept", {}}};
        for (TestPhone* phone : {&red, &blue, &watcher}) {
            for (const auto& [id, value] : forged)
                VERIFY_CONTAINS(phone->act(id, value)["text"].toString(), "no longer on offer");
        }
        QCOMPARE(blue.act("choice", 0)["type"], "refused");
        QCOMPARE(watcher.act("page:seat", 0)["type"], "refused");
        QCOMPARE(m_server->open().revision(), 1);
        QCOMPARE(red.act("choice", 1)["revision"], 2);
        QCOMPARE(blue.act("undo")["type"], "refused");
        QVERIFY(!blue.last.contains(m_server->table().seating().keyOf(0)));
        QCOMPARE(red.act("undo")["revision"], 3);

        // What a screen offered does not outlast the seat that it was offered to.
        red.ask(QJsonObject{{"type", "hello"}});
        QCOMPARE(red.ask(json("{'type': 'act', 'revision': 3, 'id': 'choice', 'value': 1}"))["type"], "refused");
    }

    void noSeatEndsAPhaseOverARollThatAnotherOwes()
    {
        const QList<Prompt> prompts{{.id = "roll", .player = 1},
                                    {.id = "objectives", .player = 0, .choices = {{.key = endKey}}}};
        QVERIFY(promptsFor(0, prompts, m_server->open().play().players()).front().choices.isEmpty());

        PhoneTable battle(m_journal, m_journal.add(Record::of(battleAt("movement").play(), {})));
        const PlayPresenter blue(battle.open(), battle.game().presenters, {true, 1});
        const QJsonObject units = TestTable(battle.open().play()).at("units").toObject();
        for (const QString& unit : units.keys())
            QCOMPARE(blue.mayEnter({{"type", "wounds"}, {"unit", unit}}), units[unit]["player"] == "Blue");
        QVERIFY(!blue.mayEnter({{"type", "next"}}));
    }

    void theAddressAndTheSeatsLastUntilTheLinkIsRenewed()
    {
        const QUrl join = m_server->joinAddress();
        const QJsonObject hello{{"type", "hello"}, {"key", TestPhone(join).sit(2).value("key")}};
        m_server->table().giveHostRights(2);
        m_server = std::make_unique<PhoneServer>(m_journal, QString(m_server->open().uuid()));
        m_server->listen(QHostAddress::LocalHost);
        QCOMPARE(m_server->joinAddress(), join);
        TestPhone back(join);
        QCOMPARE(back.ask(hello)["seat"], 2);
        m_server->renew();
        QTRY_VERIFY(!back.isOpen());
        QVERIFY(!TestPhone(join).isOpen());
        QVERIFY(TestPhone(m_server->joinAddress()).ask(hello)["seat"].isNull());
        QVERIFY(!m_server->table().seating().host());
    }

    void theLikeliestAddressComesFirst()
    {
        const auto at = [](const char* address, const char* device,
                           QNetworkInterface::InterfaceType type = QNetworkInterface::Ethernet) {
            return MachineAddress{QHostAddress(QString(address)), device, type};
        };
        const QList<MachineAddress> ranked =
            likeliestFirst({at("127.0.0.1", "lo"), at("172.17.0.1", "docker0"), at("169.254.3.4", "eth1"),
                            at("10.0.0.7", "eth0"), at("192.168.1.5", "wlan0", QNetworkInterface::Wifi)});
        QCOMPARE(mapped(ranked, &MachineAddress::device).join(u' '), "wlan0 eth0 docker0 eth1 lo");
    }

    void aDoubleTapRecordsOnce()
    {
        TestPhone red(m_server->joinAddress());
        red.sit(0);
        QCOMPARE(red.ask(entry("'type': 'shares', 'player': 'Red', 'count': 1"))["revision"], 2);
        m_server->open().undo();
        QTRY_VERIFY(red.last.contains("\"revision\":3"));
        VERIFY_CONTAINS(red.ask(entry("'type': 'shares', 'player': 'Red', 'count': 1"))["text"].toString(),
                        "changed somewhere else");
        QCOMPARE(m_server->open().play().count(), 0);
    }

    void aKeyGetsItsSeatBackUntilTheHostFreesIt()
    {
        const QJsonObject hello{
            {"type", "hello"}, {"language", "ko"}, {"key", TestPhone(m_server->joinAddress()).sit(0).value("key")}};
        TestPhone again(m_server->joinAddress());
        QCOMPARE(again.ask(hello)["seat"], 0);
        VERIFY_CONTAINS(again.last, "주식");
        m_server->table().freeSeat(0);
        QVERIFY(TestPhone(m_server->joinAddress()).ask(hello)["seat"].isNull());
    }

    void malformedOversizedAndFloodingMessagesChangeNothing()
    {
        TestPhone phone(m_server->joinAddress());
        phone.sit(0);
        for (const QString& text :
             QStringList{"{", "[]", R"({"type": "entry"})", R"({"type": "sit", "seat": 99})", QString(100, u'[')})
            QCOMPARE(phone.ask(text)["type"], "refused");
        QVERIFY(phone.ask(QString(PhoneServer::largestMessage + 1, u' ')).isEmpty());
        TestPhone flood(m_server->joinAddress());
        for (int sent = 0; sent < 5 * PhoneServer::messagesASecond; ++sent)
            flood.sendTextMessage("{}");
        QTRY_VERIFY(!flood.isOpen());
        QCOMPARE(m_server->open().revision(), 1);
    }

    void phonesPastTheLimitAreTurnedAway()
    {
        std::vector<std::unique_ptr<TestPhone>> phones;
        while (phones.size() <= PhoneServer::mostPhones)
            phones.push_back(std::make_unique<TestPhone>(m_server->joinAddress()));
        QTRY_VERIFY(!phones.back()->isOpen());
        QVERIFY(phones.front()->isOpen());
    }

    void aSecretPromptReachesOnlyItsOwner()
    {
        const QList<Prompt> prompts{{.id = "secret", .secretTo = {1}}};
        QCOMPARE(promptsFor(0, prompts, m_server->open().play().players()).size(), 0);
        QCOMPARE(promptsFor(1, prompts, m_server->open().play().players()).size(), 1);
    }

    void theServeCommandPrintsAnAddressThatWorks()
    {
        const Program program;
        const QString id = program.run({"import", "-"}, m_server->open().record().toBytes()).out.trimmed();
        const std::unique_ptr<QProcess> serving = program.start({"serve", id, "--listen", "127.0.0.1:0"});
        QVERIFY(serving->waitForReadyRead());
        TestPhone phone(QUrl(serving->readLine().trimmed()));
        phone.sit(0);
        phone.ask(entry("'type': 'shares', 'player': 'Red', 'count': 1"));
        serving->kill();
        serving->waitForFinished();
        QCOMPARE(program.run({"export", id}).json()["entries"].toArray().size(), 1);
    }
};

TABLESIDE_SUITE(PhoneServerTest)

} // namespace tableside

#include "server_test.moc"
