#include "ui/warhammer/armies/reading_list.h"

#include "rules/warhammer/army/reading_report.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"
#include "ui/warhammer/armies/reading_dialog.h"

namespace tableside::warhammer {

ReadingList::ReadingList(ArmyShelf& shelf, const QString& title)
    : m_shelf(shelf)
{
    setObjectName(title);
    setLayout(column({new Label(title, TextSize::Lead, true)}));
}

void ReadingList::showAbilities(const QList<Ability>& abilities)
{
    m_abilities = abilities;
    while (m_buttons.size() < abilities.size()) {
        const int index = int(m_buttons.size());
        layout()->addWidget(m_buttons.emplace_back(new TapButton));
        // The dialog waits, so it opens only once the button has finished with its tap.
        connect(
            m_buttons.back(), &TapButton::clicked, this, [this, index] { correct(index); }, Qt::QueuedConnection);
    }
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < abilities.size());
        if (index >= abilities.size())
            continue;
        const Ability& ability = abilities[index];
        const bool isDoubtful = needsCorrection(ability, m_shelf.corrections());
        m_buttons[index]->setFace({.title = ability.name,
                                   .detail = readingInWords(ability, m_shelf.corrections()).toString(),
                                   .isWarning = isDoubtful,
                                   .icon = isDoubtful ? "unknown" : "check"});
    }
    setVisible(!abilities.isEmpty());
}

void ReadingList::correct(int index)
{
    if (index >= m_abilities.size())
        return;
    const Ability ability = m_abilities[index];
    if (const std::optional<Reading> reading = askForReading(this, ability, readingOf(ability, m_shelf.corrections())))
        m_shelf.correct(ability, *reading);
}

} // namespace tableside::warhammer
