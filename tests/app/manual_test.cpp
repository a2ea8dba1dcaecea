#include "files/input.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace tableside {

class ManualTest : public QObject
{
    Q_OBJECT

    static QFileInfoList pages()
    {
        return QDir(sourcePath("docs")).entryInfoList({"*.md"}) +
               QDir(sourcePath("docs/reference")).entryInfoList({"*.md"});
    }

    static QStringList capturedIn(const QFileInfo& page, const QString& pattern)
    {
        QStringList found;
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match : expression.globalMatch(decodeText(readFile(page.filePath()))))
            found << match.captured(1);
        return found;
    }

private slots:
    void everyExampleRuns()
    {
        int examples = 0;
        for (const QFileInfo& page : pages()) {
            for (const QString& script : capturedIn(page, "```sh\n(.*?)```")) {
                const Program program;
                QVERIFY(QFile::link(sourcePath("resources"), program.path("resources")));
                QProcessEnvironment environment = program.environment();
                environment.insert("PATH", QFileInfo(Program::executable()).path() + QDir::listSeparator() +
                                               environment.value("PATH"));
                environment.insert("XDG_DATA_HOME", program.path("data"));
                QProcess shell;
                shell.setProcessEnvironment(environment);
                shell.setWorkingDirectory(program.path({}));
                shell.start("bash", {"-euo", "pipefail", "-c", script});
                const Program::Result result = Program::resultOf(shell);
                QVERIFY2(result.status == 0, qPrintable(page.fileName() + ": " + result.error));
                ++examples;
            }
        }
        QVERIFY(examples > 0);
    }

    void everyLinkAndPictureIsThere()
    {
        for (const QFileInfo& page : pages() + QFileInfoList{QFileInfo(sourcePath("README.md"))}) {
            for (const QString& target : capturedIn(page, "\\]\\(([^):#]+)[#)]"))
                QVERIFY2(page.dir().exists(target), qPrintable(page.fileName() + ": " + target));
        }
    }
};

TABLESIDE_SUITE(ManualTest)

} // namespace tableside

#include "manual_test.moc"
