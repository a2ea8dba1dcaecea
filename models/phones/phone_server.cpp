#include "phones/phone_server.h"

#include "files/input.h"
#include "phones/addresses.h"
#include "phones/gate.h"
#include "phones/pages.h"

#include <QDir>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace tableside {
namespace {

Gate* newGate(PhoneTable& table, QObject* parent)
{
    QHash<QByteArray, QByteArray> files;
    for (const char* folder : {":/phone", ":/rules/pictures"}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            files[file.fileName().toLatin1()] = readFile(file.filePath());
    }
    // The page uses the emblem as a mask, and gives it the game's colour.
    files["emblem.svg"] = readFile(QString(":/motifs/%1-emblem.svg").arg(table.open().play().game().id))
                              .replace("@accent", "white")
                              .replace("@text", "white")
                              .replace("@deep", "none");
    QJsonObject words;
    QString forbidden = R"(<!doctype html><meta name="viewport" content="width=device-width"><title>Tableside</title>)";
    for (const char* language : phoneLanguages) {
        const Text::InLanguage own(table.translatorFor(language));
        words[language] = pageWords();
        forbidden += QString("<h2 lang=%1>%2</h2>").arg(language, words.value(language)[u"oldLink"].toString());
    }
    files["words.json"] = toStored(words).toUtf8();
    return new Gate(files, forbidden.toUtf8(), parent);
}

} // namespace

PhoneServer::PhoneServer(Journal& journal, const QString& uuid)
    : m_table(journal, uuid)
    , m_gate(newGate(m_table, this))
{
    takeToken();
    auto* sockets = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this);
    connect(m_gate, &Gate::upgradeWanted, sockets, &QWebSocketServer::handleConnection);
    connect(sockets, &QWebSocketServer::newConnection, this,
            [this, sockets] { admit(sockets->nextPendingConnection()); });

    auto* heartbeat = new QTimer(this);
    connect(heartbeat, &QTimer::timeout, this, &PhoneServer::dropTheSilent);
    heartbeat->start(10'000);
}

PhoneServer::~PhoneServer()
{
    dropAll();
}

void PhoneServer::dropAll()
{
    for (const auto& [socket, link] : std::exchange(m_links, {})) {
        m_table.leave(socket);
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

void PhoneServer::takeToken()
{
    m_gate->setToken(m_table.seating().token().toLatin1());
    m_joinAddress.setPath('/' + m_table.seating().token() + '/');
}

void PhoneServer::renew()
{
    m_table.renew();
    dropAll();
    takeToken();
}

void PhoneServer::listen(const std::optional<QHostAddress>& address, std::optional<quint16> port)
{
    Seating& seating = m_table.seating();
    const QList<MachineAddress> own = machineAddresses();
    // Loopback was perhaps only the last resort of a machine that had no network yet.
    const MachineAddress* last = firstWith(own, QHostAddress(seating.address()), &MachineAddress::address);
    const QHostAddress likeliest = last && !last->address.isLoopback() ? last->address : own.front().address;
    const QHostAddress host = address.value_or(likeliest);
    const QList<quint16> ports =
        port ? QList{*port} : QList<quint16>{seating.port() > 0 ? seating.port() : usualPort, usualPort, 0};
    m_gate->close();
    if (std::ranges::none_of(ports, [&](quint16 each) { return m_gate->listen(host, each); }))
        throw Refusal(Text::tr("Tableside cannot listen on %1: %2").with(host.toString(), m_gate->errorString()));
    const bool isEveryAddress = QList<QHostAddress>{QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(host);
    m_joinAddress.setScheme("http");
    m_joinAddress.setHost((isEveryAddress ? likeliest : host).toString());
    m_joinAddress.setPort(m_gate->serverPort());
    seating.setAddress(m_joinAddress.host(), m_gate->serverPort());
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
