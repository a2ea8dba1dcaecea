#include "files/input.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/language.h"
#include "ui/common/rules/topic_page.h"

#include <QGraphicsView>

namespace tableside {

class RulesPanelTest : public QObject
{
    Q_OBJECT

    static QString topicOn(Hands& hands)
    {
        const auto* page = qobject_cast<TopicPage*>(hands.settle().named("Topic"));
        return page->toPlainText();
    }

    static bool isOpen(Hands& hands) { return hands.settle().button("Close the rules") != nullptr; }

private slots:
    void aQuestionIsAnsweredWithThePlayInView()
    {
        TestTable table("history", colourNames(4));
        table.by("Blue", "count", "'region': 1, 'value': 1").by("Red", "claim").by("Red", "found");
        Hands hands;
        hands.window().resize(1366, 768);
        hands.open(table.play()).tapCell("Regions", 0, 2).tap("Fort").tap("Rules");
        QVERIFY(topicOn(hands).startsWith("Battles"));
        const int entries = hands.play().count();
        hands.type("fort\n").shoot("manual-rules");
        QVERIFY(topicOn(hands).startsWith("Forts"));
        VERIFY_CONTAINS(hands.screenText(), "Whose total is higher?");
        QCOMPARE(hands.play().count(), entries);
        hands.tapCell("Other topics", 0, 0).tap("Back");
        QVERIFY(topicOn(hands).startsWith("Forts"));
        QCOMPARE(hands.press(Qt::Key_Escape).type("1").play().count(), entries + 1);
    }

    void aPromptARefusalAndALedgerLineLeadToTheirTopics()
    {
        Hands hands;
        hands.open(newSteamTable().by("Red", "shares", "'count': 2").play()).tap("The rule").shoot("rules-shares");
        QVERIFY(topicOn(hands).startsWith("Issuing shares"));
        hands.tap("Close the rules").presenter().send(json("{'type': 'deliver', 'player': 'Red', 'links': ['Red']}"));
        VERIFY_CONTAINS(topicOn(hands.settle().tap("The rule")).first(30),
                        topicExplaining(readTopics("steam", "en"), "deliver")->title);
        hands.tap("Close the rules").tapCell("Standings", 0, 1).shoot("rules-ledger").tapCell("Ledger", 0, 3);
        QVERIFY(topicOn(hands).startsWith("Issuing shares"));
    }

    void anAttackLeadsToItsWeaponsAbilitiesAndSearchFindsTheArmies()
    {
        Hands hands;
        hands.open(battleAt("shooting").play())
            .tapCell("Red’s units", 1, 0)
            .tapCell("Blue’s units", 0, 0)
            .tap("Rules")
            .shoot("rules-attack");
        QVERIFY(topicOn(hands).startsWith("Melta"));
        VERIFY_CONTAINS(topicOn(hands.type("rising fog").shoot("rules-own")), "From the army list.");
        hands.window().showHome();
        hands.settle()
            .tap("40K attack")
            .fill("Attacker", "10 3+ s4 ap0 d1 lethal")
            .fill("Target", "5x t4 3+ w2")
            .tap("Rules");
        QCOMPARE(topicOn(hands).section(u'\n', 0, 0), "Lethal Hits");
    }

    void aBoardInPortraitKeepsItsSizeUnderTheRules()
    {
        Hands hands;
        hands.window().resize(768, 1024);
        hands.open(TestTable("neutronium", {"Red", "Blue"}).play());
        const QSize board = hands.window().findChild<QGraphicsView*>()->size();
        QVERIFY(isOpen(hands.press(QKeySequence("F2")).shoot("rules-portrait")));
        QVERIFY(hands.window().findChild<QGraphicsView*>()->height() >= board.height());
        QVERIFY(hands.named("Topic")->visibleRegion().boundingRect().width() > 400);
    }

    void anArmysTextStaysText()
    {
        TopicPage page;
        const Topic own{.title = "**<b>Bold", .text = "# <img src=x> [a](b)", .isUsersOwn = true};
        page.showView({&own});
        QVERIFY(page.toPlainText().startsWith(own.title + u'\n' + own.text));
    }

    void aFirstGameExplainsEachStepOnce()
    {
        Hands hands;
        hands.tap("Age of Steam").type("Ana\nBo\nCy").tap("Teach us the game").tap("Start").shoot("rules-introduction");
        VERIFY_CONTAINS(topicOn(hands), "in five minutes");
        VERIFY_CONTAINS(topicOn(hands.tap("Close the rules").shoot("rules-lesson")), "Classic mistake");
        VERIFY_CONTAINS(topicOn(hands.type("222")), "The auction");
        QVERIFY(!isOpen(hands.relaunch()));
        QSet<QString> taught;
        for (int step = 0; step < 60 && hands.at("round") == 1; ++step) {
            hands.presenter().send(hands.play().advance().value());
            if (isOpen(hands))
                taught << topicOn(hands).section(u'\n', 0, 0);
        }
        QVERIFY2(taught.contains("Building track") && taught.contains("Income and expenses"),
                 qPrintable(taught.values().join(u',')));
        QVERIFY(!isOpen(hands));
    }

    void homeHasEveryGamesRulesAndAnOpenRuleLeadsToItsSetting()
    {
        Hands hands;
        hands.tap("Rules")
            .type("route")
            .shoot("rules-home")
            .tap("History of the World")
            .type("by sea")
            .shoot("rules-open");
        VERIFY_CONTAINS(topicOn(hands), "A tie by sea: Re-roll to win");
        emit qobject_cast<TopicPage*>(hands.named("Topic"))->anchorClicked(QUrl("setup:"));
        QVERIFY(hands.settle().button("Our readings of open rules"));
    }

    void eachSummaryPrintsOnOnePage()
    {
        Hands hands;
        for (const QString& language : languages) {
            useLanguage(language);
            for (const Game& game : games()) {
                const QByteArray pdf =
                    TopicPage::pdfOf(game.name.toString(), *Rulebook(Rulebook::usualPlay(game)).topic("summary"));
                QCOMPARE(pdf.count("/Type /Page\n"), 1);
                QVERIFY(pdf.size() > 10'000);
                if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS"); !folder.isEmpty())
                    writeFile(folder + "/summary-" + game.id + u'-' + language + ".pdf", pdf);
            }
        }
        useLanguage("en");
    }
};

TABLESIDE_SUITE(RulesPanelTest)

} // namespace tableside

#include "rules_panel_test.moc"
