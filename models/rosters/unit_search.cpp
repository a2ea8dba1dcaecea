#include "rosters/unit_search.h"

#include "rosters/army_rules.h"
#include "rosters/fill.h"
#include "rosters/modifiers.h"
#include "rosters/name_search.h"
#include "rosters/outfit.h"

#include <map>

namespace tableside::warhammer {
namespace {

// A datasheet that sets no limit would grow without end.
constexpr int largestBuilt = 60;

const CatalogueRoot& rootOfFound(const Catalogue& catalogue, const FoundUnit& found)
{
    const CatalogueIndex& index = catalogue.index();
    if (found.id < 0 || found.id >= index.roots.size() || foundUnitAt(catalogue, found.id) != found)
        throw Refusal(Text::tr("No unit of this name is in the catalogues.")).within(found.name);
    return index.roots[found.id];
}

std::map<int, Outfit> outfitsBySize(const Catalogue& catalogue, const CatalogueRoot& root)
{
    QList<Outfit> starts{Outfit(catalogue, root)};
    for (const EntryChoice& composition : starts.front().compositions().mid(0, largestBuilt))
        starts << Outfit(catalogue, root, composition);
    std::map<int, Outfit> outfits;
    for (const Outfit& start : std::as_const(starts))
        outfits.try_emplace(std::max(1, start.models()), start);
    for (Outfit& outfit : starts) {
        while (outfit.models() < largestBuilt && outfit.grow())
            outfits.try_emplace(outfit.models(), outfit);
    }
    return outfits;
}

QList<int> sizesWorthTaking(const std::map<int, Outfit>& outfits)
{
    QList<int> sizes;
    for (auto each = outfits.begin(); each != outfits.end(); ++each) {
        const auto next = std::next(each);
        if (sizes.isEmpty() || next == outfits.end() || next->first > each->first + 1 ||
            next->second.points() != each->second.points())
            sizes << each->first;
    }
    return sizes;
}

// Changes the outfit as the order asks, and returns all that could be asked for.
QList<Wargear> orderWargear(Outfit& outfit, const QMap<QString, int>& order, Texts& warnings)
{
    QStringList names;
    QHash<QString, QList<ChoicePath>> paths;
    for (const ChoicePath& path : outfit.wargear()) {
        const QString& name = path.back().entry->content.name;
        if (!paths.contains(matchKey(name)))
            names << name;
        paths[matchKey(name)] << path;
    }
    const Outfit usual = outfit;
    // More is taken before any is left out, since an alternative already replaces what it excludes.
    for (const auto& [name, count] : order.asKeyValueRange()) {
        const QList<ChoicePath> own = paths.value(matchKey(name));
        while (outfit.picksAt(own).size() < std::min(count, largestBuilt) && outfit.take(own)) {
        }
        if (outfit.picksAt(own).size() <= count && count > usual.picksAt(own).size())
            outfit.keep(own);
    }
    for (const auto& [name, count] : order.asKeyValueRange()) {
        const QList<ChoicePath> own = paths.value(matchKey(name));
        while (outfit.picksAt(own).size() > count && outfit.leave(own)) {
        }
    }
    for (const auto& [name, count] : order.asKeyValueRange()) {
        if (const int taken = int(outfit.picksAt(paths.value(matchKey(name))).size()); taken != count)
            warnings
                << Text::tr("It has %1 of “%2”, since its datasheet does not allow %3 here.").with(taken, name, count);
    }
    QList<Wargear> wargear;
    for (const QString& name : std::as_const(names)) {
        const QList<ChoicePath> own = paths[matchKey(name)];
        Outfit fullest = usual;
        while (fullest.picksAt(own).size() < largestBuilt && fullest.take(own)) {
        }
        const int taken = int(outfit.picksAt(own).size());
        const int most = std::max(taken, int(fullest.picksAt(own).size()));
        if (most > usual.picksAt(own).size() || Outfit(usual).leave(own))
            wargear << Wargear{name, taken, most};
    }
    return wargear;
}

BuiltUnit builtAsOrdered(const Catalogue& catalogue, const FoundUnit& found, const UnitOrder& order)
{
    const CatalogueRoot& root = rootOfFound(catalogue, found);
    const std::map<int, Outfit> outfits = outfitsBySize(catalogue, root);
    const auto fitting = outfits.lower_bound(order.models);
    const auto& [size, usual] = fitting == outfits.end() ? *outfits.rbegin() : *fitting;
    Texts warnings;
    if (order.models > 0 && size != order.models)
        warnings << Text::tr("Its datasheet does not allow a size of %1, so the size is %2.").with(order.models, size);
    Outfit outfit = usual;
    const QList<Wargear> wargear = orderWargear(outfit, order.wargear, warnings);

    Picks picks = outfit.merged();
    const Selection loneModel{root.name, Selection::Kind::Model};
    if (outfit.models() == 0)
        picks.edit(0).listed = &loneModel;
    const ModifiedUnit modified = withModifiers(picks);
    Army army{.faction = found.faction, .units = {modified.unit()}};
    army.edition = catalogue.index().files[root.file].edition;
    addArmyRules(army, rulesFromCatalogue(catalogue, army));
    addArmyWideRules(army, sharedRulesOf(modified.selection));
    Unit unit = army.units.front();
    unit.points = outfit.points();
    if (unit.weapons.isEmpty() && (!wargear.isEmpty() || outfit.models() == 0))
        warnings << Text::tr("The catalogue gives it no weapon by default.");
    unit.warnings << outfit.warnings() << warnings;
    return {unit, sizesWorthTaking(outfits), wargear, army.rules};
}

} // namespace

FoundUnit foundUnitAt(const Catalogue& catalogue, int id)
{
    const CatalogueIndex& index = catalogue.index();
    const CatalogueRoot& root = index.roots[id];
    return {root.name, index.files[root.faction].name, index.files[root.file].edition.toInt(), id};
}

int nameScore(const QString& query, const QString& name)
{
    return wordsScore(searchWords(query), searchWords(name));
}

QList<FoundUnit> findUnits(const Catalogue& catalogue, const QString& query, int edition, int most)
{
    using enum CatalogueRoot::Standing;
    const CatalogueIndex& index = catalogue.index();
    const QStringList words = searchWords(query);
    const QString wanted = QString::number(edition);
    // Each part of a rank is lower for the better match.
    QList<std::tuple<int, bool, int, CatalogueRoot::Standing, QString, int, int>> ranks;
    for (int id = 0; id < index.roots.size(); ++id) {
        const CatalogueRoot& root = index.roots[id];
        const QString& own = index.files[root.file].edition;
        if (!root.isSearched || (edition != 0 && !own.isEmpty() && own != wanted))
            continue;
        if (const int score = wordsScore(words, root.words); score > 0)
            ranks.emplace_back(-score / spelledScore, root.standing == Legends, -score, root.standing, root.name,
                               -root.claim, id);
    }
    std::ranges::sort(ranks);
    return mapped(ranks.mid(0, std::max(0, most)),
                  [&](const auto& rank) { return foundUnitAt(catalogue, std::get<6>(rank)); });
}

QList<FoundUnit> leadersOf(const Catalogue& catalogue, const FoundUnit& found)
{
    const CatalogueIndex& index = catalogue.index();
    const CatalogueRoot& led = rootOfFound(catalogue, found);
    // Some units take the leaders of another, which their own ability names.
    QString borrowed;
    for (const CatalogueEntry* part : informationOf(catalogue, catalogue.entry(led.entry))) {
        if (matchKey(part->content.name) == u"attachedunit")
            borrowed += singularKey(part->content.abilities.value(0).text.section("attached to", 1, 1));
    }
    const auto isLed = [&](const QString& key) {
        return led.keys.contains(key) || (key.size() > 2 && borrowed.contains(key));
    };
    const QList<int> distances = catalogue.distancesFrom(led.faction);
    QList<FoundUnit> leaders;
    for (int id = 0; id < index.roots.size(); ++id) {
        const CatalogueRoot& root = index.roots[id];
        const auto isInArmy = [&](const CatalogueRoot& each) {
            return each.target == root.target &&
                   (distances[each.file] < Catalogue::related || index.files[each.file].imports.contains(led.file));
        };
        if (root.isSearched && std::ranges::any_of(root.leads, isLed) && std::ranges::any_of(index.roots, isInArmy))
            leaders << foundUnitAt(catalogue, id);
    }
    std::ranges::stable_sort(leaders, {}, [&](const FoundUnit& leader) {
        const CatalogueRoot& root = index.roots[leader.id];
        return std::tuple(root.standing == CatalogueRoot::Standing::Legends, root.faction != led.faction, root.name);
    });
    return leaders;
}

BuiltUnit buildUnit(const Catalogue& catalogue, const FoundUnit& found, const UnitOrder& order)
{
    BuiltUnit built = builtAsOrdered(catalogue, found, order);
    // Where every weapon is optional, a unit with none would answer no question about it.
    for (const Wargear& item :
         built.unit.weapons.isEmpty() && order.wargear.isEmpty() ? built.wargear : QList<Wargear>()) {
        if (BuiltUnit armed = builtAsOrdered(catalogue, found, {order.models, {{item.name, 1}}});
            !armed.unit.weapons.isEmpty()) {
            armed.unit.warnings.prepend(
                Text::tr("The catalogue names no default for one choice, so “%1” is taken.").with(item.name));
            return armed;
        }
    }
    return built;
}

} // namespace tableside::warhammer
