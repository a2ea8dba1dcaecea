#include "rules/warhammer/battle/setup.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/core_stratagems.h"
#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/moments.h"
#include "rules/warhammer/battle/own_stratagems.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/missions/tallies.h"

namespace tableside::warhammer {
namespace {

struct StartingSide : Fields<> {
    std::optional<int> commandPoints = optional(&commandPoints, "cp", Text::tr("CP"), Number{0, 99}, {.start = 0});
    int primary = defaulted(&primary, "primary", Text::tr("Primary"), Number{0, 999});
    int secondary = defaulted(&secondary, "secondary", Text::tr("Secondary"), Number{0, 999});
};

struct Start : Fields<Players> {
    int round = defaulted(&round, "round", Text::tr("Round"), Number{1, lastRound}, 1);
    Seat turn = defaulted(&turn, "turn", Text::tr("Whose turn"), PlayerName{table()});
    Phase phase = defaulted(&phase, "phase", Text::tr("Phase"), phaseOfTurn(), Phase::Command);
    QMap<Seat, StartingSide> sides = defaulted(&sides, "players", {}, startingNumbers<StartingSide>(table()));
};

// A later grammar may read a text differently, so a battle keeps the readings that it began with.
struct PinnedReadings : Fields<> {
    std::optional<Readings> readings = optional(&readings, "effects", {}, readingsType(), hidden);
};

struct PackInSetup : Unread {
    static std::shared_ptr<const MissionPack> read(const Value& value)
    {
        return std::make_shared<MissionPack>(MissionPack::read(value.toObject()));
    }
    static QJsonValue write(const std::shared_ptr<const MissionPack>& pack)
    {
        return pack ? tableside::write(*pack) : QJsonValue();
    }
};

struct Setup : Fields<> {
    using Kind = Mission::Kind;
    std::optional<Edition> cappedBy() const
    {
        return mission == Kind::OnlyWar && !pack ? std::nullopt : std::optional(edition.edition());
    }

    Players players = required(&players, "players", {}, PlayerList{2, 2}, hidden);
    // The window offers the saved armies, which the rules know nothing of.
    QMap<Seat, Value> armies = optional(&armies, "armies", {}, MapOf{PlayerName{players}, Unread()}, hidden);
    EditionSettings edition = inlined(&edition);
    Depth depth = defaulted(&depth, "depth", SetDepth::type.title, depths(), Depth::Full);
    // The window offers the saved packs too.
    std::shared_ptr<const MissionPack> pack = optional(&pack, "pack", {}, PackInSetup(), hidden);
    bool drawsTwo = defaulted(&drawsTwo, "drawsTwo", Text::tr("Draw two cards a turn, not up to two"), Flag(),
                              pack && pack->drawsTwo, {.isShown = pack != nullptr});
    Kind mission = defaulted(&mission, "mission", Text::tr("Mission"),
                             OneOf{{{"only-war", Text::tr("Only War")},
                                    {"take-and-hold", Text::tr("Take and Hold")},
                                    {"matched", Text::tr("Other matched play")}}},
                             {}, {.isShown = !pack});
    int markers = defaulted(&markers, "markers", Text::tr("Markers"), Number{1, 8}, pack ? 5 : 4);
    int pointsLimit = defaulted(
        &pointsLimit, "pointsLimit", Text::tr("Points limit"),
        Picked<Number>{
            {0, 100'000},
            {{0, Text::tr("The larger army")}, {500, 500}, {1000, 1000}, {1500, 1500}, {2000, 2000}, {3000, 3000}}});
    int clockMinutes = defaulted(&clockMinutes, "clockMinutes", Text::tr("Clock, each"),
                                 Picked<Number>{{0, 600},
                                                {{0, Text::tr("None")},
                                                 {45, Text::tr("45 min")},
                                                 {60, Text::tr("60 min")},
                                                 {90, Text::tr("90 min")},
                                                 {120, Text::tr("120 min")}}});
    std::optional<Caps> caps = optional(&caps, "caps", Text::tr("Other caps (0: none)"), ObjectOf<Caps>{cappedBy()},
                                        {.isShown = cappedBy().has_value()});
    RememberedSetup remembered = inlined(&remembered);
    PinnedReadings pinned = inlined(&pinned);
    std::optional<Start> start = optional(&start, "start", Text::tr("Join a game under way"), ObjectOf<Start>{players});
};

void addArmy(Battle& battle, Seat owner, const Value& list)
{
    Side& side = battle.sides[owner];
    const Reader fields = list.toObject();
    side.army = std::make_shared<Army>(readArmy(fields));
    addListedStratagems(battle, owner, fields);
    side.unitIds.resize(side.army->units.size());
    side.phaseAbilities = mapped(side.army->units, [](const Unit& unit) { return momentsOf(unit.abilities); });
    side.phaseRules = momentsOf(side.army->rules);
    battle.pointsLimit = std::max(battle.pointsLimit, sumOf(side.army->units, &Unit::points));
    for (Squad& squad : Squad::allOf(side.army))
        battle.pieces << Piece{idOf(battle, owner, squad.units().front()), owner, std::move(squad)};
}

void addRules(Battle& battle, const Setup& setup, Origin origin)
{
    battle.corrections = setup.remembered.corrections.byText;
    battle.silenced = setup.remembered.silenced;
    battle.readings = setup.pinned.readings;
    for (const Reading& reading : battle.corrections.values() + battle.readings.value_or(Readings()).values())
        reading.check();
    if (!battle.readings && origin == Origin::New && !setup.armies.isEmpty()) {
        battle.readings.emplace();
        for (const Side& side : battle.sides)
            battle.readings->insert(side.army ? readingsOf(*side.army, battle.corrections) : Readings());
    }
    updateArmyRules(battle);
}

void joinUnderWay(Battle& battle, const Start& start, Referee& referee)
{
    battle.round = start.round;
    battle.active = start.turn;
    beginPhase(battle, battle.depth != Depth::Full && start.phase > Phase::Command ? Phase::Fight : start.phase,
               referee);
    for (const auto [seat, given] : start.sides.asKeyValueRange()) {
        Side& side = battle.sides[seat];
        const Text reason = Text::tr("At the start");
        referee.set(seat, "cp", side.commandPoints, given.commandPoints.value_or(side.commandPoints), reason);
        referee.set(seat, "primary", side.primary, given.primary, reason);
        referee.set(seat, "secondary", side.secondary, given.secondary, reason);
    }
}

} // namespace

QString idOf(Battle& battle, Seat owner, int unit)
{
    Side& side = battle.sides[owner];
    if (!side.unitIds[unit].isEmpty())
        return side.unitIds[unit];
    QSet<QString> taken{QString(), "game"};
    for (const QString& id : battle.sides[0].unitIds + battle.sides[1].unitIds)
        taken << nameKey(id);
    const QString name = side.army->units[unit].name.simplified();
    QString id = name;
    for (int number = 2; taken.contains(nameKey(id)); ++number)
        id = (name + u' ' + QString::number(number)).trimmed();
    return side.unitIds[unit] = id;
}

Battle setUpBattle(const Reader& json, Referee& referee)
{
    const auto setup = read<Setup>(json);
    Battle battle{setup.players,
                  setup.edition.edition(),
                  {setup.pack ? Mission::Kind::Matched : setup.mission, setup.markers,
                   setup.caps.value_or(Caps{setup.cappedBy()}), setup.pack, setup.drawsTwo}};
    battle.depth = setup.depth;
    if (setup.pack && setup.pack->edition != 0 && setup.pack->edition != battle.edition.number)
        throw Refusal(Text::tr("This mission pack is for %1th edition.").with(setup.pack->edition));
    battle.stickyHolders.resize(setup.markers);
    battle.clock.minutes = setup.clockMinutes;
    battle.stratagems = coreStratagems(battle.edition, battle.mission);
    for (const auto [seat, list] : setup.armies.asKeyValueRange())
        addArmy(battle, seat, list);
    if (setup.pointsLimit > 0)
        battle.pointsLimit = setup.pointsLimit;
    recallStratagems(battle, setup.remembered);
    addRules(battle, setup, referee.setupOrigin);
    keepFirstReleaseLeaders(battle);
    updateStrength(battle, referee);
    noteStartOfTurn(battle);
    if (setup.start)
        joinUnderWay(battle, *setup.start, referee);
    keepToDepth(battle);
    return battle;
}

QJsonObject pinnedSetupOf(const Battle& battle)
{
    return write(PinnedReadings{{}, battle.readings});
}

QList<Field> battleSetupFields(const Reader& setup)
{
    return describe<Setup>(setup);
}

Texts battleChecklist(const Battle& battle)
{
    Texts steps{Text::tr("Set out the terrain and %n objective marker(s).", "", battle.mission.markers),
                Text::tr("Attach leaders, and say which units start in reserve or in a transport."),
                Text::tr("Deploy, then roll off for the first turn.")};
    if (battle.mission.isMatched())
        steps.insert(1, Text::tr("Choose Fixed or Tactical secondary missions."));

    if (battle.pieces.isEmpty() && battle.depth != Depth::Score)
        steps << Text::tr("To track your own units, add their list under Armies before you start.");
    return steps;
}

} // namespace tableside::warhammer
