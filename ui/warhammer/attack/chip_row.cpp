#include "ui/warhammer/attack/chip_row.h"

#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>

namespace tableside::warhammer {
namespace {

QString shortened(const Text& text, int longest)
{
    const QString words = text.toString();
    return words.size() > longest ? words.first(longest - 1) + u'…' : words;
}

// A sign as well as the colour tells the three states apart.
Face chipFace(const Chip& chip)
{
    if (chip.state == Chip::State::Unread)
        return {.title = "? " + shortened(chip.rule.name, 30),
                .detail = ChipRow::tr("Not understood"),
                .size = TextSize::Small};
    const bool isOn = chip.state == Chip::State::Applied;
    // A switch says what it asks, until a declaration has answered that.
    const bool asks = chip.isSwitch && !chip.condition.isEmpty() && !(isOn && !chip.rule.declared.isEmpty());
    const Text about = !chip.option.isEmpty() ? chip.option : asks ? chip.condition : chip.rule.holder;
    return {.title = (!isOn           ? "☐ "
                      : chip.isSwitch ? "☑ "
                                      : "✓ ") +
                     shortened(chip.summary(), 30),
            .detail = shortened(Text::join({chip.rule.name, about}, " · "), 32),
            .isLit = isOn,
            .size = TextSize::Small};
}

} // namespace

ChipRow::ChipRow()
    : m_buttons(new TapGrid(TapGrid::Fit::Snug))
    , m_area(scrolling(column({m_buttons})))
{
    setObjectName("chips");
    setLayout(column({m_area}));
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
    fitHeight();
}

// Past two lines the chips scroll, so that the weapons keep their room.
void ChipRow::fitHeight()
{
    setFixedHeight(m_ids.isEmpty() ? 0 : std::min(m_buttons->heightForWidth(width()), scaledWithText(112)));
}

void ChipRow::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

} // namespace tableside::warhammer
