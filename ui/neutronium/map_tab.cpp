#include "ui/neutronium/map_tab.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/prompt_panel.h"
#include "ui/neutronium/map_view.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace tableside::neutronium {

MapTab::MapTab(PlayPresenter& play)
    : AnswerTab(play)
    , m_map(static_cast<const MapPresenter&>(*play.board()))
    , m_view(new MapView(m_map.universe().board.hexes()))
{
    QBoxLayout* dice = spaced(gap / 2, column({}));
    for (const int side : {0, 1}) {
        dice->addWidget(m_dieTitles[side] = new Label({}, TextSize::Body, true));
        dice->addWidget(m_dieFaces[side] = buttonsOf(play, TapGrid::Fit::Fill));
        m_dieFaces[side]->setObjectName(side == 0 ? "attack" : "defence");
    }
    m_panel = new PromptPanel(play, PromptPanel::Shape::Narrow, widgetOf(dice));
    setLayout(spaced(panelGap, row({{m_view, 1}, m_panel})));
    connect(m_view, &MapView::tapped, this, [this](Place place) {
        m_cursor = nowhere;
        this->play().act("segment", place);
    });
}

void MapTab::refresh()
{
    PromptView view = m_map.view();
    // The cursor goes to where the next question is about.
    const QString asked = view.question.toString() + QString::number(view.player.value_or(-1));
    if (std::exchange(m_asked, asked) != asked && m_cursor != nowhere && !m_map.awaitsSegment())
        m_cursor = m_map.likelyPlace();
    const MapPicture map = m_map.picture();
    m_view->showUniverse(map.universe, map.selected, map.costs);
    m_view->showCursor(m_cursor);

    const QList<MapPresenter::DieRow> dice = m_map.dieRows();
    for (const int side : {0, 1}) {
        m_dieTitles[side]->showText(dice.value(side).title.toString());
        m_dieFaces[side]->showButtons(dice.value(side).faces);
    }
    view.notes << view.reminder << m_map.legend(m_cursor);
    m_view->setAccessibleDescription(m_map.describeMap(m_cursor).toString());
    m_panel->showView(view);
    // A button that is about to go must not take the keys with it.
    if (m_panel->isAncestorOf(window()->focusWidget()))
        setFocus();
}

void MapTab::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isTall = isPortrait(this);
    stackIf(isTall, static_cast<QBoxLayout*>(layout()));
    const int side = isLargeText() ? 500 : 420;
    m_panel->setMinimumSize(isTall ? QSize(0, 300) : QSize(side, 0));
    m_panel->setMaximumSize(isTall ? QSize(QWIDGETSIZE_MAX, 300) : QSize(side, QWIDGETSIZE_MAX));
}

// The first press only shows where the cursor is.
void MapTab::moveCursor(QPointF direction)
{
    m_cursor = m_cursor == nowhere ? m_map.likelyPlace() : m_view->nextTo(m_cursor, direction);
    refresh();
}

void MapTab::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (arrows.contains(event->key()))
        return moveCursor(arrows[event->key()]);
    const bool taps = (event->key() == Qt::Key_Space && !event->isAutoRepeat()) ||
                      (keyNameOf(event) == enterKey && m_map.awaitsSegment());
    if (!taps)
        AnswerTab::keyPressEvent(event);
    else if (m_cursor == nowhere)
        moveCursor({});
    else
        play().act("segment", m_cursor);
}

} // namespace tableside::neutronium
