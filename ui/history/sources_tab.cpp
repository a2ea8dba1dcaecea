#include "ui/history/sources_tab.h"

#include "rules/history/game.h"
#include "rules/history/turn.h"
#include "ui/common/chart_view.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace tableside::history {

SourcesTab::SourcesTab(PlayPresenter& play)
    : GameTab(play)
    , m_players(new TapGrid)
    , m_bars(new QStackedBarSeries)
    , m_points(new QValueAxis)
{
    QList<Face> faces;
    for (const Seat seat : this->play().players().seats())
        faces << Face{.title = this->play().players().name(seat),
                      .mark = Mark::of(this->play().players(), seat),
                      .kind = Face::Kind::Tab};
    m_players->setFaces(faces);
    auto* epochs = new QBarCategoryAxis;
    for (int epoch = 1; epoch <= lastEpoch; ++epoch)
        epochs->append(Text::tr("Epoch %1").with(epoch).toString());
    auto* view = new ChartView(tr("Points by epoch"));
    view->chart()->addSeries(m_bars);
    view->addAxis(epochs, Qt::AlignBottom);
    view->addAxis(m_points, Qt::AlignLeft);
    m_bars->attachAxis(epochs);
    m_bars->attachAxis(m_points);
    setLayout(column({m_players, {view, 1}}));
    connect(m_players, &TapGrid::tapped, this, [this](Seat seat) {
        m_seat = seat;
        refresh();
    });
}

void SourcesTab::refresh()
{
    const World& world = worldOf(state());
    const std::array brushes{QBrush(theme().accent), QBrush(theme().ivory), QBrush(theme().warn, Qt::Dense3Pattern),
                             QBrush(theme().edge)};
    m_players->choose(m_seat);
    m_bars->clear();
    for (size_t source = 0; source < brushes.size(); ++source) {
        auto* bars = new QBarSet(nameOf(Source(source)).toString());
        for (const auto& epoch : world.realms[m_seat].points)
            bars->append(epoch[source]);
        m_bars->append(bars);
        bars->setBrush(brushes[source]);
    }
    // One scale for all players, so that switching between them compares.
    int lowest = 0;
    int highest = 0;
    for (const Realm& realm : world.realms) {
        for (const auto& epoch : realm.points) {
            // Only the other points can be negative, and their bar then hangs below the axis.
            const int lost = std::min(0, epoch[size_t(Source::Other)]);
            lowest = std::min(lowest, lost);
            highest = std::max(highest, std::reduce(epoch.begin(), epoch.end()) - lost);
        }
    }
    ChartView::fitAxis(m_points, lowest, highest + 1);
}

} // namespace tableside::history
