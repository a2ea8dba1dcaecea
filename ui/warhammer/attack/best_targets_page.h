#pragma once

#include "presenters/warhammer/quick_attack.h"

#include <QWidget>

class QComboBox;

namespace tableside::warhammer {

class ProspectsModel;

// What each unit of one saved army can expect against each unit of another.
class BestTargetsPage : public QWidget
{
    Q_OBJECT

public:
    explicit BestTargetsPage(const QuickAttack& attack);

    // Lists the armies anew, and starts from those that the attack's lines name.
    void chooseArmies();
    void showProspects();

signals:
    void chosen(const UnitMatch& attacker, const UnitMatch& target);

private:
    UnitMatches unitsOf(Role role) const;

    const QuickAttack& m_attack;
    std::array<QComboBox*, 2> m_armies;
    ProspectsModel* m_prospects;
};

} // namespace tableside::warhammer
