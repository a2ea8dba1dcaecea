#include "bare_window.h"
#include "measure.h"
#include "phones/phone_server.h"
#include "support/phone.h"
#include "support/steam_table.h"

#include <QTest>
#include <QWebSocketServer>

namespace tableside {
namespace {

void spinUntil(const std::function<bool()>& condition)
{
    while (!condition())
        QCoreApplication::processEvents();
}

// From the seated phone's send until all eight, six players and two watchers, have the new view.
void measurePhones(const char* title, bool drawsScreens)
{
    const QTemporaryDir folder;
    Journal journal(folder.filePath("plays.sqlite"));
    PhoneServer server(journal, journal.add(Record::of(newSteamTable(6).play(), {})));
    server.listen(QHostAddress::LocalHost, 0);
    std::vector<std::unique_ptr<TestPhone>> phones;
    for (Seat seat = 0; seat < 8; ++seat) {
        TestPhone& phone = *phones.emplace_back(std::make_unique<TestPhone>(server.joinAddress()));
        const QJsonValue key = seat < 6 ? phone.sit(seat).value("key") : QJsonValue();
        phone.ask(QJsonObject{{"type", "hello"}, {"key", key}, {"screens", drawsScreens}, {"watches", true}});
    }

    QList<double> ours;
    QList<double> bare;
    {
        const BareWindow database(folder.filePath("bare.sqlite"));
        QWebSocketServer echo({}, QWebSocketServer::NonSecureMode);
        echo.listen(QHostAddress::LocalHost);
        TestPhone caller(echo.serverUrl().resolved(QUrl("/")));
        QWebSocket* answerer = echo.nextPendingConnection();
        QObject::connect(answerer, &QWebSocket::textMessageReceived, answerer, &QWebSocket::sendTextMessage);
        while (const std::optional<QJsonObject> entry = server.open().play().advance()) {
            // Keeps each phone under the server's limit on messages.
            QTest::qWait(10);
            TestPhone& due = *phones[server.open().state().prompts().front().player.value_or(0)];
            const QString message =
                toStored(QJsonObject{{"type", "entry"}, {"revision", server.open().revision()}, {"entry", *entry}});
            for (const auto& phone : phones)
                phone->received = 0;
            ours << millisecondsOf([&] {
                due.sendTextMessage(message);
                spinUntil(
                    [&] { return std::ranges::all_of(phones, [](const auto& phone) { return phone->received > 0; }); });
            });
            QTest::qWait(10);
            bare << millisecondsOf([&, before = caller.received] {
                caller.sendTextMessage(message);
                spinUntil([&] { return caller.received > before; });
                database.commit();
            });
        }
    }
    QSqlDatabase::removeDatabase("bare");
    reportRatio(title, {median(ours), median(bare)}, 2);
}

void benchmarkPhones()
{
    measurePhones("An entry from a phone to eight phones' screens", true);
    measurePhones("The same, to eight plain views", false);
}

const bool hasPhones = addBenchmark("phones", benchmarkPhones);

} // namespace
} // namespace tableside
