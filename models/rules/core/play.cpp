#include "rules/core/play.h"

#include "rules/core/spelling.h"

#include <QDateTime>

namespace tableside {
namespace {

constexpr int checkpointEvery = 16;

// Leaves one spelling of the keys that every game shares, so that the journal can set and clear them.
QJsonObject withSharedKeysTidied(QJsonObject entry, const Reader& fields)
{
    for (const char* key : {"override", "void", "at"}) {
        const Value value = fields[key];
        if (value.json().isUndefined() || entry.contains(QLatin1String(key)))
            continue;
        for (const QString& spelling : entry.keys()) {
            if (wordKey(spelling) == key)
                entry.remove(spelling);
        }
        entry[key] = value.json();
    }
    return entry;
}

} // namespace

Play::Play(const Game& game, QJsonObject setup, Origin origin)
    : m_game(&game)
    , m_setup(std::move(setup))
{
    const Reader fields(m_setup, "setup");
    m_opening.setupOrigin = origin;
    m_state = game.start(fields, m_opening);
    m_strayInSetup = fields.strayKeys();
    if (origin == Origin::New)
        refuseMisspelt(m_strayInSetup);
    m_checkpoints.push_back(m_state);
}

Play::Trial Play::attempt(const QJsonObject& entry) const
{
    const Reader fields(entry);
    Trial trial{{withSharedKeysTidied(entry, fields), m_state->moment()}};
    const bool isVoid = fields["void"].toBool(false);
    try {
        trial.state = m_state->apply(fields, trial.step.outcome);
        trial.step.strayKeys = fields.strayKeys();
    } catch (const Refusal& refusal) {
        if (!isVoid)
            throw;
        return asVoid(trial.step.entry, refusal.cause());
    }
    return isVoid ? asVoid(trial.step.entry, trial.step.outcome.summary()) : trial;
}

Play::Trial Play::asVoid(QJsonObject entry, const Text& summary) const
{
    entry["void"] = true;
    Trial trial{{.entry = entry, .moment = m_state->moment(), .isVoid = true}, m_state};
    const QString gist = (entry["player"].toString() + u' ' + entry["type"].toString()).trimmed();
    trial.step.outcome.say(Text::tr("%1: %2").with(excerpt(gist), summary));
    return trial;
}

Play::Trial Play::check(const QJsonObject& entry, Origin origin) const
{
    if (count() >= mostEntries)
        throw Refusal(Text::tr("A play can hold at most %1 entries.").with(mostEntries));
    const Reader fields(entry);
    if (const Value at = fields["at"]; at && !QDateTime::fromString(at.toString(), Qt::ISODate).isValid())
        at.refuseAsNot(Text::tr("a time in ISO 8601, such as 2026-03-01T19:30:00Z"));
    const bool mayBreakRules = fields["override"].toBool(false);

    Trial trial = attempt(entry);
    if (origin == Origin::New)
        refuseMisspelt(trial.step.strayKeys);
    if (trial.step.isOverride() && !mayBreakRules) {
        if (origin == Origin::New)
            throw Refusal(Text::join(trial.step.outcome.breaches(), " "), Refusal::Kind::BreaksRule);
        trial.step.entry["override"] = true;
    }
    return trial;
}

void Play::accept(Trial trial)
{
    m_steps.push_back(std::move(trial.step));
    m_state = std::move(trial.state);
    if (count() % checkpointEvery == 0)
        m_checkpoints.push_back(m_state);
}

void Play::append(const QJsonObject& entry, Origin origin)
{
    accept(check(entry, origin));
}

void Play::keep(const QJsonObject& entry)
{
    Trial trial;
    try {
        trial = attempt(entry);
    } catch (const Refusal& refusal) {
        trial = asVoid(entry, refusal.cause());
    }
    if (trial.step.isOverride())
        trial.step.entry["override"] = true;
    accept(std::move(trial));
}

void Play::truncate(int count)
{
    if (count >= this->count())
        return;
    m_state = stateAfter(count);
    m_steps.resize(count);
    m_checkpoints.resize(count / checkpointEvery + 1);
}

Entries Play::entries(int from) const
{
    return mapped(std::span(m_steps).subspan(std::min(from, count())), &Step::entry);
}

StatePointer Play::stateAfter(int count) const
{
    if (count == this->count())
        return m_state;
    StatePointer state = m_checkpoints[count / checkpointEvery];
    for (int index = count - count % checkpointEvery; index < count; ++index) {
        Referee unheard;
        if (!m_steps[index].isVoid)
            state = state->apply(Reader(m_steps[index].entry), unheard);
    }
    return state;
}

StrayKeys Play::strayKeys() const
{
    StrayKeys all = m_strayInSetup;
    for (int index = 0; index < count(); ++index) {
        for (const StrayKey& key : m_steps[index].strayKeys)
            all << StrayKey{"entries[" + QString::number(index + 1) + "]." + key.path, key.meant};
    }
    return all;
}

std::optional<QJsonObject> Play::advance() const
{
    if (m_state->moment().isFinished)
        return std::nullopt;
    const Prompt usual = m_state->prompts().front();
    return usual.choices[usual.advancing.value_or(std::max(usual.likely, 0))].entry;
}

} // namespace tableside
