#include "rules/warhammer/game.h"

#include "rules/core/state_of.h"
#include "rules/warhammer/battle/adjust.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/declaration_prompts.h"
#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/mortal_wounds.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/own_stratagems.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/prompts.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/battle/setup.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/transports.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/missions/awards.h"

#include <QDateTime>

namespace tableside::warhammer {
namespace {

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
            {"belowHalf", isBelowHalf(piece.squad, battle.edition)},
            {"marks", marks},
            {"engagedWith", QJsonArray::fromStringList(piece.engagedWith)},
            {"transport", piece.transport.isEmpty() ? QJsonValue() : piece.transport},
            {"woundsDealt", piece.woundsDealt},
            {"woundsTaken", piece.woundsTaken}};
}

class BattleState
    : public StateOf<BattleState, Battle, phaseIds, Next, Score, Control, UseStratagem, DefineStratagem,
                     GainCommandPoint, Remind, SetClock, GoFirst, Concede, AdjustSide, AdjustMoment, LoseWounds,
                     LoseInstead, MoveUnits, MakeAttack, EndAttacks, Charge, Engage, BattleShockTest, OwedRoll,
                     MortalWounds, Aim, Demise, InRange, Embark, Attach, Detach, Reserve, AdjustWounds, AdjustMark,
                     Declare, CorrectReading, Silence, SetDepth, ChooseMission, ChooseSecondaries, DrawCards,
                     DiscardCard, ScoreAward, BeginScoring, ScoreTotals>
{
public:
    using StateOf::StateOf;

    static void step(Battle& battle, const Reader& entry, Referee& referee)
    {
        // The rules hold references to several pieces at once, which a copy on write would leave dangling.
        battle.pieces.detach();
        const QDateTime at = QDateTime::fromString(entry["at"].json().toString(), Qt::ISODate);
        battle.clock.pass(at.isValid() ? std::optional(at.toMSecsSinceEpoch()) : std::nullopt);
        StateOf::step(battle, entry, referee);
        keepToDepth(battle);
        limitPendingRolls(battle, referee);
        settleFightOrder(battle);
        updateStrength(battle, referee);
        endIfTabled(battle, referee);
    }

    Moment moment() const override
    {
        return {table().round, stepOfTurn(table(), table().phase), table().phase == Phase::Finished};
    }
    Standings standings() const override { return battleStandings(table()); }

    Texts checklist() const override { return battleChecklist(table()); }
    QJsonObject rememberedSetup() const override { return rememberedSetupOf(table()); }

    QJsonObject pinnedSetup() const override { return pinnedSetupOf(table()); }

    QString faction(Seat seat) const override
    {
        const Side& side = table().sides[seat];
        return side.army ? side.army->faction.simplified() : QString();
    }

    QString variant() const override
    {
        if (table().mission.pack)
            return table().mission.pack->name;
        return std::array{"Only War", "Take and Hold", "Matched play"}[size_t(table().mission.kind)];
    }

    QMap<QString, Text> ruleValues() const override
    {
        // The topics tell of matched play's caps, which another mission does not have.
        const Caps caps = table().mission.isMatched() ? table().mission.caps : Caps{std::optional(table().edition)};
        const auto cap = [](int points) { return points > 0 ? Text(points) : Text::tr("no cap"); };
        return {{"edition", table().edition.number},   {"primaryCap", cap(caps.primary)},
                {"secondaryCap", cap(caps.secondary)}, {"fixedCardCap", cap(caps.fixedCard)},
                {"paintedCap", cap(caps.painted)},     {"roundCap", cap(caps.primaryRound)}};
    }

    Agenda agenda() const override
    {
        const Battle& battle = table();
        const Text mission = std::array{Text::tr("Only War"), Text::tr("Take and Hold"),
                                        Text::tr("Matched play")}[size_t(battle.mission.kind)];
        Agenda agenda{
            Text::tr("%1, %2th").with(battle.mission.pack ? battle.mission.pack->name : mission, battle.edition.number),
            Text::tr("Round %1 of %2").with(battle.round, lastRound)};
        for (int phase = battle.phase == Phase::Deploy ? 0 : 1; phase < int(Phase::Finished); ++phase) {
            if (battle.depth == Depth::Full || Phase(phase) <= Phase::Command || Phase(phase) == Phase::Fight ||
                Phase(phase) == battle.phase)
                agenda.phases << stepOfTurn(battle, Phase(phase));
        }
        return agenda;
    }

    QList<Prompt> prompts() const override { return battlePrompts(table()); }

    void extendReport(QJsonObject& report) const override
    {
        const Battle& battle = table();
        QJsonObject units;
        for (const Piece& piece : battle.pieces)
            units[piece.id] = pieceJson(battle, piece);
        QJsonArray holders;
        for (int marker = 0; marker < battle.mission.markers; ++marker)
            holders << (holderOf(battle, marker) ? QJsonValue(battle.name(*holderOf(battle, marker))) : QJsonValue());
        QJsonArray declared;
        for (const Declaration& each : battle.declarations)
            declared << QJsonObject{{"player", battle.name(each.player)},
                                    {"rule", each.name},
                                    {"option", each.option},
                                    {"unit", each.unit},
                                    {"target", each.enemy},
                                    {"lasts", Effect::durations().write(int(each.lasts))}};
        report = merged(report, {{"declared", declared},
                                 {"depth", depths().write(int(battle.depth))},
                                 {"edition", QString::number(battle.edition.number)},
                                 {"turn", battle.name(battle.active)},
                                 {"units", units},
                                 {"markers", holders}});
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const Side& side = table().sides[seat];
        const Luck luck = luckOf(side);
        const auto nameOfCard = [&](int card) { return CardName{table()}.write(card); };
        return {{"secondary", side.secondary},
                {"mission", side.hand.primary ? nameOfCard(*side.hand.primary) : QJsonValue()},
                {"cards", jsonArray(side.hand.held, nameOfCard)},
                {"woundsExpected", luck.expected},
                {"woundsRolled", luck.rolled},
                {"secondsUsed", table().clock.used(seat) / 1000}};
    }
};

} // namespace

Game game()
{
    return {"warhammer",
            Text::tr("Warhammer 40,000"),
            2,
            2,
            2,
            BattleState::start<setUpBattle>,
            battleSetupFields,
            {"edition"},
            R"({"mission": "matched", "depth": "score"})"};
}

const Battle& battleOf(const State& state)
{
    return dynamic_cast<const BattleState&>(state.beforeResult()).table();
}

} // namespace tableside::warhammer
