#include "phones/boards.h"

#include "phones/battle_board.h"
#include "presenters/history/history_presenters.h"
#include "presenters/history/world_presenter.h"
#include "presenters/neutronium/map_presenter.h"
#include "presenters/neutronium/neutronium_presenters.h"
#include "presenters/steam/goods_presenter.h"
#include "presenters/steam/steam_presenters.h"
#include "presenters/warhammer/warhammer_presenters.h"
#include "rules/core/chance.h"
#include "rules/neutronium/advice.h"
#include "rules/steam/display.h"
#include "tables/history/regions_model.h"

namespace tableside {
namespace {

// Everyone can read a board, but it takes taps only from whoever is due.
bool isInCharge(const PlayPresenter& play)
{
    return !play.viewer().seat || (!play.isOver() && play.due().value_or(*play.viewer().seat) == play.viewer().seat);
}

void addGoods(Screen& screen, const PlayPresenter& play)
{
    using namespace steam;
    const auto& goods = static_cast<const GoodsPresenter&>(*play.board());
    QList<Cells> rows;
    for (int column = 0; column < allColumns; ++column) {
        if (!isInUse(*goods.table().map, column))
            continue;
        Cells& cells = rows.emplace_back(4);
        cells[0].text = columnName(goods.table(), column).toString();
        for (Place place{column}; place.depth < placesIn(column); ++place.depth) {
            const std::optional<int> cube = cubeAt(goods.table(), place);
            const std::optional<double> chance = chanceOfArriving(goods.table(), place);
            cells[1 + place.depth] = {.text = cube ? colourName(cubeIds[*cube]).toString() : "·",
                                      .subtitle = chance ? Text(percent(*chance)).toString() : QString(),
                                      .emphasis = goods.chosen() == place ? Emphasis::Current : Emphasis::None,
                                      .id = QJsonArray{column, place.depth}};
        }
    }
    GridModel model;
    model.show({Text::tr("Column").toString(), "1", "2", "3"}, rows);
    screen.addTable(model, "grid", [&](int, int, const Cell& cell) {
        return cell.id.isValid() && isInCharge(play) ? Button{"place", cell.id.toJsonArray()} : Button();
    });
    if (isInCharge(play) && goods.chosen())
        screen.addButtons(goods.view().answers, "answers dock");
    if (isInCharge(play))
        screen.addButtons(goods.view().tools, "tools dock");
}

void addRegions(Screen& screen, const PlayPresenter& play)
{
    const auto& board = static_cast<const history::WorldPresenter&>(*play.board());
    const PromptView view = isInCharge(play) ? board.view() : PromptView();
    if (const std::optional<history::BattleView> battle = board.battle()) {
        screen.addNote(Text::join({battle->title, battle->force}, " · "), "heading");
        screen.addButtons(battle->chips, "chips");
        screen.addSides(battle->sides);
        screen.addStatement(view.statement);
        screen.addButtons(view.answers, "numbers dock");
        return screen.addAnswers({.tools = view.tools, .reminder = view.reminder});
    }
    history::RegionsModel model;
    if (board.world().keepsGrid)
        model.showGrid(board.world());
    else
        model.showStandings(board.world(), false);
    screen.addAbout(view);
    screen.addTable(model, "grid", [&](int, int column, const Cell& cell) {
        const QJsonArray action = cell.id.toJsonArray();
        // A token is changed by a correction, which is the host's.
        const bool isOpen = !action.isEmpty() && isInCharge(play) && (column > 0 || !play.viewer().seat);
        return isOpen ? Button{action[0].toString(), action[1]} : Button();
    });
    screen.addButtons(view.answers, "answers dock");
    screen.addAnswers({.tools = view.tools, .reminder = view.reminder});
}

void addHexes(Screen& screen, const PlayPresenter& play)
{
    using namespace neutronium;
    const auto& board = static_cast<const MapPresenter&>(*play.board());
    const MapPicture map = board.picture();
    const Universe& universe = map.universe;
    QList<Place> exposed;
    for (const Seat seat : universe.players.seats())
        exposed += exposedSegments(universe, seat);
    QJsonArray hexes;
    for (int hex = 0; hex < universe.board.hexes(); ++hex) {
        const auto segmentJson = [&](Place place) {
            const Segment& segment = universe.board.segments[place];
            return withoutEmpty({{"name", placeName(place)},
                                 {"seat", seatJson(segment.holder)},
                                 {"tokens", segment.tokens > 0 ? segment.tokens : QJsonValue()},
                                 {"letters", lettersOf(segment)},
                                 {"disc", map.costs.contains(place) ? QString::number(map.costs[place])
                                          : exposed.contains(place) ? "!"
                                                                    : ""},
                                 {"chosen", map.selected.contains(place)},
                                 {"tap", isInCharge(play) ? screen.offer({"segment", place}) : QJsonValue()}});
        };
        hexes << withoutEmpty({{"q", Board::axial(hex).x()},
                               {"r", Board::axial(hex).y()},
                               {"hidden", !universe.board.isRevealed[hex]},
                               {"sign", hex == universe.board.core     ? "α"
                                        : isWormholeEnd(universe, hex) ? "◎"
                                                                       : ""},
                               {"segments", jsonArray(QList{3 * hex, 3 * hex + 1, 3 * hex + 2}, segmentJson)}});
    }
    const PromptView view = isInCharge(play) ? board.view() : PromptView();
    for (const MapPresenter::DieRow& row : isInCharge(play) ? board.dieRows() : QList<MapPresenter::DieRow>()) {
        screen.addNote(row.title, "heading");
        screen.addButtons(row.faces, "faces");
    }
    screen.add("hexes", {{"hexes", hexes}});
    screen.addAbout(view);
    const bool isInHand = firstWith(view.tools, u"let-go", &Button::id) != nullptr;
    screen.addButtons(isInHand ? Buttons() : view.answers, "answers dock");
    screen.addButtons(view.tools, isInHand ? "tools dock" : "tools");
    screen.addNote(view.reminder, "quiet");
    screen.addNote(signsOfTheMap(), "quiet");
}

} // namespace

PhoneGame phoneGameOf(const Game& game)
{
    const QMap<QString, PhoneGame> games{
        {"steam", {steam::presenters(), Text::tr("Goods"), addGoods}},
        {"history", {history::presenters(), Text::tr("Board"), addRegions}},
        {"neutronium", {neutronium::presenters(), Text::tr("Map"), addHexes}},
        {"warhammer", {warhammer::presenters(), Text::tr("Units"), warhammer::addBattle, warhammer::addDefendersRoll}}};
    return games.value(game.id);
}

} // namespace tableside
