#include "journal/open_play.h"

namespace tableside {
namespace {

void refold(Play& play, int position, const Entries& fromThere)
{
    play.truncate(position);
    for (const QJsonObject& entry : fromThere)
        play.keep(entry);
}

Text correctionText(const Change& change)
{
    const int number = change.position + 1;
    if (change.kind == Change::Kind::Edit)
        return Text::tr("Edit entry %1").with(number);
    return (change.kind == Change::Kind::Remove ? Text::tr("Remove entry %1") : Text::tr("Insert entry %1"))
        .with(number);
}

} // namespace

OpenPlay::OpenPlay(Journal& journal, const QString& uuid)
    : m_journal(journal)
    , m_uuid(uuid)
    , m_play(journal.opening(uuid).replay())
{
    catchUp();
}

bool OpenPlay::catchUp()
{
    const QList<Change> changes = m_journal.changesAfter(m_uuid, revision());
    if (changes.isEmpty())
        return false;
    int position = m_play.count();
    for (const Change& change : changes)
        position = std::min(position, m_timeline.apply(change));
    refold(m_play, position, m_timeline.entries().sliced(position));
    emit changed(position);
    return true;
}

void OpenPlay::commit(const Change& change, const State& after)
{
    try {
        m_journal.commit(m_uuid, revision(), change, state(), after);
    } catch (const Refusal& refusal) {
        if (refusal.kind() == Refusal::Kind::Stale)
            catchUp();
        throw;
    }
    m_timeline.apply(change);
}

void OpenPlay::add(QJsonObject entry, std::optional<int> seen)
{
    if (seen && *seen != revision())
        throw staleRefusal();
    if (!Reader(entry)["at"])
        entry["at"] = timestamp();
    Play::Trial trial = m_play.check(entry);
    commit({Change::Kind::Add, m_play.count(), {trial.step.entry}}, *trial.state);
    m_play.accept(std::move(trial));
    emit changed(m_play.count() - 1);
}

void OpenPlay::correct(const Correction& correction, int seen)
{
    if (seen != revision())
        throw staleRefusal();
    static constexpr std::array kinds{Change::Kind::Edit, Change::Kind::Remove, Change::Kind::Insert};
    Change change{kinds[size_t(correction.kind)], correction.position, correction.result.entries(correction.position)};
    if (!change.entries.isEmpty() && !change.entries.front().contains("at"))
        change.entries.front()["at"] = timestamp();
    commit(change, correction.result.state());
    refold(m_play, change.position, change.entries);
    emit changed(change.position);
}

void OpenPlay::undo()
{
    travel(Change::Kind::Undo, m_timeline.nextUndo());
}

void OpenPlay::redo()
{
    travel(Change::Kind::Redo, m_timeline.nextRedo());
}

void OpenPlay::travel(Change::Kind direction, const Change* target)
{
    if (!target)
        return;
    const int position = target->position;
    Play next = m_play;
    refold(next, position, target->entries);
    commit({direction, position}, next.state());
    m_play = std::move(next);
    emit changed(position);
}

Text OpenPlay::undoText() const
{
    const Change* change = m_timeline.nextUndo();
    if (!change)
        return {};
    return change->kind == Change::Kind::Add ? m_play.steps().back().outcome.summary() : correctionText(*change);
}

Text OpenPlay::redoText() const
{
    const Change* change = m_timeline.nextRedo();
    if (!change)
        return {};
    if (change->kind != Change::Kind::Add)
        return correctionText(*change);
    try {
        return m_play.attempt(change->entries.value(0)).step.outcome.summary();
    } catch (const Refusal&) {
        return Text::tr("entry %1").with(change->position + 1);
    }
}

} // namespace tableside
