#pragma once

#include "rules/core/play.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace tableside {

// Speaks to the app's own server over its socket.
class TestPhone : public QWebSocket
{
public:
    explicit TestPhone(const QUrl& joinAddress, const QString& origin = {});

    // Sends a message, and gives the next reply other than the page's words. Empty if the socket closes first.
    QJsonObject ask(const QString& text);
    QJsonObject ask(const QJsonObject& message);
    QJsonObject sit(int seat);
    // These two speak as the page does, and give the screen that follows.
    QJsonObject takeSeat(int seat);
    QJsonObject act(const QString& id, const QJsonValue& value = {});
    bool isOpen() const { return state() == QAbstractSocket::ConnectedState; }

    int received = 0;
    QString last;

private:
    int m_acts = 0;
    QString m_screen;
    bool m_hasPong = false;
};

// The first moment of each kind of prompt in the demos, and in plays with what the demos lack.
const QList<Play>& phonePositions();

// Runs the event loop until it holds, for ten seconds at most.
bool eventually(const std::function<bool()>& condition);

// Headless Chromium, driven through its debugging protocol. Each page is a phone with storage of its own.
class Browser
{
public:
    Browser();
    ~Browser();

    // The script runs before each of the page's own.
    int open(const QUrl& address, const QString& script = {});
    void go(int page, const QUrl& address);
    void resize(int page, int width, int height = 800);
    bool has(int page, const QString& label);
    bool comesToShow(int page, const QString& words);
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
