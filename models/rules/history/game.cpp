#include "rules/history/game.h"

#include "rules/core/joining.h"
#include "rules/core/state_of.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

constexpr auto entryKinds = std::to_array<EntryKind<World>>(
    {{"region", applyRegion},     {"empire", applyEmpire},     {"event-card", applyEventCard}, {"track", applyTrack},
     {"next", applyNext},         {"claim", applyClaim},       {"found", applyFound},          {"expand", applyExpand},
     {"fortify", applyFortify},   {"invade", applyInvade},     {"battle", applyBattle},        {"siege", applySiege},
     {"withdraw", applyWithdraw}, {"maraud", applyMaraud},     {"event", applyEvent},          {"build", applyBuild},
     {"count", applyCount},       {"standing", applyStanding}, {"score", applyScore},          {"lack", applyLack},
     {"adjust", applyAdjust}});

class WorldState : public StateOf<WorldState, World>
{
public:
    using StateOf::StateOf;

    static void step(World& world, const Reader& entry, Referee& referee)
    {
        const PieceCounts before = piecesInUse(world);
        applyByType(entryKinds, world, entry, referee);
        noteShortPieces(world, before, referee);
    }

    Moment moment() const override { return {table().epoch, labelOf(table().phase), table().phase == Phase::Finished}; }
    Standings standings() const override { return standingsOf(table()); }
    QList<Prompt> forms() const override { return formsOf(table()); }
    QJsonObject lore() const override
    {
        return {{"box", table().box.toJson()}, {"settings", table().settings.field().initial}};
    }

    Agenda agenda() const override
    {
        Agenda agenda{{}, Text::tr("Epoch %1 of %2").with(table().epoch, lastEpoch)};
        for (int phase = 0; phase < int(Phase::Finished); ++phase)
            agenda.phases << labelOf(Phase(phase));
        return agenda;
    }

    QList<Prompt> prompts() const override
    {
        if (table().phase > Phase::Call)
            return table().isInTurn() ? turnPrompts(table()) : QList<Prompt>();
        return {std::array{regionsPrompt, draftPrompt, callPrompt}[size_t(table().phase)](table())};
    }

    Texts checklist() const override
    {
        const int count = players().count();
        return {Text::tr("Each player takes 25 armies."),
                piecesSummary(),
                Text::tr("For each epoch set aside, unseen, %1 empire cards and %1 event cards.").with(count),
                Text::tr("Sort the region tokens by epoch."),
                Text::tr("In their first order, the players start on 1 to %1 points.").with(count),
                boxSummary(table().box)};
    }

    void extendReport(QJsonObject& report) const override
    {
        const Force& force = table().force;
        if (table().isInTurn())
            report["turn"] = QJsonObject{{"player", table().name(table().player)},
                                         {"kingdom", force.isKingdom},
                                         {"armies", force.armiesLeft ? *force.armiesLeft : QJsonValue()},
                                         {"siegeTokens", force.siegeTokens}};
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const World& world = table();
        QJsonArray regions;
        for (int region = 0; region < world.box.regions.size(); ++region)
            regions << QJsonObject{{"armies", world.realms[seat].armies[region]},
                                   {"level", levelIds[size_t(levelOf(world, seat, region))]}};
        return {{"empire", world.realms[seat].empire}, {"armies", world.realms[seat].armyCount}, {"regions", regions}};
    }

private:
    static PhaseLabel labelOf(Phase phase) { return {phaseIds[size_t(phase)], nameOf(phase)}; }
};

// `start` is empty unless the table joins a game under way.
void seatPlayers(World& world, const Reader& start, Referee& referee)
{
    const std::vector<Reader> given = startingNumbers(world.players, start);
    const Text reason = Text::tr("At the start");
    for (const Seat seat : world.players.seats()) {
        Realm& realm = world.realms[seat];
        addPoints(world, seat, Source::Other, given[seat]["score"].toInt(0, 999, seat + 1), reason, referee);
        for (size_t kind = 0; kind < structureIds.size(); ++kind)
            referee.set(seat, structureIds[kind], realm.structures[kind],
                        given[seat][structureIds[kind]].toInt(0, 99, 0), reason);
        realm.hasPlayed = given[seat]["played"].toBool(false);
        given[seat].refuseMisspeltKeys();
    }
    for (const Seat seat : world.players.seats()) {
        if (const int score = world.realms[seat].score; isScoreTaken(world, seat, score))
            throw Refusal(Text::tr("No two players may share a score, but two start on %1.").with(score));
    }
    if (std::ranges::all_of(world.realms, &Realm::hasPlayed))
        throw Refusal(Text::tr("If everyone has played, start in the next epoch."));
}

StatePointer startWorld(const Reader& setup, Referee& referee)
{
    static constexpr std::array draftIds{"pile", "classic"};
    World world{Players::read(setup["players"], 3, 6), Box::read(setup["box"].toOptionalObject()),
                Settings::read(setup["settings"].toOptionalObject()), setup["grid"].toBool(true),
                setup["draft"].toEnum(draftIds, 0) == 1};
    world.realms.resize(world.players.count());
    const Reader start = setup["start"].toOptionalObject();
    world.epoch = start["round"].toInt(1, lastEpoch, 1);
    beginEpoch(world);
    seatPlayers(world, start, referee);
    start.refuseMisspeltKeys();
    return std::make_shared<WorldState>(std::move(world));
}

QList<Field> worldSetupFields(const Players& players, const Reader& setup)
{
    QList<Field> parts{Field::number("score", Text::tr("Score"), 0, 999, 0)};
    for (size_t kind = 0; kind < structureIds.size(); ++kind)
        parts << Field::number(structureIds[kind], nameOf(Structure(kind)), 0, 99, 0);
    const Field numbers = Field::group({}, {}, parts << Field::flag("played", Text::tr("Has played")));
    QJsonObject firstScores;
    for (const Seat seat : players.seats())
        firstScores[players.name(seat)] = merged(numbers.initial.toObject(), {{"score", seat + 1}});
    return {Field::choice("draft", Text::tr("Draft"),
                          {{"pile", Text::tr("Pick from the pile")}, {"classic", Text::tr("Classic")}}),
            Field::flag("grid", Text::tr("Keep the grid"), true),
            Settings::read(setup["settings"].toOptionalObject()).field().optional(),
            joiningField({Field::number("round", Text::tr("Epoch"), 1, lastEpoch, 1),
                          Field::byPlayer("players", {}, numbers, players, players.seats()).startingOn(firstScores)})};
}

} // namespace

Game game()
{
    return {"history", Text::tr("History of the World"), 3, 6, 3, startWorld, worldSetupFields};
}

const World& worldOf(const State& state)
{
    return dynamic_cast<const WorldState&>(state).table();
}

} // namespace tableside::history
