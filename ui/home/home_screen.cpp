#include "ui/home/home_screen.h"

#include "rules/games.h"
#include "tables/plays_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QHeaderView>
#include <QScrollArea>

namespace tableside {

HomeScreen::HomeScreen(Journal& journal)
{
    QBoxLayout* start =
        column({new Label(tr("Tableside"), TextSize::Display, true),
                Label::quiet(tr("The pieces and dice stay on the table. The arithmetic happens here."))});
    if (const std::optional<PlaySummary> current = playInProgress(journal)) {
        const QString about =
            tr("%1, round %2").arg(gameName(current->game)).arg(current->round) + u'\n' + current->players.join(", ");
        TapButton* resume =
            TapButton::make({.title = tr("Resume"), .detail = about, .isLit = true, .size = TextSize::Heading}, this,
                            [this, uuid = current->uuid] { emit playWanted(uuid); });
        start->addWidget(resume);
    }
    start->addWidget(new Label(tr("New play"), TextSize::Large, true));
    for (const Game& game : games()) {
        const QString players = game.fewestPlayers == game.mostPlayers
                                    ? tr("%n player(s)", "", game.mostPlayers)
                                    : tr("%1 to %2 players").arg(game.fewestPlayers).arg(game.mostPlayers);
        TapButton* play = TapButton::make({.title = game.name.toString(), .detail = players, .size = TextSize::Large},
                                          this, [this, &game] { emit newPlayWanted(game); });
        TapButton* demo = TapButton::make({tr("Demo")}, this, [this, &game] { emit demoWanted(game); });
        demo->setAccessibleName(tr("Demo of %1").arg(game.name.toString()));
        demo->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        start->addLayout(row({{play, 4}, {demo, 1}}));
    }
    QList<Face> faces;
    for (const Tool& tool : allTools())
        faces.append({tool.title, tool.detail});
    faces.append({tr("Open a file…"), tr("A record, a map or an army list")});
    auto* tools = new TapGrid;
    tools->setFaces(faces);
    connect(tools, &TapGrid::tapped, this, [this](int index) {
        if (index < allTools().size())
            emit toolWanted(allTools().at(index));
        else
            emit fileWanted();
    });
    start->addWidget(new Label(tr("Tools"), TextSize::Large, true));
    start->addWidget(tools);
    start->addStretch();

    auto* plays = new PlaysModel(this);
    constexpr int latestPlays = 50;
    plays->showPlays(journal.plays(latestPlays));
    auto* list = new GridView(plays, {}, TextSize::Body, 1);
    list->setAccessibleName(tr("Past plays"));
    list->horizontalHeader()->hide();
    list->setRowHeight(54);
    connect(list, &GridView::chosen, this,
            [this](const QModelIndex& index) { emit playWanted(index.data(IdRole).toString()); });
    Label* none = Label::quiet(
        tr("Every play is saved as you go, and is listed here. Start one, or look around in a demo."), TextSize::Large);
    none->setAlignment(Qt::AlignTop);

    QBoxLayout* heading = row({{new Label(tr("Past plays"), TextSize::Large, true), 1},
                               TapButton::make({tr("Search and statistics")}, this, &HomeScreen::historyWanted)});

    setLayout(row({{scrolling(start), 1}, {column({heading, {list, 1}, {none, 1}}), 1}}, 3 * gap));
    layout()->setSpacing(4 * gap);
    (plays->rowCount() == 0 ? static_cast<QWidget*>(list) : none)->hide();
}

std::optional<PlaySummary> playInProgress(Journal& journal)
{
    std::optional<PlaySummary> play = journal.summary(journal.setting("open-play").toString());
    if (const QList<PlaySummary> newest = play ? QList<PlaySummary>() : journal.plays(1); !newest.isEmpty())
        play = newest.front();
    return play && !play->isFinished ? play : std::nullopt;
}

void rememberAsOpen(Journal& journal, const QString& uuid)
{
    journal.setSetting("open-play", uuid);
}

} // namespace tableside
