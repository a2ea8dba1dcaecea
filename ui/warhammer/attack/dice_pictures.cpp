#include "ui/warhammer/attack/dice_pictures.h"

#include "ui/common/look/dice.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QPainter>

namespace tableside::warhammer {
namespace {

constexpr int faceSize = 36;

QFont needFont()
{
    return fontOf(TextSize::Figure);
}

} // namespace

DiceToRoll::DiceToRoll()
    : Drawing(tr("Dice to roll"))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(touchSize + 4);
    setMaximumHeight(84);
}

void DiceToRoll::showDice(int count)
{
    m_count = count;
    setAccessibleDescription(QString::number(count));
    setVisible(count > 0 && !isLargeText());
    update();
}

void DiceToRoll::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int mostDrawn = 15;
    const int drawn = m_count > mostDrawn ? 1 : m_count;
    const int size = std::min(height(), 2 * width() / std::max(1, 2 * drawn + (drawn - 1) / 5));
    QPainter painter(this);
    for (int die = 0; die < drawn; ++die)
        paintCube(painter, {die * size + die / 5 * (size / 2), (height() - size) / 2, size, size}, theme().ivory);
    if (m_count > mostDrawn)
        paintLine(painter, rect().adjusted(size + gap, 0, 0, 0), QString("× %1").arg(m_count), needFont(),
                  theme().text);
}

NeededFaces::NeededFaces()
    : Drawing(tr("Needs"))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void NeededFaces::showNeed(int need, int critical)
{
    m_need = need;
    m_critical = critical;
    setAccessibleDescription(QString("%1+").arg(need));
    setVisible(need > 0 && need <= 6);
    update();
}

QSize NeededFaces::sizeHint() const
{
    const QSize figure = naturalSize(QStringLiteral("4+"), needFont());
    return {figure.width() + gap + 6 * (faceSize + 2), figure.height()};
}

void NeededFaces::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintLine(painter, rect(), QString("%1+").arg(m_need), needFont(), theme().accent);
    for (int face = 1; face <= 6; ++face)
        paintDieFace(painter, {width() - (7 - face) * (faceSize + 2), (height() - faceSize) / 2, faceSize, faceSize},
                     face,
                     face < m_need        ? QColor()
                     : face >= m_critical ? theme().accent
                                          : theme().ivory);
}

StepRow::StepRow()
    : Drawing(tr("Rolled so far"))
{
}

void StepRow::showSteps(const QList<Step>& settled, const Text& now)
{
    const TextSize size = isLargeText() ? TextSize::Caption : TextSize::Body;
    m_faces.clear();
    Texts words;
    for (const Step& step : settled) {
        m_faces << Face{.title = step.summary.toString(),
                        .detail = step.heading.toString(),
                        .size = size,
                        .kind = Face::Kind::Tab,
                        .icon = "on"};
        words << Text::join({step.summary, step.heading});
    }
    m_faces << Face{.title = now.toString(), .isLit = true, .size = size, .icon = "dice"};
    setAccessibleDescription(Text::join(words << now, "\n").toString());
    updateGeometry();
    update();
}

int StepRow::cellWidth(int width) const
{
    return (width + gap / 2) / std::max(3, int(m_faces.size())) - gap / 2;
}

int StepRow::heightForWidth(int width) const
{
    int height = scaledWithText(48);
    for (const Face& face : m_faces)
        height = std::max(height, face.heightAt(cellWidth(width)));
    return height;
}

void StepRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int index = 0; index < m_faces.size(); ++index) {
        painter.save();
        painter.translate(QPoint(index * (cellWidth(width()) + gap / 2), 0));
        m_faces[index].paint(painter, {0, 0, cellWidth(width()), height()}, false, false);
        painter.restore();
    }
}

} // namespace tableside::warhammer
