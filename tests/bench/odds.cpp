#include "journal/army_store.h"
#include "measure.h"
#include "rules/core/prompt.h"
#include "rules/warhammer/game.h"
#include "rules/warhammer/squad/advice.h"
#include "support/battle_table.h"
#include "support/heavy_attacks.h"
#include "support/simulator.h"
#include "support/suite.h"

#include <cmath>

namespace tableside::warhammer {
namespace {

constexpr int trials = 100'000;

// Neither side's time includes reading the JSON. The engine's is the mean of a run of calls, being too short to time
// once.
std::pair<double, double> againstSimulator(const QString& what, const QString& text, double budget, int calls = 200)
{
    const Attack attack = Attack::read(Reader(json(text)));
    simulator::Attack twin(json(text));
    auto times = timeByTurns(
        5,
        [&] {
            for (int call = 0; call < calls; ++call)
                exactOdds(attack);
        },
        [&] { twin.run(trials, 1); });
    times.first /= calls;
    reportRatio(what, times, budget);
    return times;
}

QString horde(int models, const QString& more = {})
{
    return QString("{'weapons': [{'models': %1, 'A': '2D6', 'skill': 4, 'S': 4, 'AP': 0, 'D': '1', 'abilities': "
                   "['Sustained Hits 1', 'Devastating Wounds']}%2],"
                   " 'target': {'T': 5, 'groups': [{'models': %3, 'W': 3, 'Sv': 3, 'feelNoPain': 5}]}}")
        .arg(models)
        .arg(more)
        .arg(models / 3);
}

void benchmarkAttacks()
{
    const QString ledUnit =
        "'weapons': [{'models': 8, 'A': '2', 'skill': 3, 'S': 4, 'AP': -1, 'D': '1'},"
        " {'models': 1, 'A': '4', 'skill': 3, 'S': 6, 'AP': -1, 'D': '2', 'abilities': ['Devastating Wounds']},"
        " {'models': 1, 'A': '2', 'skill': 3, 'S': 9, 'AP': -3, 'D': 'D6'}],"
        " 'target': {'T': 4, 'groups': [{'models': 5, 'W': 2, 'Sv': 3}, {'models': 1, 'W': 5, 'Sv': 2, 'invulnerable': "
        "4, 'character': true}]}";
    const QList<std::pair<QString, QString>> cases{
        {"Odds: 20 rifle shots into five two-wound models",
         "{'weapons': [{'models': 10, 'A': '2', 'skill': 3, 'S': 4, 'AP': -1, 'D': '1'}], 'target': {'T': 4, 'groups': "
         "[{'models': 5, 'W': 2, 'Sv': 3}]}}"},
        {"Odds: 40 Lethal and Sustained into ten with Feel No Pain",
         "{'weapons': [{'models': 10, 'A': '4', 'skill': 3, 'S': 5, 'AP': -1, 'D': '2', 'abilities': ['Lethal Hits', "
         "'Sustained Hits 1']}],"
         " 'target': {'T': 5, 'groups': [{'models': 10, 'W': 3, 'Sv': 3, 'feelNoPain': 5}]}}"},
        {"Odds: three weapons, one Devastating, into a led unit", u'{' + ledUnit + u'}'},
        {"Odds: four D6+1 shots into a 12-wound vehicle",
         "{'weapons': [{'models': 4, 'A': '1', 'skill': 3, 'S': 12, 'AP': -3, 'D': 'D6+1'}], 'target': {'T': 10, "
         "'groups': [{'models': 1, 'W': 12, 'Sv': 3}]}}"}};
    std::pair<double, double> product{1, 1};
    for (const auto& [what, text] : cases) {
        const auto [ours, theirs] = againstSimulator(what, text, 0);
        product = {product.first * ours, product.second * theirs};
    }
    reportRatio("Odds: geometric mean of those four", {std::pow(product.first, 0.25), std::pow(product.second, 0.25)},
                1.0 / 15'000);
    againstSimulator("Odds: the led unit in 11th, with mixed saves", "{'edition': '11', " + ledUnit + u'}', 1.0 / 50);
    againstSimulator("Odds: 60 models with 2D6 attacks into 20", horde(60), 0, 5);

    const Attack small = Attack::read(Reader(json(horde(39))));
    const Attack large = Attack::read(Reader(json(horde(390))));
    reportRatio("Odds: 390 such models into 130, against 39 into 13",
                timeByTurns(
                    5, [&] { exactOdds(large); }, [&] { exactOdds(small); }),
                0);
}

void benchmarkHeavyAttacks()
{
    const QList<std::pair<QString, QJsonObject>> cases{
        {"1,000 weapons into 1,000 groups", manyWeaponsIntoManyGroups(1000, "D6", "Assault")},
        {"the same with 30D6 damage", manyWeaponsIntoManyGroups(1000, "30D6", "Assault")},
        {"the same with Devastating Wounds", manyWeaponsIntoManyGroups(1000, "D6", "Devastating Wounds")},
        {"5,000 dice with Sustained Hits 200", fiveThousandDiceWith("Sustained Hits 200")}};
    for (const auto& [what, given] : cases) {
        const Attack attack = Attack::read(Reader(given));
        const double time = millisecondsOf([&] { refusalOf([&] { exactOdds(attack); }); });
        reportRatio("Odds or a refusal, against two seconds: " + what, {time, 2000}, 1);
    }
}

QJsonObject asJson(const Attack& attack, const CarriedWeapons& available)
{
    QJsonArray weapons;
    for (const Weapon& weapon : attack.weapons)
        weapons << merged(toJson(std::ranges::find(available, weapon.name, &CarriedWeapon::key)->sheet),
                          {{"models", weapon.models}, {"hitModifier", weapon.hitModifier}});
    QJsonArray groups;
    for (const Group& group : attack.target.groups)
        groups << QJsonObject{{"models", group.models},
                              {"W", group.wounds},
                              {"Sv", group.save},
                              {"invulnerable", group.invulnerable},
                              {"feelNoPain", group.feelNoPain},
                              {"character", group.isCharacter}};
    const QJsonObject target{{"T", attack.target.toughness},
                             {"keywords", QJsonArray::fromStringList(attack.target.keywords)},
                             {"groups", groups}};
    return {{"weapons", weapons}, {"target", target}};
}

// The engine's time includes gathering and applying each unit's rules, and choosing its weapons against each target.
// The simulator is handed the result.
void benchmarkMatrix()
{
    TestTable table = newBattle(richRules(), 3);
    const Battle& battle = battleOf(table.play().state());
    std::array<QList<Squad>, 2> squads;
    for (const Piece& piece : battle.pieces) {
        if (squads[0].size() + squads[1].size() < 20 && squads[piece.owner].size() < 10)
            squads[piece.owner] << piece.squad;
    }
    const auto fighters = [&] {
        return fightersOf(squads[0], {}, battle.sides[0].rules) + fightersOf(squads[1], {}, battle.sides[1].rules);
    };
    std::vector<simulator::Attack> twins;
    for (const Fighter& attacker : fighters()) {
        for (const Fighter& target : fighters()) {
            const Matchup matchup = Matchup::between({}, attacker, target, false);
            twins.emplace_back(asJson(matchup.prepare(Reader({})).attack, matchup.available));
        }
    }
    QList<double> ours;
    double theirs = 0;
    // They take turns, so that a busy moment of the machine falls on both.
    for (simulator::Attack& twin : twins) {
        theirs += millisecondsOf([&] { twin.run(trials, 1); });
        ours << millisecondsOf([&] { prospectsOf(fighters(), fighters(), false, {}); });
    }
    reportRatio("Odds: matrix of 20 units into 20", {median(ours), theirs}, 1.0 / 5'000);
}

const bool hasOdds = addBenchmark("odds", benchmarkAttacks) && addBenchmark("heavy-odds", benchmarkHeavyAttacks) &&
                     addBenchmark("matrix", benchmarkMatrix);

} // namespace
} // namespace tableside::warhammer
