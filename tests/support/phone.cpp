#include "support/phone.h"

#include "files/input.h"
#include "journal/database.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tableside {

bool eventually(const std::function<bool()>& condition)
{
    QTimer waker;
    waker.start(20);
    for (const QDeadlineTimer deadline(10'000); !deadline.hasExpired();) {
        if (condition())
            return true;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return false;
}

TestPhone::TestPhone(const QUrl& joinAddress, const QString& origin)
    : QWebSocket(origin.isEmpty() ? "http://" + joinAddress.authority() : origin)
{
    connect(this, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        if (!text.startsWith(uR"({"type":"words")")) {
            last = text;
            ++received;
        }
    });
    open(QUrl("ws://" + joinAddress.authority() + joinAddress.path() + "socket"));
    eventually([this] { return isOpen() || state() == QAbstractSocket::UnconnectedState; });
}

QJsonObject TestPhone::ask(const QString& text)
{
    const int before = received;
    sendTextMessage(text);
    eventually([&] { return received > before || !isOpen(); });
    return received > before ? fromStored(last).toObject() : QJsonObject();
}

QJsonObject TestPhone::ask(const QJsonObject& message)
{
    return ask(toStored(message));
}

QJsonObject TestPhone::sit(int seat)
{
    ask(QJsonObject{{"type", "hello"}});
    return ask(QJsonObject{{"type", "sit"}, {"seat", seat}});
}

Browser::Browser()
{
    QStringList flags{"--headless",
                      "--disable-gpu",
                      "--disable-quic",
                      "--no-first-run",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-sync",
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                      "--no-proxy-server",
                      "--remote-debugging-port=0",
                      "--user-data-dir=" + m_profile.path(),
                      "about:blank"};
#ifdef Q_OS_UNIX
    // Chromium will not start as root with its sandbox on.
    if (geteuid() == 0)
        flags << "--no-sandbox";
#endif
    m_process.start("chromium", flags);
    QString said;
    QRegularExpressionMatch address;
    for (int tries = 0; tries < 6 && !address.hasMatch(); ++tries)
        eventually([&] {
            return (address = QRegularExpression(R"((ws://\S+)\s)").match(said += m_process.readAllStandardError()))
                .hasMatch();
        });
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, &m_socket, [this](const QString& text) {
        const QJsonObject reply = fromStored(text).toObject();
        m_replies[reply["id"].toInt()] = reply;
    });
    m_socket.open(QUrl(address.captured(1)));
    if (!eventually([this] { return m_socket.state() == QAbstractSocket::ConnectedState; }))
        throw Refusal("Chromium did not start: " + said);
}

Browser::~Browser()
{
    // Unlike a signal, this lets its child processes finish with the profile before that is removed.
    m_socket.sendTextMessage(toStored(QJsonObject{{"id", 0}, {"method", "Browser.close"}}));
    m_socket.flush();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters, int page)
{
    const int id = ++m_calls;
    QJsonObject message{{"id", id}, {"method", method}, {"params", parameters}};
    if (page >= 0)
        message["sessionId"] = m_sessions[page];
    m_socket.sendTextMessage(toStored(message));
    for (int tries = 0; tries < 3 && !m_replies.contains(id); ++tries)
        eventually([&] { return m_replies.contains(id); });
    return m_replies.take(id)["result"].toObject();
}

int Browser::open(const QUrl& address)
{
    const QJsonValue context = call("Target.createBrowserContext", {}).value("browserContextId");
    const QJsonValue target =
        call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", context}})["targetId"];
    m_sessions << call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    const int page = int(m_sessions.size()) - 1;
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 390}, {"height", 844}, {"deviceScaleFactor", 1}, {"mobile", true}}, page);
    call("Page.navigate", {{"url", address.toString()}}, page);
    return page;
}

void Browser::reload(int page)
{
    evaluate(page, "document.body.replaceChildren()");
    call("Page.reload", {}, page);
}

QJsonValue Browser::evaluate(int page, const QString& script)
{
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}}, page)["result"]
        .toObject()["value"];
}

void Browser::tap(int page, const QString& label)
{
    const QString find =
        "(([label]) => { const found = [...document.querySelectorAll('body:not([inert]) :is(button:enabled, input)')]"
        ".find(b => (b.firstChild?.textContent ?? b.ariaLabel) === label);"
        " found.scrollIntoView({block: 'center'}); const r = found.getBoundingClientRect();"
        " return {x: r.x + r.width / 2, y: r.y + r.height / 2}; })(" +
        toStored(QJsonArray{label}) + ")";
    QJsonObject click;
    if (!eventually([&] { return (click = evaluate(page, find).toObject()).contains("x"); }))
        throw Refusal("There is no button " + label + " on this phone:\n" + text(page));
    click["button"] = "left";
    click["clickCount"] = 1;
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        click["type"] = type;
        call("Input.dispatchMouseEvent", click, page);
    }
}

void Browser::type(int page, const QString& text)
{
    call("Input.insertText", {{"text", text}}, page);
}

void Browser::shoot(int page, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS"); !folder.isEmpty())
        writeFile(folder + u'/' + name + ".png",
                  QByteArray::fromBase64(call("Page.captureScreenshot", {}, page)["data"].toString().toLatin1()));
}

} // namespace tableside
