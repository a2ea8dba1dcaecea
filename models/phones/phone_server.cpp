#include "phones/phone_server.h"

#include "files/input.h"
#include "phones/gate.h"
#include "phones/phone_view.h"
#include "phones/seat_rights.h"

#include <QHttpServer>
#include <QJsonDocument>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTimer>
#include <QTranslator>
#include <QWebSocket>
#include <QWebSocketServer>

namespace tableside {
namespace {

QByteArray newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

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
    : m_open(journal, uuid)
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
    connect(&m_open, &OpenPlay::changed, this, [this] { sendViews(); });

    auto* heartbeat = new QTimer(this);
    connect(heartbeat, &QTimer::timeout, this, &PhoneServer::dropTheSilent);
    heartbeat->start(10'000);
}

PhoneServer::~PhoneServer()
{
    for (const auto& [socket, phone] : m_phones) {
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
    // Queued, since a send that fails can disconnect in the middle of a round of them.
    connect(
        socket, &QWebSocket::disconnected, this,
        [this, socket] {
            if (m_phones.erase(socket) > 0)
                socket->deleteLater();
        },
        Qt::QueuedConnection);
    m_phones[socket].second.start();
    if (m_phones.size() > mostPhones)
        return socket->abort();
    socket->setMaxAllowedIncomingFrameSize(largestMessage);
    socket->setMaxAllowedIncomingMessageSize(largestMessage);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this, socket](const QString& text) { receive(socket, text); });
    connect(socket, &QWebSocket::binaryMessageReceived, socket, &QWebSocket::abort);
    connect(socket, &QWebSocket::pong, this, [this, socket] { m_phones[socket].hasAnswered = true; });
}

void PhoneServer::dropTheSilent()
{
    for (auto& [socket, phone] : m_phones) {
        if (std::exchange(phone.hasAnswered, false))
            socket->ping();
        else
            socket->abort();
    }
}

void PhoneServer::receive(QWebSocket* socket, const QString& text)
{
    Phone& phone = m_phones[socket];
    if (phone.second.hasExpired(1000)) {
        phone.second.restart();
        phone.messages = 0;
    }
    if (++phone.messages > messagesASecond)
        return socket->abort();
    try {
        obey(socket, phone, Reader(parseObject(text.toUtf8())));
    } catch (const Refusal& refusal) {
        const Text::InLanguage own(translatorFor(phone.language));
        send(socket, compact({{"type", "refused"}, {"text", refusal.cause().toString()}}));
    }
}

void PhoneServer::obey(QWebSocket* socket, Phone& phone, const Reader& message)
{
    enum class Type { Hello, Sit, Entry, Preview };
    static constexpr std::array typeIds{"hello", "sit", "entry", "preview"};
    static constexpr std::array languageIds{"en", "ko", "ms"};
    const auto type = message["type"].toEnum<Type>(typeIds);
    if (type == Type::Sit)
        return sit(phone, message["seat"]);
    if (type != Type::Hello)
        return answer(socket, phone, message, type == Type::Preview);

    phone.language = languageIds[message["language"].toEnum(languageIds, 0)];
    const Seat seat = m_keys.key(message["key"].toString(QString()), -1);
    phone.seat = seat < 0 ? std::nullopt : std::optional(seat);
    phone.hasGreeted = true;
    const Text::InLanguage own(translatorFor(phone.language));
    send(socket, compact({{"type", "words"}, {"words", pageWords()}}));
    sendViews(socket);
}

void PhoneServer::sit(Phone& phone, const Value& seat)
{
    const std::optional<Seat> wanted =
        seat ? std::optional(seat.toInt(0, m_open.play().players().count() - 1)) : std::nullopt;
    if (wanted && isTaken(*wanted) && wanted != phone.seat)
        throw Refusal(Text::tr("That seat is taken. The host can free it."));
    for (auto& [socket, other] : m_phones) {
        if (&other != &phone && other.seat == phone.seat)
            other.seat.reset();
    }
    m_keys.remove(phone.seat.value_or(-1));
    phone.seat = wanted;
    if (wanted)
        m_keys[*wanted] = newSecret();
    sendViews();
    emit seatsChanged();
}

void PhoneServer::freeSeat(Seat seat)
{
    m_keys.remove(seat);
    for (auto& [socket, phone] : m_phones) {
        if (phone.seat == seat)
            phone.seat.reset();
    }
    sendViews();
    emit seatsChanged();
}

void PhoneServer::answer(QWebSocket* socket, const Phone& phone, const Reader& message, bool isOnlyPreview)
{
    const int seen = message["revision"].toInt(0, std::numeric_limits<int>::max());
    const QJsonObject entry = message["entry"].toObject().json();
    const bool isOwn = seen == m_open.revision() &&
                       answersOneOf(promptsFor(phone.seat, m_open.state().prompts(), m_open.play().players()), entry);
    if (isOnlyPreview) {
        const Text::InLanguage own(translatorFor(phone.language));
        return send(socket,
                    compact({{"type", "preview"},
                             {"text", isOwn ? previewOf(m_open.play(), *phone.seat, entry).toString() : QString()}}));
    }
    if (seen != m_open.revision())
        throw staleRefusal();
    if (!isOwn)
        throw Refusal(Text::tr("That is not for this seat to answer."));
    m_open.add(entry, seen);
}

// The part that everyone sees is put into words once a language, not once a phone.
void PhoneServer::sendViews(QWebSocket* only)
{
    const Play& play = m_open.play();
    const QList<Prompt> prompts = play.state().prompts();
    QJsonArray taken;
    for (const Seat seat : m_keys.keys())
        taken << seat;
    QHash<QString, QByteArray> shared;
    for (const auto& [socket, phone] : m_phones) {
        if (!phone.hasGreeted || (only && socket != only))
            continue;
        const Text::InLanguage own(translatorFor(phone.language));
        if (!shared.contains(phone.language))
            shared[phone.language] = compact(merged(
                tableView(play, prompts), {{"type", "view"}, {"revision", m_open.revision()}, {"taken", taken}}));
        QJsonArray asked;
        for (const Prompt& prompt : promptsFor(phone.seat, prompts, play.players()))
            asked << prompt.toJson(play.players());
        const QByteArray personal =
            compact({{"seat", phone.seat ? *phone.seat : QJsonValue()},
                     {"key", m_keys.value(phone.seat.value_or(-1))},
                     {"prompts", asked},
                     {"outlook", phone.seat ? play.state().outlook(*phone.seat).toString() : QString()}});
        send(socket, shared[phone.language].chopped(1) + ',' + personal.sliced(1));
    }
}

// Writing never waits. A phone that has stopped reading is dropped, and catches up when it comes back.
void PhoneServer::send(QWebSocket* socket, const QByteArray& json)
{
    if (socket->bytesToWrite() > largestBacklog)
        return socket->abort();
    socket->sendTextMessage(QString::fromUtf8(json));
    socket->flush();
}

const QTranslator* PhoneServer::translatorFor(const QString& language)
{
    QTranslator*& translator = m_translators[language];
    if (!translator) {
        translator = new QTranslator(this);
        std::ignore = translator->load(":/translations/tableside_" + language + ".qm");
    }
    return translator;
}

} // namespace tableside
