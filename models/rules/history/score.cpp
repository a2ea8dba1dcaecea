#include "rules/history/phases.h"

namespace tableside::history {
namespace {

constexpr std::array directionIds{"up", "down"};

Level levelFor(int own, int strongestRival)
{
    if (own >= 3 && strongestRival == 0)
        return Level::Supremacy;
    return own >= 2 && own > strongestRival ? Level::Dominance : own >= 1 ? Level::Presence : Level::None;
}

// The counts of the rivals in a region, highest first.
QList<int> rivalsIn(const World& world, Seat seat, int region)
{
    QList<int> counts;
    for (const Seat rival : world.players.seats())
        counts << (rival == seat ? 0 : world.realms[rival].armies[region]);
    std::ranges::sort(counts, std::greater());
    return counts;
}

int pointsFor(const World& world, int region, Level level)
{
    return level == Level::None ? 0 : tokenOf(world, region).value_or(Token{})[size_t(level) - 1];
}

struct Line {
    Source source;
    Text label;
    int points;
};

QList<Line> turnLines(const World& world)
{
    QList<Line> lines;
    for (int region = 0; region < world.box.regions.size(); ++region) {
        const Level level = levelOf(world, world.player, region);
        lines << Line{Source::Regions, Text::tr("%1: %2").with(world.box.regionName(region), nameOf(level)),
                      pointsFor(world, region, level)};
    }
    for (const Structure kind : {Structure::Capital, Structure::City, Structure::Monument}) {
        const int count = world.realms[world.player].structures[size_t(kind)];
        lines << Line{Source::Structures, Text::tr("%1: %2").with(nameOf(kind), count),
                      count * (kind == Structure::Capital ? 2 : 1)};
    }
    lines << Line{Source::Marauding, nameOf(Source::Marauding), world.marauded * world.settings.marauderPoints};
    lines.removeIf([](const Line& line) { return line.points == 0; });
    return lines;
}

bool isTaken(const World& world, int score)
{
    return std::ranges::any_of(world.players.seats(),
                               [&](Seat seat) { return seat != world.player && world.realms[seat].score == score; });
}

int freeScore(const World& world, int score, int step)
{
    if (world.settings.clashTurnsBack && isTaken(world, score + step) && !isTaken(world, score - step))
        step = -step;
    while (isTaken(world, score))
        score += step;
    return score;
}

} // namespace

std::optional<Token> tokenOf(const World& world, int region)
{
    const QMap<int, Token> tokens = world.box.regions.value(region).tokens;
    for (int epoch = world.epoch; epoch >= (world.settings.tokensCarryOver ? 1 : world.epoch); --epoch) {
        if (tokens.contains(epoch))
            return tokens[epoch];
    }
    return std::nullopt;
}

Level levelOf(const World& world, Seat seat, int region)
{
    const Realm& realm = world.realms[seat];
    return world.keepsGrid ? levelFor(realm.armies[region], rivalsIn(world, seat, region).front())
                           : realm.standing[region];
}

std::pair<int, std::optional<int>> worthOfOneMore(const World& world, Seat seat, int region)
{
    const QList<int> rivals = rivalsIn(world, seat, region);
    const auto gain = [&](int strongestRival) {
        return pointsFor(world, region, levelFor(world.realms[seat].armies[region] + 1, strongestRival)) -
               pointsFor(world, region, levelOf(world, seat, region));
    };
    return {gain(rivals[0]), rivals[0] > 0 ? std::optional(gain(std::max(rivals[0] - 1, rivals[1]))) : std::nullopt};
}

void addPoints(World& world, Seat seat, Source source, int points, const Text& reason, Referee& referee)
{
    referee.add(seat, "score", world.realms[seat].score, points, reason);
    world.realms[seat].points[world.epoch - 1][size_t(source)] += points;
}

void applyScore(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry);
    if (world.invasion)
        throw Refusal(Text::tr("Finish the battle first."));
    Realm& realm = world.realms[world.player];
    const int before = realm.score;
    for (const Line& line : turnLines(world))
        addPoints(world, world.player, line.source, line.points, line.label, referee);
    addPoints(world, world.player, Source::Other, entry["extra"].toInt(-99, 999, 0), Text::tr("Other points"), referee);
    const Value direction = entry["direction"];
    if (isTaken(world, realm.score)) {
        if (!direction)
            referee.breach(Text::tr("No two players share a score, and %1 is taken: go up or down.").with(realm.score));
        else
            addPoints(world, world.player, Source::Other,
                      freeScore(world, realm.score, direction.toIndex(directionIds) == 0 ? 1 : -1) - realm.score,
                      Text::tr("That score was taken"), referee);
    }
    referee.say(
        Text::tr("%1 scores %2, and is on %3").with(world.name(world.player), realm.score - before, realm.score));
    realm.hasPlayed = true;
    world.phase = Phase::Call;
    if (!std::ranges::all_of(world.realms, &Realm::hasPlayed))
        return;
    world.phase = Phase::Finished;
    if (world.epoch < lastEpoch) {
        ++world.epoch;
        beginEpoch(world);
    }
}

Prompt scorePrompt(const World& world)
{
    const int before = world.realms[world.player].score;
    int total = before;
    Texts items;
    for (const Line& line : turnLines(world)) {
        total += line.points;
        items << Text::tr("%1 +%2").with(line.label, line.points);
    }
    Prompt prompt{.id = "score",
                  .title = Text::tr("Score"),
                  .text = world.keepsGrid ? Text::tr("Is the board right? Then score.")
                                          : Text::tr("Tap your standing in each region that changed, then score."),
                  .reminder = Text::tr("Presence is 1 army, dominance 2 and more than each rival, supremacy 3 and no "
                                       "rival. A capital is 2, a city or monument 1."),
                  .notes = {items.isEmpty() ? Text::tr("Nothing scores yet.") : Text::join(items, " · ")},
                  .entry = entryOf(world, "score"),
                  .fields = {Field::number("extra", Text::tr("Other points"), -99, 999, 0),
                             Field::keyword("direction", Text::tr("If the score is taken"), directionIds,
                                            {Text::tr("Up"), Text::tr("Down")})}};
    if (!isTaken(world, total)) {
        prompt.choices = {
            {Text::tr("Score %1").with(total - before), Text::tr("%1 → %2").with(before, total), prompt.entry}};
        return prompt;
    }
    for (const int step : {1, -1}) {
        prompt.choices << Choice{
            Text::tr("Score, and go to %1").with(freeScore(world, total, step)), Text::tr("%1 is taken").with(total),
            entryOf(world, "score", {{"direction", directionIds[step > 0 ? 0 : 1]}}), step > 0 ? 1 : 2};
    }
    return prompt;
}

Standings standingsOf(const World& world)
{
    Standings standings{.order = lowestFirst(world),
                        .tieBreak = Text::tr("No two players can share a score."),
                        .unlisted = {{"armies", Text::tr("Armies")}}};
    for (size_t kind = 0; kind < structureIds.size(); ++kind)
        standings.measures << Measure{structureIds[kind], nameOf(Structure(kind))};
    for (const Seat seat : world.players.seats()) {
        const Realm& realm = world.realms[seat];
        Standing& row = standings.rows.emplace_back(
            Standing{.seat = seat, .values = {realm.structures.begin(), realm.structures.end()}, .score = realm.score});
        row.status = !realm.empire.isEmpty() ? realm.empire : realm.hasPlayed ? Text::tr("Has played") : Text();
        for (int epoch = 0; epoch < lastEpoch; ++epoch) {
            if (const int points = std::reduce(realm.points[epoch].begin(), realm.points[epoch].end()); points != 0)
                row.items << ScoreItem{Text::tr("Epoch %1").with(epoch + 1), points};
        }
    }
    standings.leaders = standings.highestScorers();
    return standings;
}

} // namespace tableside::history
