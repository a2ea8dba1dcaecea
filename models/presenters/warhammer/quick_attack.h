#pragma once

#include "journal/journal.h"
#include "presenters/warhammer/attack_presenter.h"
#include "presenters/warhammer/side_view.h"

namespace tableside::warhammer {

// An attack with no battle set up: two lines, the odds, and the dice. The lines come back as they were left, and so
// do dice that were half rolled.
class QuickAttack
{
public:
    QuickAttack(Journal& journal, D6 d6);
    QuickAttack(const QuickAttack&) = delete;
    QuickAttack& operator=(const QuickAttack&) = delete;
    ~QuickAttack();

    // Call it when the saved armies may have changed.
    void loadArmies();
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue);

    // Reads the line and searches for its name. The odds wait for recalculate(), so that a key is answered at once.
    void type(Role role, const QString& text, qsizetype cursor);
    void recalculate();
    // "settle" ends the typing, "ask" opens a box by its key or closes it, and "save" keeps the line as a unit of that
    // name. The other actions are those of the side's buttons. It may refuse.
    void act(Role role, const QString& id, const QJsonValue& value = {});
    // "melee" and "eleventh" take a flag, and "correct" a reading for the chosen chip. "swap" and "keep" take nothing.
    // The other actions are the AttackPresenter's. It may refuse.
    void act(const QString& id, const QJsonValue& value = {});

    SideView view(Role role) const;
    const AttackSide& side(Role role) const { return m_sides[size_t(role)]; }
    const UnitFinder& finder() const { return m_finder; }
    const AttackPresenter& attack() const { return m_attack; }
    // It says what the lines still lack. While it is empty, attack() is about them.
    const Text& problem() const { return m_problem; }
    bool isMelee() const { return m_isMelee; }
    Edition edition() const;
    // A typed line's abilities and the attack's, for the rules to explain.
    QStringList subjects() const;
    bool canKeepLosses() const { return m_survivors.has_value(); }
    bool canSave(Role role) const;

private:
    struct Editing {
        int weapon = 0;
        QString asked;
        QJsonArray recent;
    };

    void actOnUnit(Role role, const QString& id, const QJsonValue& value);
    void remember(Role role);
    void saveAsUnit(Role role, const QString& name);
    void findAgain();
    void startAttack();
    QJsonObject linesDraft() const;
    void storeDraft();

    Journal& m_journal;
    UnitFinder m_finder;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::array<AttackSide, 2> m_sides;
    std::array<Editing, 2> m_editing;
    AttackPresenter m_attack;
    Text m_problem;
    bool m_isEleventh = false;
    bool m_isMelee = false;
    bool m_prefersMelee = false;
    bool m_isKindTapped = false; // The player has chosen Shoot or Fight for this very attacker.
    QString m_editionArmy;       // This army was the last to set the edition.
    QString m_targetIdentity;
    QJsonObject m_typedSituation;
    QJsonObject m_calculated; // These are the lines that the odds are for.
    QJsonObject m_stored;
    QJsonObject m_awaitedDice; // They were half rolled when the program stopped, and wait for their units.
    std::optional<Squad> m_survivors;
};

} // namespace tableside::warhammer
