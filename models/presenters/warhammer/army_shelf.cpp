#include "presenters/warhammer/army_shelf.h"

#include "journal/stored_corrections.h"
#include "rules/warhammer/army/army_edits.h"
#include "rules/warhammer/army/reading_report.h"
#include "rules/warhammer/army/sheet_gaps.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

ArmyShelf::ArmyShelf(Journal& journal)
    : m_journal(journal)
    , m_store(journal.database())
    , m_corrections(storedCorrections(journal))
    , m_armies(m_store.armies())
    , m_uuid(m_armies.value(0).uuid)
{
}

int ArmyShelf::placeOf(const QString& uuid) const
{
    const auto found = std::ranges::find(m_armies, uuid, &SavedArmy::uuid);
    return found == m_armies.end() ? -1 : int(found - m_armies.begin());
}

const Army* ArmyShelf::army() const
{
    const int place = placeOf(m_uuid);
    return place < 0 ? nullptr : &m_armies[place].army;
}

const Unit* ArmyShelf::unit() const
{
    const Army* open = army();
    return open && m_unit >= 0 && m_unit < open->units.size() ? &open->units[m_unit] : nullptr;
}

QList<Unit> ArmyShelf::knownUnits() const
{
    QList<Unit> units;
    for (const SavedArmy& each : m_armies)
        units << each.army.units;
    units.removeIf(lacksProfile);
    return units;
}

void ArmyShelf::reload()
{
    try {
        const QList<SavedArmy> known = std::exchange(m_armies, m_store.armies());
        m_history.removeIf([&](const Before& before) {
            const SavedArmy* was = firstWith(known, before.saved.uuid, &SavedArmy::uuid);
            const SavedArmy* now = firstWith(m_armies, before.saved.uuid, &SavedArmy::uuid);
            return now && (!was || toJson(was->army) != toJson(now->army));
        });
        m_corrections = storedCorrections(m_journal);
    } catch (const Refusal& refusal) {
        emit refused(refusal.cause().toString());
    }
    if (!army())
        m_uuid = m_armies.value(0).uuid;
    emit changed();
}

void ArmyShelf::select(const QString& uuid)
{
    if (placeOf(uuid) < 0)
        return;
    m_uuid = uuid;
    openUnit(-1);
}

void ArmyShelf::openUnit(int place)
{
    m_unit = place;
    emit changed();
}

bool ArmyShelf::attempt(const std::function<void()>& work, const QString& news, bool canBeUndone)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        emit refused(refusal.cause().toString());
        return false;
    }
    emit changed();
    emit saved(news, canBeUndone);
    return true;
}

void ArmyShelf::store(const std::function<int(Army&)>& change)
{
    const int place = placeOf(m_uuid);
    Army after = m_armies[place].army;
    const int unitAfter = change(after);
    m_store.save(after, m_uuid);
    m_history << Before{m_armies[place], place, m_unit};
    m_armies[place].army = after;
    m_unit = unitAfter;
}

bool ArmyShelf::add(const Army& army)
{
    const auto work = [&] {
        m_uuid = m_store.save(army);
        m_armies.prepend({m_uuid, army});
        m_unit = -1;
    };
    const Text news = Text::join({tr("Added %1.").arg(army.name), reportReadings(army, m_corrections).counts()}, " ");
    return attempt(work, news.toString());
}

bool ArmyShelf::removeArmy()
{
    const auto work = [this] {
        const int place = placeOf(m_uuid);
        m_store.remove(m_uuid);
        m_history << Before{m_armies.takeAt(place), place};
        m_uuid = m_armies.value(std::min<qsizetype>(place, m_armies.size() - 1)).uuid;
        m_unit = -1;
    };
    return army() && attempt(work, tr("Deleted %1.").arg(army()->name), true);
}

bool ArmyShelf::changeArmy(const std::function<void(Army&)>& change)
{
    const auto inPlace = [&](Army& after) {
        change(after);
        return m_unit;
    };
    return army() && attempt([&] { store(inPlace); }, tr("Saved."));
}

bool ArmyShelf::changeUnit(const std::function<void(Unit&)>& change)
{
    return unit() && changeArmy([&](Army& after) { edit::changeUnit(after, m_unit, change); });
}

bool ArmyShelf::addUnit()
{
    return army() && attempt([this] { store(edit::addUnit); }, tr("Added a unit. Tap a value to change it."));
}

bool ArmyShelf::copyUnit()
{
    const auto copy = [this](Army& after) { return edit::copyUnit(after, m_unit); };
    return unit() && attempt([&] { store(copy); }, tr("This is the copy of %1.").arg(unit()->name));
}

bool ArmyShelf::removeUnit()
{
    const auto remove = [this](Army& after) {
        edit::removeUnit(after, m_unit);
        return -1;
    };
    return unit() && attempt([&] { store(remove); }, tr("Removed %1.").arg(unit()->name), true);
}

void ArmyShelf::storeReading(const Ability& ability, const Reading& reading)
{
    storeCorrection(m_journal, ability, reading);
    m_corrections = storedCorrections(m_journal);
}

bool ArmyShelf::correct(const Ability& ability, const Reading& reading)
{
    const auto work = [&] {
        const int place = placeOf(m_uuid);
        const Before before{m_armies[place], place, m_unit, std::pair(ability, readingOf(ability, m_corrections))};
        storeReading(ability, reading);
        m_history << before;
    };
    return army() && attempt(work, tr("Saved for every unit with the text of %1.").arg(ability.name), true);
}

bool ArmyShelf::undo()
{
    const auto work = [this] {
        if (const auto& reading = m_history.back().reading)
            storeReading(reading->first, reading->second);
        m_uuid = m_store.save(m_history.back().saved.army, m_history.back().saved.uuid);
        const Before before = m_history.takeLast();
        if (const int place = placeOf(m_uuid); place >= 0)
            m_armies[place] = before.saved;
        else
            m_armies.insert(std::min<qsizetype>(before.place, m_armies.size()), before.saved);
        m_unit = before.unit;
    };
    return canUndo() && attempt(work, tr("Undid the last change to %1.").arg(m_history.back().saved.army.name));
}

} // namespace tableside::warhammer
