#include "ui/steam/goods_board.h"

#include "rules/core/chance.h"
#include "rules/steam/display.h"
#include "ui/common/label.h"
#include "ui/common/look/picture.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace tableside::steam {
namespace {

// A row of cities and their three places, then a row of new cities and their two.
constexpr int newCityRow = 4;
constexpr int boardRows = 7;
constexpr int cubePictureRole = Qt::UserRole;
constexpr int cubeCaptionRole = Qt::UserRole + 1;

std::optional<Place> placeInCell(int row, int column)
{
    if (row > 0 && row < newCityRow)
        return Place{column, row - 1};
    const std::optional<int> city = newCityUnder(column);
    return row > newCityRow && city ? std::optional(Place{*city, row - newCityRow - 1}) : std::nullopt;
}

// A picture or a die's number, with a line of small type beneath.
class GoodsCellPainter : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        const bool isDarkHeading = index.row() == 0 && index.column() >= cityColumns / 2;
        const bool isPlace = index.flags().testFlag(Qt::ItemIsSelectable);
        if (isPlace || index.row() == 0) {
            const bool isSelected = option.state.testFlag(QStyle::State_Selected);
            Plate{isSelected      ? colours.deep
                  : isPlace       ? colours.raised
                  : isDarkHeading ? colours.ink
                                  : colours.ivory,
                  tagRadius,
                  isSelected ? colours.accent
                  : isPlace  ? QColor()
                             : colours.edge,
                  isSelected ? 2 : 1}
                .paint(*painter, cell);
        }
        const QColor ink = index.row() > 0 ? colours.text : isDarkHeading ? colours.ivory : colours.ink;
        const QString words = index.data().toString();
        const QString drawing = index.data(cubePictureRole).toString();
        const QString caption = index.data(cubeCaptionRole).toString();
        const QFont font = isPlace ? fontOf(TextSize::Caption) : fontOf(TextSize::Body, true);
        // The second line is the first thing to go. The tooltip still has it.
        const QSize captionSize = naturalSize(caption, fontOf(TextSize::Caption));
        const bool hasCaption = captionSize.width() <= cell.width() &&
                                captionSize.height() + naturalSize(words, font).height() <= cell.height();
        QRect above = cell.adjusted(0, 0, 0, hasCaption ? -captionSize.height() : 0);
        if (hasCaption)
            paintLine(*painter, cell.adjusted(0, above.height(), 0, 0), caption, fontOf(TextSize::Caption), ink,
                      Qt::AlignHCenter);
        if (!drawing.isEmpty()) {
            const int size =
                std::clamp(std::min(above.height() - 2, cell.width() - naturalSize(words, font).width() - 6), 12, 34);
            const int left = (cell.width() - size - naturalSize(words, font).width()) / 2;
            paintPicture(*painter, {cell.left() + left, above.center().y() - size / 2 + 1, size, size}, drawing);
            above.setLeft(cell.left() + left + size + 1);
        }
        paintLine(*painter, above, words, font, ink, drawing.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft);
    }
};

} // namespace

GoodsBoard::GoodsBoard()
    : m_cells(new QStandardItemModel(boardRows, cityColumns, this))
{
    for (int row = 0; row < boardRows; ++row) {
        for (int column = 0; column < cityColumns; ++column) {
            auto* cell = new QStandardItem;
            cell->setFlags({});
            m_cells->setItem(row, column, cell);
        }
    }
    setModel(m_cells);
    setItemDelegate(new GoodsCellPainter(this));
    setAccessibleName(tr("Goods display"));
    setShowGrid(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(touchSize);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &GoodsBoard::chosenChanged);
}

void GoodsBoard::showDisplay(const Table& table)
{
    const auto show = [this](int row, int column, const QString& drawing, const Text& words, const Text& caption,
                             const Text& whole) {
        QStandardItem* cell = m_cells->item(row, column);
        cell->setText(words.toString());
        cell->setData(drawing, cubePictureRole);
        cell->setData(caption.toString(), cubeCaptionRole);
        cell->setAccessibleText(whole.toString());
        cell->setToolTip(asHtml(whole.toString()));
    };
    for (int column = 0; column < cityColumns; ++column) {
        show(0, column, {}, column % 6 + 1, isInUse(*table.map, column) ? columnName(table, column) : Text(),
             columnName(table, column));
        if (const std::optional<int> below = newCityUnder(column); below && isInUse(*table.map, *below)) {
            const QString letter = newCityIds[*below - cityColumns];
            const Text state = table.newCities[*below - cityColumns] ? Text::tr("on map") : Text();
            show(newCityRow, column, "steam/city/" + letter, letter, state,
                 Text::join({columnName(table, *below), state}));
        }
        for (int row = 0; row < boardRows; ++row) {
            const std::optional<Place> place = placeInCell(row, column);
            if (!place || !isInUse(*table.map, place->column))
                continue;
            m_cells->item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            const std::optional<int> cube = cubeAt(table, *place);
            const std::optional<double> chance = chanceOfArriving(table, *place);
            const Text colour = cube ? colourName(cubeIds[*cube]) : Text();
            const Text odds = chance ? Text(percent(*chance)) : Text();
            show(row, column, cube ? QString("steam/cube/") + cubeIds[*cube] : QString(), odds, colour,
                 Text::join({columnName(table, place->column), cube ? colour : Text::tr("empty"), odds}));
        }
    }
}

std::optional<Place> GoodsBoard::chosen() const
{
    const QModelIndex cell = selectedIndexes().value(0);
    return cell.isValid() ? placeInCell(cell.row(), cell.column()) : std::nullopt;
}

void GoodsBoard::choose(std::optional<Place> place)
{
    clearSelection();
    for (int cell = 0; place && cell < boardRows * cityColumns; ++cell) {
        if (placeInCell(cell / cityColumns, cell % cityColumns) == place)
            selectionModel()->setCurrentIndex(m_cells->index(cell / cityColumns, cell % cityColumns),
                                              QItemSelectionModel::ClearAndSelect);
    }
}

// Digits name colours, so they go on to the tab and do not search the cells.
void GoodsBoard::keyPressEvent(QKeyEvent* event)
{
    if (event->text().size() == 1 && event->text().front().isDigit())
        event->ignore();
    else
        QTableView::keyPressEvent(event);
}

} // namespace tableside::steam
