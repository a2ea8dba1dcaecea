#include "rules/history/odds.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Text adjustRealm(World& world, const Reader& entry, const Text& reason, Referee& referee)
{
    static constexpr std::array ids{"capitals", "cities", "monuments", "score"};
    const Seat seat = world.players.seatOf(entry["player"]);
    const int field = entry["field"].toIndex(ids);
    const bool isScore = field == 3;
    const int value = entry["value"].toInt(isScore ? -999 : 0, 999);
    if (isScore)
        addPoints(world, seat, Source::Other, value - world.realms[seat].score, reason, referee);
    else
        referee.set(seat, ids[field], world.realms[seat].structures[field], value, reason);
    return Text::tr("%1: %2").with(world.name(seat), isScore ? Text::tr("Score") : nameOf(Structure(field)));
}

Text adjustWorld(World& world, const Reader& entry)
{
    static constexpr std::array ids{"round", "phase", "armies", "siegeTokens", "grid"};
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0) {
        world.epoch = value.toInt(1, lastEpoch);
        beginEpoch(world);
    } else if (field == 1) {
        const auto phase = value.toEnum<Phase>(phaseIds);
        if (phase <= Phase::Call && std::ranges::all_of(world.realms, &Realm::hasPlayed))
            beginEpoch(world);
        world.phase = phase;
        world.invasion.reset();
    } else if (field == 2) {
        world.force.armiesLeft = value.toInt(0, 99);
    } else if (field == 3) {
        world.force.siegeTokens = value.toInt(0, 99);
    } else {
        // A table that gives up the grid starts from what it last showed.
        for (const Seat seat : world.players.seats()) {
            for (int region = 0; region < mostRegions; ++region)
                world.realms[seat].standing[region] = levelOf(world, seat, region);
        }
        world.keepsGrid = value.toBool();
    }
    return std::array{Text::tr("Epoch"), Text::tr("Phase"), Text::tr("Armies on the card"), Text::tr("Siege tokens"),
                      Text::tr("Keep the grid")}[field];
}

} // namespace

void applyAdjust(World& world, const Reader& entry, Referee& referee)
{
    const QString reason = entry["reason"].toString(QString());
    const Text subject = entry["player"] || !entry["target"]
                             ? adjustRealm(world, entry, adjustmentReason(reason), referee)
                             : adjustWorld(world, entry);
    referee.markAsAdjustment();
    referee.say(adjustmentSummary(subject, valueText(entry["value"].json()), reason));
}

QList<Prompt> formsOf(const World& world)
{
    const Field player = Field::player("player", Text::tr("Player"), world.players, world.players.seats())
                             .startingOn(world.name(world.player));
    const Field count = Field::number("value", Text::tr("Count"), 0, 99, 0);
    const auto words = [](const char* key, const Text& label) { return Field::words(key, label).optional(); };
    const auto dice = [](const char* key, const Text& label) {
        Field field = Field::dice(key, label, 2).optional();
        field.least = 1;
        return field;
    };
    Texts phases;
    for (int phase = 0; phase < int(Phase::Finished); ++phase)
        phases << nameOf(Phase(phase));
    QList<Prompt> forms{
        entryForm("region", Text::tr("A region’s token"),
                  QList{Field::number("region", Text::tr("Region"), 1,
                                      std::min(mostRegions, int(world.box.regions.size()) + 1), 1)} +
                      tokenFields(world, -1)),
        entryForm("empire", Text::tr("An empire’s card"),
                  QList{Field::words("name", Text::tr("Name"))} + empireFields({}) +
                      QList{townField(Text::tr("It starts with")).orNone(Text::tr("Not known")),
                            words("start", Text::tr("Start land")), words("fleet", Text::tr("Fleets and caravans")),
                            words("power", Text::tr("Power"))}),
        entryForm("track", Text::tr("Siege track"), {trackField()}),
        entryForm("next", Text::tr("End the step"), {}),
        entryForm("claim", Text::tr("Claim a turn"), {player, words("empire", Text::tr("Empire"))}),
        entryForm(
            "found", Text::tr("Found"),
            regionFields(world) << townField(Text::tr("It starts with"))
                                << Field::player("ousts", Text::tr("It ousts"), world.players, world.players.seats())
                                       .orNone(Text::tr("Nobody"))),
        entryForm("expand", Text::tr("Expand"),
                  landFields(world) << Field::flag("replaces", Text::tr("Replaces my retired army"))),
        entryForm("fortify", Text::tr("Fort"), {}),
        invadePrompt(world),
        entryForm("battle", Text::tr("Battle"),
                  {Field::keyword("result", Text::tr("Result"), resultIds,
                                  {Text::tr("Win"), Text::tr("Tie"), Text::tr("Loss")})
                       .orNone(Text::tr("By the dice")),
                   dice("attack", Text::tr("Attacker")), dice("defence", Text::tr("Defender")),
                   dice("reroll", Text::tr("Re-roll, if due"))}),
        entryForm("siege", Text::tr("Siege"), {Field::flag("token", Text::tr("With a siege token"))}),
        entryForm("withdraw", Text::tr("Give up"), {}),
        eventPrompt(world),
        entryForm("build", Text::tr("Monuments"), {Field::number("resources", Text::tr("Resource lands"), 0, 40, 0)}),
        entryForm("score", Text::tr("Score"), scorePrompt(world).fields),
        entryForm("count", Text::tr("Count armies"), {player, regionField(world), count}),
        entryForm("count", Text::tr("Count structures"),
                  {player,
                   Field::keyword("structure", Text::tr("Structures"), structureIds,
                                  {nameOf(Structure::Capital), nameOf(Structure::City), nameOf(Structure::Monument)}),
                   count}),
        entryForm("standing", Text::tr("Standing"),
                  {player, regionField(world),
                   Field::keyword("level", Text::tr("Standing"), levelIds,
                                  {nameOf(Level::None), nameOf(Level::Presence), nameOf(Level::Dominance),
                                   nameOf(Level::Supremacy)})}),
        adjustForm("score", Text::tr("Score"), Field::number({}, Text::tr("Score"), 0, 999, 0), player)};
    for (size_t kind = 0; kind < structureIds.size(); ++kind)
        forms << adjustForm(structureIds[kind], nameOf(Structure(kind)), count, player);
    return forms << adjustForm("round", Text::tr("Epoch"),
                               Field::number({}, Text::tr("Epoch"), 1, lastEpoch, world.epoch))
                 << adjustForm("phase", Text::tr("Phase"), Field::keyword({}, Text::tr("Phase"), phaseIds, phases))
                 << adjustForm("armies", Text::tr("Armies on the card"), count)
                 << adjustForm("siegeTokens", Text::tr("Siege tokens"), count)
                 << adjustForm("grid", Text::tr("Keep the grid"),
                               Field::flag({}, Text::tr("Keep the grid"), !world.keepsGrid));
}

} // namespace tableside::history
