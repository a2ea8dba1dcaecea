#pragma once

#include "rules/warhammer/army/army.h"
#include "rules/warhammer/attack/attack.h"

#include <memory>

namespace tableside::warhammer {

// A unit with its attached leaders, and what is left of them.
class Squad
{
public:
    // Models that are alike, in the order in which they die.
    struct Line {
        int unit = 0; // its place in the army
        Loadout loadout;
        Profile profile;
        int wounds = 1; // of each model
        bool isLeader = false;
        int alive = 0;
        int woundsLost = 0; // by its first model

        int woundsLeft() const { return alive * wounds - woundsLost; }
        int woundsOnFirstModel() const { return wounds - woundsLost; }
        int startingWounds() const { return loadout.models * wounds; }
    };

    // A weapon of the list, read once for the whole battle.
    struct ListedWeapon {
        int unit = 0;
        WeaponSheet sheet;
        Abilities abilities;              // These are read against no target in particular.
        std::optional<Weapon> weapon;     // There is none if the list has "*" where a number is needed.
        std::optional<Roll> strengthDice; // The players must roll these before the weapon is used.
        Text barred;                      // This says why it cannot be used.
    };

    Squad() = default;
    // `units` is the bodyguard or lone unit, then its leaders.
    Squad(std::shared_ptr<const Army> army, const QList<int>& units);
    // Each unit that leads nobody, with those that lead it.
    static QList<Squad> allOf(const std::shared_ptr<const Army>& army);
    // The name of each one's first unit, numbered where it comes more than once.
    static QStringList titlesOf(const QList<Squad>& squads);

    const QList<Line>& lines() const { return m_lines; }
    const QList<ListedWeapon>& weapons() const { return m_weapons; }
    const QList<int>& units() const { return m_units; }
    const Unit& unit(int place) const { return m_army->units[place]; }
    const Unit& firstUnit() const { return unit(m_units.front()); }
    // Lists the units that still have a model. A destroyed squad lists them all, so that it keeps its name.
    QList<int> livingUnits() const;
    QString name() const;
    QStringList leaderNames() const;
    bool hasBodyguard() const;
    // Whether the line belongs to a bodyguard or a leader that is destroyed, while another part lives on.
    bool isOfLostPart(const Line& line) const;
    // This is the living profile with the most wounds between its models. A leader's counts only once it is alone.
    const Profile& mainProfile() const;
    // Lists the lines of a unit that have one of its abilities, dead or alive.
    QList<int> bearersOf(int unit, const Ability& ability) const;
    int points() const;
    // Each unit is worth the share of its own wounds that it has left.
    double pointsLeft() const;
    int models() const { return sumOf(m_lines, &Line::alive); }
    int woundsLeft() const { return sumOf(m_lines, &Line::woundsLeft); }
    int startingWounds() const { return sumOf(m_lines, &Line::startingWounds); }
    QStringList keywords() const;
    bool hasKeyword(const QString& keyword) const;
    // Whether every living part has this ability.
    bool allHave(const QString& ability) const;
    bool isMonsterOrVehicle() const { return hasKeyword("Monster") || hasKeyword("Vehicle"); }
    QList<ConditionalSave> conditionalSaves() const;

    // The living lines in the order in which attacks reach them: bodyguards before leaders, the wounded first.
    QList<int> allocationOrder() const;
    // Takes wounds one at a time, each off the model whose turn it is among `lines`. Returns those left over.
    int takeWounds(int wounds, const QList<int>& lines);
    int takeWounds(int wounds) { return takeWounds(wounds, allocationOrder()); }
    // Gives wounds back in the opposite order.
    void restoreWounds(int wounds, bool revivesLostParts = true);
    // Damage beyond the model's remaining wounds does not spill over to the next model.
    void woundOneModel(int line, int wounds);
    void loseModels(int models);
    void regainModel(int line, int woundsLost);
    // Both keep every model's wounds.
    Squad joinedBy(const Squad& other, bool asLeader) const;
    Squad partOf(const QList<int>& units) const;

private:
    std::shared_ptr<const Army> m_army;
    QList<int> m_units;
    QList<Line> m_lines;
    QList<ListedWeapon> m_weapons;
};

// A squad as the target of an attack.
struct Defence {
    Target target;
    QList<QList<int>> lines; // These are the squad's lines behind each of the target's groups.

    // `savesOn` are places in the squad's conditionalSaves(). Refuses a squad whose list lacks T, W or Sv.
    static Defence of(const Squad& squad, const Edition& edition, const QList<int>& savesOn = {});
};

} // namespace tableside::warhammer
