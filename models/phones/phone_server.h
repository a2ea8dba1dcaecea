#pragma once

#include "journal/open_play.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QUrl>

#include <map>

class QTranslator;
class QWebSocket;

namespace tableside {

// Shares one play with the phones at the table, for as long as it lives.
class PhoneServer : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostPhones = 24;
    static constexpr int largestMessage = 16 * 1024;
    static constexpr int messagesASecond = 40;
    static constexpr int largestBacklog = 1024 * 1024;

    // Port 0 takes any free one. Refuses an address that cannot be listened on.
    PhoneServer(Journal& journal, const QString& uuid, const QHostAddress& address, quint16 port);
    ~PhoneServer() override;

    // This machine's address on the local network, or loopback if it has none.
    static QHostAddress localAddress();

    const QUrl& joinAddress() const { return m_joinAddress; }
    OpenPlay& open() { return m_open; }
    bool isTaken(Seat seat) const { return m_keys.contains(seat); }
    void freeSeat(Seat seat);

signals:
    void seatsChanged();

private:
    struct Phone {
        QString language = "en";
        std::optional<Seat> seat;
        bool hasGreeted = false;
        bool hasAnswered = true; // the last ping
        int messages = 0;        // in this second
        QElapsedTimer second;
    };

    void admit(QWebSocket* socket);
    void receive(QWebSocket* socket, const QString& text);
    void obey(QWebSocket* socket, Phone& phone, const Reader& message);
    void sit(Phone& phone, const Value& seat);
    void answer(QWebSocket* socket, const Phone& phone, const Reader& message, bool isOnlyPreview);
    void sendViews(QWebSocket* only = nullptr);
    void send(QWebSocket* socket, const QByteArray& json);
    void dropTheSilent();
    const QTranslator* translatorFor(const QString& language);

    OpenPlay m_open;
    QUrl m_joinAddress;
    std::map<QWebSocket*, Phone> m_phones;
    QMap<Seat, QString> m_keys; // what a phone shows to get its seat back
    QHash<QString, QTranslator*> m_translators;
};

} // namespace tableside
