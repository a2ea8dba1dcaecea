#include "rules/steam/game.h"

#include "rules/steam/forecast.h"
#include "rules/steam/phases.h"
#include "rules/steam/setup.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

class SteamState : public State
{
public:
    explicit SteamState(Table table)
        : m_table(std::move(table))
    {
    }

    StatePointer apply(const Reader& entry, Referee& referee) const override
    {
        Table next = m_table;
        std::visit([&](const auto& typed) { steam::apply(next, typed, referee); }, readEntry(entry, m_table));
        return std::make_shared<SteamState>(std::move(next));
    }

    const Players& players() const override { return m_table.players; }
    Moment moment() const override { return {m_table.round, labelOf(m_table.phase), m_table.phase == Phase::Finished}; }
    Standings standings() const override { return standingsOf(m_table); }
    Texts checklist() const override { return checklistFor(m_table); }
    Text outlook(Seat seat) const override { return outlookOf(m_table, seat); }

    Agenda agenda() const override
    {
        Agenda agenda{m_table.map->name, Text::tr("Round %1 of %2").with(m_table.round, m_table.lastRound)};
        for (const Phase phase : phasesOfRound(m_table))
            agenda.phases << labelOf(phase);
        if (m_table.phase == Phase::Scoring)
            agenda.phases.back() = labelOf(Phase::Scoring);
        return agenda;
    }

    QList<Prompt> prompts() const override
    {
        static constexpr std::array byPhase{sharesPrompts, auctionPrompts, actionPrompts, buildPrompts,
                                            movePrompts,   settlePrompts,  growthPrompts, scoringPrompts};
        return m_table.phase == Phase::Finished ? QList<Prompt>() : byPhase[size_t(m_table.phase)](m_table);
    }

    QList<Prompt> forms() const override
    {
        QList<Prompt> all;
        for (const auto formsOf : {sharesForms, auctionForms, actionForms, buildForms, moveForms, settleForms,
                                   growthForms, scoringForms, adjustForms})
            all += formsOf(m_table);
        return all;
    }

    void extendReport(QJsonObject& report) const override
    {
        report["map"] = m_table.map->id;
        report["rounds"] = m_table.lastRound;
        report["newCities"] = QJsonArray::fromStringList(newCitiesOn(m_table));
    }

    QJsonObject reportOn(Seat seat) const override
    {
        const Company& company = m_table[seat];
        const Forecast ahead = forecast(company, company.lastBid);
        return {{"action", company.action == Action::None ? QJsonValue() : actionIds[size_t(company.action)]},
                {"sections", company.sections},
                {"forecast", QJsonObject{{"expenses", ahead.expenses},
                                         {"spare", ahead.spare},
                                         {"toAvoidShortfall", ahead.toAvoidShortfall},
                                         {"toAvoidBankruptcy", ahead.toAvoidBankruptcy}}}};
    }

private:
    static PhaseLabel labelOf(Phase phase) { return {phaseIds[size_t(phase)], nameOf(phase)}; }

    Table m_table;
};

StatePointer startSteam(const Reader& setup, Referee& referee)
{
    return std::make_shared<SteamState>(setUpTable(setup, referee));
}

} // namespace

Game game()
{
    return {"steam", Text::tr("Age of Steam"), 3, 6, 3, startSteam, setupFields};
}

} // namespace tableside::steam
