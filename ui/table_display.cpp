#include "ui/table_display.h"

#include "rules/core/report.h"
#include "tables/standings_model.h"
#include "ui/common/mark.h"
#include "ui/common/text_block.h"
#include "ui/common/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace tableside {
namespace {

void paintFitted(QPainter& painter, const QRect& area, const QString& text, double shareOfHeight, bool isCentred)
{
    QFont font = fontOf(TextSize::Body, true);
    font.setPixelSize(std::max(1, int(area.height() * shareOfHeight)));
    if (const int width = naturalSize(text, font).width(); width > area.width() - gap)
        font.setPixelSize(std::max(font.pixelSize() / 2, font.pixelSize() * (area.width() - 2 * gap) / width));
    painter.setFont(font);
    paintElided(painter, area.adjusted(0, (area.height() - naturalSize(text, font).height()) / 2, 0, 0), text,
                isCentred);
}

} // namespace

TableDisplay::TableDisplay(QWidget* owner)
    : QWidget(owner, Qt::Window)
{
    resize(1280, 720);
}

void TableDisplay::follow(OpenPlay* open)
{
    m_open = open;
    setWindowTitle(tr("Table display"));
    if (open)
        connect(open, &OpenPlay::changed, this, qOverload<>(&QWidget::update));
    update();
}

void TableDisplay::present()
{
    for (const QScreen* other : QGuiApplication::screens()) {
        if (other != parentWidget()->screen())
            setGeometry(other->geometry());
    }
    showFullScreen();
}

void TableDisplay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().window);
    const QRect page = rect().adjusted(width() / 40, 0, -width() / 40, -height() / 40);
    const int unit = page.height() / 20;
    painter.setPen(theme().quietText);
    if (!m_open)
        return paintFitted(painter, page, tr("No play is open. Esc closes this."), 0.06, true);

    const State& state = m_open->state();
    const Prompt prompt = state.moment().isFinished ? finalResult(state) : state.prompts().front();
    paintFitted(painter, {page.left(), 0, page.width(), 2 * unit},
                Text::join({state.agenda().round, state.moment().phase.name}, " · ").toString(), 0.6, false);
    painter.setPen(theme().text);
    const QString headline =
        prompt.player ? tr("%1’s turn").arg(state.players().name(*prompt.player)) : prompt.title.toString();
    paintFitted(painter, {page.left(), 2 * unit, page.width(), 3 * unit}, headline, 0.75, false);

    StandingsModel standings;
    standings.showState(state, prompt.player);
    const int rowHeight = std::min(4 * unit, 14 * unit / standings.rowCount());
    const int columnWidth = page.width() * 6 / 10 / (standings.columnCount() - 1);
    const auto cell = [&](int column, int top, int height) {
        return QRect(page.right() - (standings.columnCount() - column) * columnWidth, top, columnWidth, height);
    };
    for (int row = 0; row < standings.rowCount(); ++row) {
        const QRect line(page.left(), 6 * unit + row * rowHeight, page.width(), rowHeight - gap / 2);
        const auto emphasis = Emphasis(standings.index(row, 0).data(EmphasisRole).toInt());
        painter.fillRect(line, emphasis == Emphasis::Current ? theme().accent : theme().card);
        const int markSize = rowHeight * 6 / 10;
        Mark::of(state.players(), standings.seatAt(row))
            .paint(painter, {line.left() + gap, line.center().y() - markSize / 2, markSize, markSize});
        painter.setPen(emphasis == Emphasis::Current ? theme().onAccent
                       : emphasis == Emphasis::Faded ? theme().quietText
                                                     : theme().text);
        for (int column = 0; column < standings.columnCount(); ++column) {
            const QModelIndex index = standings.index(row, column);
            const bool isEstimate = column > 0 && !index.data(SubtitleRole).toString().isEmpty();
            paintFitted(painter,
                        column == 0 ? line.adjusted(markSize + 3 * gap, 0, -page.width() * 6 / 10, 0)
                                    : cell(column, line.top(), line.height()),
                        (isEstimate ? "≈" : "") + index.data().toString(), 0.62, column > 0);
        }
    }
    painter.setPen(theme().quietText);
    for (int column = 1; column < standings.columnCount(); ++column)
        paintFitted(painter, cell(column, 5 * unit, unit),
                    standings.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), 0.75, true);
}

void TableDisplay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11)
        close();
}

} // namespace tableside
