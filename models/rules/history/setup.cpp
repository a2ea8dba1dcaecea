#include "rules/history/setup.h"

#include "rules/history/epoch.h"
#include "rules/history/score.h"

namespace tableside::history {
namespace {

struct StartingRealm : Fields<> {
    std::optional<int> score = optional(&score, "score", Text::tr("Score"), Number{0, 999});
    int capitals = defaulted(&capitals, "capitals", nameOf(Structure::Capital), Number{0, 99});
    int cities = defaulted(&cities, "cities", nameOf(Structure::City), Number{0, 99});
    int monuments = defaulted(&monuments, "monuments", nameOf(Structure::Monument), Number{0, 99});
    bool hasPlayed = defaulted(&hasPlayed, "played", Text::tr("Has played"), Flag());
};

// The players start on 1, 2, 3 and so on.
QJsonValue firstScores(const Players& players)
{
    QMap<Seat, StartingRealm> realms;
    for (const Seat seat : players.seats())
        realms[seat].score = seat + 1;
    return startingNumbers<StartingRealm>(players).write(realms);
}

struct Start : Fields<Players> {
    int epoch = defaulted(&epoch, "round", Text::tr("Epoch"), Number{1, lastEpoch}, 1);
    QMap<Seat, StartingRealm> realms =
        defaulted(&realms, "players", {}, startingNumbers<StartingRealm>(table()), {}, {.start = firstScores(table())});
};

struct Remembered : Fields<> {
    Box box = defaulted(&box, "box", {}, BoxValues(), {}, hidden);
    Settings settings = optional(&settings, "settings", Text::tr("Our readings of open rules"), ObjectOf<Settings>(),
                                 {.startsAsGiven = true});
};

struct Setup : Fields<> {
    Players players = required(&players, "players", {}, PlayerList{3, 6}, hidden);
    bool isClassicDraft =
        defaulted(&isClassicDraft, "draft", Text::tr("Draft"),
                  OneOf{{{"pile", Text::tr("Pick from the pile")}, {"classic", Text::tr("Classic")}}});
    bool isScoreOnly = optional(&isScoreOnly, "scoreOnly", Text::tr("Only the draft, the call and the score"), Flag());
    bool keepsGrid = defaulted(&keepsGrid, "grid", Text::tr("Keep the grid"), Flag(), true, {.isShown = !isScoreOnly});
    // A record that does not say so begins each epoch with its tokens.
    bool asksTokensLate =
        defaulted(&asksTokensLate, "tokens", Text::tr("Ask for region tokens"),
                  OneOf{{{"first", Text::tr("As an epoch starts")}, {"late", Text::tr("When one is scored")}}}, false,
                  {.start = "late"});
    Remembered remembered = inlined(&remembered);
    std::optional<Start> start = optional(&start, "start", Text::tr("Join a game under way"), ObjectOf<Start>{players});
};

void seatPlayers(World& world, const Start& start, Referee& referee)
{
    const Text reason = Text::tr("At the start");
    for (const Seat seat : world.players.seats()) {
        const StartingRealm given = start.realms.value(seat);
        Realm& realm = world.realms[seat];
        addPoints(world, seat, Source::Other, given.score.value_or(seat + 1), reason, referee);
        const std::array counts{given.capitals, given.cities, given.monuments};
        for (size_t kind = 0; kind < structureIds.size(); ++kind)
            referee.set(seat, structureIds[kind], realm.structures[kind], counts[kind], reason);
        realm.hasPlayed = given.hasPlayed;
    }
    for (const Seat seat : world.players.seats()) {
        if (const int score = world.realms[seat].score; isScoreTaken(world, seat, score))
            throw Refusal(Text::tr("No two players may share a score, but two start on %1.").with(score));
    }
    if (std::ranges::all_of(world.realms, &Realm::hasPlayed))
        throw Refusal(Text::tr("If everyone has played, start in the next epoch."));
}

} // namespace

World setUpWorld(const Reader& json, Referee& referee)
{
    const auto setup = read<Setup>(json);
    const Start start = setup.start.value_or(Start{setup.players});
    World world{
        setup.players,        setup.remembered.box, setup.remembered.settings, setup.keepsGrid && !setup.isScoreOnly,
        setup.isClassicDraft, setup.asksTokensLate, setup.isScoreOnly};
    world.realms.resize(world.players.count());
    world.epoch = start.epoch;
    beginEpoch(world);
    seatPlayers(world, start, referee);
    return world;
}

QList<Field> setupFields(const Reader& setup)
{
    return describe<Setup>(setup);
}

QJsonObject rememberedSetupOf(const World& world)
{
    return write(Remembered{{}, world.box, world.settings}, noContext, Schema::Job::WriteAll);
}

} // namespace tableside::history
