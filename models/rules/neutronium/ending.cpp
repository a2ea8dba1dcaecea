#include "rules/core/chance.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

constexpr int artifactValue = 5;

int paradoxesInDeck(const Settings& settings)
{
    return settings.is(Reading::Deck, "8") ? 1 : 3;
}

int paradoxesFound(const Universe& universe)
{
    return std::transform_reduce(universe.factions.begin(), universe.factions.end(), 0, std::plus(),
                                 std::mem_fn(&Faction::paradoxes));
}

void freezeScores(Universe& universe)
{
    for (Faction& faction : universe.factions) {
        faction.decidingNn = faction.nn;
        faction.bonuses.clear();
    }
    beginPhase(universe, Phase::Ending);
}

// The bases needed, and what they pay.
std::pair<int, int> baseBonus(const Universe& universe)
{
    using Row = std::array<std::pair<int, int>, 5>;
    static constexpr Row small{{{4, 16}, {3, 12}, {2, 8}, {2, 8}, {2, 8}}};
    static constexpr Row large{{{10, 60}, {7, 42}, {5, 30}, {5, 30}, {4, 24}}};
    return (universe.board.hexes() > 7 ? large : small)[universe.players.count() - 2];
}

} // namespace

void applyDraw(Universe& universe, const Reader& entry, Referee& referee)
{
    const bool wasDue = std::exchange(universe.mustDraw, false);
    const Seat player = entry["player"] ? universe.players.seatOf(entry["player"]) : universe.player();
    if (universe.phase >= Phase::Ending || universe.combat)
        throw Refusal(universe.combat ? Text::tr("Finish the battle first.") : Text::tr("The game is over."));
    if (universe.keepsMap && !wasDue)
        referee.breach(Text::tr("A card is drawn on entering its place."));
    if (universe.settings.is(Reading::DrawCost, "action"))
        spendActions(universe, entry, 1, referee);
    ++universe.cardsDrawn;
    Faction& faction = universe.factions[player];
    if (!entry["paradox"].toBool(false)) {
        ++faction.artifacts;
        return referee.say(Text::tr("%1 draws an artifact").with(universe.name(player)));
    }
    ++faction.paradoxes;
    const int found = paradoxesFound(universe);
    const int reward = found >= 3 ? 10 : 5;
    pay(universe, player, -reward, Text::tr("Paradox X"), referee);
    referee.say(Text::tr("%1 finds Paradox X, number %2").with(universe.name(player), found));
    const bool tableDecides = universe.number >= largeBoardFrom && universe.settings.is(Reading::LateVictory, "table");
    if (found >= paradoxesInDeck(universe.settings) && !tableDecides) {
        freezeScores(universe);
        faction.decidingNn -= universe.settings.is(Reading::WinnerNn, "before") ? reward : 0;
    }
}

void applySell(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat player = universe.players.seatOf(entry["player"]);
    if (universe.factions[player].artifacts == 0)
        throw Refusal(Text::tr("%1 has no artifact.").with(universe.name(player)));
    --universe.factions[player].artifacts;
    pay(universe, player, -artifactValue, Text::tr("Sold an artifact"), referee);
    referee.say(Text::tr("%1 sells an artifact").with(universe.name(player)));
}

void applyEnd(Universe& universe, const Reader& entry, Referee& referee)
{
    if (universe.phase == Phase::Finished)
        throw Refusal(Text::tr("The game is over."));
    if (universe.phase != Phase::Ending) {
        freezeScores(universe);
        return referee.say(Text::tr("The table ends the universe"));
    }
    const auto named = [&](const char* key) {
        return entry[key] ? std::optional(universe.players.seatOf(entry[key])) : std::nullopt;
    };
    const std::optional<Seat> explorer = named("explorer");
    const std::optional<Seat> discoverer = named("discoverer") ? named("discoverer") : universe.discoverer;
    const auto [basesNeeded, basesPay] = baseBonus(universe);
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        const int sold = universe.settings.is(Reading::CarryOver, "all") ? 0 : std::exchange(faction.artifacts, 0);
        faction.bonuses = {{Text::tr("Artifacts"), sold * artifactValue},
                           {Text::tr("Found the Core"), seat == discoverer ? 5 : 0},
                           {Text::tr("Last explorer"), seat == explorer ? 5 : 0},
                           {Text::tr("Bases"), faction[Piece::Base] >= basesNeeded ? basesPay : 0}};
        faction.bonuses.removeIf([](const auto& bonus) { return bonus.second == 0; });
        for (const auto& [label, amount] : std::as_const(faction.bonuses)) {
            pay(universe, seat, -amount, label, referee);
            referee.note(Text::tr("%1: %2 +%3.").with(universe.name(seat), label, amount));
        }
    }
    referee.say(Text::tr("The bonuses are paid"));
    beginPhase(universe, Phase::Finished);
}

QList<Choice> drawChoices(const Universe& universe)
{
    const Settings& settings = universe.settings;
    const int deck = settings.is(Reading::Deck, "44") ? 44 : settings.is(Reading::Deck, "42") ? 42 : 8;
    const double chance = std::clamp(double(paradoxesInDeck(settings) - paradoxesFound(universe)) /
                                         std::max(1, deck - universe.cardsDrawn),
                                     0.0, 1.0);
    return {{Text::tr("Drew an artifact"), {}, entryOf(universe, "draw"), 4},
            {Text::tr("Drew Paradox X"), percent(chance), entryOf(universe, "draw", {{"paradox", true}}), 5}};
}

Prompt endingPrompt(const Universe& universe)
{
    const auto anyone = [&](const char* key, const Text& label) {
        return playerField(universe, key, label).orNone(Text::tr("Nobody"));
    };
    Prompt prompt = entryForm("end", Text::tr("Ending"), {anyone("explorer", Text::tr("Last explorer"))});
    if (!universe.discoverer)
        prompt.fields << anyone("discoverer", Text::tr("Found the Core"));
    prompt.text = Text::tr("The universe is over. Who takes the bonuses?");
    prompt.reminder = Text::tr("Each artifact, finding the Core and exploring last pay 5 Nn. %1 bases pay %2.")
                          .with(baseBonus(universe).first, baseBonus(universe).second);
    prompt.choices = {{Text::tr("Pay the bonuses"), {}, prompt.entry}};
    return prompt;
}

Standings standingsOf(const Universe& universe)
{
    Standings standings{
        .measures = {{"nn", Text::tr("Nn"), true},
                     {"income", Text::tr("Income"), true},
                     {"territories", Text::tr("Hexes"), true}},
        .order = universe.order,
        .tieBreak = Text::tr(
            "All three Paradox X win outright. Otherwise most Nn, then most Paradox X, then most territories."),
        .unlisted = {{"tokens", Text::tr("Tokens")},
                     {"ports", Text::tr("Ports")},
                     {"bases", Text::tr("Bases")},
                     {"actions", Text::tr("Actions")},
                     {"artifacts", Text::tr("Artifacts")},
                     {"paradoxes", Text::tr("Paradox X")}}};
    for (const Seat seat : universe.players.seats()) {
        const Faction& faction = universe.factions[seat];
        const bool hasBudget =
            universe.phase == Phase::Actions && universe.settings.actions > 0 && seat == universe.player();
        Standing row{seat,
                     {faction.nn, faction.income, faction.territories},
                     Text::join({hasBudget ? Text::tr("%n action(s)", "", faction.actionsLeft) : nameOf(faction.race),
                                 faction.paradoxes > 0 ? Text::tr("X × %1").with(faction.paradoxes) : Text()},
                                " · ")};
        row.items = {{Text::tr("Nn"), universe.phase >= Phase::Ending ? faction.decidingNn : faction.nn}};
        for (const auto& [label, amount] : faction.bonuses) {
            const bool counts = universe.settings.is(Reading::WinnerNn, "bonuses");
            row.items << ScoreItem{counts ? label : Text::tr("%1, %2 carried over").with(label, amount),
                                   counts ? amount : 0};
        }
        for (const ScoreItem& item : std::as_const(row.items))
            row.score += item.points;
        standings.rows << row;
    }
    const auto rank = [&](Seat seat) {
        const Faction& faction = universe.factions[seat];
        return std::tuple(faction.paradoxes >= 3, standings.rows[seat].score, faction.paradoxes, faction.territories);
    };
    standings.leaders = universe.players.seats();
    standings.leaders.removeIf(
        [&, best = rank(std::ranges::max(standings.leaders, {}, rank))](Seat seat) { return rank(seat) < best; });
    return standings;
}

} // namespace tableside::neutronium
