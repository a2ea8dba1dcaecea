#include "files/input.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/look/icon.h"
#include "ui/table_display.h"

#include <QPainter>
#include <QXmlStreamReader>

namespace tableside {

class LooksTest : public QObject
{
    Q_OBJECT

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
        VERIFY_CONTAINS(hands.type("3").screenText(), "주식");
        QVERIFY(!hands.screenText().contains("share"));
        hands.window().setPreferences({"ms"});
        QCOMPARE(hands.type("2").play().count(), 3);
        QCOMPARE(Preferences::load(hands.journal()).language, "ms");
        QVERIFY(std::ranges::all_of(hands.window().playScreen()->open().record().toBytes(),
                                    [](char byte) { return byte > 0; }));
    }

    void textHasAContrastOfFourAndAHalf()
    {
        for (const bool isDark : {false, true}) {
            applyTheme(isDark);
            for (const Game& game : games()) {
                useAccentOf(game.id);
                const Theme& of = theme();
                QList<std::pair<QColor, QColor>> pairs{
                    {of.on, of.accent}, {of.on, of.warn}, {of.bad, of.badFill}, {of.ink, of.ivory}};
                for (const QColor& ink : {of.text, of.quiet, of.accent, of.good, of.warn, of.bad}) {
                    for (const QColor& paper : {of.ground, of.panel, of.raised, of.deep})
                        pairs.emplace_back(ink, paper);
                }
                for (const auto& [ink, paper] : pairs)
                    QVERIFY2(contrastOf(ink, paper) >= 4.5, qPrintable(ink.name() + paper.name()));
            }
        }
        // WCAG gives these two.
        QCOMPARE(contrastOf(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(100 * contrastOf(QColor(0x767676), Qt::white)), 454);
    }

    // It is run without the app's fonts too.
    void everyIconHasInk()
    {
        const QString source = decodeText(readFile(sourcePath("ui/common/look/icon.cpp")));
        int icons = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression("[{].([a-z]+)., [{]0x").globalMatch(source)) {
            QImage blank(iconSize(), iconSize(), QImage::Format_RGB32);
            blank.fill(Qt::black);
            QImage drawn = blank;
            QPainter painter(&drawn);
            paintIcon(painter, drawn.rect(), match.captured(1), Qt::white);
            painter.end();
            QVERIFY2(drawn != blank, qPrintable(match.captured(1)));
            ++icons;
        }
        QVERIFY(icons > 40);
    }

    void theTableDisplayFollowsThePhase()
    {
        Hands hands;
        hands.open(steamAt("auction").play()).press(Qt::Key_F11);
        auto* display = hands.window().findChild<TableDisplay*>();
        QVERIFY(display->isFullScreen());
        const QImage before = display->grab().toImage();
        const auto after = [&](const QString& keys) {
            for (const QChar key : keys)
                hands.presenter().press(key);
            return display->accessibleDescription();
        };
        QCOMPARE(after("3D"), "Green’s turn\nStill bidding: Red $3, Green –\nPlaced: Blue 3 pays $0");
        QVERIFY(display->grab().toImage() != before);
        VERIFY_CONTAINS(after("D1"), "Actions taken: Red First Move, Green, Blue");
        VERIFY_CONTAINS(after("32"), "Build order: Blue First Build, Red First Move, Green Engineer");
        hands.open(battleAt("shooting").all("attack", "'unit': 'Lamplighters', 'target': 'Mudskitters'").play());
        VERIFY_CONTAINS(after({}), "Can still act: Cinder Divers, Longwatch Battery, Tinderbox Carrier");
    }

    void neutroniumsPlayersHaveTheirRacesColours()
    {
        Hands hands;
        hands.open(TestTable("neutronium", colourNames(2), "{'races': {'Red': 'asters', 'Blue': 'terano'}}").play());
        QCOMPARE(hands.presenter().players()[0].colour, "green");
        QCOMPARE(hands.presenter().players()[1].colour, "pink");
    }
};

TABLESIDE_SUITE(LooksTest)

} // namespace tableside

#include "looks_test.moc"
