#include "ui/common/cell_delegate.h"

#include "tables/roles.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/picture.h"
#include "ui/common/look/text_block.h"

#include <QPainter>

namespace tableside {
namespace {

constexpr int numberPadding = 4;

} // namespace

struct CellDelegate::Contents {
    QString text;
    QString subtitle;
    QString picture;
    std::optional<Mark> mark;
    bool isNumber = false;
    bool isName = false;
    QFont font;

    int leadSize() const
    {
        return picture.startsWith(u"emblem") ? touchSize : mark || !picture.isEmpty() ? font.pixelSize() + 4 : 0;
    }
    int left() const { return isNumber ? numberPadding : gap + 2 + (leadSize() > 0 ? leadSize() + gap : 0); }
    int margins() const { return left() + numberPadding; }
    int textHeight(int room) const
    {
        return isName ? naturalSize(text, font).height() : wrappedHeight(text, font, room);
    }
};

CellDelegate::CellDelegate(Players players, TextSize numbers, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_players(std::move(players))
    , m_numberFont(fontOf(numbers, numbers > TextSize::Body))
    , m_textFont(fontOf(numbers > TextSize::Title ? TextSize::Title : std::min(numbers, TextSize::Lead),
                        numbers > TextSize::Body))
{
}

CellDelegate::Contents CellDelegate::contentsOf(const QModelIndex& index) const
{
    Contents cell{index.data().toString(), index.data(SubtitleRole).toString(), index.data(PictureRole).toString()};
    cell.isNumber = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()).testFlag(Qt::AlignHCenter);
    cell.font = cell.isNumber ? m_numberFont : m_textFont;
    if (const QVariant seat = index.data(SeatRole); seat.isValid() && seat.toInt() < m_players.count()) {
        cell.mark = Mark::of(m_players, seat.toInt());
        cell.isName = cell.text == m_players.name(seat.toInt());
    }
    return cell;
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const Contents cell = contentsOf(index);
    const int text = cell.isNumber ? tabularWidth(cell.text, cell.font) : naturalSize(cell.text, cell.font).width();
    return {std::max(text, naturalSize(cell.subtitle, m_smallFont).width()) + cell.margins() + 2, touchSize};
}

int CellDelegate::leastWidth(const QModelIndex& index) const
{
    const Contents cell = contentsOf(index);
    // Bold names are read across the table, so they keep about eight letters, and others five.
    const int forName = (cell.font.bold() ? 9 : 6) * cell.font.pixelSize() / 2;
    const int text = cell.isName ? std::min(forName, naturalSize(cell.text, cell.font).width())
                                 : longestWordWidth(cell.text, cell.font);
    return std::max(text, longestWordWidth(cell.subtitle, m_smallFont)) + cell.margins();
}

int CellDelegate::heightAt(int width, const QModelIndex& index) const
{
    const Contents cell = contentsOf(index);
    const int room = width - cell.margins();
    return cell.textHeight(room) + wrappedHeight(cell.subtitle, m_smallFont, room) + 4;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& colours = theme();
    const Contents cell = contentsOf(index);
    const QRect& rect = option.rect;
    const auto emphasis = Emphasis(index.data(EmphasisRole).toInt());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || emphasis == Emphasis::Current)
        painter->fillRect(rect, isSelected ? colours.accent : colours.deep);
    else if (const double heat = index.data(HeatRole).toDouble(); heat > 0)
        painter->fillRect(rect, blended(colours.panel, colours.accent, 0.22 * heat));
    if (emphasis == Emphasis::Current && index.column() == 0)
        painter->fillRect(rect.left(), rect.top(), 4, rect.height(), colours.accent);
    if (index.row() > 0)
        painter->fillRect(rect.left(), rect.top(), rect.width(), 1, colours.line);

    const QRect lead(rect.left() + gap + 2, rect.center().y() - cell.leadSize() / 2 + 1, cell.leadSize(),
                     cell.leadSize());
    if (!cell.picture.isEmpty())
        paintPicture(*painter, lead, cell.picture);
    else if (cell.mark)
        cell.mark->paint(*painter, lead);

    QRect area = rect.adjusted(cell.left(), 0, -numberPadding, 0);
    const int textHeight = cell.textHeight(area.width());
    area.setTop(area.top() +
                (area.height() - textHeight - wrappedHeight(cell.subtitle, m_smallFont, area.width())) / 2);
    painter->setFont(cell.font);
    painter->setPen(isSelected                        ? colours.on
                    : emphasis == Emphasis::Faded     ? colours.quiet
                    : index.data(AccentRole).toBool() ? colours.accent
                                                      : colours.text);
    if (const int spare = area.width() - tabularWidth(cell.text, cell.font);
        cell.isNumber && spare >= 0 && !cell.text.contains(u'\n'))
        paintTabular(*painter, area.topLeft() + QPoint(spare / 2, 0), cell.text);
    else
        (cell.isName ? paintElided : paintWrapped)(*painter, area, cell.text, cell.isNumber);
    painter->setFont(m_smallFont);
    painter->setPen(isSelected ? colours.on : emphasis == Emphasis::Warning ? colours.warn : colours.quiet);
    paintWrapped(*painter, area.adjusted(0, textHeight, 0, 0), cell.subtitle, cell.isNumber);

    if (option.state.testFlag(QStyle::State_HasFocus) && !isSelected) {
        painter->setPen(QPen(colours.text, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(rect.adjusted(1, 1, -1, -1));
    }
}

} // namespace tableside
