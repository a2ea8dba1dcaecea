#include "app/serve_command.h"

#include "app/stop_signals.h"
#include "app/terminal.h"
#include "phones/phone_server.h"

#include <QCoreApplication>
#include <QTimer>

namespace tableside {

int serveCommand(const Invocation& call)
{
    const QString given = call.options.value("listen");
    const QUrl listen("http://" + given);
    const QHostAddress address =
        listen.host() == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(listen.host());
    const bool isGiven = call.options.contains("listen");
    if (isGiven && (address.isNull() || listen.port() < 0))
        throw UsageError(
            Text::tr("--listen needs an IP address and a port, such as 127.0.0.1:8080, not “%1”.").with(given));

    quitOnStopSignals();
    Journal journal(call.databasePath());
    PhoneServer server(journal, journal.find(call.arguments[0]));
    if (call.options.contains("renew"))
        server.renew();
    if (call.options.contains("host"))
        server.table().giveHostRights(server.open().play().players().seatOf(Value(call.options["host"], "--host")));
    isGiven ? server.listen(address, listen.port()) : server.listen();
    if (call.wantsJson())
        printJson(QJsonObject{{"id", server.open().uuid()}, {"address", server.joinAddress().toString()}});
    else
        print(server.joinAddress().toString());

    // The host adds and corrects entries from a window or the command line, through the same file.
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &server, [&] {
        try {
            server.open().catchUp();
        } catch (const Refusal& refusal) {
            printError(refusal.cause().toString());
            QCoreApplication::exit(1);
        }
    });
    poll.start(250);
    return QCoreApplication::exec();
}

} // namespace tableside
