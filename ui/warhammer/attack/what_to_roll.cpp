#include "ui/warhammer/attack/what_to_roll.h"

#include "rules/warhammer/attack/plan.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/warhammer/attack/dice_pictures.h"

#include <QGridLayout>

namespace tableside::warhammer {

WhatToRoll::WhatToRoll()
    : m_title(Label::heading())
{
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    grid->setColumnStretch(2, 1);
    const std::array names{tr("Hit"), tr("Wound"), tr("Save")};
    for (int roll = 0; roll < int(names.size()); ++roll) {
        m_lines[roll] = {Label::quiet({}, TextSize::Caption), new NeededFaces};
        Label* name = Label::oneLine(names[roll], TextSize::Lead, true);
        name->setMinimumSize(name->sizeHint().width(), m_lines[roll].faces->sizeHint().height());
        grid->setRowStretch(roll, 1);
        grid->addWidget(name, roll, 0);
        grid->addWidget(m_lines[roll].faces, roll, 1);
        grid->addWidget(m_lines[roll].why, roll, 2);
    }
    setLayout(column({m_title, {grid, 1}}, panelGap));
}

void WhatToRoll::showAttack(const Attack& attack)
{
    Reasons why;
    const Pool pool = poolOf(attack.weapons.front(), attack, &why);
    const int save = saveNeed(pool, pool.firstGroupOf(attack.target));
    m_title->setText(tr("What to roll: %1").arg(pool.weapon->name).toUpper());
    m_lines[0].faces->showNeed(pool.hit ? pool.hit->need : 0,
                               pool.hit && (pool.criticalsWound || pool.extraHits.most() > 0) ? pool.hit->critical
                                                                                              : impossible);
    m_lines[1].faces->showNeed(pool.wound.need, pool.criticalWoundsDiffer() ? pool.wound.critical : impossible);
    m_lines[2].faces->showNeed(save);
    const std::array reasons{why.hit, why.wound, why.save};
    for (size_t roll = 0; roll < reasons.size(); ++roll)
        m_lines[roll].why->setText(Text::join(reasons[roll], "; ").toString());
}

} // namespace tableside::warhammer
