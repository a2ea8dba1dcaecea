#include "rules/warhammer/game.h"

#include "rules/core/state_of.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

constexpr auto entryKinds =
    std::to_array<EntryKind<Battle>>({{"next", applyNext},           {"attach", applyAttach},
                                      {"detach", applyDetach},       {"reserve", applyReserve},
                                      {"embark", applyEmbark},       {"first", applyFirst},
                                      {"test", applyTest},           {"roll", applyRoll},
                                      {"demise", applyDemise},       {"mortal", applyMortal},
                                      {"move", applyMove},           {"attack", applyAttack},
                                      {"done", applyDone},           {"charge", applyCharge},
                                      {"engage", applyEngage},       {"wounds", applyWounds},
                                      {"stratagem", applyStratagem}, {"aim", applyAim},
                                      {"define", applyDefine},       {"cp", applyExtraCommandPoint},
                                      {"remind", applyRemind},       {"inRange", applyInRange},
                                      {"control", applyControl},     {"score", applyScore},
                                      {"concede", applyConcede},     {"clock", applyClock},
                                      {"instead", applyInstead},     {"adjust", applyAdjust}});

QList<Prompt> phasePrompts(const Battle& battle)
{
    if (!battle.duties.isEmpty())
        return {dutyPrompt(battle)};
    if (battle.phase == Phase::Deploy)
        return deployPrompts(battle);
    if (battle.phase == Phase::Command)
        return {};
    if (battle.phase == Phase::Movement)
        return movementPrompts(battle);
    return battle.phase == Phase::Charge ? chargePrompts(battle) : attackPrompts(battle);
}

QJsonObject pieceJson(const Battle& battle, const Piece& piece)
{
    QJsonArray marks;
    for (size_t status = 0; status < statusIds.size(); ++status) {
        if (piece.is(Status(status)))
            marks << statusIds[status];
    }
    return {{"player", battle.name(piece.owner)},
            {"models", piece.squad.models()},
            {"wounds", piece.squad.woundsLeft()},
            {"belowHalf", isBelowHalf(piece, battle.edition)},
            {"marks", marks},
            {"engagedWith", QJsonArray::fromStringList(piece.engagedWith)},
            {"transport", piece.transport.isEmpty() ? QJsonValue() : piece.transport},
            {"woundsDealt", piece.woundsDealt},
            {"woundsTaken", piece.woundsTaken}};
}

class BattleState : public StateOf<BattleState, Battle>
{
public:
    using StateOf::StateOf;

    static void step(Battle& battle, const Reader& entry, Referee& referee)
    {
        // The rules hold references to several pieces at once, which a copy on write would leave dangling.
        battle.pieces.detach();
        runClock(battle, entry);
        applyByType(entryKinds, battle, entry, referee);
        settleFightOrder(battle);
        updateStrength(battle, referee);
        endIfTabled(battle, referee);
    }

    Moment moment() const override { return {table().round, labelOf(table().phase), table().phase == Phase::Finished}; }
    Standings standings() const override { return battleStandings(table()); }
    QList<Prompt> forms() const override { return battleForms(table()); }
    Texts checklist() const override { return battleChecklist(table()); }
    QJsonObject lore() const override { return battleLore(table()); }

    QString faction(Seat seat) const override
    {
        const Side& side = table().sides[seat];
        return side.army ? side.army->faction.simplified() : QString();
    }

    QString variant() const override
    {
        return std::array{"Only War", "Take and Hold", "Matched play"}[size_t(table().mission.kind)];
    }

    Agenda agenda() const override
    {
        const Battle& battle = table();
        const Text mission = std::array{Text::tr("Only War"), Text::tr("Take and Hold"),
                                        Text::tr("Matched play")}[size_t(battle.mission.kind)];
        Agenda agenda{Text::tr("%1, %2th").with(mission, battle.edition.number),
                      Text::tr("Round %1 of %2").with(battle.round, lastRound)};
        for (int phase = battle.phase == Phase::Deploy ? 0 : 1; phase < int(Phase::Finished); ++phase)
            agenda.phases << labelOf(Phase(phase));
        return agenda;
    }

    QList<Prompt> prompts() const override
    {
        const Battle& battle = table();
        if (battle.phase == Phase::Finished)
            return {};
        QList<Prompt> all = phasePrompts(battle);
        if (battle.phase != Phase::Deploy) {
            all << objectivesPrompt(battle) << stratagemPrompt(battle, battle.active)
                << stratagemPrompt(battle, opponentOf(battle.active));
            if (battle.mission.isMatched())
                all << scorePrompt(battle);
        }
        for (const Text& note : {scoreReminder(battle), phaseReminders(battle)}) {
            if (!note.isEmpty())
                all.front().notes << note;
        }
        return all;
    }

    void extendReport(QJsonObject& report) const override
    {
        const Battle& battle = table();
        QJsonObject units;
        for (const Piece& piece : battle.pieces)
            units[piece.id] = pieceJson(battle, piece);
        QJsonArray holders;
        for (int marker = 0; marker < battle.mission.markers; ++marker)
            holders << (holderOf(battle, marker) ? QJsonValue(battle.name(*holderOf(battle, marker))) : QJsonValue());
        report = merged(report, {{"edition", QString::number(battle.edition.number)},
                                 {"turn", battle.name(battle.active)},
                                 {"units", units},
                                 {"markers", holders}});
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const Side& side = table().sides[seat];
        const Luck luck = luckOf(side);
        return {{"secondary", side.secondary},
                {"woundsExpected", luck.expected},
                {"woundsRolled", luck.rolled},
                {"secondsUsed", side.clockUsed / 1000}};
    }

private:
    static PhaseLabel labelOf(Phase phase) { return {phaseIds[size_t(phase)], nameOf(phase)}; }
};

StatePointer startBattle(const Reader& setup, Referee& referee)
{
    return std::make_shared<BattleState>(setUpBattle(setup, referee));
}

} // namespace

Game game()
{
    return {"warhammer", Text::tr("Warhammer 40,000"), 2, 2, 2, startBattle, battleSetupFields};
}

const Battle& battleOf(const State& state)
{
    return dynamic_cast<const BattleState&>(state).table();
}

} // namespace tableside::warhammer
