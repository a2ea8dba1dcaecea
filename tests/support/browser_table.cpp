#include "support/browser_table.h"

#include <QTest>

namespace tableside {
namespace {

// It shortens the pause after a tap, and lets the test see the socket and whether a tap awaits its answer.
constexpr auto watcher = R"(
    const wait = window.setTimeout; window.setTimeout = (work) => wait(work);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (window.line !== this) {
            window.line = this; window.seen = undefined; window.asked = 0;
            this.addEventListener("message", ({data}) => {
                const said = JSON.parse(data);
                if ("heard" in said) window.seen = {...window.seen, ...said};
            });
        }
        window.asked = JSON.parse(text).number ?? window.asked;
        send.call(this, text);
    };)";

void require(bool holds, const QString& what)
{
    if (!holds)
        throw Refusal(what);
}

} // namespace

BrowserTable::BrowserTable(Browser& browser, const Play& play, const QStringList& options)
    : m_browser(browser)
    , m_open(m_journal, m_journal.add(Record::of(play, {})))
{
    serve("127.0.0.1:0", options);
    for (const Seat seat : play.players().seats()) {
        m_pages << browser.open(m_address, watcher);
        tap(seat, {play.players().name(seat)});
    }
}

BrowserTable::~BrowserTable()
{
    // A page that is left would keep calling a host that has gone.
    for (const int page : std::as_const(m_pages))
        m_browser.go(page, QUrl("about:blank"));
    m_host->kill();
    m_host->waitForFinished();
}

void BrowserTable::serve(const QString& listen, const QStringList& options)
{
    m_host = m_program.start(QStringList{"serve", m_open.uuid(), "--listen", listen} + options);
    require(m_host->waitForReadyRead(), "It serves nothing: " + m_host->readAllStandardError());
    m_address = QUrl(m_host->readLine().trimmed());
}

void BrowserTable::restart(const QStringList& options)
{
    m_host->kill();
    m_host->waitForFinished();
    for (const Seat seat : m_open.play().players().seats())
        require(shows(seat, "cannot be reached"), "A phone does not say that the host has gone");
    serve(m_address.authority(), options);
}

const Play& BrowserTable::play()
{
    m_open.catchUp();
    return m_open.play();
}

bool BrowserTable::comesTo(int entries)
{
    return eventually([&] { return play().count() == entries; });
}

void BrowserTable::awaitScreen(Seat seat)
{
    const auto isCurrent = [&] {
        play();
        return m_browser
            .evaluate(
                page(seat),
                QString("line.readyState === 1 && seen.revision === %1 && seen.heard >= asked").arg(m_open.revision()))
            .toBool();
    };
    require(eventually(isCurrent), "This phone is behind:\n" + m_browser.text(page(seat)));
}

BrowserTable& BrowserTable::tap(Seat seat, const QStringList& labels)
{
    for (const QString& label : labels) {
        awaitScreen(seat);
        // No hand is quicker than the host's limit on messages.
        QTest::qWait(30);
        m_browser.tap(page(seat), label);
    }
    awaitScreen(seat);
    return *this;
}

Seat BrowserTable::seatDue()
{
    const QString named = play().advance().value()["player"].toString();
    return m_open.prompts().front().player.value_or(play().players().find(named).value_or(0));
}

void BrowserTable::advance()
{
    const Seat seat = seatDue();
    const int count = play().count();
    const Choice choice = *firstWith(m_open.prompts().front().choices, play().advance().value(), &Choice::entry);
    const QString label = choice.label.toString();
    awaitScreen(seat);
    if (!m_browser.has(page(seat), label))
        tap(seat, {"Turn"});
    tap(seat, {label});
    if (!choice.doubt.isEmpty()) {
        require(shows(seat, choice.doubt.toString()) && play().count() == count, "It did not ask first");
        m_browser.evaluate(page(seat), "document.querySelector('.notice .lit').dataset.label = 'Yes'");
        tap(seat, {"Yes"});
    }
    require(comesTo(count + 1), label + " entered nothing:\n" + m_browser.text(page(seat)));
}

void BrowserTable::finishThroughMishaps()
{
    const Seat wrong = seatDue();
    const int count = play().count();
    advance();
    require(tap(wrong, {"Undo"}).comesTo(count), "The wrong tap stands");
    advance();
    m_browser.reload(page(seatDue()));
    require(shows(seatDue(), "Standings"), "The page did not come back");
    advance();
    m_browser.evaluate(page(seatDue()), "line.close()");
    advance();
    restart();
    while (play().advance())
        advance();
    for (const Seat seat : play().players().seats())
        awaitScreen(seat);
}

} // namespace tableside
