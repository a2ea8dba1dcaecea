#include "app/play_commands.h"

#include "app/terminal.h"
#include "files/input.h"
#include "journal/open_play.h"
#include "rules/core/report.h"
#include "tables/plays_model.h"

namespace tableside {
namespace {

QJsonObject summaryJson(const PlaySummary& play)
{
    return {{"id", play.uuid},
            {"uuid", play.uuid},
            {"game", play.game},
            {"started", play.created.toString(Qt::ISODate)},
            {"revision", play.revision},
            {"round", play.round},
            {"finished", play.isFinished},
            {"players", QJsonArray::fromStringList(play.players)},
            {"winners", QJsonArray::fromStringList(play.winners)}};
}

} // namespace

int replayCommand(const Invocation& call)
{
    const std::optional<int> upTo = call.count("upto");
    const Play play =
        fromFile(call.arguments[0], [&](const QByteArray& bytes) { return Record::read(bytes).replay(upTo); });
    if (call.wantsJson())
        printJson(report(play));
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
        rows << QStringList{play.uuid, play.created.toLocalTime().date().toString(Qt::ISODate), gameName(play.game),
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
    const Record record = fromFile(call.arguments[0], [](const QByteArray& bytes) {
        const Record given = Record::read(bytes);
        return Record::of(given.replay(), given.uuid, given.otherKeys);
    });
    Journal journal(call.databasePath());
    QString id;
    try {
        id = journal.add(record);
    } catch (const Refusal& refusal) {
        throw refusal.kind() == Refusal::Kind::Senseless ? refusal.within(nameOfFile(call.arguments[0])) : refusal;
    }
    if (call.wantsJson())
        printJson(summaryJson(journal.summary(id).value()));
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
    if (call.wantsJson())
        printJson(merged(report(open.play()), {{"id", open.uuid()}, {"revision", open.revision()}}));
    else
        print(open.undoText().toString() + "\n\n" + describe(open.play()));
    return 0;
}

} // namespace tableside
