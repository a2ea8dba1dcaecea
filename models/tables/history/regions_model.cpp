#include "tables/history/regions_model.h"

#include "rules/history/score.h"
#include "rules/history/tokens.h"

#include <QJsonArray>

namespace tableside::history {
namespace {

Cell tappable(const Text& text, const Text& subtitle, Emphasis emphasis, const QString& action, int first, int second)
{
    return {text.toString(), subtitle.toString(), {}, emphasis, true, actionOf(action, QJsonArray{first, second})};
}

QList<Cells> sideBySide(const QList<Cells>& lines)
{
    const qsizetype half = (lines.size() + 1) / 2;
    QList<Cells> rows;
    for (qsizetype row = 0; row < half; ++row)
        rows << lines[row] + lines.value(half + row, Cells(lines[row].size()));
    return rows;
}

Cell pointsCell(int points)
{
    return numberCell(Text::signedNumber(points), points == 0 ? Emphasis::Faded : Emphasis::None);
}

Cells stepperCells(const Text& name, int count, const QString& action, int kind)
{
    Cells cells{{Text::tr("%1: %2").with(name, count).toString()}};
    for (const int step : {-1, 1, 2})
        cells << tappable(Text::signedNumber(step), {}, count + step < 0 ? Emphasis::Faded : Emphasis::None, action,
                          kind, step);
    return cells;
}

} // namespace

Cell RegionsModel::regionCell(const World& world, int region)
{
    const bool isNew = region == world.box.regions.size();
    const Token token = tokenOf(world, region).value_or(Token{});
    return {.text = isNew ? Text::tr("Another region").toString() : world.box.regionName(region).toString(),
            .subtitle = token == Token{} && world.asksTokensLate ? QString() : tokenText(token).toString(),
            .emphasis = token == Token{} && !world.asksTokensLate ? Emphasis::Faded : Emphasis::None,
            .id = actionOf("token", QJsonArray{region, 0})};
}

Cell RegionsModel::worthCell(const World& world, int region)
{
    if (!world.isInTurn() || !tokenOf(world, region))
        return {};
    if (!world.isPlacing())
        return pointsCell(regionPoints(world, world.player, region));
    const auto [inEmpty, byOusting] = worthOfOneMore(world, world.player, region);
    Cell cell = pointsCell(inEmpty);
    if (byOusting)
        cell.subtitle = Text::tr("ousting %1").with(Text::signedNumber(*byOusting)).toString();
    return cell;
}

void RegionsModel::showGrid(const World& world, bool isInHalves)
{
    QStringList headings{Text::tr("Region").toString()};
    for (const Seat seat : world.players.seats())
        headings << world.name(seat);
    headings << (world.isInTurn() && !world.isPlacing() ? Text::tr("Scores").toString()
                                                        : Text::tr("One more").toString());
    const auto emphasis = [&](Seat seat, int count) {
        return world.isInTurn() && seat == world.player ? Emphasis::Current
               : count == 0                             ? Emphasis::Faded
                                                        : Emphasis::None;
    };
    const bool namesLevels = !isInHalves || world.players.count() <= 4;
    QList<Cells> rows;
    // A spare row, since armies reach regions before their tokens do.
    for (int region = 0; region < std::min(mostRegions, int(world.box.regions.size()) + 1); ++region) {
        Cells cells{regionCell(world, region)};
        for (const Seat seat : world.players.seats()) {
            const int armies = world.realms[seat].armies[region];
            cells << tappable(armies > 0 ? Text(armies) : Text(QString("·")),
                              armies > 0 && namesLevels ? nameOf(levelOf(world, seat, region)) : Text(),
                              emphasis(seat, armies), "army", seat, region);
        }
        rows << (cells << worthCell(world, region));
    }
    for (const Structure kind : {Structure::Capital, Structure::City, Structure::Monument}) {
        Cells cells{{nameOf(kind).toString()}};
        for (const Seat seat : world.players.seats()) {
            const int count = world.realms[seat].structures[size_t(kind)];
            cells << tappable(count, {}, emphasis(seat, count), "structure", seat, int(kind));
        }
        const bool isScoring = world.isInTurn() && !world.isPlacing();
        rows << (cells << (isScoring ? pointsCell(structurePoints(world, world.player, kind)) : Cell()));
    }
    show(isInHalves ? headings + headings : headings, isInHalves ? sideBySide(rows) : rows);
}

void RegionsModel::showStandings(const World& world, bool isInHalves)
{
    QList<Cells> lines;
    for (int region = 0; region < std::min(mostRegions, int(world.box.regions.size()) + 1); ++region) {
        Cells& cells = lines.emplace_back(Cells{regionCell(world, region)});
        for (const Level level : {Level::Presence, Level::Dominance, Level::Supremacy}) {
            const bool isHeld = levelOf(world, world.player, region) == level;

            cells << (world.isInTurn() && region < world.box.regions.size()
                          ? tappable(QString(isHeld ? "●" : "○"), {}, isHeld ? Emphasis::Current : Emphasis::Faded,
                                     "standing", region, int(level))
                          : Cell());
        }
    }
    for (size_t kind = 0; world.isInTurn() && kind < structureIds.size(); ++kind)
        lines << stepperCells(nameOf(Structure(kind)), world.realms[world.player].structures[kind], "step", int(kind));
    if (world.isInTurn())
        lines << stepperCells(nameOf(Source::Marauding), world.marauded, "maraud", 0);

    const QList<Cells> rows = sideBySide(lines);
    const QStringList headings{Text::tr("Region").toString(), nameOf(Level::Presence).toString(),
                               nameOf(Level::Dominance).toString(), nameOf(Level::Supremacy).toString()};
    if (!isInHalves)
        return show(headings, lines);
    const bool hasRegionsOnRight = world.box.regions.size() > rows.size();
    show(headings + (hasRegionsOnRight ? headings : QStringList(columnsInAHalf, QString())), rows);
}

} // namespace tableside::history
