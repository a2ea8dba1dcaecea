#include "rules/history/score.h"

#include "rules/core/result.h"
#include "rules/history/battle.h"
#include "rules/history/epoch.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

Level levelFor(int own, int strongestRival)
{
    if (own >= 3 && strongestRival == 0)
        return Level::Supremacy;
    return own >= 2 && own > strongestRival ? Level::Dominance : own >= 1 ? Level::Presence : Level::None;
}

// The counts of the rivals in a region, highest first.
QList<int> rivalsIn(const World& world, Seat seat, int region)
{
    QList<int> counts = mapped(world.players.seats(),
                               [&](Seat rival) { return rival == seat ? 0 : world.realms[rival].armies[region]; });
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
        lines << Line{
            Source::Regions,
            Text::tr("%1: %2").with(world.box.regionName(region), nameOf(levelOf(world, world.player, region))),
            regionPoints(world, world.player, region)};
    }
    for (const Structure kind : {Structure::Capital, Structure::City, Structure::Monument}) {
        lines << Line{Source::Structures,
                      Text::tr("%1: %2").with(nameOf(kind), world.ownRealm().structures[size_t(kind)]),
                      structurePoints(world, world.player, kind)};
    }
    lines << Line{Source::Marauding, nameOf(Source::Marauding), world.marauded * world.settings.marauderPoints};
    return filtered(lines, &Line::points);
}

int freeScore(const World& world, int score, int step)
{
    const auto isTaken = [&](int wanted) { return isScoreTaken(world, world.player, wanted); };
    if (world.settings.clashTurnsBack && isTaken(score + step) && !isTaken(score - step))
        step = -step;
    while (isTaken(score))
        score += step;
    return score;
}

// The best that a rival can have beside a standing.
Level bestBeside(Level level)
{
    return std::array{Level::Supremacy, Level::Dominance, Level::Presence, Level::None}[size_t(level)];
}

// Without the grid, only what is told of the player's standings can show what the rivals have lost.
void squareStandings(World& world, Referee& referee)
{
    const auto& own = world.ownRealm().standing;
    if (const int armies = sumOf(own, [](Level level) { return int(level); }); armies > armiesAPlayer)
        referee.breach(Text::tr("Those standings take %1 armies, and a player has %2.").with(armies, armiesAPlayer));
    for (const Seat rival : world.players.rivalsOf(world.player)) {
        for (int region = 0; region < mostRegions; ++region) {
            Level& theirs = world.realms[rival].standing[region];
            if (theirs > bestBeside(own[region])) {
                theirs = bestBeside(own[region]);
                referee.note(
                    Text::tr("%1, %2: %3")
                        .with(world.name(rival), world.box.regionName(region), Text::tr("%1.").with(nameOf(theirs))));
            }
        }
    }
}

// Takes the standings and counts that a score brings with it.
void takePosition(World& world, const Score& entry, Referee& referee)
{
    Realm& realm = world.ownRealm();
    if (world.keepsGrid && !entry.levels.isEmpty())
        throw Refusal(Text::tr("This play keeps the grid, and standings follow from it."));
    for (const auto [region, level] : entry.levels.asKeyValueRange())
        realm.standing[region] = Level(level);
    if (!world.keepsGrid)
        squareStandings(world, referee);
    if (const std::optional<int> region = regionToAskAbout(world))
        referee.breach(Text::tr("The token of %1 is not known yet.").with(world.box.regionName(*region)));
    const std::array counts{entry.capitals, entry.cities, entry.monuments};
    for (size_t kind = 0; kind < structureIds.size(); ++kind) {
        int& count = realm.structures[kind];
        referee.set(world.player, structureIds[kind], count, counts[kind].value_or(count), Text::tr("Counted"));
    }
}

// What a table that scores now may have overlooked.
Text oversight(const World& world)
{
    if (!hasAnyToken(world) && !world.asksTokensLate)
        return Text::tr("No region has a token in this epoch, so none scores.");
    if (!world.keepsGrid || world.phase == Phase::Score)
        return {};
    return world.force.isKingdom ? Text::tr("The empire has not been played yet.")
                                 : Text::tr("The monuments have not been built yet.");
}

} // namespace

Field LevelsByRegion::field() const
{
    const World& world = key.world;
    Field regions = key.field();
    Field levels = Field::byKey(
        regions.offerOnly([&](const Option& region) { return tokenOf(world, region.value.toInt() - 1).has_value(); }),
        item.field());
    QMap<int, int> now;
    for (const Option& region : std::as_const(regions.options))
        now[region.value.toInt() - 1] = int(levelOf(world, world.player, region.value.toInt() - 1));
    levels.startOn(write(now));
    return levels;
}

Level levelOf(const World& world, Seat seat, int region)
{
    const Realm& realm = world.realms[seat];
    return world.keepsGrid ? levelFor(realm.armies[region], rivalsIn(world, seat, region).front())
                           : realm.standing[region];
}

int regionPoints(const World& world, Seat seat, int region)
{
    return pointsFor(world, region, levelOf(world, seat, region));
}

int structurePoints(const World& world, Seat seat, Structure kind)
{
    return world.realms[seat].structures[size_t(kind)] * (kind == Structure::Capital ? 2 : 1);
}

std::pair<int, std::optional<int>> worthOfOneMore(const World& world, Seat seat, int region)
{
    const QList<int> rivals = rivalsIn(world, seat, region);
    const auto gain = [&](int strongestRival) {
        return pointsFor(world, region, levelFor(world.realms[seat].armies[region] + 1, strongestRival)) -
               regionPoints(world, seat, region);
    };
    return {gain(rivals[0]), rivals[0] > 0 ? std::optional(gain(std::max(rivals[0] - 1, rivals[1]))) : std::nullopt};
}

bool isScoreTaken(const World& world, Seat seat, int score)
{
    return std::ranges::any_of(world.players.rivalsOf(seat),
                               [&](Seat rival) { return world.realms[rival].score == score; });
}

void addPoints(World& world, Seat seat, Source source, int points, const Text& reason, Referee& referee)
{
    referee.add(seat, "score", world.realms[seat].score, points, reason);
    world.realms[seat].points[world.epoch - 1][size_t(source)] += points;
}

void Score::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    leaveBattle(world, referee);
    takePosition(world, *this, referee);
    const Realm& realm = world.ownRealm();
    const int before = realm.score;
    for (const Line& line : turnLines(world))
        addPoints(world, world.player, line.source, line.points, line.label, referee);
    addPoints(world, world.player, Source::Other, extra, Text::tr("Other points"), referee);
    const int step = goesDown == true ? -1 : 1;
    const bool isTaken = isScoreTaken(world, world.player, realm.score);
    if (isTaken && !goesDown.has_value()) {
        referee.breach(Text::tr("No two players share a score, and %1 is taken: go up or down.").with(realm.score));
    } else if (isTaken) {
        referee.note(Text::tr("%1 was taken.").with(realm.score));
        addPoints(world, world.player, Source::Other, freeScore(world, realm.score, step) - realm.score,
                  Text::tr("That score was taken"), referee);
    }
    referee.say(Text::tr("%1 scores %2, and is on %3").with(world.playerName(), realm.score - before, realm.score));
    endTurn(world);
}

void Tally::apply(World& world, Referee& referee) const
{
    requireNumbersOf(world.players.seats(), tracks.keys(), world.players);
    for (const auto [seat, track] : tracks.asKeyValueRange()) {
        addPoints(world, seat, Source::Other, track.score - world.realms[seat].score, Text::tr("Counted"), referee);
        world.realms[seat].isTallied = true;
    }
    if (std::ranges::any_of(world.players.seats(),
                            [&](Seat seat) { return isScoreTaken(world, seat, world.realms[seat].score); }))
        referee.breach(Text::tr("No two players can share a score."));
    referee.say(type.title);
    world.invasion.reset();
    world.phase = Phase::Finished;
}

Prompt scorePrompt(const World& world)
{
    const int before = world.ownRealm().score;
    const QList<Line> lines = turnLines(world);
    const int total = before + sumOf(lines, &Line::points);
    const Texts items =
        mapped(lines, [](const Line& line) { return Text::tr("%1 +%2").with(line.label, line.points); });
    Prompt prompt{.id = "score",
                  .title = Text::tr("Score"),
                  .text = world.keepsGrid ? Text::tr("Is the board right? Then score.")
                                          : Text::tr("Tap your standing in each region that changed, then score."),
                  .reminder = Text::tr("Presence is 1 army, dominance 2 and more than each rival, supremacy 3 and no "
                                       "rival. A capital is 2, a city or monument 1."),
                  .notes = {items.isEmpty() ? Text::tr("Nothing scores yet.") : Text::join(items, " · ")}};
    Score entry{world};
    ask(prompt, entry, &Score::levels, &Score::capitals, &Score::cities, &Score::monuments, &Score::extra,
        &Score::goesDown);
    if (const Text missed = oversight(world); !missed.isEmpty())
        prompt.notes << missed;
    if (!isScoreTaken(world, world.player, total)) {
        prompt.offer(Text::tr("Score %1").with(total - before), Text::tr("%1 → %2").with(before, total), prompt.entry);
        return prompt;
    }
    for (const int step : {1, -1}) {
        entry.goesDown = step < 0;
        prompt.offer(Text::tr("Score, and go to %1").with(freeScore(world, total, step)),
                     Text::tr("%1 is taken").with(total), entry, step > 0 ? 1 : 2);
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
        row.status = !realm.empire.isEmpty() ? Text::fromData(realm.empire)
                     : realm.hasPlayed       ? Text::tr("Has played")
                                             : Text();
        for (int epoch = 0; epoch < lastEpoch; ++epoch) {
            if (const int points = std::reduce(realm.points[epoch].begin(), realm.points[epoch].end()); points != 0)
                row.items << ScoreItem{Text::tr("Epoch %1").with(epoch + 1), points};
        }
        if (realm.isTallied)
            row.items = {{Text::tr("On the score track"), realm.score}};
    }
    standings.leaders = standings.highestScorers();
    return standings;
}

} // namespace tableside::history
