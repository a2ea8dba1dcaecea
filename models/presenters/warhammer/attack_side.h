#pragma once

#include "presenters/warhammer/unit_finder.h"
#include "rules/warhammer/squad/matchup.h"
#include "rules/warhammer/typed/typed_line.h"

namespace tableside::warhammer {

// The attacker or the target of a quick attack: a line of text, and the squad that it stands for.
class AttackSide
{
public:
    // What a player has tapped in beside a unit's name.
    struct Extras {
        QString leaderId;
        QMap<QString, int> wargear;
        int woundsLost = 0;
    };

    // The side as the rules take it.
    struct Mustered {
        Squad fresh;
        Squad squad; // This one has taken its losses.
        QList<Squad> friends;
        ArmyRules rules;
        QList<int> sizes;
        QList<Wargear> wargear;
    };

    AttackSide(Role role, const UnitFinder& finder);

    // A name stands for its best match until one is picked. It stays picked while its name is in the line.
    void type(const QString& text);
    void pick(const UnitMatch& match);
    // Picks the best match, which puts its whole name in the line.
    void settle();
    // A target's line also takes the keywords that the attacker's weapons ask about.
    void allowKeywords(const QStringList& keywords);
    // Call it when the finder has changed.
    void findAgain();
    void setExtras(const Extras& extras);
    // Puts what an attack has left of the squad in its place.
    void keep(const Squad& hurt);
    void swapWith(AttackSide& other);

    const TypedLine& line() const { return m_line; }
    const QStringList& keywords() const { return m_keywords; }
    const UnitFinder& finder() const { return *m_finder; }
    const UnitMatches& matches() const { return m_matches; }
    const UnitMatch* match() const { return m_matches.isEmpty() ? nullptr : &m_matches.front(); }
    bool isPicked() const { return m_picked.has_value(); }
    // It is the same for every typed profile, and empty while the line stands for nothing.
    QString identity() const;
    Extras extras() const { return m_extras.value(identity()); }

    // It says why the line stands for no squad, and is empty if it stands for one.
    const Text& problem() const { return m_problem; }
    // Refuses if there is a problem. `isMelee` is for a typed weapon that does not say.
    const Mustered& mustered(bool isMelee = false) const;

    QJsonObject draft() const;
    void restore(const QJsonObject& draft);

private:
    void read(const QString& text);
    Mustered muster(bool isMelee) const;

    Role m_role;
    const UnitFinder* m_finder;
    QStringList m_keywords;
    TypedLine m_line;
    Text m_problem;
    UnitMatches m_matches;
    std::optional<UnitMatch> m_picked;
    QString m_awaitedId; // A restored line may name a datasheet before the catalogues have been opened.
    QString m_awaitedName;
    QHash<QString, Extras> m_extras;
    mutable QString m_musteredFrom;
    mutable Mustered m_mustered;
};

// The two sides with their own rules and those of their lines.
Matchup matchupOf(const AttackSide& attacker, const AttackSide& target, const Edition& edition, bool isMelee);

// Whether the attacker must fight or must shoot, by its line or for lack of other weapons. None if it can do either.
std::optional<bool> mustFight(const AttackSide& attacker);

// Lists the keywords that the attacker's Anti weapons name.
QStringList keywordsAskedBy(const AttackSide& attacker);

} // namespace tableside::warhammer
