#include "support/hands.h"
#include "support/phone.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/share_window.h"

namespace tableside {

class PhoneBrowserTest : public QObject
{
    Q_OBJECT

    static QUrl shared(Hands& host)
    {
        host.window().share(QHostAddress::LocalHost);
        return host.window().findChild<ShareWindow*>()->server().joinAddress();
    }

    static Entries untimed(const Play& play)
    {
        Entries entries = play.entries();
        for (QJsonObject& entry : entries)
            entry.remove("at");
        return entries;
    }

private slots:
    void threeSeatsPlayARoundAsTheDesktopWould()
    {
        const QStringList names{"Red", "<img src=x onerror=alert(1)>", "Green"};
        // Each step is a seat and its taps, which have the same labels on both.
        const QList<std::pair<Seat, QStringList>> round{{0, {"2 shares"}},
                                                        {1, {"1 share"}},
                                                        {2, {"1 share"}},
                                                        {0, {"Bid $2"}},
                                                        {1, {"Drop out"}},
                                                        {2, {"Drop out"}},
                                                        {0, {"Locomotive"}},
                                                        {2, {"Engineer"}},
                                                        {1, {"Turn Order"}},
                                                        {0, {"River", "Plain", "Confirm"}},
                                                        {2, {"4 plain tiles for $8"}},
                                                        {1, {"Build nothing"}},
                                                        {0, {"Red", "Green", "Confirm"}},
                                                        {2, {"1 own link"}},
                                                        {1, {"Raise the engine"}},
                                                        {0, {"Skip"}},
                                                        {2, {"Skip"}},
                                                        {1, {"Skip"}},
                                                        {1, {"Settle for everyone"}},
                                                        {2, {"Done at the table"}}};
        Entries onDesktop;
        {
            Hands desktop;
            desktop.open(TestTable("steam", names).play());
            for (const auto& step : round) {
                for (const QString& label : step.second)
                    desktop.tap(label);
            }
            onDesktop = untimed(desktop.play());
        }

        Hands host;
        const QUrl join = shared(host.open(TestTable("steam", names).play()));
        Browser browser;
        for (const QString& name : names) {
            const int page = browser.open(join);
            browser.tap(page, name);
            QVERIFY(eventually([&] { return browser.text(page).contains("Change seat"); }));
        }
        host.shoot("share").type("\n");
        for (int step = 0; step < round.size(); ++step) {
            const auto& [seat, taps] = round[step];
            if (step == 8)
                browser.reload(seat);
            for (const QString& label : taps) {
                if (label == u"Confirm" || step == 0 || step == 18)
                    browser.shoot(seat, QString("phone-%1").arg(step));
                browser.tap(seat, label);
            }
            QTRY_COMPARE(host.play().count(), step + 1);
            const QString last = host.play().steps().back().outcome.summary().toString();
            for (int page = 0; page < names.size(); ++page)
                QVERIFY(eventually([&] { return browser.text(page).contains(last); }));
        }
        QCOMPARE(untimed(host.play()), onDesktop);
        VERIFY_CONTAINS(browser.text(0), names[1]);
        QCOMPARE(browser.evaluate(0, "document.images.length"), 0);
    }

    void whatIsTypedOrFilledInGoesWithTheNextTap()
    {
        Browser browser;
        Hands host;
        const int page = browser.open(shared(host.open(newSteamTable().play())));
        browser.tap(page, "Red");
        browser.tap(page, "Shares");
        browser.type(page, "11");
        browser.tap(page, "Confirm");
        QTRY_COMPARE(host.at("players.Red.shares"), 13);

        Hands mover;
        const int other = browser.open(shared(mover.open(steamAt("move", {}, 3, 2, "southern-us").play())));
        for (const char* label : {"Red", "☐ Cotton", "1 own link"})
            browser.tap(other, label);
        QTRY_COMPARE(mover.play().count(), 1);
        QCOMPARE(mover.play().entries().front().value("cotton"), true);
    }

    void aDoubleTapDoesNotAnswerTheNextQuestionToo()
    {
        Browser browser;
        Hands host;
        const int page = browser.open(shared(host.open(newSteamTable().play())));
        browser.tap(page, "Red");
        // The pause then lasts for ever, so that the test needs no clock.
        QVERIFY(eventually([&] { return browser.text(page).contains("2 shares"); }));
        browser.evaluate(page, "window.setTimeout = () => 0");
        browser.tap(page, "2 shares");
        QTRY_COMPARE(host.play().count(), 1);
        QCOMPARE(browser.evaluate(page, "document.elementFromPoint(100, 150).closest('main')"), QJsonValue());
    }

    void eachOtherGameAnswersAPrompt()
    {
        Browser browser;
        for (const auto& [game, players, label] :
             {std::tuple("history", 3, "2 / 4 / 6"), {"neutronium", 2, "7a"}, {"warhammer", 2, "Blue goes first"}}) {
            Hands host;
            const int page = browser.open(shared(host.open(TestTable(game, colourNames(players)).play())));
            browser.tap(page, "Blue");
            browser.tap(page, label);
            QTRY_COMPARE(host.play().count(), 1);
            const QString last = host.play().steps().back().outcome.summary().toString();
            QVERIFY(eventually([&] { return browser.text(page).contains(last); }));
            browser.tap(page, players == 3 ? "한국어" : "Bahasa Melayu");
            QVERIFY(eventually([&] { return !browser.text(page).contains("Change seat"); }));
            browser.shoot(page, QString("phone-") + game);
        }
    }
};

TABLESIDE_SUITE(PhoneBrowserTest)

} // namespace tableside

#include "browser_test.moc"
