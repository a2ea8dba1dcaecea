#include "phones/gate.h"

#include <QCryptographicHash>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

namespace tableside {
namespace {

QByteArray headerIn(const QByteArrayList& lines, const QByteArray& name)
{
    for (const QByteArray& line : lines) {
        if (line.toLower().startsWith(name + ':'))
            return line.mid(name.size() + 1).trimmed().toLower();
    }
    return {};
}

// A name that merely resolves to this machine could belong to any site, so only its own address will do.
bool namesAddress(const QByteArray& host, const QHostAddress& address, quint16 port)
{
    const QUrl url("http://" + QString::fromLatin1(host));
    const bool isOwn = url.host() == u"localhost" ? address.isLoopback() : QHostAddress(url.host()).isEqual(address);
    return isOwn && url.port(80) == port;
}

// Digests are compared, so that the time taken says nothing of the token.
bool isSameSecret(const QByteArray& one, const QByteArray& other)
{
    return QCryptographicHash::hash(one, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(other, QCryptographicHash::Sha256);
}

// A connection carries only one request, so that no request gets past unchecked.
void respond(QTcpSocket* socket, const QByteArray& status, const QByteArray& suffix, const QByteArray& body)
{
    static const QHash<QByteArray, QByteArray> types{{"html", "text/html"},
                                                     {"js", "text/javascript"},
                                                     {"css", "text/css"},
                                                     {"json", "application/json"},
                                                     {"svg", "image/svg+xml"}};
    // A socket that closes with bytes unread resets the connection, and the answer could be lost.
    socket->readAll();
    socket->write("HTTP/1.1 " + status + "\r\nContent-Type: " + types.value(suffix, "text/plain") +
                  "; charset=utf-8\r\nCache-Control: no-store\r\nConnection: close\r\nContent-Length: " +
                  QByteArray::number(body.size()) + "\r\n\r\n" + body);
    socket->disconnectFromHost();
}

} // namespace

Gate::Gate(QHash<QByteArray, QByteArray> files, QByteArray forbidden, QObject* parent)
    : QTcpServer(parent)
    , m_files(std::move(files))
    , m_forbidden(std::move(forbidden))
{
}

void Gate::incomingConnection(qintptr descriptor)
{
    auto* socket = new QTcpSocket(this);
    if (!socket->setSocketDescriptor(descriptor) || *m_open >= mostConnections) {
        socket->abort();
        return socket->deleteLater();
    }
    ++*m_open;
    connect(socket, &QObject::destroyed, [open = m_open] { --*open; });
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    auto* patience = new QTimer(socket);
    connect(patience, &QTimer::timeout, socket, &QObject::deleteLater);
    patience->start(5000);
    connect(socket, &QTcpSocket::disconnected, this, [socket] { socket->deleteLater(); });
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { checkRequest(socket); });
}

Gate::Verdict Gate::judge(const QByteArray& head, const QByteArray& token, const QHostAddress& address, quint16 port)
{
    const QByteArrayList lines = head.split('\n');
    const QByteArray host = headerIn(lines, "host");
    const QByteArray origin = headerIn(lines, "origin");
    const bool isUpgrade = headerIn(lines, "upgrade") == "websocket";
    const bool isAllowed = head.endsWith("\r\n\r\n") && head.startsWith("GET /") &&
                           isSameSecret(lines.front().split('/').value(1), token) &&
                           namesAddress(host, address, port) &&
                           (origin == "http://" + host || (origin.isEmpty() && !isUpgrade));
    return !isAllowed ? Verdict::Forbidden : isUpgrade ? Verdict::Socket : Verdict::Page;
}

void Gate::checkRequest(QTcpSocket* socket)
{
    const QByteArray head = socket->peek(largestHead);
    if (!head.contains("\r\n\r\n") && head.size() < largestHead)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);

    const Verdict verdict = judge(head, m_token, socket->localAddress(), socket->localPort());
    if (verdict == Verdict::Forbidden)
        return respond(socket, "403 Forbidden", "html", m_forbidden);
    if (verdict == Verdict::Socket) {
        // From here the socket belongs to the WebSocket server, which has its own timeout.
        delete socket->findChild<QTimer*>();
        disconnect(socket, &QTcpSocket::disconnected, this, nullptr);
        return upgradeWanted(socket);
    }
    const QByteArray path = head.split(' ').value(1).split('?').front().split('/').value(2);
    const QByteArray name = path.isEmpty() ? "index.html" : path;
    respond(socket, m_files.contains(name) ? "200 OK" : "404 Not Found", name.split('.').back(), m_files.value(name));
}

} // namespace tableside
