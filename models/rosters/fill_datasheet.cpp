#include "rosters/fill_datasheet.h"

#include "rosters/name_search.h"

namespace tableside::warhammer {
namespace {

Selection contentOfEntry(const Catalogue& catalogue, const CatalogueEntry& entry)
{
    Selection content;
    for (const CatalogueEntry* part : informationOf(catalogue, entry))
        content.takeContentOf(part->content);
    return content;
}

int requiredNumber(const CatalogueEntry& entry)
{
    const CatalogueLimit* least = firstWhere(
        entry.limits, [](const CatalogueLimit& limit) { return limit.isLeast && !isWholeArmy(limit.scope); });
    return least ? std::max(0, least->value) : 0;
}

QList<EntryChoice> requiredParts(const Catalogue& catalogue, const CatalogueEntry& entry)
{
    return choicesOf(catalogue, entry,
                     [](const EntryChoice& part) { return !part.entry->isGroup && requiredNumber(*part.entry) > 0; });
}

bool hasSameNumbers(const Statline& one, const Statline& other)
{
    Profile renamed = one.profile;
    renamed.name = other.profile.name;
    return renamed == other.profile && one.invulnerable == other.invulnerable;
}

Selection withNumber(Selection item, int number)
{
    for (Selection& part : item.children)
        part = withNumber(part, part.number * number / std::max(1, item.number));
    item.number = number;
    return item;
}

// Returns these models with only the wargear that each of them has.
Selection withCommonWargear(const Selection& models, int number)
{
    Selection some{models.name, models.kind, number};
    for (const Selection& item : models.children) {
        if (item.number >= models.number)
            some.children << withNumber(item, item.number / models.number * number);
    }
    return some;
}

void giveWargear(Selection& models, const Selection& item, int number)
{
    if (Selection* own = firstWith(models.children, item.name, &Selection::name))
        *own = withNumber(*own, own->number + number);
    else if (number > 0)
        models.children << withNumber(item, number);
}

} // namespace

DatasheetFiller::DatasheetFiller(const Catalogue* catalogue, const CatalogueRoot* root, const Army& army)
    : m_catalogue(catalogue)
{
    if (!root)
        return;
    m_unit = &catalogue->entry(root->entry);
    m_faction = catalogue->index().files[catalogue->factionOf(army).value_or(root->faction)].id;
    const QList<Offer> offers = offersOf(*catalogue, *m_unit);
    for (const Offer& offer : offers) {
        const CatalogueEntry& entry = *offer.choice.entry;
        if (entry.isModel()) {
            m_models << offer;
            continue;
        }
        m_items[singularKey(entry.content.name)] << Item{offer};
        if (requiredParts(*catalogue, entry).size() > 1)
            m_bundles << offer;
    }
    // The official app names wargear by its profiles, which an entry may hold under another name.
    addProfilesOf({{m_unit}});
    for (const Offer& offer : offers)
        addProfilesOf(offer);
}

void DatasheetFiller::addProfilesOf(const Offer& offer)
{
    const CatalogueEntry* entry = offer.choice.entry;
    const bool isModel = entry != m_unit && entry->isModel();
    for (const QString& key : profileKeys(contentOfEntry(*m_catalogue, *entry)))
        m_items[key] << Item{{offer.choice, isModel ? entry : offer.model}, Pick::Share::Named};
}

bool DatasheetFiller::offers(const CatalogueEntry* model, const Selection& item) const
{
    return std::ranges::any_of(m_items.value(singularKey(item.name)),
                               [&](const Item& each) { return each.offer.model == model; });
}

// The best model is the nearest in name, and then in wargear.
std::pair<int, int> DatasheetFiller::fit(const Selection& listed, const Offer& model) const
{
    const CatalogueEntry* entry = model.choice.entry;
    const QString& name = entry->content.name;
    const QString rank = name.section(" w/", 0, 0).section(" with ", 0, 0).section(" (", 0, 0);
    const bool isSame = singularKey(listed.name) == singularKey(rank) || singularKey(listed.name) == singularKey(name);
    int wargear = int(singularKey(listed.name) == singularKey(name));
    for (const Selection& item : listed.children)
        wargear += 4 * int(item.number >= listed.number && offers(entry, item));
    for (const EntryChoice& part : requiredParts(*m_catalogue, *entry)) {
        const auto isPart = [&](const Selection& item) {
            return item.number >= listed.number && singularKey(item.name) == singularKey(part.entry->content.name);
        };
        wargear -= 2 * int(std::ranges::none_of(listed.children, isPart));
    }
    return {isSame ? mostModels : likeness(listed.name, rank), wargear};
}

Offer DatasheetFiller::modelFor(const Selection& listed) const
{
    const auto fits = mapped(m_models, [&](const Offer& model) { return fit(listed, model); });
    return m_models.value(std::ranges::max_element(fits) - fits.begin());
}

void DatasheetFiller::warnIfUnnamed(Selection& listed, const Selection& unit) const
{
    const Offer best = modelFor(listed);
    if (!best.choice.entry)
        return;
    const auto profileOf = [&](const Offer& model) {
        const Profile profile = contentOfEntry(*m_catalogue, *model.choice.entry).statlines.value(0).profile;
        return std::tuple(profile.toughness, profile.wounds, profile.save);
    };
    const QString& name = best.choice.entry->content.name;
    const auto [byName, byWargear] = fit(listed, best);
    const bool isUnnamed = byName == 0 || (listed.name == unit.name && (byName < mostModels || byWargear <= 0));
    if (isUnnamed && singularKey(listed.name) != singularKey(name) &&
        std::ranges::count(m_models, profileOf(best), profileOf) < m_models.size())
        listed.warnings
            << Text::tr("The list does not say which models “%1” are; “%2” is used.").with(listed.name, name);
}

// A list shows wargear and enhancements beside the models that bear them, but their modifiers look for the bearer.
void DatasheetFiller::giveToBearers(Selection& unit) const
{
    QList<Selection> models = filtered(unit.children, &Selection::isModel);
    const QList<Selection> items = filtered(unit.children, std::not_fn(&Selection::isModel));
    const bool isLone = models.size() == 1 && models.front().number == 1;
    if (isLone && m_unit->isModel()) {
        unit.kind = Selection::Kind::Model;
        unit.warnings << models.front().warnings;
        unit.children = models.front().children + items;
        return;
    }
    unit.children.clear();
    for (const Selection& item : items) {
        const auto isOffered = [&](const Offer& model) { return offers(model.choice.entry, item); };
        Selection* bearer = firstWhere(models, [&](const Selection& each) {
            if (item.kind == Selection::Kind::Note)
                return each.number == 1 && offers(modelFor(each).choice.entry, item) && !m_models.isEmpty();
            return models.size() == 1 && (isLone || !item.isOnUnitLine) && std::ranges::any_of(m_models, isOffered);
        });
        (bearer ? bearer->children : unit.children) << item;
    }
    unit.children = models + unit.children;
}

bool DatasheetFiller::changesBearer(const Selection& models, const Selection& item) const
{
    const auto result = [&](const Selection& model) {
        const Selection unit{.kind = Selection::Kind::Unit, .children = {model}};
        return withModifiers(picksOf(unit, false)).selection.children.value(0);
    };
    Selection one = withCommonWargear(models, 1);
    const Selection without = result(one);
    giveWargear(one, item, 1);
    const Selection with = result(one);
    const auto hasSameWeapons = [&](const Selection& own) {
        const Selection* other = firstWith(with.children, own.name, &Selection::name);
        return !other || other->weapons == own.weapons;
    };
    return !std::ranges::equal(without.statlines, with.statlines, hasSameNumbers) ||
           !std::ranges::all_of(without.children, hasSameWeapons);
}

// An item goes with another if only the same models offer them, or else if they are as many and are no alternatives.
bool DatasheetFiller::goesWith(const Selection& item, const Selection& other, bool isAsMany) const
{
    const auto offersOther = [&](const Offer& model) { return offers(model.choice.entry, other); };
    const auto groupsOf = [&](const Selection& each) {
        return m_items.value(singularKey(each.name)).value(0).offer.choice.groups;
    };
    const QList<Offer> holders =
        filtered(m_models, [&](const Offer& model) { return offers(model.choice.entry, item); });
    const auto isRequired = [&](const Item& each) {
        return each.offer.choice.entry == each.offer.model || requiredNumber(*each.offer.choice.entry) > 0;
    };
    if (std::ranges::none_of(holders, offersOther))
        return false;
    if (std::ranges::all_of(holders, offersOther) &&
        std::ranges::any_of(m_items.value(singularKey(other.name)), isRequired))
        return true;
    return isAsMany && (groupsOf(item).isEmpty() || groupsOf(item) != groupsOf(other));
}

// A list may count wargear over a whole group, though it makes its bearers differ from the rest.
QList<Selection> DatasheetFiller::splitByWargear(const Selection& models) const
{
    if (models.number <= 1)
        return {models};
    const auto spareOf = [&](const Selection& item) { return item.number % models.number; };
    const Selection* decisive = firstWhere(models.children, [&](const Selection& item) {
        return spareOf(item) > 0 && m_items.contains(singularKey(item.name)) && changesBearer(models, item);
    });
    if (!decisive)
        return {models};
    Selection bearers = withCommonWargear(models, spareOf(*decisive));
    Selection others = withCommonWargear(models, models.number - bearers.number);
    others.warnings = models.warnings;
    giveWargear(bearers, *decisive, bearers.number);
    const CatalogueEntry* bearer = modelFor(bearers).choice.entry;
    bool isGuess = false;
    for (const Selection& item : models.children) {
        if (&item == decisive || spareOf(item) == 0)
            continue;
        const bool isForBearers = goesWith(item, *decisive, spareOf(item) == bearers.number);
        const int toOthers =
            isForBearers ? std::max(0, spareOf(item) - bearers.number) : std::min(spareOf(item), others.number);
        giveWargear(others, item, toOthers);
        giveWargear(bearers, item, spareOf(item) - toOthers);
        isGuess = isGuess || (offers(bearer, item) && offers(modelFor(others).choice.entry, item));
    }
    if (isGuess)
        others.warnings << Text::tr("The list does not say which “%1” carries what, so their wargear is shared out.")
                               .with(models.name);
    return splitByWargear(others) + splitByWargear(bearers);
}

void DatasheetFiller::addItem(Picks& picks, int parent, const Selection& item, const CatalogueEntry* model) const
{
    const QList<Item> items = item.hasContent() ? QList<Item>() : m_items.value(singularKey(item.name));
    const auto nearness = [&](const Item& each) {
        const bool isWhole = each.share == Pick::Share::Whole;
        return std::tuple(each.offer.model == model, isWhole,
                          isWhole && matchKey(each.offer.choice.entry->content.name) == matchKey(item.name));
    };
    Item found = items.value(std::ranges::max_element(items, {}, nearness) - items.begin());
    const CatalogueEntry* entry = found.offer.choice.entry;
    const Selection content = entry ? contentOfEntry(*m_catalogue, *entry) : Selection();
    // If the brackets name any of its weapons, it has no others.
    const auto isOwnWeapon = [&](const Selection& part) {
        return profileKeys({.weapons = content.weapons}).contains(singularKey(part.name));
    };
    if (std::ranges::any_of(item.children, isOwnWeapon))
        found.share = found.share == Pick::Share::Whole ? Pick::Share::AllButWeapons : Pick::Share::Nothing;
    const auto standsForEntry = [&](int other) {
        const Pick& pick = picks.at(other);
        return pick.choice.entry == entry && pick.listed && pick.listed->name != item.name;
    };
    const bool isEcho =
        found.share == Pick::Share::Named && std::ranges::any_of(picks.within(parent, 1) << 0, standsForEntry);
    const int place = picks.add({found.offer.choice, parent, item.number, found.share, &item, false, isEcho});
    for (const Selection& part : item.children)
        addItem(picks, place, part, model);
    if (!entry || !item.children.isEmpty() || found.share != Pick::Share::Whole)
        return;
    for (const EntryChoice& part : requiredParts(*m_catalogue, *entry)) {
        // The official app lists a drone's gun beside the drone.
        const auto isListed = [&](const Selection& other) {
            return &other != &item && singularKey(other.name) == singularKey(part.entry->content.name);
        };
        if (!content.hasContent() || std::ranges::none_of(picks.at(parent).listed->children, isListed))
            picks.add({part, place, checkedCount(qint64(requiredNumber(*part.entry)) * item.number, item.name)});
    }
}

// A list may name only the parts of a bundle, while the catalogue's modifiers ask for the bundle.
void DatasheetFiller::addBundles(Picks& picks, int parent, const CatalogueEntry* model) const
{
    QStringList keys =
        mapped(picks.at(parent).listed->children, [](const Selection& item) { return singularKey(item.name); });
    QList<std::pair<EntryChoice, QStringList>> bundles;
    for (const Offer& bundle : m_bundles) {
        const auto isTaken = [&](int child) { return picks.at(child).choice.entry == bundle.choice.entry; };
        if (bundle.model == model && std::ranges::none_of(picks.at(parent).children, isTaken))
            bundles.emplace_back(bundle.choice,
                                 mapped(requiredParts(*m_catalogue, *bundle.choice.entry),
                                        [](const EntryChoice& part) { return singularKey(part.entry->content.name); }));
    }
    std::ranges::stable_sort(bundles, std::greater(), [](const auto& bundle) { return bundle.second.size(); });
    const int models = picks.at(parent).number;
    for (const Selection& item : picks.at(parent).listed->children) {
        if (item.number < models)
            keys.removeOne(singularKey(item.name));
    }
    for (const auto& [choice, parts] : std::as_const(bundles)) {
        if (!std::ranges::all_of(parts, [&](const QString& part) { return keys.contains(part); }))
            continue;
        for (const QString& part : parts)
            keys.removeOne(part);
        picks.add({choice, parent, models, Pick::Share::Nothing});
    }
}

Picks DatasheetFiller::picksOf(const Selection& unit, bool isSaved) const
{
    Picks picks(m_catalogue, m_faction);
    const Pick::Share share = isSaved ? Pick::Share::Nothing : Pick::Share::AllButWeapons;
    picks.add({{m_unit}, -1, unit.number, share, &unit});
    for (const Selection& child : unit.children) {
        if (!child.isModel()) {
            addItem(picks, 0, child, nullptr);
            continue;
        }
        const EntryChoice model = modelFor(child).choice;
        const int place = picks.add({model, 0, child.number, share, &child});
        for (const Selection& item : child.children)
            addItem(picks, place, item, model.entry);
        addBundles(picks, place, model.entry);
    }
    addBundles(picks, 0, nullptr);
    return picks;
}

ModifiedUnit DatasheetFiller::filled(Selection unit, bool isSaved) const
{
    if (m_unit && !isSaved) {
        giveToBearers(unit);
        for (const Selection& child : std::exchange(unit.children, {})) {
            unit.children << (child.isModel() ? splitByWargear(child) : QList{child});
            checkSelectionCount(unit.children.size());
        }
        for (Selection& child : unit.children) {
            if (child.isModel())
                warnIfUnnamed(child, unit);
        }
    }
    return withModifiers(picksOf(unit, isSaved));
}

} // namespace tableside::warhammer
