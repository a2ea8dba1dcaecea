#include "journal/open_play.h"

#include "journal/setup_merge.h"

namespace tableside {
namespace {

void refold(Play& play, int position, const Entries& fromThere)
{
    play.truncate(position);
    for (const QJsonObject& entry : fromThere)
        play.keep(entry);
}

QJsonObject withTimeStamp(QJsonObject entry)
{
    if (!Reader(entry)["at"])
        entry["at"] = timestamp();
    return entry;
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
    : OpenPlay(journal, journal.opening(uuid))
{
}

OpenPlay::OpenPlay(Journal& journal, const Record& opening)
    : m_journal(journal)
    , m_uuid(opening.uuid)
    , m_otherKeys(opening.otherKeys)
    , m_play(opening.replay())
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
    m_rememberedSetup.reset();
    if (m_exportSize)
        m_exportSize->replace(position, m_play.entries(position));
    emit changed(position);
    return true;
}

void OpenPlay::requireRevision(int seen)
{
    if (seen > revision())
        catchUp();
    if (seen != revision())
        throw staleRefusal();
}

void OpenPlay::commit(const Change& change, const State& after)
{
    if (!m_rememberedSetup)
        m_rememberedSetup = state().rememberedSetup();
    const QJsonObject taught = after.rememberedSetup();
    try {
        m_journal.database().transaction([&] {
            m_journal.commit(m_uuid, revision(), change, state(), after);
            if (taught != *m_rememberedSetup) {
                const QJsonObject stored = m_journal.rememberedSetup(m_play.game());
                m_journal.replaceRememberedSetup(m_play.game(),
                                                 mergeRememberedSetup(stored, *m_rememberedSetup, taught, m_play));
            }
        });
    } catch (const Refusal& refusal) {
        // The size may count the change that was not stored.
        m_exportSize.reset();
        if (refusal.kind() == Refusal::Kind::Stale)
            catchUp();
        throw;
    }
    m_rememberedSetup = taught;
    m_timeline.apply(change);
}

void OpenPlay::commitWithinLimits(const Change& change, const State& after)
{
    if (!m_exportSize)
        m_exportSize.emplace(record());
    const JsonSize& limits = m_exportSize->limits();
    m_exportSize->replace(change.position, change.entries);
    // The size now counts a change that is refused, so it is dropped before check() throws.
    if (!m_exportSize->total().fits(limits))
        std::exchange(m_exportSize, std::nullopt)->check(limits);
    commit(change, after);
}

void OpenPlay::add(const QJsonObject& entry, std::optional<int> seen)
{
    if (seen) {
        requireRevision(*seen);
        return append(entry);
    }
    // A lost race means that another writer has stored an entry, so trying again always makes progress.
    for (catchUp();;) {
        const int tried = revision();
        try {
            return append(entry);
        } catch (const Refusal& refusal) {
            if (refusal.kind() != Refusal::Kind::Stale || revision() == tried)
                throw;
        }
    }
}

void OpenPlay::append(QJsonObject entry)
{
    Play::Trial trial = m_play.check(withTimeStamp(std::move(entry)));
    commitWithinLimits({Change::Kind::Add, m_play.count(), {trial.step.entry}}, *trial.state);
    m_play.accept(std::move(trial));
    emit changed(m_play.count() - 1);
}

void OpenPlay::correct(const Correction& correction, int seen)
{
    requireRevision(seen);
    if (correction.kind == Correction::Kind::Insert && correction.position == m_play.count())
        return append(correction.result.steps().back().entry);

    static constexpr std::array kinds{Change::Kind::Edit, Change::Kind::Remove, Change::Kind::Insert};
    Change change{kinds[size_t(correction.kind)], correction.position, correction.result.entries(correction.position)};
    if (!change.entries.isEmpty())
        change.entries.front() = withTimeStamp(change.entries.front());
    commitWithinLimits(change, correction.result.state());
    refold(m_play, change.position, change.entries);
    emit changed(change.position);
}

void OpenPlay::undo()
{
    undoOrRedo(Change::Kind::Undo, m_timeline.nextUndo());
}

void OpenPlay::redo()
{
    undoOrRedo(Change::Kind::Redo, m_timeline.nextRedo());
}

// Undo and redo return to entries that were stored before, so no limit holds them back.
void OpenPlay::undoOrRedo(Change::Kind direction, const Change* target)
{
    if (!target)
        return;
    const int position = target->position;
    Play next = m_play;
    refold(next, position, target->entries);
    commit({direction, position}, next.state());
    m_play = std::move(next);
    if (m_exportSize)
        m_exportSize->replace(position, m_play.entries(position));
    emit changed(position);
}

const QList<Prompt>& OpenPlay::prompts() const
{
    if (std::exchange(m_promptsRevision, revision()) != revision())
        m_prompts = state().prompts();
    return m_prompts;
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
