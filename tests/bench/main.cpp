#include "app/all_game_views.h"
#include "app/program.h"
#include "bare_window.h"
#include "measure.h"
#include "ui/common/language.h"
#include "ui/common/look/theme.h"

#include <QLoggingCategory>

int main(int argc, char** argv)
{
    using namespace tableside;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false");
    // The launch benchmark starts this program again, as the whole app with a watcher added.
    if (argc > 1 && qstrcmp(argv[1], "--as-app") == 0) {
        qAddPreRoutine([] { qApp->installEventFilter(new FirstPaintReporter); });
        return runProgram(argc - 1, argv + 1);
    }
    const QApplication application(argc, argv);
    useLanguage("en");
    applyTheme();
    useGameViews(allGameViews());
    return runBenchmarks(QApplication::arguments().sliced(1)) ? 0 : 2;
}
