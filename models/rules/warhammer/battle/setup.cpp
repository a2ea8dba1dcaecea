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
    QSet<QString> taken{QString(), "game"};
    for (const Piece& piece : std::as_const(battle.pieces))
        taken << nameKey(piece.id);
    const auto army = std::make_shared<Army>(readArmy(list.toObject()));
    battle.sides[owner].faction = army->faction.simplified();
    for (Squad& squad : Squad::allOf(army)) {
        const QString name = squad.unit(squad.units().front()).name.simplified();
        QString id = name;
        for (int number = 2; taken.contains(nameKey(id)); ++number)
            id = (name + u' ' + QString::number(number)).trimmed();
        taken << nameKey(id);
        battle.pieces << Piece{id, owner, std::move(squad)};
        battle.sides[owner].hasArmy = true;
    }
}

void joinUnderWay(Battle& battle, const Reader& start, Referee& referee)
{
    battle.round = start["round"].toInt(1, lastRound, 1);
    battle.active = start["turn"] ? battle.players.seatOf(start["turn"]) : 0;
    beginPhase(battle, start["phase"].toEnum(phaseIds, Phase::Command), referee);
    for (const auto& [name, given] : start["players"].toOptionalObject().members()) {
        const Seat seat = battle.players.seatOf(name, given);
        Side& side = battle.sides[seat];
        const Reader numbers = given.toObject();
        const Text reason = Text::tr("At the start");
        referee.set(seat, "cp", side.commandPoints, numbers["cp"].toInt(0, 99, side.commandPoints), reason);
        referee.set(seat, "primary", side.primary, numbers["primary"].toInt(0, 999, 0), reason);
        referee.set(seat, "secondary", side.secondary, numbers["secondary"].toInt(0, 999, 0), reason);
        numbers.refuseMisspeltKeys();
    }
    start.refuseMisspeltKeys();
}

} // namespace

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
    battle.stratagems = coreStratagems(battle.edition);

    std::array<std::optional<Value>, 2> lists;
    for (const auto& [name, list] : setup["armies"].toOptionalObject().members())
        lists[battle.players.seatOf(name, list)] = list;
    for (const Seat seat : battle.players.seats()) {
        if (lists[seat] && *lists[seat])
            muster(battle, seat, *lists[seat]);
    }
    for (const Value& own : setup["stratagems"].toOptionalList(200)) {
        // Remembered from earlier battles, so its owner may not be at this one.
        if (const std::optional<Seat> owner = battle.players.find(own.toObject()["player"].toString()))
            battle.stratagems << readOwnStratagem(own.toObject(), *owner);
    }
    updateStrength(battle, referee);
    if (const Value start = setup["start"])
        joinUnderWay(battle, start.toObject(), referee);
    return battle;
}

QList<Field> battleSetupFields(const Players& players, const Reader& setup)
{
    const Edition edition = Edition::read(setup);
    const Mission usual = usualMission(setup, edition);
    QList<Field> fields{Edition::field(),
                        Field::choice("mission", Text::tr("Mission"),
                                      {{missionIds[0], Text::tr("Only War")},
                                       {missionIds[1], Text::tr("Take and Hold")},
                                       {missionIds[2], Text::tr("Other matched play")}}),
                        Field::number("markers", Text::tr("Markers"), 1, 8, usual.markers),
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
    return fields << Field::group("start", Text::tr("Join a game under way"),
                                  {Field::number("round", Text::tr("Round"), 1, lastRound, 1),
                                   Field::player("turn", Text::tr("Whose turn"), players, players.seats()),
                                   battlePhaseField(Phase::Command),
                                   Field::byPlayer("players", {}, numbers, players, players.seats())})
                         .optional();
}

Texts battleChecklist(const Battle& battle)
{
    Texts steps{Text::tr("Set out the terrain and %n objective marker(s).", "", battle.mission.markers),
                Text::tr("Attach leaders, and say which units start in reserve or in a transport."),
                Text::tr("Deploy, then roll off for the first turn.")};
    if (battle.mission.isMatched())
        steps.insert(1, Text::tr("Choose Fixed or Tactical secondary missions."));
    return steps;
}

QJsonObject battleLore(const Battle& battle)
{
    QJsonArray own;
    for (const Stratagem& stratagem : battle.stratagems) {
        if (stratagem.owner)
            own << QJsonObject{
                {"player", battle.name(*stratagem.owner)},
                {"name", stratagem.id},
                {"cost", stratagem.cost},
                {"phase", stratagem.phases.isEmpty() ? QJsonValue() : phaseIds[size_t(stratagem.phases.front())]}};
    }
    return own.isEmpty() ? QJsonObject() : QJsonObject{{"stratagems", own}};
}

} // namespace tableside::warhammer
