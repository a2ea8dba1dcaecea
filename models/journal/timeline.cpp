#include "journal/timeline.h"

namespace tableside {
namespace {

Refusal brokenTimeline()
{
    return Refusal(Text::tr("The database is damaged: a play’s revisions do not fit together."),
                   Refusal::Kind::Damaged);
}

} // namespace

int Timeline::apply(const Change& change)
{
    ++m_revision;
    if (change.kind == Change::Kind::Undo)
        return step(m_undo, m_redo);
    if (change.kind == Change::Kind::Redo)
        return step(m_redo, m_undo);

    m_redo.clear();
    if (change.kind == Change::Kind::Start) {
        // An imported play can be undone entry by entry, like one that was played here.
        for (const QJsonObject& entry : change.entries)
            m_undo.push_back(swapIn({Change::Kind::Add, int(m_entries.size()), {entry}}));
    } else {
        m_undo.push_back(swapIn(change));
    }
    return change.position;
}

int Timeline::step(std::vector<Change>& from, std::vector<Change>& to)
{
    if (from.empty())
        throw brokenTimeline();
    to.push_back(swapIn(from.back()));
    from.pop_back();
    return to.back().position;
}

Change Timeline::swapIn(const Change& change)
{
    if (change.position < 0 || change.position > m_entries.size())
        throw brokenTimeline();
    Change reverse{change.kind, change.position, m_entries.sliced(change.position)};
    m_entries.resize(change.position);
    m_entries += change.entries;
    return reverse;
}

} // namespace tableside
