#include "rules/history/game.h"

#include "rules/core/state_of.h"
#include "rules/history/adjust.h"
#include "rules/history/battle.h"
#include "rules/history/board.h"
#include "rules/history/cards.h"
#include "rules/history/epoch.h"
#include "rules/history/event.h"
#include "rules/history/score.h"
#include "rules/history/setup.h"
#include "rules/history/supply.h"
#include "rules/history/tokens.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

class WorldState : public StateOf<WorldState, World, phaseIds, SetRegion, NoteEmpire, NoteEvent, NoteTrack, Next, Claim,
                                  Lack, Found, Expand, Fortify, Invade, Battle, Besiege, Withdraw, Maraud, PlayEvent,
                                  BuildMonuments, Score, Count, SetStanding, AdjustRealm, AdjustWorld, Tally>
{
public:
    using StateOf::StateOf;

    static void step(World& world, const Reader& entry, Referee& referee)
    {
        const PieceCounts before = piecesInUse(world);
        StateOf::step(world, entry, referee);
        noteShortPieces(world, before, referee);
    }

    Moment moment() const override { return {table().epoch, labelOf(table().phase), table().phase == Phase::Finished}; }
    Standings standings() const override { return standingsOf(table()); }
    QJsonObject rememberedSetup() const override { return rememberedSetupOf(table()); }

    QMap<QString, Text> ruleValues() const override
    {
        const QList<int>& track = table().box.siegeTrack;
        return {{"siegeTrack",
                 track.isEmpty() ? Text::tr("not entered yet") : Text::join(mapped(track, Text::signedNumber))}};
    }

    Agenda agenda() const override
    {
        Agenda agenda{{}, Text::tr("Epoch %1 of %2").with(table().epoch, lastEpoch)};
        for (int index = 0; index < int(Phase::Finished); ++index) {
            const auto phase = Phase(index);
            const bool isSkipped = (table().asksTokensLate && phase == Phase::Regions) ||
                                   (table().isScoreOnly && phase > Phase::Call && phase < Phase::Score);
            if (!isSkipped || phase == table().phase)
                agenda.phases << labelOf(phase);
        }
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
};

} // namespace

Game game()
{
    return {.id = "history",
            .name = Text::tr("History of the World"),
            .fewestPlayers = 3,
            .mostPlayers = 6,
            .usualPlayers = 3,
            .start = WorldState::start<setUpWorld>,
            .setupFields = setupFields,
            .roundNumbered = [](int epoch) { return Text::tr("epoch %1").with(epoch); },
            .afterRound = Text::tr("After epoch")};
}

const World& worldOf(const State& state)
{
    return dynamic_cast<const WorldState&>(state.beforeResult()).table();
}

} // namespace tableside::history
