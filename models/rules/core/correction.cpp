#include "rules/core/correction.h"

#include "rules/core/spelling.h"

namespace tableside {
namespace {

Text changeOf(const Text& subject, const Text& before, const Text& after)
{
    return before.toString() == after.toString() ? Text() : Text::tr("%1 %2 → %3").with(subject, before, after);
}

Text whereAndWho(const State& state)
{
    const QList<Prompt> prompts = state.prompts();
    const bool isDue = !prompts.isEmpty() && prompts.front().player;
    return Text::join({state.agenda().round, state.moment().phase.name,
                       isDue ? Text(state.players().name(*prompts.front().player)) : Text()});
}

// A number that has no column in the standings is known from the ledger alone.
int ledgerSum(const Play& play, Seat seat, const char* field)
{
    int sum = 0;
    const auto add = [&](const QList<LedgerLine>& lines) {
        for (const LedgerLine& line : lines)
            sum += line.seat == seat && qstrcmp(line.field, field) == 0 ? line.after - line.before : 0;
    };
    add(play.openingLedger());
    for (const Step& step : play.steps())
        add(step.outcome.ledger());
    return sum;
}

Texts differences(const Play& old, const Play& corrected)
{
    const State& before = old.state();
    const State& after = corrected.state();
    const Standings was = before.standings();
    const Standings now = after.standings();
    const Players& players = after.players();
    Texts lines;
    for (const Seat seat : players.seats()) {
        const Standing& from = was.rows[seat];
        const Standing& to = now.rows[seat];
        Texts changes;
        for (int column = 0; column < now.measures.size(); ++column)
            changes << changeOf(now.measures[column].label, from.values[column], to.values[column]);
        for (const Measure& measure : now.unlisted)
            changes << changeOf(measure.label, ledgerSum(old, seat, measure.id),
                                ledgerSum(corrected, seat, measure.id));
        changes << changeOf(Text::tr("Score"), from.bestGuess(), to.bestGuess());
        for (int index = 0; index < std::min(from.details.size(), to.details.size()); ++index)
            changes << changeOf(to.details[index].first, from.details[index].second, to.details[index].second);
        if (from.status.toString() != to.status.toString())
            changes << (to.status.isEmpty() ? Text::tr("no longer %1").with(from.status) : to.status);
        if (const Text all = Text::join(changes); !all.isEmpty())
            lines << Text::tr("%1: %2").with(players.name(seat), all);
    }
    lines << changeOf(Text::tr("Turn order:"), players.names(was.order), players.names(now.order));
    lines << changeOf(Text::tr("Next:"), whereAndWho(before), whereAndWho(after));
    lines.removeIf([](const Text& line) { return line.isEmpty(); });
    return lines;
}

Correction correct(const Play& play, Correction::Kind kind, int position, std::optional<QJsonObject> entry)
{
    constexpr int mostRetold = 3;
    const int resumeAt = kind == Correction::Kind::Insert ? position : position + 1;
    if (position < 0 || resumeAt > play.count())
        throw Refusal(Text::tr("There is no entry %1.").with(position + 1));
    if (kind == Correction::Kind::Insert && play.count() >= Play::mostEntries)
        throw Refusal(Text::tr("A play can hold at most %1 entries.").with(Play::mostEntries));

    Correction correction{kind, position, play};
    Play& result = correction.result;
    Texts notices;
    result.truncate(position);
    if (entry) {
        entry->remove("void");
        entry->remove("override");
        result.append(*entry, Origin::Stored);
        if (result.steps().back().isOverride())
            notices << overrideNotice(result, result.count() - 1);
    }
    for (int index = resumeAt; index < play.count(); ++index) {
        const Step& was = play.steps()[index];
        // The correction may be just what made an override needless.
        QJsonObject later = was.entry;
        later.remove("override");
        result.keep(later);
        const Step& now = result.steps().back();
        if (now.isVoid && !was.isVoid)
            notices << Text::tr("Entry %1 (%2) no longer makes sense, and is kept as void.")
                           .with(result.count(), was.outcome.summary());
        else if (now.isOverride() && !was.isOverride())
            notices << overrideNotice(result, result.count() - 1);
        else if (notices.size() < mostRetold && !now.isVoid &&
                 now.outcome.summary().toString() != was.outcome.summary().toString())
            notices << Text::tr("Entry %1 then reads: %2.").with(result.count(), now.outcome.summary());
    }
    correction.effects = differences(play, result) + notices;
    return correction;
}

} // namespace

Text overrideNotice(const Play& play, int position)
{
    const Referee& outcome = play.steps()[position].outcome;
    return Text::tr("Entry %1 (%2) is kept as an override. %3")
        .with(position + 1, outcome.summary(), outcome.breaches().front());
}

Correction editEntry(const Play& play, int position, QJsonObject entry)
{
    if (position >= 0 && position < play.count() && play.steps()[position].entry.contains("at"))
        entry["at"] = play.steps()[position].entry["at"];
    return correct(play, Correction::Kind::Edit, position, entry);
}

Correction removeEntry(const Play& play, int position)
{
    return correct(play, Correction::Kind::Remove, position, std::nullopt);
}

Correction insertEntry(const Play& play, int position, QJsonObject entry)
{
    // It happened before the entry that it goes in front of, and a game's clock reads these times.
    if (position >= 0 && position < play.count() && !entry.contains("at"))
        entry.insert("at", play.steps()[std::max(0, position - 1)].entry["at"]);
    return correct(play, Correction::Kind::Insert, position, std::move(entry));
}

QJsonObject withEdits(QJsonObject entry, const QJsonObject& shown, const QJsonObject& typed)
{
    for (const QString& key : merged(shown, typed).keys()) {
        if (shown[key] == typed[key])
            continue;
        QJsonValue before;
        for (const QString& spelling : entry.keys()) {
            if (spelling == key || (!wordKey(key).isEmpty() && wordKey(spelling) == wordKey(key)))
                before = entry.take(spelling);
        }
        const bool isGroup = before.isObject() && typed[key].isObject();
        entry.insert(key,
                     isGroup ? withEdits(before.toObject(), shown[key].toObject(), typed[key].toObject()) : typed[key]);
    }
    return entry;
}

} // namespace tableside
