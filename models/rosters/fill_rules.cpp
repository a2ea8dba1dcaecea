#include "rosters/army_rules.h"
#include "rosters/fill.h"
#include "rosters/picks.h"

#include <QRegularExpression>
#include <QSet>

namespace tableside::warhammer {
namespace {

constexpr int mostDetachmentLists = 100;

// "Hammer and Anvil and Night Watch" may name one, two or three detachments, so every run of its parts is tried.
QSet<QString> detachmentKeys(const QString& names)
{
    static const QRegularExpression joint(", | and | et | \\+ ", QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = names.split(joint).mid(0, 8);
    QSet<QString> keys{matchKey(names)};
    for (qsizetype first = 0; first < parts.size(); ++first) {
        for (qsizetype count = 1; first + count <= parts.size(); ++count)
            keys << matchKey(parts.mid(first, count).join(" and "));
    }
    keys.remove({});
    return keys;
}

QList<Ability> rulesShownBy(const Catalogue& catalogue, const CatalogueEntry& entry, int faction)
{
    Picks picks(&catalogue, catalogue.index().files[faction].id);
    picks.add({{&entry}});
    QList<Ability> rules;
    for (const CatalogueEntry* part : informationOf(catalogue, entry, &picks, picks.at(0)))
        rules << part->content.rules << part->content.abilities;
    return rules;
}

} // namespace

QList<Ability> rulesFromCatalogue(const Catalogue& catalogue, const Army& army)
{
    const QList<CatalogueFile>& files = catalogue.index().files;
    const std::optional<int> faction = catalogue.factionOf(army);
    const QList<int> distances = faction ? catalogue.distancesFrom(*faction) : QList<int>(files.size());
    QList<Ability> rules;
    for (int file = 0; faction && file < files.size(); ++file) {
        if (distances[file] <= 1)
            rules << rulesShownBy(catalogue, catalogue.entry(files[file].entry), *faction);
    }
    // A chapter takes its detachments from its parent's catalogue, so all in reach are searched, the nearest first.
    QList<CatalogueRoot> lists = filtered(catalogue.index().roots, [&](const CatalogueRoot& root) {
        return root.standing == CatalogueRoot::Standing::Setting && distances[root.file] < Catalogue::unrelated &&
               isDetachmentSetting(root.name);
    });
    std::ranges::stable_sort(lists, {}, [&](const CatalogueRoot& root) {
        return std::tuple(distances[root.file], files[root.file].edition != army.edition,
                          -likeness(army.faction, files[root.file].name));
    });
    QSet<QString> wanted = detachmentKeys(army.detachment);
    for (const CatalogueRoot& root : lists.mid(0, mostDetachmentLists)) {
        if (wanted.isEmpty())
            break;
        for (const Offer& offer : offersOf(catalogue, catalogue.entry(root.entry))) {
            if (wanted.remove(matchKey(offer.choice.entry->content.name)))
                rules << rulesShownBy(catalogue, *offer.choice.entry, faction.value_or(root.faction));
        }
    }
    return rules;
}

} // namespace tableside::warhammer
