#pragma once

#include "journal/army_store.h"
#include "journal/journal.h"
#include "rules/warhammer/effects/readings.h"

#include <QObject>

namespace tableside::warhammer {

// The saved armies, and which army and unit are open. A change is stored before it is shown; one that is refused
// changes nothing, signals its cause and returns false.
class ArmyShelf : public QObject
{
    Q_OBJECT

public:
    explicit ArmyShelf(Journal& journal);

    // An edit leaves the order alone, so that no row moves under a finger.
    const QList<SavedArmy>& armies() const { return m_armies; }
    const QString& uuid() const { return m_uuid; }
    // These are null when no army or unit is open.
    const Army* army() const;
    const Unit* unit() const;
    int unitPlace() const { return m_unit; }
    // Returns the saved units that have statistics to lend to a pasted list.
    QList<Unit> knownUnits() const;
    const Readings& corrections() const { return m_corrections; }

    // Takes in what has been stored from elsewhere. An undo that would overwrite any of it is dropped.
    void reload();
    void select(const QString& uuid);
    // An index of -1 closes the unit.
    void openUnit(int place);

    bool add(const Army& army);
    bool removeArmy();
    bool changeArmy(const std::function<void(Army&)>& change);
    bool changeUnit(const std::function<void(Unit&)>& change);
    bool addUnit();
    bool copyUnit();
    bool removeUnit();
    // This holds for every army, since a correction belongs to the ability's text.
    bool correct(const Ability& ability, const Reading& reading);
    bool canUndo() const { return !m_history.isEmpty(); }
    bool undo();

signals:
    void changed();
    // This follows `changed` with what to tell the user. `canBeUndone` is set if something was taken away.
    void saved(const QString& news, bool canBeUndone);
    void refused(const QString& cause);

private:
    struct Before {
        SavedArmy saved;
        int place = 0;
        int unit = -1;
        std::optional<std::pair<Ability, Reading>> reading; // It is set if the change was a correction.
    };

    int placeOf(const QString& uuid) const;
    bool attempt(const std::function<void()>& work, const QString& news, bool canBeUndone = false);
    // `change` gives the unit that is open afterwards.
    void store(const std::function<int(Army&)>& change);
    void storeReading(const Ability& ability, const Reading& reading);

    Journal& m_journal;
    ArmyStore m_store;
    Readings m_corrections;
    QList<SavedArmy> m_armies;
    QList<Before> m_history;
    QString m_uuid;
    int m_unit = -1;
};

} // namespace tableside::warhammer
