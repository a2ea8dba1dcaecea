#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace tableside {

// Speaks to the app's own server as a phone's page would.
class TestPhone : public QWebSocket
{
public:
    explicit TestPhone(const QUrl& joinAddress, const QString& origin = {});

    // Sends a message, and gives the next reply other than the page's words. Empty if the socket closes first.
    QJsonObject ask(const QString& text);
    QJsonObject ask(const QJsonObject& message);
    QJsonObject sit(int seat);
    bool isOpen() const { return state() == QAbstractSocket::ConnectedState; }

    int received = 0;
    QString last;
};

// Runs the event loop until it holds, for ten seconds at most.
bool eventually(const std::function<bool()>& condition);

// Headless Chromium, driven through its debugging protocol. Each page is a phone with storage of its own.
class Browser
{
public:
    Browser();
    ~Browser();

    int open(const QUrl& address);
    void reload(int page);
    // Waits for a button or box with this label, and clicks where it is.
    void tap(int page, const QString& label);
    void type(int page, const QString& text);
    QJsonValue evaluate(int page, const QString& script);
    QString text(int page) { return evaluate(page, "document.body.innerText").toString(); }
    void shoot(int page, const QString& name);

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters, int page = -1);

    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    QHash<int, QJsonObject> m_replies;
    QStringList m_sessions;
    int m_calls = 0;
};

} // namespace tableside
