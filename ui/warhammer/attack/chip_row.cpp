#include "ui/warhammer/attack/chip_row.h"

#include "presenters/warhammer/attack_words.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>

namespace tableside::warhammer {
namespace {

// An icon as well as the colour tells the three states apart.
Face chipFace(const Chip& chip)
{
    const TextSize size = isLargeText() ? TextSize::Caption : TextSize::Body;
    const Button button = chipButton(chip);
    if (chip.state == Chip::State::Unread)
        return {.title = button.label.toString(),
                .detail = button.result.toString(),
                .size = size,
                .kind = Face::Kind::Chip,
                .isWarning = true,
                .icon = "unknown"};
    Face face = Face::ofSwitch(button.label.toString(), button.isChosen, button.result.toString());
    face.size = size;
    face.icon = button.isChosen && !chip.isSwitch ? "check" : face.icon;
    return face;
}

} // namespace

ChipRow::ChipRow()
    : m_buttons(new TapGrid(TapGrid::Fit::Snug))

{
    setObjectName("chips");
    // Past two lines the chips scroll, so that the weapons keep their room.
    setLayout(column({scrollingPast(isLargeText() ? 76 : 132, column({m_buttons}))}));
    connect(m_buttons, &TapGrid::tapped, this, [this](int index) { emit tapped(QString(m_ids[index])); });
}

void ChipRow::showChips(const Chips& chips)
{
    m_ids.clear();
    QList<Face> faces;
    for (const Chip& chip : chips) {
        m_ids << chip.id;
        faces << chipFace(chip);
    }
    m_buttons->setFaces(faces);
    setVisible(!chips.isEmpty());
}

} // namespace tableside::warhammer
