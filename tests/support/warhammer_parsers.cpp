#include "files/input.h"
#include "journal/database.h"
#include "presenters/warhammer/attack_of_lines.h"
#include "presenters/warhammer/side_view.h"
#include "rosters/data_set.h"
#include "rosters/document.h"
#include "rosters/roster.h"
#include "rosters/unit_search.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/effects/odds_input.h"
#include "rules/warhammer/grammar/reader.h"
#include "rules/warhammer/squad/advice.h"
#include "support/invented_data_set.h"
#include "support/list_layouts.h"
#include "support/parsers.h"
#include "support/random_attack.h"
#include "support/sample_lists.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace tableside {
namespace {

QString faultOfChances(const dice::Distribution& distribution)
{
    double sum = 0;
    for (const double chance : distribution.chances()) {
        if (!(chance >= -1e-12))
            return "A chance is below zero";
        sum += chance;
    }
    return std::abs(sum - 1) < 1e-9 ? QString() : QString("The chances sum to %1").arg(sum, 0, 'g', 15);
}

QString readDice(const QByteArray& input)
{
    constexpr int mostWorthWorkingOut = 200;
    const std::optional<dice::Roll> roll = dice::Roll::parse({input.constData(), size_t(input.size())});
    if (!roll)
        throw Refusal(QString("It is not dice"));
    if (dice::Roll::parse(roll->toString()) != roll)
        return "It prints as other dice";
    if (roll->most() > mostWorthWorkingOut)
        return {};
    const dice::Distribution distribution = roll->distribution();
    return std::abs(distribution.mean() - roll->mean()) > 1e-6 ? "Its mean is wrong" : faultOfChances(distribution);
}

QByteArrayList diceSamples()
{
    return {"3", "d3", "D6", "2D6+1", " 12 d 6 + 30 "};
}

// A small allowance keeps each input short.
QString readOdds(const QByteArray& input)
{
    using namespace warhammer;
    const Attack attack = OddsInput::read(Reader(parseObject(input))).attack;
    const Odds odds = exactOdds(attack, Effort::live / 10);
    oddsReport(attack, odds);
    if (!std::isfinite(funnelOf(attack).damage))
        return "The funnel is not finite";
    return faultOfChances(odds.woundsLost) + faultOfChances(odds.modelsSlain);
}

QByteArrayList oddsSamples()
{
    QByteArrayList samples;
    for (unsigned seed = 0; seed < 60; ++seed) {
        if (const QByteArray sample = toStored(randomAttack(seed)).toUtf8();
            refusalOf([&] { readOdds(sample); }).isEmpty())
            samples << sample;
    }
    return samples;
}

// An army that is accepted can be stored, read back the same, and pointed at itself.
QString faultOfArmy(const warhammer::Army& army)
{
    using namespace warhammer;
    const QJsonObject stored = toJson(army);
    QJsonObject again;
    if (const QString refusal = refusalOf([&] { again = toJson(readArmy(Reader(stored))); }); !refusal.isEmpty())
        return "It cannot be read back: " + refusal;
    const QList<Squad> squads = Squad::allOf(std::make_shared<Army>(army)).mid(0, 2);
    const QList<Fighter> fighters = fightersOf(squads, {}, ArmyRules(army, readingsOf(army, {})));
    for (const bool isMelee : {false, true})
        prospectsOf(fighters, fighters, isMelee, {});
    return again["units"].toArray().size() == stored["units"].toArray().size() ? QString() : "It reads back shorter";
}

std::shared_ptr<const warhammer::Catalogue> catalogueOf(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("one.cat"));
    if (file.open(QIODevice::WriteOnly))
        file.write(bytes);
    file.close();
    return warhammer::loadCatalogue(folder.path());
}

QString readRosterOrCatalogue(const QByteArray& input)
{
    if (!input.left(20).contains("catalogue"))
        return faultOfArmy(warhammer::readRoster(input));
    const auto catalogue = catalogueOf(input);
    warhammer::Army army = warhammer::readRoster(warhammer::listFromTheApp(), {.catalogue = catalogue});
    for (const warhammer::FoundUnit& found : warhammer::findUnits(*catalogue, "w", 0, 2)) {
        warhammer::leadersOf(*catalogue, found);
        army.units << warhammer::buildUnit(*catalogue, found, {10, {{"Cannon", 1}}}).unit;
    }
    return faultOfArmy(army);
}

QByteArrayList rosterSamples()
{
    const QByteArray catalogue = warhammer::sampleCatalogue();
    return warhammer::sampleRosters() << readFile(":/armies/sample-1.json") << warhammer::battleScribePage()
                                      << warhammer::rosterizerRegistry() << catalogue
                                      << toStored(warhammer::parseDocument(QString::fromUtf8(catalogue))).toUtf8();
}

QString readTextList(const QByteArray& input)
{
    static const warhammer::UnitSources sources{.catalogue = catalogueOf(warhammer::sampleCatalogue())};
    return faultOfArmy(warhammer::readRoster(input, sources));
}

// The input is the attacker's line, and then the target's.
QString readTypedLines(const QByteArray& input)
{
    using namespace warhammer;
    static const UnitFinder finder = [] {
        UnitFinder generic;
        generic.setArmies({}, {});
        return generic;
    }();
    const QStringList lines = QString::fromUtf8(input).split(u'\n') << QString();
    for (const auto role : {warhammer::Role::Attacker, warhammer::Role::Target}) {
        AttackSide side(role, finder);
        side.type(lines[int(role)]);
        const TypedLine& line = side.line();
        for (const TypedWord& word : line.words + line.unplaced) {
            if (word.from < 0 || word.from + word.length > line.text.size() || word.weapon >= line.weapons)
                return "A word lies outside its line";
        }
        for (const char* box : {"more", "models", "D", "Sv"})
            viewOf(side, line.weapons - 1, box, {});
    }
    const AttackOfLines attack = AttackOfLines::read(lines[0], lines[1], {}, finder);
    return faultOfChances(exactOdds(attack.input.attack, Effort::live / 10).woundsLost);
}

QByteArrayList typedSamples()
{
    return {"20 3+ s4 ap1 d1 lethal sus 1 +1 to hit\n5x t4 3+ w2 4++ 5+++ cover",
            "2x Lamp [Anti-Fly 4+, Torrent] 12\" D6+1 N/A 9 -4 D3; 3A WS2+ S5 DD6 reroll wound 1s\nT9 2+ 12W fly -1 "
            "damage",
            "4 shots, 3+, Str 12, AP-3, Dmg 2 half range crit 5+\n10 light infantry"};
}

QString readAbilityText(const QByteArray& input)
{
    using namespace warhammer;
    const QJsonObject stored = write(readAbility(QString::fromUtf8(input)));
    return refusalOf([&] { read<Reading>(Reader(stored)); });
}

QByteArrayList abilitySamples()
{
    return {"While this model is leading a unit, each time a model in that unit makes a melee attack, re-roll a Hit "
            "roll of 1.",
            "Once per battle, at the start of your Command phase, select one enemy unit within 12\". Until the end of "
            "the turn, add 1 to the Wound roll.",
            "WHEN: Your Shooting phase. TARGET: One INFANTRY unit. EFFECT: Its ranged weapons have [LETHAL HITS] and "
            "+1 AP.",
            "If this unit is below half-strength, models in it have a 4+ invulnerable save and Feel No Pain 5+ against "
            "mortal wounds."};
}

// The input stands for the cards of a downloaded data set.
QString readCards(const QByteArray& input)
{
    using namespace warhammer;
    static const QTemporaryDir folder;
    writeDataSet(folder.path());
    writeFile(folder.filePath("data/core/secondary-cards.json"), input);
    const QJsonObject stored = write(readDataSet(folder.path()).missions);
    return refusalOf([&] { MissionPack::read(Reader(stored)); });
}

QByteArrayList cardSamples()
{
    const QTemporaryDir folder;
    warhammer::writeDataSet(folder.path());
    return {readFile(folder.filePath("data/core/secondary-cards.json")).sliced(3)};
}

} // namespace

QList<Parser> warhammerParsers()
{
    return {{"dice", readDice, diceSamples},
            {"odds", readOdds, oddsSamples},
            {"roster", readRosterOrCatalogue, rosterSamples},
            {"text-list", readTextList, warhammer::sampleTextLists},
            {"typed-lines", readTypedLines, typedSamples},
            {"ability", readAbilityText, abilitySamples},
            {"data-set", readCards, cardSamples}};
}

} // namespace tableside
