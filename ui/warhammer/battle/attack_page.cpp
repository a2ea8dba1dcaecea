#include "ui/warhammer/battle/attack_page.h"

#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/battle/unit_words.h"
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
                                        [this] { emit rolledByHand(entry()); }),
                        m_split}))))
{

    setLayout(column({m_title, {m_panel, 1}}));
    connect(m_split, &SwitchRow::edited, this, &AttackPage::settleHazards);
    connect(m_panel, &AttackPanel::resolved, this, [this](const Outcome& outcome) {
        QList<int> losses;
        for (size_t group = 0; group < outcome.casualties.target().groups.size(); ++group)
            losses << outcome.casualties.lostBy(int(group));
        auto attack = read<MakeAttack>(Reader(entry()), *m_battle);
        attack.hazards = outcome.hazardsFailed;
        emit rolled(merged(entryOf(withLosses(attack, losses)), entry()));
    });
}

QJsonObject AttackPage::entry() const
{
    return merged(merged(m_draft, m_split->value()), {{"options", m_panel->options()}});
}

void AttackPage::settleHazards()
{
    m_panel->holdHazards(holdsHazards(read<MakeAttack>(Reader(entry()), *m_battle)));
}

void AttackPage::start(const Battle& battle, const QJsonObject& draft)
{
    m_battle = battle;
    m_draft = draft;
    const Piece& piece = *battle.find(draft["unit"].toString());
    const Piece& target = *battle.find(draft["target"].toString());
    const Text warning = Text::join({whyNotGoFor(battle, piece, target), cautionAbout(battle, target)}, " ");
    m_title->setText((tr("%1 into %2.").arg(piece.label(), target.label()) + u' ' + warning.toString()).trimmed());
    m_title->setColour(warning.isEmpty() ? theme().text : theme().warning);
    m_split->offer(fieldsOf(MakeAttack{battle}, &MakeAttack::isSplit));
    m_split->setValue({});
    m_panel->showMatchup(matchupIn(battle, piece, target), knownOptions(battle, piece, target));
    settleHazards();
}

bool AttackPage::follow(const Battle& battle)
{
    if (battle.round != m_battle->round || battle.active != m_battle->active || battle.phase != m_battle->phase)
        return false;
    bool isAltered = false;
    for (const char* key : {"unit", "target"}) {
        const Piece* now = battle.find(m_draft[key].toString());
        if (!now)
            return false;
        const Piece& before = *m_battle->find(now->id);
        const auto hasChanged = [&](Status status) { return now->is(status) != before.is(status); };
        if (now->squad.woundsLeft() != before.squad.woundsLeft() || now->fired != before.fired ||
            hasChanged(Status::Shot) || hasChanged(Status::Fought) || hasChanged(Status::Overwatching))
            return false;
        isAltered = isAltered || now->engagedWith != before.engagedWith || hasChanged(Status::GoneToGround) ||
                    hasChanged(Status::Smoked) || hasChanged(Status::Challenging);
    }
    if (isAltered)
        start(battle, QJsonObject(m_draft));
    return true;
}

void AttackPage::focusInEvent(QFocusEvent* /*event*/)
{
    (m_panel->isRolling() ? m_panel->currentWidget() : m_panel)->setFocus();
}

void AttackPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_C && m_split->isVisible())
        emit rolledByHand(entry());
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
