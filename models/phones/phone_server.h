#pragma once

#include "phones/phone_table.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QUrl>

#include <map>

class QWebSocket;

namespace tableside {

// Serves the phones' page and carries their messages, within its limits, for as long as it lives.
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

    // Returns this machine's address on the local network, or loopback if it has none.
    static QHostAddress localAddress();

    const QUrl& joinAddress() const { return m_joinAddress; }
    PhoneTable& table() { return m_table; }
    OpenPlay& open() { return m_table.open(); }

private:
    struct Link {
        bool hasAnswered = true; // This refers to the last ping.
        int messages = 0;        // This counts the present second only.
        QElapsedTimer second;
    };

    void admit(QWebSocket* socket);
    void receive(QWebSocket* socket, const QString& text);
    static void send(QWebSocket* socket, const QByteArray& json);
    void dropTheSilent();

    PhoneTable m_table;
    QUrl m_joinAddress;
    std::map<QWebSocket*, Link> m_links;
};

} // namespace tableside
