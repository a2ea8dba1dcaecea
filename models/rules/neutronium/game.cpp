#include "rules/neutronium/game.h"

#include "rules/core/state_of.h"
#include "rules/neutronium/actions.h"
#include "rules/neutronium/adjust.h"
#include "rules/neutronium/advice.h"
#include "rules/neutronium/building.h"
#include "rules/neutronium/campaign.h"
#include "rules/neutronium/cards.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/ending.h"
#include "rules/neutronium/goals.h"
#include "rules/neutronium/income.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/setup.h"
#include "rules/neutronium/tribute.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

QList<Prompt> turnPrompts(const Universe& universe)
{
    if (universe.combat)
        return {combatPrompt(universe)};
    if (universe.toReveal != nowhere)
        return {tilePrompt(universe)};
    if (universe.phase == Phase::Place)
        return {placePrompt(universe)};
    if (universe.tributeOwedTo)
        return {entryTributePrompt(universe)};
    if (universe.mustDraw)
        return {drawPrompt(universe)};
    return universe.spareTokens > 0 ? QList{followUpPrompt(universe)} : actionPrompts(universe);
}

class UniverseState : public StateOf<UniverseState, Universe, phaseIds, Next, Decline, Build, Act, SettleCombat, Draw,
                                     Sell, Tribute, Income, OtherNn, End, Note, Move, PlaceBase, RevealTile, Attack,
                                     FollowUp, Diplomacy, AdjustFaction, AdjustUniverse, AdjustSegment, Tally>
{
public:
    using StateOf::StateOf;

    static void step(Universe& universe, const Reader& entry, Referee& referee)
    {
        // The rules hold references into the board, which a copy on write would leave dangling.
        universe.board.segments.detach();
        const QList<Goal> goals = goalsReached(universe);
        StateOf::step(universe, entry, referee);
        dropIdleFollowUps(universe);
        recount(universe, referee);
        noteNewGoals(universe, goals, referee);
        passTurnIfDue(universe, referee);
    }

    Moment moment() const override { return {table().round, labelOf(table().phase), table().phase == Phase::Finished}; }
    Standings standings() const override { return standingsOf(table()); }

    Texts checklist() const override { return checklistOf(table()); }
    Text outlook(Seat seat) const override { return adviceFor(table(), seat); }
    QJsonObject rememberedSetup() const override { return rememberedSetupOf(table()); }

    QString faction(Seat seat) const override { return nameOf(table().factions[seat].race).toString(); }

    QMap<QString, Text> ruleValues() const override
    {
        Texts incomes;
        for (int ports = 1; ports <= 10; ++ports)
            incomes << Text::tr("%1: %2").with(ports, portIncome(table().settings, ports));
        const auto [needed, bonus] = baseBonus(table());
        return {{"universe", table().number},
                {"portIncome", Text::join(incomes)},
                {"basesNeeded", needed},
                {"basesBonus", bonus}};
    }

    Agenda agenda() const override
    {
        Agenda agenda{Text::tr("Universe %1").with(table().number), Text::tr("Round %1").with(table().round)};
        for (const Phase phase : {Phase::Place, Phase::Actions, Phase::Tribute, Phase::Income, Phase::Ending}) {
            const bool isInEveryRound = phase == Phase::Actions || phase == Phase::Income ||
                                        (phase == Phase::Tribute && table().settings.tribute == u"borders");
            if (isInEveryRound || phase == table().phase)
                agenda.phases << labelOf(phase);
        }
        return agenda;
    }

    QList<Prompt> prompts() const override
    {
        const Universe& universe = table();
        if (universe.phase == Phase::Finished)
            return {};
        if (universe.phase == Phase::Tribute)
            return {tributePrompt(universe)};
        if (universe.phase == Phase::Income)
            return {incomePrompt(universe), otherNnPrompt(universe)};
        if (universe.phase == Phase::Ending)
            return {endingPrompt(universe), notePrompt(universe)};
        QList<Prompt> prompts = turnPrompts(universe);
        for (Prompt& prompt : prompts)
            prompt.player =
                universe.toReveal == nowhere ? universe.player() : universe.board.segments[universe.toReveal].holder;
        return prompts;
    }

    void extendReport(QJsonObject& report) const override
    {
        QJsonObject held;
        for (Place place = 0; place < table().board.segments.size(); ++place) {
            if (const Segment& segment = table().board.segments[place]; segment.holder)
                held[placeName(place)] = QJsonObject{{"holder", table().name(*segment.holder)},
                                                     {"tokens", segment.tokens},
                                                     {"base", segment.hasBase},
                                                     {"colonies", segment.colonies},
                                                     {"station", segment.hasStation},
                                                     {"port", segment.hasPort}};
        }
        report = merged(report, {{"universe", table().number}, {"segments", held}});
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const Faction& faction = table().factions[seat];
        return {{"race", raceIds[size_t(faction.race)]}, {"actions", faction.actionsLeft},
                {"tokens", faction[Piece::Token]},       {"ports", faction[Piece::Port]},
                {"bases", faction[Piece::Base]},         {"artifacts", faction.artifacts},
                {"paradoxes", faction.paradoxes}};
    }
};

} // namespace

Game game()
{
    return {.id = "neutronium",
            .name = Text::tr("Neutronium: Parallel Wars"),
            .fewestPlayers = 2,
            .mostPlayers = 6,
            .usualPlayers = 2,
            .start = UniverseState::start<setUpUniverse>,
            .setupFields = setupFields,
            .keysForScoring = {"universe"},
            .setupForScoring = R"({"map": false, "carriesOn": false})",
            .isPlayedClockwise = true};
}

const Universe& universeOf(const State& state)
{
    return dynamic_cast<const UniverseState&>(state.beforeResult()).table();
}

} // namespace tableside::neutronium
