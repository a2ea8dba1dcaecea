#include "rules/steam/game.h"

#include "rules/core/report.h"
#include "rules/core/state_of.h"
#include "rules/steam/actions.h"
#include "rules/steam/adjust.h"
#include "rules/steam/auction.h"
#include "rules/steam/build.h"
#include "rules/steam/display.h"
#include "rules/steam/first_player.h"
#include "rules/steam/forecast.h"
#include "rules/steam/growth.h"
#include "rules/steam/map_topics.h"
#include "rules/steam/money.h"
#include "rules/steam/move.h"
#include "rules/steam/phase_sheets.h"
#include "rules/steam/score.h"
#include "rules/steam/settle.h"
#include "rules/steam/setup.h"
#include "rules/steam/shares.h"
#include "rules/steam/transcontinental.h"
#include "rules/steam/turns.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {
namespace {

class SteamState
    : public StateOf<SteamState, Table, phaseIds, GoFirst, IssueShares, Bid, Drop, Pass, AuctionResult, TakeAction,
                     Urbanize, Build, JoinCoasts, Deliver, RaiseEngine, SkipMove, Settle, Grow, CountTrack, RollOff,
                     AdjustCompany, AdjustGame, PlaceCube, AllShares, AllActions, AllBuilds, AllMoves, KeepMoney, Tally>
{
public:
    using StateOf::StateOf;

    Moment moment() const override { return {table().round, labelOf(table().phase), table().phase == Phase::Finished}; }
    Standings standings() const override { return standingsOf(table()); }
    Texts checklist() const override { return checklistFor(table()); }
    Text outlook(Seat seat) const override { return outlookOf(table(), seat); }

    Agenda agenda() const override
    {
        Agenda agenda{table().map->title(), Text::tr("Round %1 of %2").with(table().round, table().lastRound)};
        agenda.phases = mapped(phasesOfRound(table()), labelOf);
        if (table().phase == Phase::Scoring && table().round < table().lastRound)
            agenda.phases << labelOf(Phase::Scoring);
        return agenda;
    }

    QList<Prompt> prompts() const override
    {
        static constexpr std::array byPhase{firstPlayerPrompts, sharesPrompts, auctionPrompts,
                                            actionPrompts,      buildPrompts,  movePrompts,
                                            settlePrompts,      growthPrompts, scoringPrompts};
        if (table().phase == Phase::Finished)
            return rollOffPrompts();
        if (const std::optional<Prompt> cubes = displayPrompt(table()))
            return {*cubes};
        QList<Prompt> all = byPhase[size_t(table().phase)](table());
        if (all.front().id != urbanizeStep)
            all += transcontinentalPrompts(table());
        if (all.front().id != urbanizeStep || table().usesChips())
            addPhaseSheet(table(), all);
        const bool isUrbanizing = all.front().id == urbanizeStep;
        const QString step = isUrbanizing ? urbanizeStep : QLatin1String(phaseIds[size_t(table().phase)]);
        for (Prompt& prompt : all)
            prompt.notes += table().map->remindersFor(step, table().round);
        if (table().round == 1 && table().phase == Phase::Shares)
            all.front().notes += openRulesOf(table());
        return all;
    }

    QMap<QString, Text> ruleValues() const override { return ruleValuesOf(table()); }
    QList<RuleList> ruleLists() const override { return mapTopics(*table().map); }

    QString variant() const override { return table().map->name; }

    QJsonObject pinnedSetup() const override { return {{"map", table().map->id}, {"mapData", table().map->toJson()}}; }

    void extendReport(QJsonObject& report) const override
    {
        report["map"] = table().map->id;
        report["rounds"] = table().lastRound;
        report["chips"] = table().usesChips();
        report["newCities"] = QJsonArray::fromStringList(newCitiesOn(table()));
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const Company& company = table()[seat];
        const Forecast ahead = forecast(*table().map, company, company.lastBid);
        return {{"action",
                 company.action == Action::None ? QJsonValue() : table().map->allActionIds.at(int(company.action))},
                {"sections", company.sections},
                {"forecast", company.usesChips ? QJsonValue()
                                               : QJsonObject{{"expenses", ahead.expenses},
                                                             {"spare", ahead.spare},
                                                             {"toAvoidShortfall", ahead.toAvoidShortfall},
                                                             {"toAvoidBankruptcy", ahead.toAvoidBankruptcy}}}};
    }

private:
    QList<Prompt> rollOffPrompts() const
    {
        const QList<Choice> choices = rollOffChoices(table());
        if (choices.isEmpty())
            return {};
        Prompt result = finalResult(*this);
        result.id = "roll-off";
        result.title = Text::tr("A tie");
        result.text = Text::tr("Score, cash and track are level. Who wins the die roll?");
        result.choices = choices;
        result.likely = noneLikely;
        result.entry = choices.front().entry;
        return {result};
    }
};

} // namespace

Game game()
{
    return {"steam", Text::tr("Age of Steam"), 2, 6, 3, SteamState::start<setUpTable>, setupFields, {"map"}};
}

const Table& tableOf(const State& state)
{
    return dynamic_cast<const SteamState&>(state.beforeResult()).table();
}

} // namespace tableside::steam
