#include "phones/phone_server.h"

#include "files/input.h"
#include "phones/gate.h"

#include <QHttpServer>
#include <QNetworkInterface>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace tableside {
namespace {

void servePage(QHttpServer* http, const QString& token)
{
    for (const auto& [path, type] :
         {std::pair("", "text/html"), {"phone.js", "text/javascript"}, {"phone.css", "text/css"}}) {
        const QByteArray body = readFile(QString(":/phone/") + (*path ? path : "index.html"));
        http->route(u'/' + token + u'/' + path, [body, mimeType = QByteArray(type) + "; charset=utf-8"] {
            return QHttpServerResponse(mimeType, body);
        });
    }
}

} // namespace

PhoneServer::PhoneServer(Journal& journal, const QString& uuid, const QHostAddress& address, quint16 port)
    : m_table(journal, uuid)
{
    const QByteArray token = newSecret();
    auto* gate = new Gate(token, this);
    if (!gate->listen(address, port))
        throw Refusal(Text::tr("Tableside cannot listen on %1: %2").with(address.toString(), gate->errorString()));
    const bool isEveryAddress = QList<QHostAddress>{QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(address);
    m_joinAddress.setScheme("http");
    m_joinAddress.setHost((isEveryAddress ? localAddress() : address).toString());
    m_joinAddress.setPort(gate->serverPort());
    m_joinAddress.setPath('/' + token + '/');

    auto* http = new QHttpServer(this);
    servePage(http, token);
    http->bind(gate);
    auto* sockets = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this);
    connect(gate, &Gate::upgradeWanted, sockets, &QWebSocketServer::handleConnection);
    connect(sockets, &QWebSocketServer::newConnection, this,
            [this, sockets] { admit(sockets->nextPendingConnection()); });

    auto* heartbeat = new QTimer(this);
    connect(heartbeat, &QTimer::timeout, this, &PhoneServer::dropTheSilent);
    heartbeat->start(10'000);
}

PhoneServer::~PhoneServer()
{
    for (const auto& [socket, link] : m_links) {
        socket->disconnect(this);
        socket->abort();
    }
}

QHostAddress PhoneServer::localAddress()
{
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        const bool isReal = card.flags().testFlag(QNetworkInterface::IsRunning) &&
                            (card.type() == QNetworkInterface::Wifi || card.type() == QNetworkInterface::Ethernet);
        for (const QNetworkAddressEntry& entry : isReal ? card.addressEntries() : QList<QNetworkAddressEntry>()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                return entry.ip();
        }
    }
    return QHostAddress::LocalHost;
}

void PhoneServer::admit(QWebSocket* socket)
{
    socket->setParent(this);
    // This is queued, because a failed send can disconnect a phone while the list of phones is being walked.
    connect(
        socket, &QWebSocket::disconnected, this,
        [this, socket] {
            m_table.leave(socket);
            if (m_links.erase(socket) > 0)
                socket->deleteLater();
        },
        Qt::QueuedConnection);
    m_links[socket].second.start();
    if (m_links.size() > mostPhones)
        return socket->abort();
    m_table.join(socket, [socket](const QByteArray& json) { send(socket, json); });
    socket->setMaxAllowedIncomingFrameSize(largestMessage);
    socket->setMaxAllowedIncomingMessageSize(largestMessage);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this, socket](const QString& text) { receive(socket, text); });
    connect(socket, &QWebSocket::binaryMessageReceived, socket, &QWebSocket::abort);
    connect(socket, &QWebSocket::pong, this, [this, socket] { m_links[socket].hasAnswered = true; });
}

void PhoneServer::dropTheSilent()
{
    for (auto& [socket, link] : m_links) {
        if (std::exchange(link.hasAnswered, false))
            socket->ping();
        else
            socket->abort();
    }
}

void PhoneServer::receive(QWebSocket* socket, const QString& text)
{
    Link& link = m_links[socket];
    if (link.second.hasExpired(1000)) {
        link.second.restart();
        link.messages = 0;
    }
    if (++link.messages > messagesASecond)
        return socket->abort();
    m_table.receive(socket, text.toUtf8());
}

// Writing never waits. A phone that has stopped reading is dropped, and catches up when it comes back.
void PhoneServer::send(QWebSocket* socket, const QByteArray& json)
{
    if (socket->bytesToWrite() > largestBacklog)
        return socket->abort();
    socket->sendTextMessage(QString::fromUtf8(json));
    socket->flush();
}

} // namespace tableside
