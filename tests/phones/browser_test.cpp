#include "support/browser_table.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/share_window.h"

#include <csignal>

namespace tableside {

class PhoneBrowserTest : public QObject
{
    Q_OBJECT

    static QUrl shared(Hands& host)
    {
        host.window().share(QHostAddress::LocalHost);
        return host.window().findChild<ShareWindow*>()->server().joinAddress();
    }

    // Lists what spills over the side, is too small to hit, or is a word cut in two.
    QString faultsOf(int page)
    {
        return m_browser
            .evaluate(page, R"((() => {
            const faults = [];
            for (const each of document.querySelectorAll('#page, main, footer, .panel'))
                if (each.scrollWidth > each.clientWidth + 1) faults.push('wide: ' + each.innerText.slice(0, 60));
            for (const each of document.querySelectorAll('button'))
                if (each.offsetHeight > 0 && each.offsetHeight < 44) faults.push('small: ' + each.innerText);
            const texts = document.createTreeWalker(document.getElementById('page'), NodeFilter.SHOW_TEXT);
            while (texts.nextNode())
                for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    if (range.getClientRects().length > 1) faults.push('broken: ' + word[0]);
                }
            return faults.join('; ');
        })())")
            .toString();
    }

    Browser m_browser;

private slots:
    void onePhoneHoldsTwoSeatsAndTheWindowTheThird()
    {
        const QStringList names{"Red", "<img src=x onerror=alert(1)>", "Green"};
        Hands host;
        const int page = m_browser.open(shared(host.open(TestTable("steam", names).play())));
        for (const QString& label : QStringList{"Red", "Seats and language", names[1], "Back to the game", "2 shares"})
            m_browser.tap(page, label);
        host.shoot("share").type("\n");
        QVERIFY(m_browser.comesToShow(page, "Your turn, " + names[1]));
        m_browser.tap(page, "1 share");
        QTRY_COMPARE(host.play().count(), 2);
        QCOMPARE(m_browser.evaluate(page, "document.images.length"), 0);
        QVERIFY(m_browser.comesToShow(page, "Green’s turn"));
        host.tap("No shares");
        QVERIFY(m_browser.comesToShow(page, "Your turn, Red"));

        m_browser.tap(page, "Ask to undo");
        QTRY_VERIFY(host.screenText().contains("Red asks to take back “Red issues 2 shares”, and the 2 steps since."));
        host.shoot("undo-request").tap("Agree");
        QTRY_COMPARE(host.play().count(), 0);
    }

    void whatIsTypedStaysWhileOthersEnter()
    {
        BrowserTable table(m_browser, steamAt("scoring", {}, 3, 10).play());
        table.tap(1, {"Blue", "0–999"});
        m_browser.type(table.page(1), "23");
        table.advance();
        QCOMPARE(m_browser.evaluate(table.page(1), "document.activeElement.value"), "23");
        QVERIFY(table.tap(1, {"Confirm"}).comesTo(2));
        QCOMPARE(table.play().entries().back().value("sections"), 23);
    }

    void whatIsFilledInGoesWithTheNextTap()
    {
        BrowserTable table(m_browser, steamAt("move", {}, 3, 2, "southern-us").play());
        QVERIFY(table.tap(0, {"Cotton", "1 own link"}).comesTo(1));
        QCOMPARE(table.play().entries().front().value("cotton"), true);
    }

    void theHostsPhoneCorrectsAndAgrees()
    {
        BrowserTable table(m_browser, newSteamTable().play(), {"--host", "Green"});
        table.tap(0, {"2 shares"}).tap(1, {"1 share"}).tap(0, {"Ask to undo"});
        QVERIFY(!m_browser.has(table.page(1), "Agree"));
        QVERIFY(table.tap(2, {"Agree"}).comesTo(0));
        table.tap(2, {"Host", "Adjust…", "Cash"});
        m_browser.type(table.page(2), "31");
        m_browser.shoot(table.page(2), "phone-host");
        QVERIFY(table.tap(2, {"Confirm"}).comesTo(1));
        QCOMPARE(TestTable(table.play()).number("Red", "cash"), 31);
    }

    void theRulesAreSearchedAndFollowed()
    {
        BrowserTable table(m_browser, newSteamTable().play());
        table.tap(1, {"Rules", "Search the rules"});
        m_browser.type(table.page(1), "town cost");
        QVERIFY(table.shows(1, "for each exit"));
        m_browser.shoot(table.page(1), "phone-rules");
        m_browser.evaluate(table.page(1), "document.querySelector('.topic a[href=\"#links\"]').dataset.label = 'link'");
        QVERIFY(m_browser.has(table.tap(1, {"link"}).page(1), "Back"));
    }

    void aDoubleTapDoesNotAnswerTheNextQuestionToo()
    {
        Hands host;
        const int page = m_browser.open(shared(host.open(newSteamTable().play())));
        m_browser.tap(page, "Red");
        // The pause then lasts for ever, so that the test needs no clock.
        QVERIFY(eventually([&] {
            return m_browser.evaluate(page, "Boolean(document.querySelector('body:not(.paused) .turn'))").toBool();
        }));
        m_browser.evaluate(page, "window.setTimeout = () => 0");
        m_browser.tap(page, "2 shares");
        QVERIFY(m_browser.comesToShow(page, "Blue’s turn"));
        QCOMPARE(m_browser.evaluate(page, "getComputedStyle(document.querySelector('main button')).pointerEvents"),
                 "none");
    }

    void everyTroubleSaysWhatToDo()
    {
        BrowserTable table(m_browser, newSteamTable(2, "scotland").play());
#ifdef Q_OS_UNIX
        ::kill(pid_t(table.host().processId()), SIGSTOP);
        const bool isTold = table.shows(0, "cannot be reached") || table.shows(0, "cannot be reached");
        ::kill(pid_t(table.host().processId()), SIGCONT);
        QVERIFY(isTold);
        // The page gives an attempt to connect nine seconds, so one that the frozen host spoiled costs that long.
        QTRY_VERIFY_WITH_TIMEOUT(!m_browser.text(table.page(0)).contains("cannot be reached"), 40'000);
#endif
        QVERIFY(table.tap(0, {"2 shares"}).comesTo(1));
        table.restart({"--renew"});
        QVERIFY(table.shows(0, "Scan the code"));
        m_browser.reload(table.page(0));
        QVERIFY(table.shows(0, "Scan the code") && table.shows(0, "Imbas"));

        Hands host;
        const int page = m_browser.open(shared(host.open(newSteamTable().play())),
                                        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})");
        QVERIFY(m_browser.comesToShow(page, "keep this tab open"));
        m_browser.tap(page, "Red");
        QVERIFY(m_browser.comesToShow(page, "Your turn"));
        m_browser.reload(page);
        QVERIFY(m_browser.comesToShow(page, "Your turn"));
    }

    void everyKindOfScreenFitsInEveryLanguage()
    {
        const int page = m_browser.open(QUrl("about:blank"));
        QStringList faults;
        Journal journal(Database::inMemory());
        for (const Play& play : phonePositions()) {
            const Prompt prompt = play.state().prompts().front();
            PhoneServer server(journal, journal.add(Record::of(play, {})));
            server.listen(QHostAddress::LocalHost, 0);
            server.table().seating().take(prompt.player.value_or(0));
            m_browser.go(page, server.joinAddress());
            QVERIFY(eventually(
                [&] { return m_browser.evaluate(page, "Boolean(document.querySelector('nav'))").toBool(); }));
            const QJsonObject seats{{"keys", QJsonArray{server.table().seating().keyOf(prompt.player.value_or(0))}}};
            for (const auto& [language, rules] : {std::pair("en", "Rules"), {"ko", "규칙"}, {"ms", "Aturan"}}) {
                m_browser.evaluate(
                    page, QString("localStorage.language = '%1'; localStorage['seats ' + location.pathname] = '%2'")
                              .arg(language, toStored(seats)));
                m_browser.reload(page);
                QVERIFY(m_browser.comesToShow(page, rules));
                for (const int width : {360, 390, 900}) {
                    const QString name =
                        QString("screen-%1-%2-%3-%4").arg(language).arg(width).arg(play.game().id, prompt.id);
                    m_browser.resize(page, width);
                    m_browser.shoot(page, name);
                    if (const QString fault = faultsOf(page); !fault.isEmpty())
                        faults << name + ": " + fault;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TABLESIDE_SUITE(PhoneBrowserTest)

} // namespace tableside

#include "browser_test.moc"
