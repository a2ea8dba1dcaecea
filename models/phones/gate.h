#pragma once

#include <QHash>
#include <QTcpServer>

class QTcpSocket;

namespace tableside {

// Looks at the head of each request before any parser does. Only a GET with the token, for this very address and from
// no other site gets further: a page request gets its file, and a socket goes through `upgradeWanted`.
class Gate : public QTcpServer
{
    Q_OBJECT

public:
    static constexpr int mostConnections = 48;
    static constexpr int largestHead = 8 * 1024;

    enum class Verdict { Forbidden, Page, Socket };

    // `files` are by name. `forbidden` is the page that says what to do about an old link.
    Gate(QHash<QByteArray, QByteArray> files, QByteArray forbidden, QObject* parent);
    void setToken(QByteArray token) { m_token = std::move(token); }

    // Judges the head of a request that came in at this address.
    static Verdict judge(const QByteArray& head, const QByteArray& token, const QHostAddress& address, quint16 port);

signals:
    void upgradeWanted(QTcpSocket* socket);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void checkRequest(QTcpSocket* socket);

    QHash<QByteArray, QByteArray> m_files;
    QByteArray m_forbidden;
    QByteArray m_token;
    std::shared_ptr<int> m_open = std::make_shared<int>(0);
};

} // namespace tableside
