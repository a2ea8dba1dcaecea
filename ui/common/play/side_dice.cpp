#include "ui/common/play/side_dice.h"

#include "ui/common/look/dice.h"
#include "ui/common/look/icon.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QPainter>

namespace tableside {
namespace {

constexpr int smallestCube = 36;

QFont rollFont()
{
    return fontOf(isLargeText() ? TextSize::Title : TextSize::Figure, true);
}

} // namespace

SideDice::SideDice(Players players)
    : Drawing({})
    , m_players(std::move(players))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void SideDice::showSide(const DiceSide& side)
{
    m_side = side;
    Texts words{side.roll};
    for (const DiceSide::Reason& reason : side.reasons)
        words << Text::tr("%1: %2").with(reason.source, reason.effect);
    setAccessibleName(side.title.toString());
    setAccessibleDescription(Text::join(words).toString());
    updateGeometry();
    update();
}

int SideDice::headingHeight() const
{
    return gap + scaledWithText(28) + naturalSize(m_side.roll.toString(), rollFont()).height();
}

int SideDice::columnWidth(int width) const
{
    return (width - gap) / int(std::max<qsizetype>(1, m_side.reasons.size()));
}

int SideDice::wordsHeight(int width) const
{
    int height = 0;
    for (const DiceSide::Reason& reason : m_side.reasons)
        height = std::max(
            height, wrappedHeight(reason.source.toString(), fontOf(TextSize::Caption, true), columnWidth(width) - 4) +
                        wrappedHeight(reason.effect.toString(), fontOf(TextSize::Caption), columnWidth(width) - 4));
    return height + gap;
}

int SideDice::heightForWidth(int width) const
{
    return headingHeight() + smallestCube + gap + wordsHeight(width);
}

void SideDice::paintEvent(QPaintEvent* /*event*/)
{
    if (m_side.reasons.isEmpty())
        return;
    QPainter painter(this);
    const Mark mark = Mark::of(m_players, m_side.seat);
    Plate{theme().panel, answerRadius}.paint(painter, rect());
    const QRect title(panelPadding, gap, width() - 2 * panelPadding, scaledWithText(28));
    mark.paint(painter, {title.left(), title.center().y() - iconSize() / 2, iconSize(), iconSize()});
    paintLine(painter, title.adjusted(iconSize() + gap, 0, 0, 0), m_side.title.toString(), fontOf(TextSize::Lead, true),
              theme().text);
    paintLine(painter, {QPoint(title.left(), title.bottom()), QPoint(title.right(), headingHeight())},
              m_side.roll.toString(), rollFont(), theme().text);

    const int room = height() - headingHeight() - wordsHeight(width());
    const int mostDice = std::max(1, std::ranges::max(m_side.reasons, {}, &DiceSide::Reason::dice).dice);
    const int size = std::clamp(std::min(room - gap, (columnWidth(width()) - 4) / mostDice), smallestCube, 92);
    QRect column(gap / 2, headingHeight() + (room - size) / 2, columnWidth(width()), size);
    for (const DiceSide::Reason& reason : std::as_const(m_side.reasons)) {
        const QRect first(column.center().x() - size * std::max(1, reason.dice) / 2, column.top(), size, size);
        for (int die = 0; die < reason.dice; ++die)
            paintCube(painter, first.translated(die * size, 0), mark.colour);
        if (reason.dice == 0) {
            Plate{theme().ivory, size / 2, theme().edge}.paint(painter, first);
            QFont font = fontOf(TextSize::Figure);
            font.setPixelSize(size * 9 / 20);
            paintLine(painter, first, Text::signedNumber(reason.bonus).toString(), font, theme().ink, Qt::AlignHCenter);
        }
        QRect words = column.adjusted(2, size + gap / 2, -2, 0);
        for (const bool isSource : {true, false}) {
            const QString text = (isSource ? reason.source : reason.effect).toString();
            painter.setFont(fontOf(TextSize::Caption, isSource));
            painter.setPen(isSource ? theme().text : theme().quiet);
            paintWrapped(painter, words, text, true);
            words.translate(0, wrappedHeight(text, painter.font(), words.width()));
        }
        column.translate(column.width(), 0);
    }
}

} // namespace tableside
