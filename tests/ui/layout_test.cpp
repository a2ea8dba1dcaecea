#include "files/input.h"
#include "presenters/neutronium/map_presenter.h"
#include "presenters/warhammer/battle_presenter.h"
#include "rosters/roster.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/random_player.h"
#include "support/screen_faults.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/label.h"
#include "ui/common/tap_button.h"
#include "ui/demos.h"
#include "ui/game_views.h"
#include "ui/steam/map_sheet.h"
#include "ui/table_display.h"

namespace tableside {

// Goes through the app at one size and in one language, and gathers what is wrong with each screen.
class ScreenWalk
{
public:
    ScreenWalk(const Preferences& preferences, QSize size)
    {
        m_hands.window().setPreferences(preferences);
        m_hands.window().setFixedSize(size);
    }

    const QStringList& faults() const { return m_faults; }

    void throughPlay(const Play& played)
    {
        m_hands.window().showUnstored(Record::of(Record::of(played, {}).replay(0), {}));
        m_names += QString::fromUtf8(Record::of(played, {}).toBytes()) + played.state().agenda().variant.toString() +
                   played.game().name.toString();
        m_game = played.game().id;
        QSet<QString> seen;
        for (const QJsonObject& entry : played.entries()) {
            const QString asked = presenter().prompts().value(0).id;
            inspect(asked);
            if (!seen.contains(asked))
                tryEveryWay(asked);
            seen << asked;
            if (m_hands.play().count() == played.count() * 2 / 3)
                tryEveryTab();
            presenter().send(entry);
        }
        inspect("result");
    }

    void throughTheOtherScreens()
    {
        m_game = "app";
        m_names += translated("PlayersEditor", "Player %1");
        m_names += QString::fromUtf8(Record::of(newBattle().play(), {}).toBytes());
        m_hands.window().showHome();
        inspect("first-home");
        for (const Game& game : games()) {
            m_hands.window().showNewPlay(game);
            inspect(QString("new-") + game.id);
            if (const QString join = translated("Text", "Join a game under way"); m_hands.button(join)) {
                m_hands.tap(join);
                inspect(QString("join-") + game.id);
            }
            if (const QString missions = translated("warhammer::MissionsScreen", "Missions…");
                m_hands.button(missions)) {
                m_hands.tap(missions);
                inspect("missions");
            }
            m_hands.open(demoOf(game).replay());
            m_names += QString::fromUtf8(demoOf(game).toBytes());
        }
        m_hands.open(newSteamTable(5).advanceTo("finished").play()).open(newSteamTable(6).advanceTo("auction").play());
        m_hands.window().share(QHostAddress::LocalHost);
        inspect("sharing");
        m_hands.front()->close();
        m_hands.window().showHome();
        inspect("home");
        throughTheLightWays();
        m_hands.window().showHome();
        m_hands.settle().tap(translated("steam::MapEditor", "Map editor"));
        inspect("map-0");
        auto* sheet = m_hands.window().findChild<steam::MapSheet*>();
        for (int page = 1; page < steam::mapPages(sheet->map()).size(); ++page) {
            sheet->showPage(page);
            inspect(QString("map-%1").arg(page));
        }
        m_hands.window().showHome();
        m_hands.settle().tap(translated("warhammer::AttackScreen", "Armies"));
        inspect("armies");
        m_hands.tapCell(translated("warhammer::ArmyOverview", "Units"), 1, 0);
        inspect("unit");
        throughQuickAttack();
        m_hands.window().showArchive();
        inspect("plays");
        for (const char* tab : {"Players", "Statistics"}) {
            m_hands.tap(translated("ArchiveScreen", tab));
            inspect(tab);
        }
    }

private:
    void throughTheLightWays()
    {
        // Each tool's key is followed by those that lead on to its other screens.
        for (const QString keys : {"1", "23", "3\n", "4", "5"}) {
            m_hands.window().showHome();
            for (int count = 0; count < keys.size(); ++count) {
                m_hands.settle().type(keys[count]);
                inspect(QString("tool-%1-%2").arg(keys[0]).arg(count));
            }
        }
        for (const Game& game : games()) {
            m_hands.window().showNewPlay(game, NewPlay::Purpose::Score);
            inspect(QString("score-") + game.id);
            m_hands.window().showRules(game);
            inspect(QString("rules-") + game.id);
            m_hands.open(demoOf(game).replay()).press(QKeySequence("Ctrl+1")).press(QKeySequence("F2"));
            m_names += QString::fromUtf8(demoOf(game).toBytes());
            inspect(QString("rules-beside-") + game.id);
        }
    }

    static QString translated(const QString& context, const char* title)
    {
        return QCoreApplication::translate(qPrintable("tableside::" + context), title);
    }

    PlayPresenter& presenter() { return m_hands.presenter(); }

    void throughQuickAttack()
    {
        const auto tap = [&](const QString& context, const char* title) {
            m_hands.tap(translated(context == u"Text" ? context : "warhammer::" + context, title));
            inspect(QString(title).left(5));
        };
        const auto open = [&] {
            m_hands.window().showHome();
            m_hands.settle().tap(translated("warhammer::AttackScreen", "40K attack"));
        };
        open();
        tap("AttackScreen", "Get datasheets…");
        m_hands.press(Qt::Key_Escape)
            .fill(translated("warhammer::AttackScreen", "Attacker"), "20 3+ s4 ap1 d3 lethal gloom\n5x t4 3+ w2");
        inspect("typed");
        for (const auto& [context, title] :
             {std::pair("Text", "More"), {"SidePanel", "Units and recent lines"}, {"AttackScreen", "Save as a unit"}}) {
            tap(context, title);
            m_hands.press(Qt::Key_Escape);
        }
        m_hands.fill(translated("warhammer::AttackScreen", "Attacker"), "lamp\nbog");
        inspect("search");
        for (const auto& [context, title] : {std::pair("AttackScreen", "Best targets"),
                                             {"AttackScreen", "Other rolls"},
                                             {"AttackScreen", "Armies…"},
                                             {"AttackPanel", "Modifiers"},
                                             {"AttackPanel", "Roll the dice"}}) {
            open();
            tap(context, title);
        }
    }

    void inspect(const QString& screen, QWidget* window = nullptr)
    {
        m_hands.settle();
        window = window ? window : m_hands.front();
        const qsizetype known = m_faults.size();
        for (const QString& fault : faultsOnScreen(window, m_names)) {
            if (m_faults.filter(fault).isEmpty())
                m_faults << QString("%1-%2: %3").arg(m_game, screen, fault);
        }
        const QString name = QString("%1-%2-%3").arg(QTest::currentDataTag(), m_game, screen);
        if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS");
            !folder.isEmpty() && (m_faults.size() > known || !m_shot.contains(name)))
            window->grab().save(folder + u'/' + name + ".png");
        m_shot << name;
    }

    void tryEveryWay(const QString& asked)
    {
        auto* display = m_hands.window().findChild<TableDisplay*>();
        display->resize(1280, 720);
        display->show();
        inspect(asked + "-display", display);
        display->hide();
        const bool showsBoard = presenter().showsBoard();
        if (showsBoard)
            tryTheBoard(asked);
        presenter().act("show-board", false);
        for (const Prompt& prompt : QList(presenter().prompts())) {
            presenter().act("way", prompt.id);
            inspect(prompt.id + "-form");
        }
        presenter().act("way", asked);
        presenter().act("show-board", showsBoard);
    }

    void tryTheBoard(const QString& asked)
    {
        const auto tap = [&](const QString& id, const QJsonValue& value = {}) {
            presenter().act(id, value);
            inspect(asked + u'-' + id);
        };
        if (const auto* map = dynamic_cast<const neutronium::MapPresenter*>(presenter().board());
            map && asked == u"map") {
            tap("segment", map->likelyPlace());
            presenter().act("let-go");
        } else if (const auto* board = dynamic_cast<const warhammer::BattlePresenter*>(presenter().board())) {
            const Seat seat = board->battle().active;
            tap("unit", board->tiles(seat).front().id);
            tap("sheet");
            presenter().act("leave");
            tap("unit", board->tiles(1 - seat).front().id);
            if (board->page() == warhammer::BattlePresenter::Page::Attack) {
                for (const char* id : {"roll", "roll-step", "roll-rest", "cancel", "by-hand", "leave"})
                    tap(id);
            }
            presenter().act("leave");
            presenter().act("let-go");
        } else if (asked == u"expand") {
            const int before = m_hands.play().count();
            tap("army", QJsonArray{(presenter().due().value() + 1) % presenter().players().count(), 0});
            presenter().act(m_hands.play().count() > before ? "undo" : "cancel");
        }
    }

    void tryEveryTab()
    {
        PlayScreen* screen = m_hands.window().playScreen();
        const int usual = screen->tab();
        for (int tab = 0; tab < screen->tabCount(); ++tab) {
            screen->showTab(tab);
            inspect(QString("tab-%1").arg(tab));
        }
        screen->showTab(usual);
        for (const char* id : {"adjust", "edit"}) {
            presenter().act(id, m_hands.play().count() - 1);
            inspect(id);
            m_hands.press(Qt::Key_Escape);
        }
    }

    Hands m_hands;
    QString m_game;
    QString m_names;
    QStringList m_faults;
    QSet<QString> m_shot;
};

class LayoutTest : public QObject
{
    Q_OBJECT

    static Play toTheEnd(Play play)
    {
        RandomPlayer player(3);
        while (!play.state().moment().isFinished)
            player.playOne(play);
        return play;
    }

    // The demos go on at random. The others are the fullest tables, and the ways of playing that the demos leave out.
    static const QList<Play>& wholePlays()
    {
        static const QList<Play> plays = [] {
            QList<Play> all{newSteamTable(6).advanceTo("finished").play()};
            for (const Game& game : games())
                all << toTheEnd(demoOf(game).replay());
            all << toTheEnd(newBattle(samplePack() + ", 'depth': 'wounds'").play());
            if (const QStringList lists = outsideCases("rosters", "10-newrecruit-*s.json"); lists.size() >= 2) {
                const auto army = [&](int index) { return toJson(warhammer::readRoster(readFile(lists[index]))); };
                QJsonObject setup = battleAt("command", {}, 4).play().setup();
                setup["armies"] = QJsonObject{{"Red", army(0)}, {"Blue", army(1)}};
                all << toTheEnd(Play(gameNamed(Value("warhammer", "game")), setup));
            }
            const QStringList names{"Maximiliana", "Bo", "Siti Nurhaliza", "김민준"};
            return all << toTheEnd(TestTable("steam", names, "{'goods': true, 'start': {'round': 7}}").play())
                       << toTheEnd(
                              TestTable("history", colourNames(6), "{'grid': false, 'start': {'round': 5}}").play())
                       << toTheEnd(TestTable("steam", colourNames(6), "{'chips': true, 'start': {'round': 5}}").play())
                       << toTheEnd(TestTable("history", names, "{'tokens': 'late', 'start': {'round': 5}}").play())
                       << toTheEnd(TestTable("other", names, "{'title': 'Hearts'}").play())
                       << toTheEnd(TestTable("neutronium", names, "{'map': false}").play())
                       << toTheEnd(newBattle("'clockMinutes': 60, 'start': {'round': 5}", 3).play());
        }();
        return plays;
    }

private slots:
    void cleanup() { Preferences{"en"}.apply(); }

    void theCheckFindsEachKindOfFault()
    {
        QWidget window;
        window.resize(400, 300);
        const auto place = [&](QWidget* widget, const QRect& rect) {
            widget->setParent(&window);
            widget->setGeometry(rect);
            return widget;
        };
        place(new Label("Fine"), {0, 0, 100, 30});
        place(new Label("Under"), {0, 40, 100, 30});
        place(new Label("Over"), {5, 45, 100, 30});
        place(new Label("First second"), {0, 80, 60, 24});
        place(new Label("Outside"), {380, 0, 100, 30});
        place(Label::oneLine("Not a name at all"), {0, 120, 60, 30});
        place(Label::oneLine("Maximiliana"), {100, 120, 60, 30});
        QFont small;
        small.setPixelSize(13);
        place(new Label("Small"), {0, 160, 100, 30})->setFont(small);
        place(new TapButton({"Low"}), {200, 0, 100, 43});
        place(new TapButton({.icon = "undo"}), {200, 60, 50, 50});
        window.show();
        const QStringList faults = faultsOnScreen(&window, "Maximiliana");
        const QStringList expected{"Over.*over “Under", "second.*clipped",       "Outside.*clipped", "Not.*cut short",
                                   "Small.*too small",  "Low.*too small to hit", "no name"};
        for (const QString& pattern : expected)
            QVERIFY2(faults.filter(QRegularExpression(pattern)).size() == 1,
                     qPrintable(pattern + ": " + faults.join("; ")));
        QCOMPARE(faults.size(), expected.size());
    }

    void theFullestBuildFitsAtTheLargestText()
    {
        for (const char* language : {"en", "ms"}) {
            Hands hands;
            hands.window().setPreferences({language, true, 160});
            hands.window().resize(1366, 768);
            hands.open(steamAt("build", {}, 6, 2, "western-us").play()).shoot(QString("largest-") + language);
            QCOMPARE(hands.window().size(), QSize(1366, 768));
            QCOMPARE(faultsOnScreen(&hands.window(), colourNames(6).join(u' ')).join("; "), "");
            for (const TapButton* button : hands.window().findChildren<TapButton*>())
                QVERIFY2(!button->isVisible() || button->visibleRegion() == button->rect(),
                         qPrintable(button->accessibleName()));
        }
    }

    void everyScreenCanBeReadAndHit_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        for (const char* language : {"en", "ko", "ms"}) {
            QTest::addRow("%s-wide", language) << language << QSize(1280, 720) << 100;
            QTest::addRow("%s-tall", language) << language << QSize(768, 1024) << 100;
            QTest::addRow("%s-large", language) << language << QSize(1280, 720) << 150;
        }
    }

    void everyScreenCanBeReadAndHit()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, percent);
        // The theme moves nothing, so one language stands for the light one.
        ScreenWalk walk({language, language != u"ms", percent}, size);
        for (const Play& play : wholePlays())
            walk.throughPlay(play);
        walk.throughTheOtherScreens();
        for (const QString& fault : walk.faults())
            qWarning().noquote() << fault;
        QCOMPARE(walk.faults().size(), 0);
    }
};

TABLESIDE_SUITE(LayoutTest)

} // namespace tableside

#include "layout_test.moc"
