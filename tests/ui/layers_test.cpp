#include "files/input.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tableside {

class LayersTest : public QObject
{
    Q_OBJECT

    // Returns the first line in the folder's files that matches, and its file.
    static QString firstMatch(const QString& folder, const QString& pattern,
                              QDirIterator::IteratorFlag depth = QDirIterator::Subdirectories)
    {
        const QRegularExpression unwanted(pattern + ".*");
        QDirIterator file(sourcePath(folder), QDir::Files, depth);
        if (!file.hasNext())
            return folder + " is empty";
        while (file.hasNext()) {
            if (const QString found = unwanted.match(decodeText(readFile(file.next()))).captured(); !found.isEmpty())
                return file.filePath() + ": " + found;
        }
        return {};
    }

private slots:
    void whatTheGamesShareKnowsNoneOfThem()
    {
        const QString upward = "#include .(ui/(?!common/)|rules/(?!core/|dice/)|(tables|presenters)/[a-z]+/)";
        QCOMPARE(firstMatch("ui/common", upward), "");
        QCOMPARE(firstMatch("models/presenters", upward, QDirIterator::NoIteratorFlags), "");
    }

    void noWidgetBuildsOrSendsAnEntry()
    {
        const QString entries = "entryOf[(]|[[{].type.[],]|[.>]send[(]|open[(][)].(add|correct)[(]";
        QVERIFY(!firstMatch("models/presenters", "(" + entries + ")").isEmpty());
        QCOMPARE(firstMatch("ui", "(" + entries + ")"), "");
    }
};

TABLESIDE_SUITE(LayersTest)

} // namespace tableside

#include "layers_test.moc"
