#include "files/input.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tableside {

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void theCommonWidgetsKnowNoGame()
    {
        const QRegularExpression upward("#include .(ui/(?!common/)|rules/(?!core/|dice/)|tables/[a-z]+/).*");
        int files = 0;
        for (QDirIterator file(sourcePath("ui/common"), QDir::Files, QDirIterator::Subdirectories); file.hasNext();
             ++files) {
            const QString found = upward.match(decodeText(readFile(file.next()))).captured();
            QVERIFY2(found.isEmpty(), qPrintable(file.filePath() + ": " + found));
        }
        QVERIFY(files > 0);
    }
};

TABLESIDE_SUITE(LayersTest)

} // namespace tableside

#include "layers_test.moc"
