#include "app/all_game_views.h"
#include "support/suite.h"
#include "ui/common/language.h"
#include "ui/common/look/theme.h"

#include <QApplication>
#include <QStandardPaths>

// Runs the suite that the first argument names, such as "rules/steam/auction". The other arguments go to QtTest.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TABLESIDE_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    tableside::useLanguage("en");
    tableside::applyTheme();
    tableside::useGameViews(tableside::allGameViews());
    QStringList arguments = QApplication::arguments();
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    return tableside::runSuite(name, arguments);
}
