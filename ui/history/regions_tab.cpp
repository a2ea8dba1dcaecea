#include "ui/history/regions_tab.h"

#include "rules/history/game.h"
#include "rules/history/turn.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QHeaderView>
#include <QIdentityProxyModel>

namespace tableside::history {
namespace {

// Puts each player's mark over their column, since the armies on the table have colours and no names.
class MarkedHeadings : public QIdentityProxyModel
{
public:
    MarkedHeadings(QAbstractItemModel* source, const OpenPlay& open, QWidget* parent)
        : QIdentityProxyModel(parent)
        , m_open(open)
        , m_pixelRatio(parent->devicePixelRatio())
    {
        QIdentityProxyModel::setSourceModel(source);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const World& world = worldOf(m_open.state());
        const bool isPlayer =
            orientation == Qt::Horizontal && world.keepsGrid && section >= 1 && section <= world.players.count();
        if (isPlayer && role == Qt::DecorationRole)
            return Mark::of(world.players, section - 1).pixmap(16, m_pixelRatio);
        // The mark is always at the left, and must not seem to follow the name before it.
        if (isPlayer && role == Qt::TextAlignmentRole)
            return int(Qt::AlignLeft | Qt::AlignVCenter);
        return QIdentityProxyModel::headerData(section, orientation, role);
    }

private:
    const OpenPlay& m_open;
    qreal m_pixelRatio;
};

} // namespace

RegionsTab::RegionsTab(PlayScreen& screen)
    : GameTab(screen)
    , m_model(new RegionsModel(this))
    , m_view(new GridView(new MarkedHeadings(m_model, screen.open(), this), state().players(), TextSize::Large, -1))
    , m_who(Label::oneLine({}, TextSize::Large, true))
    , m_hint(new Label({}, TextSize::Small))
    , m_choices(makeChoiceButtons())
    , m_ways(new TapGrid(TapGrid::Fit::Snug))
    , m_taps(new TapGrid(TapGrid::Fit::Snug))
{
    m_view->setAccessibleName(tr("Regions"));
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_taps->setFaces({{.title = tr("Play"), .size = TextSize::Small}, {"+1"}, {"−1"}});
    m_who->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->keepLines(1);
    setLayout(column({{m_view, 1}, row({{column({m_who, m_hint}), 1}, m_taps}), row({{m_choices, 1}, m_ways})}));
    layout()->setSpacing(gap / 2);

    connect(m_view->model(), &QAbstractItemModel::modelReset, this, &RegionsTab::sizeColumns);
    connect(m_view, &GridView::chosen, this, &RegionsTab::choose);
    connect(m_ways, &TapGrid::tapped, this, [this](int index) { playScreen().ask(m_wayIds.value(index)); });
    connect(m_taps, &TapGrid::tapped, this, [this](int index) {
        m_tap = RegionsModel::Tap(index);
        refresh();
    });
}

void RegionsTab::sizeColumns()
{
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int names : {0, worldOf(state()).keepsGrid ? 0 : RegionsModel::columnsInAHalf}) {
        m_view->horizontalHeader()->setSectionResizeMode(names, QHeaderView::Fixed);
        m_view->setColumnWidth(names, scaledWithText(145));
    }
}

void RegionsTab::refresh()
{
    const World& world = worldOf(state());
    const QList<Prompt>& prompts = playScreen().prompts();
    // A counter left on would spoil the next step's taps.
    if (std::exchange(m_stepId, prompts.value(0).id) != m_stepId)
        m_tap = RegionsModel::Tap::Play;
    if (world.keepsGrid)
        m_model->showGrid(world, m_tap);
    else
        m_model->showStandings(world);
    m_taps->setVisible(world.keepsGrid);
    m_taps->light(int(m_tap));

    // Without the grid, the taps on this tab are all for the score.
    const auto score = std::ranges::find(prompts, "score", &Prompt::id);
    const Prompt prompt = !world.keepsGrid && score != prompts.end() ? *score : prompts.value(0);
    showQuestion(prompt);
    showAnswers(prompt);
}

void RegionsTab::showQuestion(const Prompt& prompt)
{
    const World& world = worldOf(state());
    const Text force = world.isPlacing() ? forceText(world.force) : Text::fromData(world.force.card.name);
    m_who->setText((world.isInTurn() ? Text::join({world.name(world.player), force}, " · ") : prompt.title).toString());
    Text how;
    if (world.keepsGrid && m_tap == RegionsModel::Tap::Play && !world.invasion)
        how = !world.isPlacing()            ? Text::tr("A tap on a cell adds 1.")
              : world.force.armiesLeft != 0 ? Text::tr("Tap your column, or that of the rival in the land.")
                                            : Text();
    const Text warning = prompt.id == u"score" ? prompt.notes.value(1) : Text();
    m_hint->setText((warning.isEmpty() ? Text::join({prompt.text, how}, " ") : warning).toString());
    m_hint->setToolTip(asHtml(Text::join(Texts{prompt.text, how} + prompt.notes, "\n").toString()));
}

void RegionsTab::showAnswers(const Prompt& prompt)
{
    QList<Choice> choices = prompt.choices;
    // Founding, and entering a land left empty, need a region: they start from a cell.
    choices.removeIf(
        [&](const Choice& choice) { return prompt.id == u"found" || (prompt.id == u"expand" && choice.key == noKey); });
    offer(m_choices, choices, prompt.likely);

    const bool keepsGrid = worldOf(state()).keepsGrid;
    QList<Face> faces;
    m_wayIds.clear();
    for (const Prompt& other : playScreen().prompts()) {
        // The score's form has more than its button: the items, and other points.
        if ((other.id == prompt.id && other.id != u"score") || (keepsGrid && other.id == u"invade"))
            continue;
        faces << Face{.title = tr("%1…").arg(other.title.toString()), .size = TextSize::Small};
        m_wayIds << other.id;
    }
    m_ways->setFaces(faces);
}

void RegionsTab::choose(const QModelIndex& index)
{
    const QJsonObject entry = index.data(IdRole).toJsonObject();
    const QString type = entry["type"].toString();
    if (type == u"region")
        playScreen().compose(entry);
    else if (needsMore(worldOf(state()), entry))
        playScreen().ask(type, entry);
    else if (!type.isEmpty())
        playScreen().send(entry);
}

} // namespace tableside::history
