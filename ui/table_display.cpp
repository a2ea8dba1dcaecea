#include "ui/table_display.h"

#include "rules/core/report.h"
#include "tables/standings_model.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"
#include "ui/common/play/phase_cards.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace tableside {
namespace {

// Everything is laid out for this size, and scaled to the screen.
constexpr QSize displaySize(1280, 720);
constexpr int displayHeading = 36;

QFont displayFont(int pixels)
{
    QFont font = fontOf(TextSize::Body, true);
    font.setPixelSize(pixels);
    return font;
}

// Returns the room that is left of the line.
QRect paintRow(QPainter& painter, const QRect& line, const std::optional<Mark>& mark, bool isLit)
{
    const int side = std::min(44, line.height() / 2);
    Plate{isLit ? theme().deep : theme().panel, panelRadius, isLit ? theme().accent : QColor(), 3}.paint(painter, line);
    if (mark)
        painter.drawPixmap(QRect(line.left() + panelGap, line.center().y() - side / 2, side, side),
                           mark->pixmap(3 * side, 1));
    return line.adjusted(side + 2 * panelGap, 0, -panelPadding, 0);
}

} // namespace

TableDisplay::TableDisplay(QWidget* owner)
    : Drawing(tr("Table display"))
{
    setParent(owner, Qt::Window);
    resize(displaySize);
}

void TableDisplay::follow(PlayPresenter* play)
{
    m_play = play;
    setWindowTitle(tr("Table display"));
    if (play)
        connect(play, &PlayPresenter::changed, this, &TableDisplay::refresh);
    refresh();
}

void TableDisplay::refresh()
{
    if (!isVisible())
        return;
    setAccessibleDescription(m_play ? headline().toString() + u'\n' + describeCards(m_play->phaseCards()) : QString());
    update();
}

void TableDisplay::present()
{
    for (const QScreen* other : QGuiApplication::screens()) {
        if (other != parentWidget()->screen())
            setGeometry(other->geometry());
    }
    showFullScreen();
    refresh();
}

Text TableDisplay::headline() const
{
    if (const std::optional<Seat> due = m_play->due())
        return tr("%1’s turn").arg(m_play->players().name(*due));
    return m_play->isOver() ? finalResult(m_play->open().state()).title : m_play->prompts().front().title;
}

void TableDisplay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().ground);
    const double scale = std::min(double(width()) / displaySize.width(), double(height()) / displaySize.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    const QRect page =
        QRect(QPoint(), size() / scale).adjusted(panelPadding, panelPadding, -panelPadding, -panelPadding);
    if (!m_play) {
        paintLine(painter, page, tr("No play is open. Esc closes this."), displayFont(36), theme().quiet,
                  Qt::AlignHCenter);
        return;
    }
    const State& state = m_play->open().state();
    const QRect banner(page.topLeft(), QSize(page.width(), 150));
    Plate{theme().deep, panelRadius}.paint(painter, banner);
    const std::optional<Mark> mark = Mark::of(m_play->players(), m_play->due());
    if (mark)
        painter.drawPixmap(QRect(banner.left() + 28, banner.top() + 31, 88, 88), mark->pixmap(264, 1));
    const QRect words = banner.adjusted(mark ? 140 : 28, 0, -panelPadding, 0);
    paintLine(painter, words.adjusted(0, 0, 0, -90),
              Text::join({state.agenda().round, state.moment().phase.name}, " · ").toString(), displayFont(28),
              theme().accent);
    paintLine(painter, words.adjusted(0, 44, 0, 0), headline().toString(), displayFont(68), theme().text);

    const CardGroups groups = m_play->phaseCards();
    const QRect below = page.adjusted(0, banner.height() + gap, 0, 0);
    const int split = groups.isEmpty() ? 0 : below.width() * 2 / 5;
    paintCards(painter, {below.topLeft(), QSize(split - panelPadding, below.height())}, groups);
    paintStandings(painter, below.adjusted(split, 0, 0, 0));
}

// A long list takes two columns, and what still does not fit is counted in its heading.
void TableDisplay::paintCards(QPainter& painter, const QRect& area, const CardGroups& groups) const
{
    constexpr int mostRows = 10;
    qsizetype cards = 0;
    for (const CardGroup& group : groups)
        cards += group.cards.size();
    const int columns = cards > mostRows ? 2 : 1;
    const int rows = std::clamp(int(cards + columns - 1) / columns, 1, mostRows);
    const int step = std::min(90, (area.height() - displayHeading * int(groups.size())) / rows);
    int top = area.top();
    for (const CardGroup& group : groups) {
        const QString title =
            group.title.toString().toUpper() + (columns > 1 ? QString(" · %1").arg(group.cards.size()) : QString());
        paintLine(painter, {area.left() + gap, top, area.width(), displayHeading}, title, displayFont(18),
                  theme().quiet);
        top += displayHeading;
        const int shown = std::min(int(group.cards.size()), rows * columns);
        for (int index = 0; index < shown; ++index) {
            const PhaseCard& card = group.cards[index];
            const int width = (area.width() + gap) / columns;
            QRect line = paintRow(
                painter, {area.left() + index % columns * width, top + index / columns * step, width - gap, step - 6},
                Mark::of(m_play->players(), card.seat), card.isLit);
            const QColor ink = card.isDone ? theme().quiet : theme().text;
            line.setRight(line.right() - paintLine(painter, line, card.figure.toString(), displayFont(step * 6 / 10),
                                                   card.isLit ? theme().accent : ink, Qt::AlignRight));
            line.setRight(line.right() - gap -
                          paintLine(painter, line.adjusted(0, 0, card.figure.isEmpty() ? 0 : -panelGap, 0),
                                    card.detail.toString(), displayFont(22), theme().quiet, Qt::AlignRight));
            paintLine(painter, line.adjusted(0, 0, -gap, 0), card.name.toString(),
                      displayFont(columns > 1 ? 20 : std::min(34, step / 2)), ink);
        }
        top += (shown + columns - 1) / columns * step;
    }
}

void TableDisplay::paintStandings(QPainter& painter, const QRect& area) const
{
    StandingsModel standings;
    standings.showState(m_play->open().state(), m_play->due(), m_play->game());
    const int step = std::min(120, (area.height() - displayHeading) / standings.rowCount());
    const QFont numbers = displayFont(area.width() > 900 ? 48 : 36);
    QList<int> widths{0};
    for (int column = 1; column < standings.columnCount(); ++column) {
        int width =
            naturalSize(standings.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), displayFont(18))
                .width();
        for (int row = 0; row < standings.rowCount(); ++row)
            width = std::max(width, naturalSize(standings.index(row, column).data().toString(), numbers).width());
        widths << width + area.width() / 40;
    }
    for (int row = 0; row < standings.rowCount(); ++row) {
        const auto emphasis = Emphasis(standings.index(row, 0).data(EmphasisRole).toInt());
        const QColor ink = emphasis == Emphasis::Faded ? theme().quiet : theme().text;
        QRect line = paintRow(painter, {area.left(), area.top() + displayHeading + row * step, area.width(), step - 6},
                              Mark::of(m_play->players(), standings.seatAt(row)), emphasis == Emphasis::Current);
        for (int column = standings.columnCount() - 1; column > 0; line.setRight(line.right() - widths[column--])) {
            const QModelIndex index = standings.index(row, column);
            paintLine(painter, line, index.data().toString(), numbers,
                      index.data(AccentRole).toBool() ? theme().accent : ink, Qt::AlignRight);
            if (row == 0)
                paintLine(painter, {line.left(), area.top(), line.width(), displayHeading},
                          standings.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), displayFont(18),
                          theme().quiet, Qt::AlignRight);
        }
        paintLine(painter, line, standings.index(row, 0).data().toString(), numbers, ink);
    }
}

// A tablet has no Escape key.
void TableDisplay::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    close();
}

void TableDisplay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11)
        close();
}

} // namespace tableside
