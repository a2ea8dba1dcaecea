#include "files/input.h"
#include "rules/games.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/label.h"
#include "ui/common/tap_button.h"
#include "ui/demos.h"
#include "ui/table_display.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QXmlStreamReader>

namespace tableside {

class LooksTest : public QObject
{
    Q_OBJECT

    static QString faultOf(const QWidget* widget)
    {
        if (const auto* button = qobject_cast<const TapButton*>(widget)) {
            constexpr int padding = 8;
            if (button->accessibleName().isEmpty() ||
                button->heightForWidth(button->width()) > button->height() + padding)
                return "the button " + button->face().title + " is clipped or unnamed";
        }
        // A label with a tooltip has a fixed height on purpose.
        if (const auto* label = qobject_cast<const Label*>(widget);
            label && label->toolTip().isEmpty() && label->heightForWidth(label->width()) > label->height() + 2)
            return "the label " + label->text() + " is clipped";
        const bool takesInput = qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget);
        return takesInput && widget->accessibleName().isEmpty()
                   ? QString(widget->metaObject()->className()) + " has no name"
                   : QString();
    }

    // From the demo, and then from the likely answers to the end of the game.
    static std::map<QString, Play> firstOfEachPrompt(const Game& game)
    {
        const Record demo = demoOf(game);
        std::map<QString, Play> found;
        for (Play play = demo.replay(0);;) {
            found.try_emplace(play.state().prompts().value(0).id, play);
            const std::optional<QJsonObject> next =
                play.count() < demo.entries.size() ? demo.entries[play.count()] : play.advance();
            if (!next)
                return found;
            play.append(*next);
        }
    }

private slots:
    void cleanup() { Preferences{"en"}.apply(); }

    void everyStringIsTranslatedWithItsPlaceholders()
    {
        const auto placeholders = [](const QString& text) {
            QStringList found;
            for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]").globalMatch(text))
                found << match.captured();
            found.sort();
            found.removeDuplicates();
            return found;
        };
        for (const QString language : {"en", "ko", "ms"}) {
            QXmlStreamReader xml(readFile(sourcePath("translations/tableside_" + language + ".ts")));
            QString source;
            int checked = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.isStartElement() &&
                           xml.name() == (source.contains("%n") ? u"numerusform" : u"translation")) {
                    const QString translated = xml.readElementText();
                    QVERIFY2(!translated.isEmpty() && placeholders(translated) == placeholders(source),
                             qPrintable(language + ": " + source));
                    ++checked;
                }
            }
            QVERIFY(!xml.hasError() && checked > 100);
        }
    }

    void theLanguageSwitchesInTheMiddleOfAPlay()
    {
        Hands hands;
        hands.open(newSteamTable().play()).type("2").window().setPreferences({"ko"});
        VERIFY_CONTAINS(hands.type("1").screenText(), "주식");
        QVERIFY(!hands.screenText().contains("share"));
        hands.window().setPreferences({"ms"});
        QCOMPARE(hands.type("1").play().count(), 3);
        QCOMPARE(Preferences::load(hands.journal()).language, "ms");
        QVERIFY(std::ranges::all_of(hands.window().playScreen()->open().record().toBytes(),
                                    [](char byte) { return byte > 0; }));
    }

    void textHasAContrastOfFourAndAHalf()
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        for (const bool isDark : {false, true}) {
            applyTheme(isDark);
            const Theme& of = theme();
            QList<std::pair<QColor, QColor>> pairs{{of.onAccent, of.accent},
                                                   {of.accent, of.window},
                                                   {of.text, of.line},
                                                   {of.text, of.heat},
                                                   {of.quietText, of.heat}};
            for (const QColor& ink : {of.text, of.quietText, of.warning}) {
                for (const QColor& paper : {of.window, of.card, of.accentWash, of.warningWash})
                    pairs.emplace_back(ink, paper);
            }
            for (const auto& [ink, paper] : pairs)
                QVERIFY2(std::max(luminance(ink) / luminance(paper), luminance(paper) / luminance(ink)) >= 4.5,
                         qPrintable(ink.name() + paper.name()));
        }
    }

    void everyScreenFitsAndHasNames_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        QTest::addColumn<QSize>("size");
        for (const char* language : {"en", "ko", "ms"}) {
            for (const bool isDark : {false, true}) {
                for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)})
                    QTest::addRow("%s-%s-%d", language, isDark ? "dark" : "light", size.height())
                        << language << isDark << size;
            }
        }
    }

    void everyScreenFitsAndHasNames()
    {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        QFETCH(QSize, size);
        Hands hands;
        hands.window().setPreferences({language, isDark});
        hands.window().setFixedSize(size);
        QStringList faults;
        const auto inspect = [&](const QString& name) {
            hands.press(Qt::Key_Shift).shoot(QString("all-%1-%2").arg(QTest::currentDataTag(), name));
            for (const QWidget* widget : hands.window().findChildren<QWidget*>()) {
                if (const QString fault = widget->isVisible() ? faultOf(widget) : QString(); !fault.isEmpty())
                    faults << name + ": " + fault;
            }
        };
        for (const Game& game : games()) {
            hands.window().showNewPlay(game);
            inspect(QString(game.id) + "-new");
            hands.open(demoOf(game).replay());
            for (int tab = 0; tab < hands.window().playScreen()->tabCount(); ++tab) {
                hands.press(QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + tab)));
                inspect(QString("%1-%2").arg(game.id).arg(tab));
            }
            hands.press(QKeySequence("Ctrl+E"));
            inspect(QString("more-%1-adjust").arg(game.id));
            hands.press(Qt::Key_Escape);
            for (const auto& [prompt, play] : firstOfEachPrompt(game)) {
                hands.open(play);
                inspect(QString("more-%1-%2").arg(game.id, prompt));
            }
        }
        for (const char* tool : {"40K attack", "Map editor"}) {
            hands.window().showHome();
            inspect("home");
            hands.tap(QCoreApplication::translate(QString(tool).startsWith("40K") ? "tableside::warhammer::AttackScreen"
                                                                                  : "tableside::steam::MapEditor",
                                                  tool));
            inspect(QString(tool).left(3));
        }
        const auto in = [](const char* context, const char* title) {
            return QCoreApplication::translate(qPrintable(QString("tableside::warhammer::") + context), title);
        };
        for (const auto& [context, title] : {std::pair("AttackScreen", "Best targets"),
                                             {"AttackScreen", "Other rolls"},
                                             {"AttackScreen", "Armies…"},
                                             {"AttackPanel", "Modifiers"},
                                             {"AttackPanel", "Roll the dice"}}) {
            hands.window().showHome();
            hands.tap(in("AttackScreen", "40K attack")).tap(in(context, title));
            inspect(QString("more-") + QString(title).left(5));
        }
        hands.window().showArchive();
        inspect("plays");
        for (const char* tab : {"Players", "Statistics"}) {
            hands.tap(QCoreApplication::translate("tableside::ArchiveScreen", tab));
            inspect(tab);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theTableDisplayFollowsThePlay()
    {
        Hands hands;
        hands.open(newSteamTable(6).play());
        auto* display = hands.window().findChild<TableDisplay*>();
        const QImage before = display->grab().toImage();
        QVERIFY(hands.type("3").window().findChild<TableDisplay*>()->grab().toImage() != before);
        if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS"); !folder.isEmpty())
            display->grab().save(folder + "/table-display.png");
        hands.press(Qt::Key_F11);
        QVERIFY(display->isFullScreen());
    }
};

TABLESIDE_SUITE(LooksTest)

} // namespace tableside

#include "looks_test.moc"
