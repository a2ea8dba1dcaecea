#include "app/invocation.h"

#include "app/terminal.h"
#include "journal/database.h"
#include "ui/common/language.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace tableside {
namespace {

QString optionName(const QString& option)
{
    return option.section(u' ', 0, 0);
}

QString synopsis(const Command& command)
{
    QStringList words{"tableside", command.name};
    words += command.arguments;
    for (const QString& option : command.options)
        words << "[--" + option + u']';
    words.removeAll(QString());
    return words.join(u' ');
}

// Returns the window's command, unless the first word is a command or is plainly meant to be one.
const Command& commandFor(QStringList& words, const QList<Command>& commands)
{
    const auto named = std::ranges::find(commands, words.value(0), &Command::name);
    if (named != commands.end() && !named->name.isEmpty()) {
        words.removeFirst();
        return *named;
    }
    const QString first = words.value(0, "-");
    if (first != u"-" && !first.contains(u'.') && !first.contains(u'/') && !QFileInfo::exists(first))
        throw UsageError(Text::tr("There is no command or file “%1”.").with(first));
    return commands.front();
}

} // namespace

Invocation Invocation::parse(const QStringList& words, const QList<Command>& commands)
{
    const QStringList shared{"database", "lang", "json", "help", "h", "version"};
    QCommandLineParser parser;
    parser.addOptions(
        {{"database", {}, "PATH"}, {"lang", {}, "LANG"}, {"json", ""}, {{"help", "h"}, ""}, {"version", ""}});
    QStringList added;
    for (const Command& command : commands) {
        for (const QString& option : command.options) {
            if (!added.contains(optionName(option)))
                parser.addOption({added.emplace_back(optionName(option)), {}, option.section(u' ', 1)});
        }
    }
    // A typed line may open with a modifier, as in "-1 to hit", which a space keeps from being taken for an option.
    static const QRegularExpression modifier("^(-[0-9].* )");
    if (!parser.parse(QStringList(words).replaceInStrings(modifier, " \\1")))
        throw UsageError(parser.errorText());

    Invocation call{.arguments = parser.positionalArguments()};
    call.command = &commandFor(call.arguments, commands);
    for (const QString& name : parser.optionNames()) {
        const bool isOwn = std::ranges::count(call.command->options, name, optionName) > 0;
        if (!isOwn && !shared.contains(name))
            throw UsageError(Text::tr("--%1 does not go with: %2").with(name, synopsis(*call.command)));
        const bool hasValue =
            (isOwn && !call.command->options.contains(name)) || name == u"database" || name == u"lang";
        call.options[name == u"h" ? "help" : name] = hasValue ? parser.value(name) : QString();
    }
    if (call.options.contains("lang") && !languages.contains(call.options["lang"]))
        throw UsageError(Text::tr("--lang must be one of %1.").with(languages.join(", ")));
    if (call.options.value("database", "-").isEmpty())
        throw UsageError(Text::tr("--database needs a path."));

    const auto needed =
        std::ranges::count_if(call.command->arguments, [](const QString& name) { return !name.startsWith(u'['); });
    const bool onlyAsks = call.options.contains("help") || call.options.contains("version");
    if (!onlyAsks && (call.arguments.size() < needed || call.arguments.size() > call.command->arguments.size()))
        throw UsageError(Text::tr("Usage: %1").with(synopsis(*call.command)));
    return call;
}

QString Invocation::databasePath() const
{
    return options.value("database", Database::defaultPath());
}

std::optional<int> Invocation::count(const QString& option) const
{
    if (!options.contains(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = options[option].toInt(&isNumber);
    if (!isNumber || number < 0)
        throw UsageError(Text::tr("--%1 needs a whole number from 0 up, not “%2”.").with(option, options[option]));
    return number;
}

QString usage(const QList<Command>& commands)
{
    QString text;
    for (const Command& command : commands)
        text += synopsis(command) + "\n    " + command.job.toString() + u'\n';
    return text + u'\n' +
           Text::tr("Every command takes --database PATH, --lang en|ko|ms and --json. The FILE “-” is standard input.\n"
                    "Exit status: 0 done, 1 input refused, 2 wrong usage.")
               .toString();
}

} // namespace tableside
