#include "ui/common/result/score_table.h"

#include "tables/grid_model.h"
#include "ui/common/flow_row.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/text_block.h"
#include "ui/common/panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tableside {
namespace {

constexpr int barsColumn = 2;

// A kind that only ever costs points is red. The others take the colours in turn.
Plate plateOfPart(const ResultView& result, int kind, bool isLoss)
{
    const Theme& colours = theme();
    if (isLoss)
        return {colours.badFill, tagRadius, colours.bad};
    QSet<int> gainsBefore;
    for (const ResultView::Row& row : result.rows) {
        for (const ResultView::Part& part : row.parts) {
            if (part.kind < kind && part.points > 0)
                gainsBefore << part.kind;
        }
    }
    const std::array plates{Plate{colours.accent, tagRadius},
                            Plate{colours.ivory, tagRadius, colours.edge},
                            Plate{colours.deep, tagRadius, colours.accent},
                            Plate{colours.quiet, tagRadius},
                            Plate{colours.raised, tagRadius, colours.edge},
                            Plate{colours.good, tagRadius}};
    return plates[gainsBefore.size() % plates.size()];
}

class PartsDelegate : public QStyledItemDelegate
{
public:
    PartsDelegate(ResultView result, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_result(std::move(result))
    {
        for (const ResultView::Row& row : std::as_const(m_result.rows)) {
            std::array<int, 2> sums{};
            for (const ResultView::Part& part : row.parts)
                sums[part.points > 0 ? 1 : 0] += std::abs(part.points);
            m_mostLost = std::max(m_mostLost, sums[0]);
            m_mostGained = std::max(m_mostGained, sums[1]);
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.row() > 0)
            painter->fillRect(option.rect.left(), option.rect.top(), option.rect.width(), 1, theme().line);
        const QFont font = fontOf(TextSize::Body, true);
        const int height =
            std::min(option.rect.height() - gap, std::max(font.pixelSize() + 2 * gap, option.rect.height() / 2));
        const double scale = double(option.rect.width() - gap) / (m_mostLost + m_mostGained);
        std::array<double, 2> ends;
        ends.fill(option.rect.left() + scale * m_mostLost);
        for (const ResultView::Part& part : m_result.rows[index.row()].parts) {
            double& end = ends[part.points > 0 ? 1 : 0];
            const double from = std::exchange(end, end + scale * part.points);
            const QRect bar(int(std::min(from, end)) + 1, option.rect.center().y() - height / 2,
                            std::max(2, int(std::abs(end - from)) - 2), height);
            const Plate plate = plateOfPart(m_result, part.kind, part.points < 0);
            plate.paint(*painter, bar);
            const QColor ink = part.points < 0                             ? theme().bad
                               : contrastOf(plate.fill, theme().ink) > 4.5 ? theme().ink
                                                                           : QColor(Qt::white);
            // A number that does not fit its bar is left to the tooltip.
            if (const QString points = Text(part.points).toString();
                naturalSize(points, font).width() + 2 <= bar.width())
                paintLine(*painter, bar, points, font, ink, Qt::AlignHCenter);
        }
    }

private:
    ResultView m_result;
    int m_mostLost = 0;
    int m_mostGained = 1;
};

// The bars have no text of their own, so they are told in words.
class ScoreModel : public GridModel
{
public:
    ScoreModel(const ResultView& result, const Players& players)
    {
        QList<Cells> rows;
        for (const ResultView::Row& row : result.rows) {
            m_parts << row.itemised.toString();
            Cell total = numberCell(row.total);
            total.isAccented = result.winners.contains(row.seat);
            rows << Cells{{.subtitle = QString::number(row.place), .isNumber = true},
                          {players.name(row.seat), {}, row.seat},
                          {},
                          total};
        }
        show(QStringList(4, QString()), rows);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.column() == barsColumn && (role == Qt::AccessibleTextRole || role == Qt::ToolTipRole))
            return role == Qt::ToolTipRole ? asHtml(m_parts[index.row()]) : m_parts[index.row()];
        return GridModel::data(index, role);
    }

private:
    QStringList m_parts;
};

} // namespace

ScoreTable::ScoreTable(const ResultView& result, const Players& players)
    : GridView(new ScoreModel(result, players), players, isLargeText() ? TextSize::Title : TextSize::Question,
               barsColumn)
{
    model()->setParent(this);
    setAccessibleName(tr("Final score"));
    setItemDelegateForColumn(barsColumn, new PartsDelegate(result, this));
    setFrameShape(NoFrame);
    horizontalHeader()->hide();
    setRowHeight(std::clamp(318 / int(result.rows.size()), touchSize, 96));
    fitHeight();
}

QWidget* scoreLegend(const ResultView& result)
{
    auto* legend = new FlowRow;
    for (int kind = 0; kind < result.legend.size(); ++kind) {
        const auto gains = [kind](const ResultView::Row& row) {
            return std::ranges::any_of(
                row.parts, [kind](const ResultView::Part& part) { return part.kind == kind && part.points > 0; });
        };
        auto* swatch = new Panel;
        Plate plate = plateOfPart(result, kind, std::ranges::none_of(result.rows, gains));
        plate.radius = 3;
        swatch->setPlate(plate);
        swatch->setFixedSize(smallestText, smallestText);
        legend->add(
            widgetOf(spaced(gap / 2, row({swatch, Label::quiet(result.legend[kind].toString(), TextSize::Caption)}))));
    }
    return legend;
}

} // namespace tableside
