#include "ui/warhammer/attack/chip_row.h"

#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>

namespace tableside::warhammer {
namespace {

// An icon as well as the colour tells the three states apart.
Face chipFace(const Chip& chip)
{
    const TextSize size = isLargeText() ? TextSize::Caption : TextSize::Body;
    if (chip.state == Chip::State::Unread)
        return {.title = chip.rule.name.toString(),
                .detail = ChipRow::tr("Not understood"),
                .size = size,
                .kind = Face::Kind::Chip,
                .isWarning = true,
                .icon = "unknown"};
    const bool isOn = chip.state == Chip::State::Applied;
    // A switch says what it asks, until a declaration has answered that. A tap shows a long condition whole.
    constexpr int longestCondition = 60;
    const bool asks = chip.isSwitch && !chip.condition.isEmpty() && !(isOn && !chip.rule.declared.isEmpty()) &&
                      chip.condition.toString().size() <= longestCondition;
    const Text about = !chip.option.isEmpty() ? chip.option : asks ? chip.condition : chip.rule.holder;
    Face face = Face::ofSwitch(chip.summary().toString(), isOn, Text::join({chip.rule.name, about}, " · ").toString());
    face.size = size;
    face.icon = isOn && !chip.isSwitch ? "check" : face.icon;
    return face;
}

} // namespace

ChipRow::ChipRow()
    : m_buttons(new TapGrid(TapGrid::Fit::Snug))

{
    setObjectName("chips");
    // Past two lines the chips scroll, so that the weapons keep their room.
    setLayout(column({scrollingPast(isLargeText() ? 76 : 112, column({m_buttons}))}));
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
