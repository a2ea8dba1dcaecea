#include "measure.h"
#include "rosters/picks.h"
#include "rosters/unit_search.h"
#include "rules/warhammer/grammar/reader.h"
#include "support/suite.h"

#include <QFileInfo>
#include <QSet>
#include <QTemporaryDir>

namespace tableside::warhammer {
namespace {

// The project ships no catalogue, so TABLESIDE_CATALOGUES names a folder that has an edition's.
QString catalogueFolder()
{
    return qEnvironmentVariable("TABLESIDE_CATALOGUES", sourcePath("../shared/cases/rosters/catalogue"));
}

template <void (*run)(const QString&)>
void onCatalogues()
{
    if (QFileInfo::exists(catalogueFolder()))
        run(catalogueFolder());
    else
        qInfo("Skipped, since TABLESIDE_CATALOGUES names no folder.");
}

void benchmarkTexts(const QString& folder)
{
    QSet<QString> texts;
    const std::shared_ptr<const Catalogue> catalogue = loadCatalogue(folder);
    for (const QByteArray& block : catalogue->index().blocks) {
        for (const CatalogueEntry& entry : unpackedEntries(block)) {
            for (const Ability& ability : entry.content.abilities + entry.content.rules)
                texts << ability.text;
        }
    }
    const auto readAll = [&] {
        for (const QString& text : std::as_const(texts))
            readAbility(text);
    };
    reportRatio(QString("Reading %1 texts, against parsing their catalogues").arg(texts.size()),
                timeByTurns(3, readAll, [&] { loadCatalogue(folder); }), 1);
}

void benchmarkCatalogues(const QString& folder)
{
    const QTemporaryDir cache;
    const std::shared_ptr<const Catalogue> catalogue = loadCatalogue(folder, cache.path());
    // Entries are unpacked only when they are needed, so the work includes making a unit.
    const Work reopen = [&] {
        const std::shared_ptr<const Catalogue> again = loadCatalogue(folder, cache.path());
        for (const FoundUnit& found : findUnits(*again, "i", 0, 1))
            buildUnit(*again, found);
    };
    const Work parse = [&] { loadCatalogue(folder); };
    const std::pair<double, double> times = timeByTurns(3, reopen, parse);
    reportRatio("Opening catalogues again, against parsing them: time", times, 1.0 / 20);
    reportRatio("Opening catalogues again, against parsing them: memory", {mebibytesOf(reopen), mebibytesOf(parse)},
                1.0 / 3, "MiB");
    const QString typed = "heavy warriors";
    QList<double> searches;
    for (int length = 1; length <= typed.size(); ++length)
        searches << millisecondsOf([&] { findUnits(*catalogue, typed.left(length), 0, 10); });
    qInfo("A search takes %.2f ms.", median(searches));
}

// Returns why a datasheet gives no usable unit, or nothing if it does.
QString faultOfDatasheet(const Catalogue& catalogue, const CatalogueRoot& root, const Unit& unit)
{
    for (const Profile& profile : unit.profiles) {
        if (!plainNumber(profile.toughness) || !plainNumber(profile.save) || !plainNumber(profile.wounds))
            return "no profile";
    }
    const auto isArmed = [&](const Loadout& loadout) { return !loadout.weapons.isEmpty(); };
    if (!unit.weapons.isEmpty() && std::ranges::any_of(unit.loadouts, isArmed))
        return {};
    // A few datasheets have no weapon to give, outside a campaign.
    for (const Offer& offer : offersOf(catalogue, catalogue.entry(root.entry))) {
        const auto isCampaign = [](const CatalogueEntry* group) { return group->content.name == u"Crusade"; };
        for (const CatalogueEntry* part : informationOf(catalogue, *offer.choice.entry)) {
            if (!part->content.weapons.isEmpty() && std::ranges::none_of(offer.choice.groups, isCampaign))
                return "no weapon";
        }
    }
    return {};
}

void countDatasheets(const QString& folder)
{
    const std::shared_ptr<const Catalogue> catalogue = loadCatalogue(folder);
    const QList<CatalogueRoot>& roots = catalogue->index().roots;
    int whole = 0;
    int cutOff = 0;
    QList<double> times;
    for (int id = 0; id < roots.size(); ++id) {
        if (!roots[id].isSearched)
            continue;
        const FoundUnit found = foundUnitAt(*catalogue, id);
        Unit unit;
        QString fault;
        times << millisecondsOf([&] { fault = refusalOf([&] { unit = buildUnit(*catalogue, found).unit; }); });
        fault = fault.isEmpty() ? faultOfDatasheet(*catalogue, roots[id], unit) : fault;
        whole += int(fault.isEmpty());
        cutOff += int(!fault.isEmpty() && Text::join(unit.warnings).toString().contains(u"not in the folder"));
        if (!fault.isEmpty() || !unit.warnings.isEmpty())
            qInfo("%s, %s: %s. %s", qUtf8Printable(found.faction), qUtf8Printable(found.name),
                  qUtf8Printable(fault.isEmpty() ? "warned" : fault),
                  qUtf8Printable(Text::join(unit.warnings, " ").toString()));
    }
    qInfo("%d of %d datasheets give a profile and a default loadout. Of the rest, %d link to absent files.", whole,
          int(times.size()), cutOff);
    if (!times.isEmpty())
        qInfo("Making a unit takes %.1f ms, and %.1f ms at most.", median(times), std::ranges::max(times));
}

const bool hasTexts = addBenchmark("texts", onCatalogues<benchmarkTexts>);
const bool hasCatalogues = addBenchmark("catalogues", onCatalogues<benchmarkCatalogues>);
const bool hasDatasheets = addBenchmark("datasheets", onCatalogues<countDatasheets>);

} // namespace
} // namespace tableside::warhammer
