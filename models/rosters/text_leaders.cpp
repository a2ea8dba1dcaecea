#include "rosters/text_leaders.h"

#include "rosters/text_items.h"
#include "rosters/text_words.h"

#include <QHash>
#include <QMap>

namespace tableside::warhammer {
namespace {

class LeaderJoiner
{
public:
    LeaderJoiner(QList<ListedUnit>& units, const QList<UnitTies>& ties)
        : m_units(units)
        , m_ties(ties)
    {
        QMap<int, QList<int>> blocks;
        for (int place = 0; place < units.size(); ++place) {
            m_namesakes[matchKey(units[place].selection.name)] << place;
            blocks[ties[place].block.number] << place;
        }
        m_blocks = blocks.values();
    }

    void join()
    {
        for (const QList<int>& block : std::as_const(m_blocks)) {
            if (std::ranges::any_of(block, [&](int place) { return m_ties[place].role != Role::None; }))
                joinByRole(block);
            else
                joinBySize(block);
        }
        // A bodyguard's "Attached to" comes first, as it can settle which of several namesakes a leader means.
        for (const bool isFromLeader : {false, true}) {
            for (int place = 0; place < m_units.size(); ++place) {
                for (const UnitTies::Link& link : m_ties[place].links) {
                    if (link.isFromLeader == isFromLeader)
                        follow(place, link);
                }
            }
        }
    }

private:
    using Role = UnitTies::Role;

    int modelsAt(int place) const { return modelsUnder(m_units[place].selection); }

    void lead(int leader, int led)
    {
        if (led >= 0 && led < m_units.size() && led != leader)
            m_units[leader].leads = led;
        else
            m_units[leader].selection.warnings << Text::tr("It joins a unit that is not in the list.");
    }

    // A leader joins the next bodyguard in its block, or else the last.
    void joinByRole(const QList<int>& block)
    {
        for (const int leader : block) {
            int bodyguard = -1;
            for (const int place : block) {
                if (m_ties[place].role == Role::Bodyguard && bodyguard < leader)
                    bodyguard = place;
            }
            if (m_ties[leader].role == Role::Leader)
                lead(leader, bodyguard);
        }
    }

    void joinBySize(QList<int> block)
    {
        const UnitBlock::Kind kind = m_ties[block.front()].block.kind;
        const int bodyguard = std::ranges::max(block, {}, [&](int place) { return std::pair(modelsAt(place), place); });
        block.removeOne(bodyguard);
        const auto isCharacter = [&](int place) { return modelsAt(place) < std::min(3, modelsAt(bodyguard)); };
        const bool looksAttached = block.size() <= 2 && std::ranges::all_of(block, isCharacter);
        if (kind != UnitBlock::Kind::Attached && !(kind == UnitBlock::Kind::Named && looksAttached))
            return;
        for (const int leader : std::as_const(block))
            lead(leader, bodyguard);
    }

    int nextBodyguard(int place) const
    {
        const auto isToNext = [](const UnitTies::Link& link) { return link.name.isEmpty(); };
        while (place < m_ties.size() && std::ranges::any_of(m_ties[place].links, isToNext))
            ++place;
        return place;
    }

    void follow(int place, const UnitTies::Link& link)
    {
        const QList<int> named = m_namesakes.value(matchKey(link.name));
        const int other = link.name.isEmpty() ? nextBodyguard(place) : named.value(std::max(link.ordinal, 1) - 1, -1);
        if (link.ordinal == 0 && named.size() > 1) {
            if (link.isFromLeader && !m_units[place].leads)
                m_units[place].selection.warnings
                    << Text::tr("The list does not say which “%1” it joins.").with(m_units[other].selection.name);
        } else if (link.isFromLeader || other < 0 || modelsAt(place) < modelsAt(other)) {
            lead(place, other);
        } else {
            lead(other, place);
        }
    }

    QList<ListedUnit>& m_units;
    const QList<UnitTies>& m_ties;
    QList<QList<int>> m_blocks;
    QHash<QString, QList<int>> m_namesakes;
};

} // namespace

bool UnitTies::read(const QString& text)
{
    static const auto attachedAs = linePattern("^<attached as> ?:|として合流");
    static const auto bodyguard = linePattern("<bodyguard>");
    static const auto named = linePattern(
        R"(^(?:(leading|supporting|leads|supports)|attached to|led by)(?: ?: ?| |$)(.*?)(?: ?\[(\d{1,3})\])?$)");
    if (text.contains(attachedAs)) {
        role = text.contains(bodyguard) ? Role::Bodyguard : Role::Leader;
        return true;
    }
    const auto match = named.match(text);
    if (match.hasMatch())
        links << Link{match.captured(2), match.captured(3).toInt(),
                      match.hasCaptured(1) || match.captured(2).isEmpty()};
    checkSelectionCount(links.size());
    return match.hasMatch();
}

void joinListedLeaders(QList<ListedUnit>& units, const QList<UnitTies>& ties)
{
    LeaderJoiner(units, ties).join();
}

} // namespace tableside::warhammer
