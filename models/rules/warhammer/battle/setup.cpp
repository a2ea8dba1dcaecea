#include "rules/core/joining.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/battle/phases.h"

#include <QSet>

namespace tableside::warhammer {
namespace {

constexpr std::array missionIds{"only-war", "take-and-hold", "matched"};

struct Cap {
    const char* key;
    Text label;
    int Mission::*value;
};

std::array<Cap, 6> allCaps()
{
    return {{{"primary", Text::tr("Primary"), &Mission::primary},
             {"primaryRound", Text::tr("Primary a round"), &Mission::primaryRound},
             {"secondary", Text::tr("Secondary"), &Mission::secondary},
             {"secondaryRound", Text::tr("Secondary a round"), &Mission::secondaryRound},
             {"fixedCard", Text::tr("A Fixed card"), &Mission::fixedCard},
             {"painted", Text::tr("Painted army"), &Mission::painted}}};
}

Mission usualMission(const Reader& setup, const Edition& edition)
{
    const auto kind = setup["mission"].toEnum(missionIds, Mission::Kind::OnlyWar);
    if (kind == Mission::Kind::OnlyWar)
        return {};
    return {kind, Mission().markers, edition.primaryCap, edition.roundCap, edition.secondaryCap, edition.roundCap, 20,
            10};
}

void muster(Battle& battle, Seat owner, const Value& list)
{
    Side& side = battle.sides[owner];
    side.army = std::make_shared<Army>(readArmy(list.toObject()));
    side.unitIds.resize(side.army->units.size());
    int points = 0;
    for (const Unit& unit : side.army->units) {
        side.cues << cuesOf(unit);
        points += unit.points;
    }
    battle.pointsLimit = std::max(battle.pointsLimit, points);
    for (Squad& squad : Squad::allOf(side.army))
        battle.pieces << Piece{idOf(battle, owner, squad.units().front()), owner, std::move(squad)};
}

void joinUnderWay(Battle& battle, const Reader& start, Referee& referee)
{
    battle.round = start["round"].toInt(1, lastRound, 1);
    battle.active = start["turn"] ? battle.players.seatOf(start["turn"]) : 0;
    beginPhase(battle, start["phase"].toEnum(phaseIds, Phase::Command), referee);
    const std::vector<Reader> given = startingNumbers(battle.players, start);
    for (const Seat seat : battle.players.seats()) {
        Side& side = battle.sides[seat];
        const Reader& numbers = given[seat];
        const Text reason = Text::tr("At the start");
        referee.set(seat, "cp", side.commandPoints, numbers["cp"].toInt(0, 99, side.commandPoints), reason);
        referee.set(seat, "primary", side.primary, numbers["primary"].toInt(0, 999, 0), reason);
        referee.set(seat, "secondary", side.secondary, numbers["secondary"].toInt(0, 999, 0), reason);
        numbers.refuseMisspeltKeys();
    }
    start.refuseMisspeltKeys();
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

Battle setUpBattle(const Reader& setup, Referee& referee)
{
    Battle battle{Players::read(setup["players"], 2, 2), Edition::read(setup)};
    battle.mission = usualMission(setup, battle.edition);
    battle.mission.markers = setup["markers"].toInt(1, 8, battle.mission.markers);
    const Reader caps = setup["caps"].toOptionalObject();
    for (const Cap& cap : allCaps())
        battle.mission.*cap.value = caps[cap.key].toInt(0, 999, battle.mission.*cap.value);
    caps.refuseMisspeltKeys();
    battle.keepers.resize(battle.mission.markers);
    battle.clockMinutes = setup["clockMinutes"].toInt(0, 600, 0);
    battle.stratagems = coreStratagems(battle.edition, battle.mission);

    std::array<std::optional<Value>, 2> lists;
    for (const auto& [name, list] : setup["armies"].toOptionalObject().members())
        lists[battle.players.seatOf(name, list)] = list;
    for (const Seat seat : battle.players.seats()) {
        if (lists[seat] && *lists[seat])
            muster(battle, seat, *lists[seat]);
    }
    if (const int limit = setup["pointsLimit"].toInt(0, 100'000, 0); limit > 0)
        battle.pointsLimit = limit;
    recallStratagems(battle, setup["stratagems"]);
    updateStrength(battle, referee);
    if (const Value start = setup["start"])
        joinUnderWay(battle, start.toObject(), referee);
    return battle;
}

QList<Field> battleSetupFields(const Players& players, const Reader& setup)
{
    const Edition edition = Edition::read(setup);
    const Mission usual = usualMission(setup, edition);
    QList<Field> fields{
        Edition::field(),
        Field::choice("mission", Text::tr("Mission"),
                      {{missionIds[0], Text::tr("Only War")},
                       {missionIds[1], Text::tr("Take and Hold")},
                       {missionIds[2], Text::tr("Other matched play")}}),
        Field::number("markers", Text::tr("Markers"), 1, 8, usual.markers),
        Field::choice(
            "pointsLimit", Text::tr("Points limit"),
            {{0, Text::tr("The larger army")}, {500, 500}, {1000, 1000}, {1500, 1500}, {2000, 2000}, {3000, 3000}}),
        Field::choice("clockMinutes", Text::tr("Clock, each"),
                      {{0, Text::tr("None")},
                       {45, Text::tr("45 min")},
                       {60, Text::tr("60 min")},
                       {90, Text::tr("90 min")},
                       {120, Text::tr("120 min")}})};
    fields += edition.settingFields();
    if (edition.shockLastsUntilPassed)
        fields << Field::flag("testOffTable", Text::tr("Units off the table test"));
    QList<Field> caps;
    for (const Cap& cap : allCaps())
        caps << Field::number(cap.key, cap.label, 0, 999, usual.*cap.value);
    if (usual.isMatched())
        fields << Field::group("caps", Text::tr("Other caps (0: none)"), caps).optional();
    const Field numbers = Field::group({}, {},
                                       {Field::number("cp", Text::tr("CP"), 0, 99, 0),
                                        Field::number("primary", Text::tr("Primary"), 0, 999, 0),
                                        Field::number("secondary", Text::tr("Secondary"), 0, 999, 0)});
    return fields << joiningField({Field::number("round", Text::tr("Round"), 1, lastRound, 1),
                                   Field::player("turn", Text::tr("Whose turn"), players, players.seats()),
                                   battlePhaseField(Phase::Command),
                                   Field::byPlayer("players", {}, numbers, players, players.seats())});
}

Texts battleChecklist(const Battle& battle)
{
    Texts steps{Text::tr("Set out the terrain and %n objective marker(s).", "", battle.mission.markers),
                Text::tr("Attach leaders, and say which units start in reserve or in a transport."),
                Text::tr("Deploy, then roll off for the first turn.")};
    if (battle.mission.isMatched())
        steps.insert(1, Text::tr("Choose Fixed or Tactical secondary missions."));
    if (battle.pieces.isEmpty())
        steps << Text::tr("To track your own units, add their list under Armies before you start.");
    return steps;
}

} // namespace tableside::warhammer
