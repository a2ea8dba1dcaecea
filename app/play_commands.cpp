#include "app/play_commands.h"

#include "app/terminal.h"
#include "files/input.h"
#include "journal/open_play.h"
#include "rules/core/report.h"
#include "rules/core/spelling.h"
#include "tables/plays_model.h"

namespace tableside {
namespace {

QJsonObject summaryJson(const PlaySummary& play)
{
    return {{"id", play.uuid},
            {"uuid", play.uuid},
            {"game", play.game},
            {"variant", play.variant},
            {"started", play.created.toString(Qt::ISODate)},
            {"revision", play.revision},
            {"round", play.round},
            {"finished", play.isFinished},
            {"players", QJsonArray::fromStringList(play.players)},
            {"winners", QJsonArray::fromStringList(play.winners)}};
}

// Says on standard error what had no effect, or was taken otherwise than given. Returns the field for the JSON output.
QJsonObject warnAbout(const Record& given, const Play& play)
{
    StrayKeys strays = play.strayKeys();
    for (const QString& key : given.otherKeys.keys())
        strays << StrayKey{excerpt(key)};
    Texts warnings;
    for (const StrayKey& key : std::as_const(strays))
        warnings << key.warning();
    for (int index = 0; index < play.count(); ++index) {
        if (play.steps()[index].isOverride() && !Reader(given.entries[index])["override"].toBool(false))
            warnings << overrideNotice(play, index);
    }
    constexpr int mostWarnings = 20;
    for (const Text& warning : warnings.mid(0, mostWarnings))
        printError(warning.toString());
    if (warnings.size() > mostWarnings)
        printError(Text::tr("There are %n more warning(s).", "", int(warnings.size()) - mostWarnings).toString());
    return {{"ignoredFields", QJsonArray::fromStringList(pathsOf(strays))}};
}

// A record is folded as it is read, so that a refusal names its file.
std::pair<Record, Play> replayFile(const QString& path, std::optional<int> upTo = {})
{
    return fromFile(path, [&](const QByteArray& bytes) {
        const Record given = Record::read(bytes);
        return std::pair(given, given.replay(upTo));
    });
}

} // namespace

int replayCommand(const Invocation& call)
{
    const auto [given, play] = replayFile(call.arguments[0], call.count("upto"));
    const QJsonObject ignored = warnAbout(given, play);
    if (call.wantsJson())
        printJson(merged(report(play), ignored));
    else
        print(describe(play));
    return 0;
}

int playsCommand(const Invocation& call)
{
    Journal journal(call.databasePath());
    QJsonArray json;
    QList<QStringList> rows{{"id", Text::tr("Started").toString(), Text::tr("Game").toString(),
                             Text::tr("Players").toString(), Text::tr("Result").toString()}};
    for (const PlaySummary& play : journal.plays()) {
        json << summaryJson(play);
        rows << QStringList{play.uuid, play.created.toLocalTime().date().toString(Qt::ISODate), titleOf(play),
                            play.players.join(", "), progressOf(play)};
    }
    if (call.wantsJson())
        printJson(json);
    else
        print(json.isEmpty() ? Text::tr("No plays are stored yet.").toString() : tabulate(rows));
    return 0;
}

int importCommand(const Invocation& call)
{
    // The record is checked first, so that a bad file does not even create a database.
    const auto [given, play] = replayFile(call.arguments[0]);
    Journal journal(call.databasePath());
    QString id;
    try {
        id = journal.add(Record::of(play, given.uuid, given.otherKeys));
    } catch (const Refusal& refusal) {
        throw refusal.kind() == Refusal::Kind::Senseless ? refusal.within(nameOfFile(call.arguments[0])) : refusal;
    }
    const QJsonObject ignored = warnAbout(given, play);
    if (call.wantsJson())
        printJson(merged(summaryJson(journal.summary(id).value()), ignored));
    else
        print(id);
    return 0;
}

int exportCommand(const Invocation& call)
{
    Journal journal(call.databasePath());
    print(QString::fromUtf8(OpenPlay(journal, journal.find(call.arguments[0])).record().toBytes()));
    return 0;
}

int addCommand(const Invocation& call)
{
    const std::optional<int> seen = call.count("revision");
    Journal journal(call.databasePath());
    OpenPlay open(journal, journal.find(call.arguments[0]));
    try {
        open.add(parseObject(call.arguments[1] == u"-" ? readFile("-") : call.arguments[1].toUtf8()), seen);
    } catch (const Refusal& refusal) {
        throw refusal.within(Text::tr("entry %1").with(open.play().count() + 1))
            .within(Text::tr("play %1").with(open.uuid()));
    }
    for (const StrayKey& key : open.play().steps().back().strayKeys)
        printError(key.warning().toString());
    if (call.wantsJson())
        printJson(merged(report(open.play()), {{"id", open.uuid()}, {"revision", open.revision()}}));
    else
        print(open.undoText().toString() + "\n\n" + describe(open.play()));
    return 0;
}

} // namespace tableside
