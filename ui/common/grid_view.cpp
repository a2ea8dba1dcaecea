#include "ui/common/grid_view.h"

#include "ui/common/cell_delegate.h"
#include "ui/common/look/text_block.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <numeric>

namespace tableside {
namespace {

QFont headingFont()
{
    return fontOf(TextSize::Caption, true);
}

class Headings : public QHeaderView
{
public:
    using QHeaderView::QHeaderView;

    int marginOf(int section) const { return isCentredAt(section) ? 2 : gap + 2; }

    QSize sizeHint() const override
    {
        if (orientation() == Qt::Vertical)
            return QHeaderView::sizeHint();
        int height = 0;
        for (int section = 0; section < count(); ++section)
            height = std::max(height, heightOf(section, sectionSize(section)));
        return {0, height + gap};
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const QPixmap mark = markOf(section);
        const bool isCentred = isCentredAt(section);
        QRect area = rect.adjusted(marginOf(section), (rect.height() - heightOf(section, rect.width())) / 2, -2, 0);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().line);
        painter->setFont(headingFont());
        painter->setPen(theme().quiet);
        if (mark.isNull())
            return paintWrapped(*painter, area, titleOf(section), isCentred);
        // A heading with a mark is a player's name.
        const int markWidth = int(mark.deviceIndependentSize().width()) + 4;
        area.setLeft(area.left() +
                     std::max(0, area.width() - markWidth - naturalSize(titleOf(section), headingFont()).width()) / 2);
        painter->drawPixmap(area.left(), rect.center().y() - markWidth / 2 + 2, mark);
        paintElided(*painter, area.adjusted(markWidth, 0, 0, 0), titleOf(section));
    }

private:
    bool isCentredAt(int section) const
    {
        const int alignment = model()->index(0, section).data(Qt::TextAlignmentRole).toInt();
        return orientation() == Qt::Horizontal && Qt::Alignment(alignment).testFlag(Qt::AlignHCenter);
    }

    QString titleOf(int section) const { return model()->headerData(section, orientation()).toString(); }
    QPixmap markOf(int section) const
    {
        return model()->headerData(section, orientation(), Qt::DecorationRole).value<QPixmap>();
    }
    int heightOf(int section, int width) const
    {
        const int unwrapped = naturalSize(titleOf(section), headingFont()).height();
        return markOf(section).isNull() ? wrappedHeight(titleOf(section), headingFont(), width - marginOf(section) - 2)
                                        : unwrapped;
    }
};

} // namespace

GridView::GridView(QAbstractItemModel* model, Players players, TextSize numbers, int wide)
    : m_cells(new CellDelegate(std::move(players), numbers, this))
    , m_wide(wide)
{
    setHorizontalHeader(new Headings(Qt::Horizontal));
    setVerticalHeader(new Headings(Qt::Vertical));
    setModel(model);
    setItemDelegate(m_cells);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(0);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->viewport()->setBackgroundRole(QPalette::Base);
    }
    setRowHeight(touchSize);
    connect(model, &QAbstractItemModel::modelReset, this, &GridView::fitColumns);
    connect(model, &QAbstractItemModel::dataChanged, this, &GridView::refitSoon);
    connect(model, &QAbstractItemModel::rowsInserted, this, &GridView::refitSoon);
    connect(model, &QAbstractItemModel::rowsRemoved, this, &GridView::refitSoon);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &GridView::refitSoon);
    connect(this, &GridView::clicked, this, &GridView::chosen);
}

void GridView::setRowHeight(int height)
{
    verticalHeader()->setDefaultSectionSize(height);
    refitSoon();
}

void GridView::fitHeight()
{
    m_fitsHeight = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitRows();
}

// Many cells change with one entry, and the table is fitted once for all of them. A hidden one waits until it is shown.
void GridView::refitSoon()
{
    if (isVisible() && !std::exchange(m_isRefitDue, true))
        QMetaObject::invokeMethod(
            this, [this] { fitColumns(); }, Qt::QueuedConnection);
}

std::pair<int, int> GridView::widthsOf(int column) const
{
    // Only the first and the last rows are measured, since a log may have thousands.
    constexpr int measured = 20;
    const bool hasMark = model()->headerData(column, Qt::Horizontal, Qt::DecorationRole).isValid();
    const QString title =
        horizontalHeader()->isHidden() || hasMark ? QString() : model()->headerData(column, Qt::Horizontal).toString();
    int least = std::max(touchSize, longestWordWidth(title, headingFont()) +
                                        static_cast<Headings*>(horizontalHeader())->marginOf(column) + 4);
    int natural = least;
    const int rows = model()->rowCount();
    for (int row = 0; row < rows; row = row == measured ? std::max(row + 1, rows - measured) : row + 1) {
        const QModelIndex index = model()->index(row, column);
        const int unwrapped = m_cells->sizeHint({}, index).width();
        natural = std::max(natural, unwrapped);
        if (unwrapped > least)
            least = std::max(least, m_cells->leastWidth(index));
    }
    return {least, std::max(least, std::min(natural + gap, scaledWithText(320)))};
}

int GridView::leastWidth() const
{
    int width = 2 * frameWidth();
    for (int column = 0; column < model()->columnCount(); ++column)
        width += widthsOf(column).first;
    return width;
}

// Every column gets its least. What is left goes first to those that would wrap, and then to the wide one, or to all.
void GridView::fitColumns()
{
    m_isRefitDue = false;
    QList<int> widths;
    QList<int> wanted;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const auto [least, natural] = widthsOf(column);
        widths << least;
        wanted << natural - least;
    }
    const int room = viewport()->width() - std::reduce(widths.begin(), widths.end());
    const int allWanted = std::reduce(wanted.begin(), wanted.end());
    int spare = std::max(0, room);
    for (int column = 0; column < widths.size(); ++column) {
        const int extra = room >= allWanted ? wanted[column] : room <= 0 ? 0 : wanted[column] * room / allWanted;
        widths[column] += extra;
        spare -= extra;
    }
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column] + (column == m_wide ? spare
                                                 : m_wide < 0     ? spare / int(widths.size())
                                                                  : 0));
    if (!horizontalHeader()->isHidden() && horizontalHeader()->height() != horizontalHeader()->sizeHint().height())
        updateGeometries();
    fitRows();
}

// Only the rows in view are measured.
void GridView::fitRows()
{
    const bool staysAtEnd =
        verticalScrollBar()->value() > 0 && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    for (int row = m_fitsHeight ? 0 : std::max(0, rowAt(0));
         row < model()->rowCount() && (m_fitsHeight || rowViewportPosition(row) < viewport()->height()); ++row) {
        int height = verticalHeader()->defaultSectionSize();
        for (int column = 0; column < model()->columnCount(); ++column)
            height = std::max(height, m_cells->heightAt(columnWidth(column), model()->index(row, column)));
        if (!verticalHeader()->isHidden())
            height = std::max(height, wrappedHeight(model()->headerData(row, Qt::Vertical).toString(), headingFont(),
                                                    verticalHeader()->width() - 14));
        QTableView::setRowHeight(row, height);
    }
    if (m_fitsHeight)
        setFixedHeight((horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()) +
                       verticalHeader()->length() + 2 * frameWidth());
    else if (staysAtEnd)
        scrollToBottom();
}

void GridView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    refitSoon();
}

void GridView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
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

} // namespace tableside
