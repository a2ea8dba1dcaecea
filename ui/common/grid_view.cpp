#include "ui/common/grid_view.h"

#include "tables/roles.h"
#include "ui/common/label.h"
#include "ui/common/mark.h"
#include "ui/common/text_block.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace tableside {
namespace {

QFont scaledFont(QFont font, double share)
{
    font.setPixelSize(std::max(1, int(font.pixelSize() * share)));
    return font;
}

// A number that is cut short would be another number, so its type shrinks first.
QFont fontToFit(const QString& text, const QFont& font, int width)
{
    const int natural = naturalSize(text, font).width();
    return natural <= width ? font : scaledFont(font, std::max(0.5, double(width - 4) / natural));
}

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(Players players, TextSize numbers, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_players(std::move(players))
        , m_numberFont(fontOf(numbers, numbers > TextSize::Body))
        , m_textFont(fontOf(std::min(numbers, TextSize::Large), numbers > TextSize::Body))
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const auto emphasis = Emphasis(index.data(EmphasisRole).toInt());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected || emphasis == Emphasis::Current || emphasis == Emphasis::Warning)
            painter->fillRect(option.rect, isSelected                      ? colours.accent
                                           : emphasis == Emphasis::Current ? colours.accentWash
                                                                           : colours.warningWash);
        if (const double heat = index.data(HeatRole).toDouble(); heat > 0) {
            QColor tint = colours.heat;
            tint.setAlphaF(float(heat));
            painter->fillRect(option.rect, tint);
        }
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, colours.window);

        const auto alignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt());
        const bool isNumber = alignment.testFlag(Qt::AlignHCenter);
        QRect area = isNumber ? option.rect : option.rect.adjusted(gap, 0, -gap / 2, 0);
        if (const QVariant seat = index.data(SeatRole); seat.isValid() && seat.toInt() < m_players.count()) {
            Mark::of(m_players, seat.toInt())
                .paint(*painter, {area.left(), area.center().y() - markSize / 2, markSize, markSize});
            area.setLeft(area.left() + markSize + gap);
        }
        const QString subtitle = index.data(SubtitleRole).toString();
        const QString text = index.data().toString();
        const QFont& usual = isNumber ? m_numberFont : m_textFont;
        const QFont font = isNumber                                           ? fontToFit(text, usual, area.width())
                           : naturalSize(text, usual).width() <= area.width() ? usual
                                                                              : m_tightFont;
        const QFont smallFont = isNumber ? fontToFit(subtitle, m_smallFont, area.width()) : m_smallFont;
        const int textHeight = naturalSize(text, font).height();
        const int subtitleHeight = naturalSize(subtitle, smallFont).height();
        area.setTop(area.top() + (area.height() - textHeight - subtitleHeight) / 2);

        const auto drawLine = [&](const QString& line, const QFont& lineFont, const QColor& colour, int height) {
            painter->setFont(lineFont);
            painter->setPen(isSelected ? colours.onAccent : colour);
            paintElided(*painter, area, line, isNumber);
            area.setTop(area.top() + height);
        };
        drawLine(text, font, emphasis == Emphasis::Faded ? colours.quietText : colours.text, textHeight);
        if (!subtitle.isEmpty())
            drawLine(subtitle, smallFont, emphasis == Emphasis::Warning ? colours.warning : colours.quietText,
                     subtitleHeight);
        if (option.state.testFlag(QStyle::State_HasFocus) && !isSelected) {
            painter->setPen(colours.accent);
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const int text = std::max(naturalSize(index.data().toString(), m_numberFont).width(),
                                  naturalSize(index.data(SubtitleRole).toString(), m_smallFont).width());
        return {text + (index.data(SeatRole).isValid() ? markSize + gap : 0) + 3 * gap / 2, touchSize};
    }

private:
    static constexpr int markSize = 20;

    Players m_players;
    QFont m_numberFont;
    QFont m_textFont;
    QFont m_tightFont = fontOf(TextSize::Body); // This is for text that would be cut short.
    QFont m_smallFont = fontOf(TextSize::Small);
};

} // namespace

GridView::GridView(QAbstractItemModel* model, Players players, TextSize numbers, int wide)
    : m_wide(wide)
{
    setModel(model);
    setItemDelegate(new CellDelegate(std::move(players), numbers, this));
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setRowHeight(touchSize);
    horizontalHeader()->setFont(fontOf(TextSize::Small));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    connect(model, &QAbstractItemModel::modelReset, this, &GridView::fitColumns);
    connect(this, &GridView::clicked, this, &GridView::chosen);
    fitColumns();
}

void GridView::setRowHeight(int height)
{
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(std::max(height, scaledWithText(height)));
}

void GridView::fitHeight()
{
    const int heading = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(heading + model()->rowCount() * verticalHeader()->defaultSectionSize());
}

void GridView::fitColumns()
{
    const int roomForThreeDigits = scaledWithText(54);
    constexpr int widestColumn = 320;
    constexpr int roomForAName = 105;
    const QFont heading = fontOf(TextSize::Small);
    QList<int> widths(model()->columnCount());
    for (int column = 0; column < widths.size(); ++column) {
        horizontalHeader()->setSectionResizeMode(column, column == m_wide ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (column == m_wide)
            continue;
        const int title =
            m_squeezes ? naturalSize(model()->headerData(column, Qt::Horizontal).toString(), heading).width() + gap
                       : horizontalHeader()->sectionSizeHint(column);
        widths[column] = std::clamp(std::max(sizeHintForColumn(column), title), roomForThreeDigits, widestColumn);
    }
    const int room = width() - scaledWithText(roomForAName);
    const int wanted = std::accumulate(widths.begin(), widths.end(), 0);
    const double share = m_squeezes && isVisible() && wanted > room ? std::max(0.5, double(room) / wanted) : 1;
    if (m_squeezes)
        horizontalHeader()->setFont(scaledFont(heading, share));
    for (int column = 0; column < widths.size(); ++column) {
        if (column != m_wide)
            setColumnWidth(column, int(widths[column] * share));
    }
}

void GridView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (m_squeezes && event->size().width() != event->oldSize().width())
        fitColumns();
}

void GridView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (m_squeezes)
        fitColumns();
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentIndex().isValid())
        emit chosen(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

bool GridView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString whole = (index.data().toString() + u'\n' + index.data(SubtitleRole).toString()).trimmed();
    const bool isCut = index.isValid() && sizeHintForIndex(index).width() > columnWidth(index.column());
    QToolTip::showText(help->globalPos(), isCut ? asHtml(whole) : QString(), this);
    return true;
}

} // namespace tableside
