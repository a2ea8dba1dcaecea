#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

enum class Act { Move, Diplomacy, Enrich, Card, Loot, Other };
constexpr std::array actIds{"move", "diplomacy", "enrich", "card", "loot", "other"};

Texts actNames()
{
    return {Text::tr("Move"),           Text::tr("Diplomacy"),     Text::tr("Enrich"), Text::tr("Use an artifact"),
            Text::tr("Loot a deposit"), Text::tr("Another action")};
}

void endTurn(Universe& universe, Referee& referee)
{
    const Seat player = universe.due.takeFirst();
    universe.hasActed = false;
    referee.say(Text::tr("%1 ends the turn").with(universe.name(player)));
    Texts exposed;
    for (const Place place : exposedSegments(universe, player))
        exposed << placeName(place);
    if (!exposed.isEmpty())
        referee.note(Text::tr("Undefended, and within a rival’s reach: %1.").with(Text::join(exposed)));
    if (universe.due.isEmpty())
        beginPhase(universe, universe.settings.is(Reading::Tribute, "borders") ? Phase::Tribute : Phase::Income);
}

} // namespace

Text nameOf(Phase phase)
{
    return std::array{Text::tr("Bases"),  Text::tr("Actions"), Text::tr("Tribute"),
                      Text::tr("Income"), Text::tr("Ending"),  Text::tr("Game over")}[size_t(phase)];
}

void beginPhase(Universe& universe, Phase phase)
{
    if (const std::optional<Combat> combat = std::exchange(universe.combat, {}); combat && combat->from != nowhere)
        arrive(universe, universe.player(), combat->from, combat->tokens);
    universe.phase = phase;
    universe.due = phase <= Phase::Actions ? universe.order : Seats();
    // The last to place plays first.
    if (phase == Phase::Place)
        universe.due << universe.due.takeFirst();
    for (Faction& faction : universe.factions)
        faction.actionsLeft = universe.settings.actions;
    universe.spareTokens = 0;
    universe.toReveal = nowhere;
    universe.mustDraw = universe.hasActed = false;
}

Seat spendActions(Universe& universe, const Reader& entry, int actions, Referee& referee)
{
    const Seat player = entry["player"] ? universe.players.seatOf(entry["player"]) : universe.player();
    if (universe.combat)
        throw Refusal(Text::tr("Finish the battle first."));
    if (universe.phase != Phase::Actions)
        referee.breach(Text::tr("That belongs to the phase “%1”, and the game is at “%2”.")
                           .with(nameOf(Phase::Actions), nameOf(universe.phase)));
    else if (player != universe.player())
        referee.breach(
            Text::tr("It is %1’s turn, not %2’s.").with(universe.name(universe.player()), universe.name(player)));
    int& left = universe.factions[player].actionsLeft;
    if (universe.settings.actions > 0 && actions > left)
        referee.breach(
            Text::tr("That takes %n action(s), and %1 has %2 left.", "", actions).with(universe.name(player), left));
    left = std::max(0, left - actions);
    universe.spareTokens = 0;
    universe.toReveal = nowhere;
    universe.mustDraw = false;
    universe.hasActed = actions > 0;
    return player;
}

void passTurnIfDue(Universe& universe)
{
    if (universe.phase == Phase::Place && universe.due.isEmpty() && !universe.isBusy())
        beginPhase(universe, Phase::Actions);
    if (universe.phase == Phase::Actions && universe.settings.is(Reading::TurnStyle, "single") && !universe.isBusy() &&
        std::exchange(universe.hasActed, false))
        universe.due << universe.due.takeFirst();
}

void applyNext(Universe& universe, const Reader& /*entry*/, Referee& referee)
{
    if (universe.combat || universe.phase == Phase::Place || universe.phase > Phase::Tribute)
        throw Refusal(Text::tr("This step needs an answer of its own."));
    if (universe.isBusy()) {
        universe.spareTokens = 0;
        universe.toReveal = nowhere;
        universe.mustDraw = false;
        referee.say(Text::tr("%1 leaves it at that").with(universe.name(universe.player())));
    } else if (universe.phase == Phase::Actions) {
        endTurn(universe, referee);
    } else {
        referee.say(Text::tr("Tribute is settled"));
        beginPhase(universe, Phase::Income);
    }
}

void applyAct(Universe& universe, const Reader& entry, Referee& referee)
{
    constexpr int lootValue = 2;
    const auto act = entry["what"].toEnum(actIds, Act::Other);
    const Seat player = spendActions(universe, entry, entry["actions"].toInt(0, 20, 1), referee);
    Faction& faction = universe.factions[player];
    if (act == Act::Card && faction.artifacts == 0)
        referee.breach(Text::tr("%1 has no artifact.").with(universe.name(player)));
    else if (act == Act::Card)
        --faction.artifacts;
    pay(universe, player, -entry["nn"].toInt(-9999, 9999, 0) - (act == Act::Loot ? lootValue : 0), actNames()[int(act)],
        referee);
    referee.say(Text::tr("%1: %2").with(universe.name(player), actNames()[int(act)]));
}

QJsonObject entryOf(const Universe& universe, const char* type, QJsonObject fields)
{
    return merged(std::move(fields), {{"type", type}, {"player", universe.name(universe.player())}});
}

Field placeField(const Universe& universe, const char* key, const Text& label)
{
    QList<Option> options;
    for (Place place = 0; place < universe.board.segments.size(); ++place)
        options << Option{placeName(place), placeName(place)};
    return Field::choice(key, label, options);
}

Field playerField(const Universe& universe, const char* key, const Text& label)
{
    return Field::player(key, label, universe.players, universe.players.seats())
        .startingOn(universe.name(universe.player()));
}

QList<Prompt> actionPrompts(const Universe& universe)
{
    const Faction& faction = universe.factions[universe.player()];
    const bool canAct = universe.settings.actions == 0 || faction.actionsLeft > 0;
    Prompt turn{.id = universe.keepsMap ? "map" : "actions",
                .title = Text::tr("Move"),
                .text = universe.settings.actions == 0 ? Text::tr("Take your actions.")
                                                       : Text::tr("%n action(s) left.", "", faction.actionsLeft),
                .reminder = Text::tr("One action moves one token one hex. A rival’s segment means combat at once. "
                                     "Where your tokens end is your defence."),
                .choices = {{Text::tr("End the turn"), {}, {{"type", "next"}}, 0}},
                .entry = {{"type", "next"}}};
    if (universe.number >= universe.settings.wormholeFrom)
        turn.notes << Text::tr("The wormhole is open: one action through the Alpha Core.");
    if (canAct && universe.keepsMap) {
        turn.entry = entryOf(universe, "move");
        turn.fields = {placeField(universe, "from", Text::tr("From")), placeField(universe, "to", Text::tr("To")),
                       Field::number("tokens", Text::tr("Tokens"), 1, 6, 1)};
    } else if (canAct) {
        turn.choices << Choice{Text::tr("Move"), Text::tr("1 action"), entryOf(universe, "act", {{"what", "move"}}), 1};
    }
    if (!universe.keepsMap) {
        for (const int step : {1, -1}) {
            if (faction.territories + step >= 0)
                turn.choices << Choice{Text::tr("%1 hex").with(Text::signedNumber(step)), Text::tr("no action"),
                                       entryOf(universe, "nn", {{"territories", step}}), step > 0 ? 2 : 3};
        }
        if (canAct || universe.settings.is(Reading::DrawCost, "free"))
            turn.choices += drawChoices(universe);
    }
    if (faction.artifacts > 0)
        turn.choices << Choice{Text::tr("Sell an artifact"), Text::tr("+5 Nn"), entryOf(universe, "sell"), 6};

    Prompt other = entryForm("act", Text::tr("Other"),
                             {Field::keyword("what", Text::tr("Action"), actIds, actNames(), int(Act::Other)),
                              Field::number("actions", Text::tr("Actions"), 0, 6, 1),
                              Field::number("nn", Text::tr("Nn gained"), -9999, 9999, 0)});
    other.text = Text::tr("What do you do, and what does it bring or cost?");
    QList<Prompt> prompts{turn, buildPrompt(universe), other};
    if (!universe.keepsMap) {
        prompts.insert(
            1, entryForm("attack", Text::tr("Attack"),
                         QList{Field::number("tokens", Text::tr("Tokens"), 1, 6, 1)} + defenderFields(universe)));
        prompts[1].text = Text::tr("What are you up against?");
    }
    return prompts;
}

} // namespace tableside::neutronium
