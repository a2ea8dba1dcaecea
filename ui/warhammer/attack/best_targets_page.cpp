#include "ui/warhammer/attack/best_targets_page.h"

#include "tables/warhammer/prospects_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QComboBox>
#include <QHeaderView>

namespace tableside::warhammer {

BestTargetsPage::BestTargetsPage(const QuickAttack& attack)
    : m_attack(attack)
    , m_armies{new QComboBox, new QComboBox}
    , m_prospects(new ProspectsModel(this))
{
    auto* view = new GridView(m_prospects, {}, TextSize::Body, -1);
    view->setAccessibleName(tr("Best targets"));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->verticalHeader()->setFixedWidth(scaledWithText(220));
    view->verticalHeader()->show();
    connect(view, &GridView::chosen, this, [this](const QModelIndex& index) {
        emit chosen(unitsOf(Role::Attacker).value(index.row()), unitsOf(Role::Target).value(index.column()));
    });
    const auto titled = [this](const QString& side, QComboBox* box) {
        box->setAccessibleName(tr("%1: army").arg(side));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, &BestTargetsPage::showProspects);
        return column({Label::heading(side), box});
    };
    setLayout(
        column({row({{titled(tr("Attacker"), m_armies[0]), 1}, {titled(tr("Target"), m_armies[1]), 1}}),
                Label::quiet(tr("The points that each unit can expect to destroy, in the open and at full range. A "
                                "target with no points counts as 100. Tap one to open that attack.")),
                {view, 1}}));
}

void BestTargetsPage::chooseArmies()
{
    for (const Role role : {Role::Attacker, Role::Target}) {
        QComboBox* box = m_armies[size_t(role)];
        const UnitMatch* named = m_attack.side(role).match();
        const QVariant wanted = named && named->army ? named->armyUuid : box->currentData();
        box->clear();
        for (const SavedArmy& saved : m_attack.finder().armies())
            box->addItem(saved.army.name, saved.uuid);
        const int found = box->findData(wanted);
        box->setCurrentIndex(found >= 0 ? found : std::min(int(role), box->count() - 1));
    }
}

UnitMatches BestTargetsPage::unitsOf(Role role) const
{
    return m_attack.finder().ofArmy(m_armies[size_t(role)]->currentData().toString());
}

void BestTargetsPage::showProspects()
{
    const Edition edition = m_attack.edition();
    const auto squadsOf = [&](Role role) {
        return mapped(unitsOf(role), [](const UnitMatch& unit) { return Squad(unit.army, unit.units); });
    };
    const auto fighters = [&](Role role) {
        const Army army = m_attack.finder().armies().value(m_armies[size_t(role)]->currentIndex()).army;
        return fightersOf(squadsOf(role), edition, m_attack.finder().rulesOf(army));
    };
    m_prospects->showProspects(
        squadsOf(Role::Attacker), squadsOf(Role::Target),
        prospectsOf(fighters(Role::Attacker), fighters(Role::Target), m_attack.isMelee(), edition));
}

} // namespace tableside::warhammer
