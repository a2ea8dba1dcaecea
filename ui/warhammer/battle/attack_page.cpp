#include "ui/warhammer/battle/attack_page.h"

#include "ui/common/forms/switch_row.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/warhammer/attack/attack_panel.h"

#include <QKeyEvent>

namespace tableside::warhammer {

AttackPage::AttackPage()
    : m_title(new Label({}, TextSize::Body, true))
    , m_split(new SwitchRow)
    , m_panel(new AttackPanel(
          widgetOf(row({TapButton::make({tr("Back")}, this, &AttackPage::abandoned),
                        TapButton::make({.title = tr("Casualties only"), .key = "C", .size = TextSize::Small}, this,
                                        [this] { emit rolledByHand(m_attack.value().entry()); }),
                        m_split}))))
{

    setLayout(column({m_title, {m_panel, 1}}));
    connect(m_split, &SwitchRow::edited, this, [this] { m_attack.value().setSplit(!m_split->value().isEmpty()); });
    connect(m_panel, &AttackPanel::resolved, this, [this](const Outcome& outcome, const std::array<bool, 2>& rerolls) {
        emit entered(m_attack.value().entryWith(outcome, rerolls));
    });
    connect(m_panel, &AttackPanel::corrected, this, [this](const Ability& ability, const Reading& reading) {
        emit entered(m_attack.value().correction(ability, reading));
    });
}

void AttackPage::start(const Battle& battle, const QJsonObject& draft)
{
    m_attack.emplace(m_panel->presenter(), battle, draft);
    m_split->offer(fieldsOf(MakeAttack{battle}, &MakeAttack::isSplit));
    m_split->setValue({});
    redraw();
}

bool AttackPage::follow(const Battle& battle)
{
    const bool carriesOn = m_attack.value().follow(battle);
    if (carriesOn)
        redraw();
    return carriesOn;
}

void AttackPage::redraw()
{
    const Text warning = m_attack.value().warning();
    m_title->setText(Text::join({m_attack.value().title(), warning}, " ").toString());
    m_title->setColour(warning.isEmpty() ? theme().text : theme().warning);
    m_panel->redraw();
}

void AttackPage::focusInEvent(QFocusEvent* /*event*/)
{
    (m_panel->isRolling() ? m_panel->currentWidget() : m_panel)->setFocus();
}

void AttackPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_C && m_split->isVisible())
        emit rolledByHand(m_attack.value().entry());
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
