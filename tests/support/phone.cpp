#include "support/phone.h"

#include "files/input.h"
#include "journal/database.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/steam_table.h"
#include "ui/demos.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace tableside {
namespace {

// A segment of the map is aimed at by its text, since the middle of its outline can lie in a neighbour.
QString finding(const QString& label)
{
    return "(([label]) => { const found = [...document.querySelectorAll('[data-label]:not(:disabled)')]"
           ".find(each => each.dataset.label === label); return found?.querySelector(':scope > text') ?? found; })(" +
           toStored(QJsonArray{label}) + ")";
}

} // namespace

const QList<Play>& phonePositions()
{
    static const QList<Play> all = [] {
        QList<Play> found;
        QSet<QString> seen;
        const auto keepIfNew = [&](const Play& play) {
            if (const QString kind = play.game().id + play.state().prompts().value(0).id; !seen.contains(kind)) {
                found << play;
                seen << kind;
            }
        };
        for (const Game& game : games()) {
            const Record demo = demoOf(game);
            for (Play play = demo.replay(0); play.count() < demo.entries.size();
                 play.append(demo.entries[play.count()]))
                keepIfNew(play);
        }
        for (Play play : {newBattle("'depth': 'score', " + samplePack()).play(),
                          TestTable("steam", colourNames(3), "{'goods': true, 'chips': true}").play()}) {
            for (; play.count() < 30 && play.advance(); play.append(play.advance().value()))
                keepIfNew(play);
        }
        return found;
    }();
    return all;
}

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
        if (text.startsWith(uR"({"game")"))
            m_screen = text;
        if (text == uR"({"type":"pong"})") {
            m_hasPong = true;
        } else if (!text.startsWith(uR"({"type":"words")")) {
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

QJsonObject TestPhone::takeSeat(int seat)
{
    ask(QJsonObject{{"type", "hello"}, {"screens", true}});
    return act("page:seat", seat);
}

QJsonObject TestPhone::act(const QString& id, const QJsonValue& value)
{
    // The answer must not be taken for a screen that was still on its way.
    const int number = ++m_acts;
    sendTextMessage(toStored(QJsonObject{{"type", "ping"}}));
    eventually([this] { return std::exchange(m_hasPong, false) || !isOpen(); });
    sendTextMessage(toStored(QJsonObject{{"type", "act"},
                                         {"number", number},
                                         {"revision", fromStored(m_screen)["revision"]},
                                         {"id", id},
                                         {"value", value}}));
    eventually([&] { return fromStored(last)["heard"] == number || !isOpen(); });
    return fromStored(last).toObject();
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

int Browser::open(const QUrl& address, const QString& script)
{
    const QJsonValue context = call("Target.createBrowserContext", {}).value("browserContextId");
    const QJsonValue target =
        call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", context}})["targetId"];
    m_sessions << call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    const int page = int(m_sessions.size()) - 1;
#ifdef Q_OS_UNIX
    // Qt ignores a write to a page that has gone, but QtTest has since taken that signal for itself.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
#endif
    resize(page, 390, 844);
    call("Page.enable", {}, page);
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}}, page);
    go(page, address);
    return page;
}

void Browser::go(int page, const QUrl& address)
{
    call("Page.navigate", {{"url", address.toString()}}, page);
}

void Browser::resize(int page, int width, int height)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", true}}, page);
}

bool Browser::has(int page, const QString& label)
{
    return evaluate(page, "Boolean(" + finding(label) + ")").toBool();
}

bool Browser::comesToShow(int page, const QString& words)
{
    return eventually([&] { return text(page).contains(words); });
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
    const QString find = "(found => { found.scrollIntoView({block: 'center'}); const r = found.getBoundingClientRect();"
                         " const at = {x: r.x + r.width / 2, y: r.y + r.height / 2};"
                         " return found.contains(document.elementFromPoint(at.x, at.y)) ? at : {}; })(" +
                         finding(label) + ")";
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
