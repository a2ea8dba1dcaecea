#pragma once

#include "phones/phone_table.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QUrl>

#include <map>

class QWebSocket;

namespace tableside {

class Gate;

// Serves the phones' page and carries their messages, within its limits, for as long as it lives.
class PhoneServer : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostPhones = 24;
    static constexpr int largestMessage = 16 * 1024;
    static constexpr int messagesASecond = 40;
    static constexpr int largestBacklog = 1024 * 1024;

    // One port for every play means that one firewall rule lasts.
    static constexpr quint16 usualPort = 8437;

    PhoneServer(Journal& journal, const QString& uuid);
    ~PhoneServer() override;

    // With no address or no port, it takes the play's last one, or else the likeliest. Port 0 takes any free one.
    // Refuses an address that cannot be listened on.
    void listen(const std::optional<QHostAddress>& address = {}, std::optional<quint16> port = {});
    // Ends the old link and every seat.
    void renew();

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
    void dropAll();
    void takeToken();

    PhoneTable m_table;
    Gate* m_gate;
    QUrl m_joinAddress;
    std::map<QWebSocket*, Link> m_links;
};

} // namespace tableside
