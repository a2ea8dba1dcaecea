#include "ui/warhammer/battle/sheet_page.h"

#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/battle/unit_words.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>

namespace tableside::warhammer {

SheetPage::SheetPage()
    : m_title(new Label({}, TextSize::Large, true))
    , m_actions(new TapGrid(TapGrid::Fit::Snug))
    , m_words(new Label)
{
    setFocusPolicy(Qt::StrongFocus);
    setLayout(column({m_title,
                      {scrolling(column({m_actions, m_words, Item::space()})), 1},
                      row({TapButton::make({tr("Back")}, this, &SheetPage::closed),
                           TapButton::make({tr("Pin a note…")}, this, &SheetPage::noteWanted), Item::space()})}));
    connect(m_actions, &TapGrid::tapped, this, [this](int index) { emit chosen(UnitAction(m_offered[index])); });
}

void SheetPage::showSheet(const Battle& battle, const Piece* piece)
{
    m_offered = piece ? upkeepActions(battle, *piece) : UnitActions();
    QList<Face> faces;
    for (const UnitAction& action : std::as_const(m_offered))
        faces << Face{.title = action.label.toString(), .detail = action.result.toString(), .size = TextSize::Small};
    m_actions->setFaces(faces);
    m_title->setText(piece ? Text::join({piece->label(), marksOf(battle, *piece)}, " · ").toString()
                           : tr("Reminders for this phase"));
    m_words->setText(Text::join(piece ? sheetOf(battle, *piece) : phaseRemindersInFull(battle), "\n\n").toString());
}

} // namespace tableside::warhammer
