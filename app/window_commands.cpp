#include "app/window_commands.h"

#include "app/all_game_views.h"
#include "app/stop_signals.h"
#include "app/terminal.h"
#include "files/input.h"
#include "rules/games.h"
#include "ui/common/label.h"
#include "ui/demos.h"
#include "ui/game_views.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QRegularExpression>
#include <QScreen>

namespace tableside {
namespace {

int showDemoInTerminal(const Invocation& call)
{
    if (!call.arguments.isEmpty())
        throw Refusal(Text::tr("There is no display to open %1 on. “tableside replay” shows a record here.")
                          .with(call.arguments[0]));
    const Play play = demoOf(games().front()).replay();
    constexpr int shown = 12;
    QList<QStringList> lines;
    for (int index = std::max(0, play.count() - shown); index < play.count(); ++index)
        lines << QStringList{QString::number(index + 1), play.steps()[index].outcome.summary().toString()};
    print(Text::tr("There is no display, so here is a demo play, from its last entries.").toString() + "\n\n" +
          tabulate(lines) + u'\n' + describe(play) + u'\n' +
          Text::tr("To open the window, run this again on a desktop, where DISPLAY or WAYLAND_DISPLAY is set.\n"
                   "--help lists the commands that need none.")
              .toString());
    return 0;
}

// A damaged file must not keep the table from playing. `news` is what the players should be told.
std::unique_ptr<Journal> openForWindow(const QString& path, Text& news)
{
    try {
        auto journal = std::make_unique<Journal>(path);
        // Only what the first screen reads is tried, because checking the whole file would slow every launch.
        Preferences::load(*journal);
        journal->plays(1);
        return journal;
    } catch (const Refusal& refusal) {
        if (refusal.kind() != Refusal::Kind::Damaged)
            throw;
    }
    news = Text::tr("The file of plays was damaged. It is kept, unchanged, as %1, and a new one has been started.")
               .with(Database::setAside(path));
    return std::make_unique<Journal>(path);
}

QSize sizeFrom(const QString& text)
{
    const QRegularExpressionMatch match = QRegularExpression("^([0-9]{3,4})[xX×]([0-9]{3,4})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.width() < 320 || size.height() < 240 || size.width() > 8192 || size.height() > 8192)
        throw UsageError(Text::tr("--size needs a width and height from 320x240 to 8192x8192, not “%1”.").with(text));
    return size;
}

} // namespace

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
             qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"));
#else
    return true;
#endif
}

int windowCommand(const Invocation& call)
{
    if (!hasDisplay())
        return showDemoInTerminal(call);
    quitOnStopSignals();
    applyTheme();
    useGameViews(allGameViews());
    Text news;
    std::unique_ptr<Journal> journal;
    try {
        journal = openForWindow(call.databasePath(), news);
    } catch (const Refusal& refusal) {
        printError(refusal.cause().toString());
        showWarning(nullptr, refusal.cause().toString());
        QApplication::exec();
        return 1;
    }
    Preferences preferences = Preferences::load(*journal);
    preferences.language = call.options.value("lang", preferences.language);
    preferences.apply();
    MainWindow window(*journal, preferences);
    window.resume();
    // On a small screen the title bar would push the bottom of the window out of sight.
    constexpr QSize roomForFrame(0, 60);
    const QSize wanted = window.size() + roomForFrame;
    if (QApplication::platformName() != u"offscreen" && wanted.boundedTo(window.screen()->availableSize()) != wanted)
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    if (!news.isEmpty()) {
        printError(news.toString());
        showWarning(&window, news.toString());
    }
    if (!call.arguments.isEmpty())
        window.openFile(call.arguments[0]);
    return QApplication::exec();
}

int screenshotCommand(const Invocation& call)
{
    const QSize size = sizeFrom(call.options.value("size", "1280x720"));
    const std::optional<int> upTo = call.count("upto");
    const Record record = fromFile(call.arguments[0], [&](const QByteArray& bytes) {
        const Record given = Record::read(bytes);
        return Record::of(given.replay(upTo), given.uuid);
    });
    applyTheme();
    useGameViews(allGameViews());
    Journal journal(Database::inMemory());
    MainWindow window(journal);
    window.showPlay(journal.add(record));
    window.setFixedSize(size);
    window.show();
    // A panel that rearranges itself for its width asks for another pass of the layouts.
    for (int pass = 0; pass < 4; ++pass)
        QApplication::processEvents();

    QBuffer png;
    window.grab().save(&png, "PNG");
    writeFile(call.arguments[1], png.data());
    if (call.wantsJson())
        printJson(QJsonObject{{"file", call.arguments[1]}, {"width", size.width()}, {"height", size.height()}});
    else
        print(call.arguments[1]);
    return 0;
}

} // namespace tableside
