#pragma once

#include "rules/warhammer/army/army.h"

// What a list says was picked, as a tree. Roster files and pasted text both come to this before they become units.
namespace tableside::warhammer {

inline constexpr int mostModels = 1000;
inline constexpr int mostSelections = 400; // This limit is for one unit.
inline constexpr int mostListPoints = 1'000'000;

struct Statline {
    Profile profile;
    QString invulnerable; // as 11th edition prints it: "4+", "5+*" or "5+ (Ranged)"
};

struct Selection {
    // A note is picked but not carried: an enhancement, or being the warlord.
    enum class Kind { Unit, Model, Wargear, Note };

    QString name;
    Kind kind = Kind::Wargear;
    int number = 1; // This is a total, never a number for each model.
    QStringList keywords;
    QList<Statline> statlines;
    QList<WeaponSheet> weapons;
    QList<Ability> abilities;
    QList<Ability> rules; // These are shared rules, which may be only a glossary.
    QList<Selection> children;
    Texts warnings;
    bool isOnUnitLine = false; // A pasted list names it, with no count, on the unit's own line.

    bool isModel() const { return kind == Kind::Model; }
    bool hasContent() const;
    void takeContentOf(const Selection& other);
};

// These read the elements that rosters and catalogues share.
QString proseFrom(const QJsonValue& text);
QStringList weaponAbilitiesIn(const QString& keywords);
void addProfile(Selection& selection, const QJsonObject& profile);
Ability ruleFrom(const QJsonObject& rule);
QString keywordFrom(const QJsonObject& category);
Selection::Kind kindFrom(const QJsonObject& element);

// Returns a key that is equal for names that differ only in case, spacing or punctuation.
QString matchKey(const QString& name);
// Returns the singular keys of the names by which a list may mean one of its weapons or abilities.
QStringList profileKeys(const Selection& selection);
// Returns how much two names of models have in common, or 0 if they share nothing.
int likeness(const QString& one, const QString& other);
// Refuses a count that no unit has.
int checkedCount(qint64 count, const QString& name);
void checkSelectionCount(qsizetype count);

} // namespace tableside::warhammer
