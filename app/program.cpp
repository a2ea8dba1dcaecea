#include "app/program.h"

#include "app/odds_command.h"
#include "app/play_commands.h"
#include "app/roster_command.h"
#include "app/rules_command.h"
#include "app/serve_command.h"
#include "app/terminal.h"
#include "app/window_commands.h"
#include "ui/common/language.h"

#include <QApplication>
#include <QLoggingCategory>

namespace tableside {
namespace {

const QList<Command>& commands()
{
    using enum Command::Needs;
    static const QList<Command> all{
        {{}, {"[FILE]"}, {}, Text::tr("Open the window, with FILE if one is given."), Display, windowCommand},
        {"replay",
         {"FILE"},
         {"upto N"},
         Text::tr("Show a record’s state after all its entries, or after the first N."),
         Nothing,
         replayCommand},
        {"roster", {"FILE"}, {"catalogue DIR"}, Text::tr("Show the units in an army list."), Nothing, rosterCommand},
        {"units", {"QUERY"}, {"catalogue DIR"}, Text::tr("Find datasheets by name."), Nothing, unitsCommand},
        {"odds", {"FILE"}, {}, Text::tr("Give the exact result of a Warhammer 40,000 attack."), Nothing, oddsCommand},
        {"attack",
         {"ATTACKER", "TARGET"},
         {"edition 10|11", "catalogue DIR"},
         Text::tr("Give the odds for two typed lines, or two units’ names."),
         Nothing,
         attackCommand},
        {"rules", {"GAME", "[QUERY]"}, {}, Text::tr("Look up a game’s rules."), Nothing, rulesCommand},
        {"maps", {}, {}, Text::tr("List the Age of Steam maps."), Nothing, mapsCommand},
        {"plays", {}, {}, Text::tr("List the stored plays, each with its id."), Nothing, playsCommand},
        {"import", {"FILE"}, {}, Text::tr("Store a record, and give its id."), Nothing, importCommand},
        {"export", {"ID"}, {}, Text::tr("Print a stored play as a record."), Nothing, exportCommand},
        {"add",
         {"ID", "ENTRY"},
         {"revision N"},
         Text::tr("Append one entry, given as JSON, to a stored play."),
         Nothing,
         addCommand},
        {"serve",
         {"ID"},
         {"listen HOST:PORT", "host PLAYER", "renew"},
         Text::tr("Share a stored play with phones, and print the address to join."),
         Nothing,
         serveCommand},
        {"screenshot",
         {"FILE", "OUT.png"},
         {"upto N", "size WxH"},
         Text::tr("Draw the play screen for a record."),
         Widgets,
         screenshotCommand},
    };
    return all;
}

std::unique_ptr<QCoreApplication> applicationFor(Command::Needs needs, int& argc, char** argv)
{
    if (needs == Command::Needs::Nothing || (needs == Command::Needs::Display && !hasDisplay()))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Command::Needs::Widgets) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // The offscreen platform warns of every window feature that it lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    QGuiApplication::setApplicationDisplayName("Tableside");
    QGuiApplication::setDesktopFileName("org.tableside.Tableside");
    return std::make_unique<QApplication>(argc, argv);
}

QStringList wordsOf(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // There `argv` has lost every letter outside the system's code page, and an application reads them again.
    const QCoreApplication reader(argc, argv);
    return QCoreApplication::arguments();
#else
    return mapped(std::span(argv, argc), [](const char* word) { return QString::fromLocal8Bit(word); });
#endif
}

} // namespace

int runProgram(int argc, char** argv)
{
    QCoreApplication::setApplicationName("tableside");
    QCoreApplication::setApplicationVersion(TABLESIDE_VERSION);
    const QStringList words = wordsOf(argc, argv);

    // Qt would otherwise take words such as "-style" for its own.
    int nameOnly = 1;
    std::unique_ptr<QCoreApplication> application;
    try {
        const Invocation call = Invocation::parse(words, commands());
        const bool onlyAsks = call.options.contains("help") || call.options.contains("version");
        application = applicationFor(onlyAsks ? Command::Needs::Nothing : call.command->needs, nameOnly, argv);
        useLanguage(call.options.value("lang"));
        if (!onlyAsks)
            return call.command->run(call);
        print(call.options.contains("help") ? usage(commands()) : "Tableside " TABLESIDE_VERSION);
        return 0;
    } catch (const UsageError& error) {
        if (!application) {
            application = applicationFor(Command::Needs::Nothing, nameOnly, argv);
            const QString asked = words.value(words.indexOf("--lang") + 1);
            useLanguage(languages.contains(asked) ? asked : QString());
        }
        printError(error.cause.toString() + u'\n' + Text::tr("“tableside --help” lists the commands.").toString());
        return 2;
    } catch (const Refusal& refusal) {
        const bool canOverride = refusal.kind() == Refusal::Kind::BreaksRule;
        const Text hint = canOverride ? Text::tr("To keep it anyway, add \"override\": true.") : Text();
        printError(Text::join({refusal.cause(), hint}, " ").toString());
        return 1;
    }
}

} // namespace tableside
