#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

Text adjustSide(Battle& battle, const Reader& entry, const Text& reason, Referee& referee)
{
    static constexpr std::array ids{"cp", "primary", "secondary", "score"};
    const Seat player = battle.players.seatOf(entry["player"]);
    const int field = entry["field"].toIndex(ids);
    Side& side = battle.sides[player];
    const bool isScore = field == 3;
    const int value = entry["value"].toInt(isScore ? -999 : 0, 999);
    int& number = *std::array{&side.commandPoints, &side.primary, &side.secondary, &side.bonus}[field];
    referee.set(player, isScore ? "bonus" : ids[field], number,
                isScore ? side.bonus + value - side.victoryPoints() : value, reason);
    return Text::tr("%1: %2").with(battle.name(player), std::array{Text::tr("CP"), Text::tr("Primary"),
                                                                   Text::tr("Secondary"), Text::tr("Score")}[field]);
}

Text adjustMoment(Battle& battle, const Reader& entry, Referee& referee)
{
    static constexpr std::array ids{"round", "phase", "turn"};
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0) {
        battle.round = value.toInt(1, lastRound);
    } else if (field == 2) {
        battle.active = battle.players.seatOf(value);
    } else {
        // Going back to the Command phase does not start the turn again.
        const auto phase = value.toEnum<Phase>(phaseIds);
        beginPhase(battle, phase == Phase::Command ? Phase::Movement : phase, referee);
        battle.phase = phase;
        for (Side& side : battle.sides)
            side.hasConceded = side.hasConceded && phase == Phase::Finished;
    }
    return std::array{Text::tr("Round"), Text::tr("Phase"), Text::tr("Whose turn")}[field];
}

Text adjustPiece(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["target"]);
    const QStringList ids = QStringList(statusIds.begin(), statusIds.end()) << "wounds";
    const int field = entry["field"].toIndex(ids);
    const bool isStatus = field < int(statusIds.size());
    if (isStatus) {
        piece.set(Status(field), entry["value"].toBool());
    } else {
        const int lost = piece.squad.woundsLeft() - entry["value"].toInt(0, piece.squad.startingWounds());
        piece.squad.takeWounds(std::max(0, lost));
        piece.squad.restoreWounds(std::max(0, -lost));
        piece.lastLosses.clear();
    }
    if (!piece.isAlive()) {
        for (const Piece* passenger : battle.passengersOf(piece))
            disembark(battle, battle.piece(passenger->id));
        wipeOut(battle, piece, referee);
    }
    if (!piece.isOnTable())
        disengage(battle, piece);
    return Text::tr("%1: %2").with(piece.id, isStatus ? nameOf(Status(field)) : Text::tr("Wounds left"));
}

QList<Prompt> unitForms(const Battle& battle)
{
    const Field unit = anyUnitField(battle);
    const Field target = anyUnitField(battle, "target", Text::tr("Target"));
    QList<Option> statuses;
    for (size_t status = 0; status < statusIds.size(); ++status)
        statuses << Option{statusIds[status], nameOf(Status(status))};
    Prompt mark = adjustForm("shocked", Text::tr("A unit’s mark"), Field::flag({}, Text::tr("On"), true),
                             anyUnitField(battle, "target"));
    mark.entry.remove("field");
    mark.fields.insert(1, Field::choice("field", Text::tr("Mark"), statuses));
    return {
        entryForm("wounds", Text::tr("Lose or regain wounds"),
                  {unit, Field::number("count", Text::tr("Wounds lost"), -99, 999, 1)}),
        entryForm("instead", Text::tr("Lose another model instead"),
                  {unit, Field::number("line", Text::tr("Its line in the unit"), 1, 99, 1)}),
        entryForm("move", Text::tr("Move"),
                  {unit, moveField(), Field::number("crossing", Text::tr("Models crossing enemies"), 0, 99, 0)}),
        entryForm("attack", Text::tr("Attack"),
                  QList{unit, target} + casualtyFields() << Field::flag("split", Text::tr("More targets"))),
        entryForm("done", Text::tr("A unit is done"), {unit}),
        entryForm("charge", Text::tr("Charge"), {unit, target, Field::flag("made", Text::tr("It gets there"), true)}),
        entryForm("engage", Text::tr("Engagement"), {unit, target, Field::flag("value", Text::tr("Engaged"), true)}),
        entryForm("test", Text::tr("Battle-shock"), {unit, Field::flag("passed", Text::tr("Passed"), true)}),
        entryForm("roll", Text::tr("An owed roll"), {unit, Field::number("failed", Text::tr("Failed"), 0, 99, 0)}),
        entryForm("mortal", Text::tr("Mortal wounds"),
                  {target, Field::number("count", Text::tr("Mortal wounds"), 0, 99, 1),
                   anyUnitField(battle, "unit", Text::tr("Dealt by")).orNone(Text::tr("None")),
                   Field::number("backlash", Text::tr("On the attacker"), 0, 99, 0)}),
        entryForm("aim", Text::tr("A stratagem’s unit"), {Field(unit).orNone(Text::tr("None"))}),
        entryForm("demise", Text::tr("Deadly Demise"),
                  {unit, Field::list("victims", Text::tr("Mortal wounds"), unit, 0, 60)}),
        entryForm("inRange", Text::tr("Models on a marker"),
                  {unit, markerField(battle), Field::number("models", Text::tr("Models"), 0, 99, 1)}),
        entryForm("embark", Text::tr("Embark"), {unit, anyUnitField(battle, "transport", Text::tr("Transport"))}),
        entryForm("attach", Text::tr("Attach a leader"), {unit, anyUnitField(battle, "to", Text::tr("Joins"))}),
        entryForm("detach", Text::tr("Detach a leader"), {unit}),
        entryForm("reserve", Text::tr("Reserve"), {unit, Field::flag("value", Text::tr("In reserve"), true)}),
        adjustForm("wounds", Text::tr("Wounds left"), Field::number({}, Text::tr("Wounds left"), 0, 999, 1),
                   anyUnitField(battle, "target")),
        mark};
}

} // namespace

void applyAdjust(Battle& battle, const Reader& entry, Referee& referee)
{
    const QString reason = entry["reason"].toString(QString());
    const Text subject = entry["player"] || !entry["target"]
                             ? adjustSide(battle, entry, adjustmentReason(reason), referee)
                         : entry["target"].toString() == u"game" ? adjustMoment(battle, entry, referee)
                                                                 : adjustPiece(battle, entry, referee);
    referee.markAsAdjustment();
    referee.say(adjustmentSummary(subject, valueText(entry["value"].json()), reason));
}

Field battlePhaseField(Phase initial)
{
    QList<Option> options;
    for (int phase = int(Phase::Command); phase < int(Phase::Finished); ++phase)
        options << Option{phaseIds[phase], nameOf(Phase(phase))};
    return Field::choice("phase", Text::tr("Phase"), options,
                         phaseIds[size_t(std::clamp(initial, Phase::Command, Phase::Fight))]);
}

QList<Prompt> battleForms(const Battle& battle)
{
    Field player = Field::player("player", Text::tr("Player"), battle.players, battle.players.seats());
    player.initial = battle.name(battle.active);
    const Field unit = anyUnitField(battle).orNone(Text::tr("None"));
    QList<Option> stratagems;
    for (const Stratagem& stratagem : battle.stratagems) {
        if (!stratagem.isForgotten)
            stratagems << Option{stratagem.id, stratagem.name};
    }
    const Field cost =
        Field::choice("cost", Text::tr("CP"), {{0, 0}, {1, 1}, {2, 2}, {3, 3}}).orNone(Text::tr("As usual"));
    Field turn = player;
    turn.label = Text::tr("Whose turn");
    const auto number = [&](const char* field, const Text& label) {
        return adjustForm(field, label, Field::number({}, label, 0, 999, 0), player);
    };
    return QList{
               entryForm("next", Text::tr("End the phase"), {}),
               scorePrompt(battle),
               entryForm("control", Text::tr("Hold a marker"),
                         {markerField(battle),
                          Field::player("holder", Text::tr("Player"), battle.players, battle.players.seats())
                              .orNone(Text::tr("Nobody"))}),
               entryForm("stratagem", Text::tr("Use a stratagem"),
                         {player, Field::choice("name", Text::tr("Stratagem"), stratagems), cost, unit}),
               entryForm("define", Text::tr("Add a stratagem"),
                         {player, Field::words("name", Text::tr("Name")),
                          Field::number("cost", Text::tr("CP"), 0, 9, 1),
                          battlePhaseField(battle.phase).orNone(Text::tr("Any phase")),
                          Field::flag("forget", Text::tr("Remove this stratagem"))}),
               entryForm("cp", Text::tr("Gain an extra CP"), {player}),
               entryForm("remind", Text::tr("Pin a reminder"),
                         {Field::words("text", Text::tr("Reminder")), battlePhaseField(battle.phase), turn, unit}),
               entryForm("clock", Text::tr("Clock"), {Field(player).orNone(Text::tr("Stopped"))}),
               entryForm("first", Text::tr("First turn"), {player}),
               entryForm("concede", Text::tr("Concede"), {player}),
               number("cp", Text::tr("CP")),
               number("primary", Text::tr("Primary")),
               number("secondary", Text::tr("Secondary")),
               number("score", Text::tr("Score")),
               adjustForm("round", Text::tr("Round"), Field::number({}, Text::tr("Round"), 1, lastRound, battle.round)),
               adjustForm("phase", Text::tr("Phase"), battlePhaseField(battle.phase)),
               adjustForm("turn", Text::tr("Whose turn"), player)} +
           (battle.pieces.isEmpty() ? QList<Prompt>() : unitForms(battle));
}

} // namespace tableside::warhammer
