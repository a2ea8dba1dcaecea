#include "files/input.h"
#include "journal/box_file.h"
#include "rules/games.h"
#include "support/hands.h"
#include "support/saved_forms.h"
#include "support/suite.h"
#include "ui/demos.h"

#include <QLineEdit>

namespace tableside {

// Records, maps and box files as people save them again, opened in the window.
class OpenedFilesTest : public QObject
{
    Q_OBJECT

    // What the window then shows and remembers. Names keep the spelling that they were given.
    static QString outcomeOf(const QByteArray& bytes, const QString& extension)
    {
        Hands hands;
        const QString path = hands.databasePath() + u'.' + extension;
        writeFile(path, bytes);
        hands.window().openFile(path);
        QString outcome = hands.press(Qt::Key_Shift).screenText();
        for (const QLineEdit* box : hands.window().findChildren<QLineEdit*>())
            outcome += box->text() + u'\n';
        for (const Game& game : games())
            outcome += toStored(hands.journal().rememberedSetup(game));
        return outcome.remove(QFileInfo(path).fileName()).toLower().replace(QChar::Nbsp, u' ');
    }

private slots:
    void itGivesTheCleanResultOrNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QString>("sign");
        const Game& history = gameNamed(Value("history", "game"));
        for (const Game& game : games())
            QTest::newRow(game.id) << demoOf(game).toBytes() << "undo";
        QTest::newRow("map")
            << readFile(":/maps/western-us.json").replace("western-us", "ours").replace("Western U.S.", "Our West")
            << "our west";
        QTest::newRow("box") << BoxFile{&history, demoOf(history).replay().state().rememberedSetup()}.toBytes()
                             << "siegetrack";
    }

    void itGivesTheCleanResultOrNamesTheCause()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QString, sign);
        const QString expected = outcomeOf(clean, "json");
        VERIFY_CONTAINS(expected, sign);
        for (const SavedForm& form : savedForms(QString::fromUtf8(clean), {}, "curly quotes")) {
            const QString outcome = outcomeOf(form.bytes, form.extension);
            QVERIFY2(form.cause.isEmpty() ? outcome == expected : outcome.contains(form.cause),
                     qPrintable(form.name +
                                (": " + outcome.mid(std::ranges::mismatch(outcome, expected).in1 - outcome.begin()))));
        }
    }
};

TABLESIDE_SUITE(OpenedFilesTest)

} // namespace tableside

#include "opened_files_test.moc"
