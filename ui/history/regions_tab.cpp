#include "ui/history/regions_tab.h"

#include "rules/history/game.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QHeaderView>

namespace tableside::history {

RegionsTab::RegionsTab(PlayScreen& screen)
    : GameTab(screen)
    , m_model(new RegionsModel(this))
    , m_view(new GridView(m_model, state().players(), TextSize::Body, -1))
    , m_hint(new Label)
    , m_choices(makeChoiceButtons())
    , m_ways(new TapGrid(TapGrid::Fit::Snug))
    , m_taps(new TapGrid(TapGrid::Fit::Snug))
{
    m_view->setAccessibleName(tr("Regions"));
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_taps->setFaces({{.title = tr("Play"), .size = TextSize::Small}, {"+1"}, {"−1"}});
    m_hint->keepLines(3);
    m_hint->setAlignment(Qt::AlignTop);
    setLayout(column({{m_view, 1}, m_hint, row({{m_choices, 1}, m_ways, m_taps})}));
    layout()->setSpacing(gap / 2);

    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
        m_view->setColumnWidth(0, 150);
    });
    connect(m_view, &GridView::chosen, this, &RegionsTab::choose);
    connect(m_ways, &TapGrid::tapped, this, [this](int index) { playScreen().ask(index == 0 ? "event" : "score"); });
    connect(m_taps, &TapGrid::tapped, this, [this](int index) {
        m_tap = RegionsModel::Tap(index);
        refresh();
    });
}

void RegionsTab::refresh()
{
    const World& world = worldOf(state());
    if (world.keepsGrid)
        m_model->showGrid(world, m_tap);
    else
        m_model->showStandings(world);
    m_taps->setVisible(world.keepsGrid);
    m_taps->light(int(m_tap));

    const bool isPlacing = world.phase == Phase::Found || world.phase == Phase::Expand;
    const QList<Prompt>& prompts = playScreen().prompts();
    // Without the grid, the taps on this tab are all for the score.
    const Prompt prompt = prompts.value(world.keepsGrid || !world.isInTurn() ? 0 : prompts.size() - 1);
    const Text question =
        prompt.player ? Text::tr("%1: %2").with(world.name(*prompt.player), prompt.text) : prompt.text;
    const bool tapsPlay = isPlacing && world.keepsGrid && m_tap == RegionsModel::Tap::Play;
    const Text how =
        tapsPlay ? Text::tr("Tap your own column for an empty land, or a rival’s for one of theirs.") : Text();
    m_hint->setText(Text::join(Texts{question} + prompt.notes + Texts{how}, "\n").toString());
    m_hint->setToolTip(asHtml(m_hint->text()));
    // With the grid, founding needs its region, so it starts from a cell.
    const QList<Choice> choices =
        world.phase == Phase::Found && tapsPlay && !world.box.regions.isEmpty() ? QList<Choice>() : prompt.choices;
    offer(m_choices, choices, 0);
    m_ways->setFaces(isPlacing ? QList<Face>{{.title = tr("Event…"), .size = TextSize::Small},
                                             {.title = tr("Score…"), .size = TextSize::Small}}
                               : QList<Face>());
}

void RegionsTab::choose(const QModelIndex& index)
{
    const QJsonObject entry = index.data(IdRole).toJsonObject();
    const QString type = entry["type"].toString();
    const bool needsMore =
        type == u"invade" || (type == u"found" && (entry["ousts"].isString() || !worldOf(state()).force.card.town));
    if (type == u"region")
        playScreen().compose(entry);
    else if (!type.isEmpty() && !(needsMore && playScreen().ask(type, entry)))
        playScreen().send(entry);
}

} // namespace tableside::history
