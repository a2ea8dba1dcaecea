#pragma once

#include "rosters/modifiers.h"

namespace tableside::warhammer {

// Matches the names in a pasted unit with what its datasheet offers.
class DatasheetFiller
{
public:
    // Without a root, the unit keeps only what it already has.
    DatasheetFiller(const Catalogue* catalogue, const CatalogueRoot* root, const Army& army);

    // A saved unit has its own profiles and abilities, and takes only the wargear that it lacks.
    ModifiedUnit filled(Selection unit, bool isSaved) const;

private:
    struct Item {
        Offer offer;
        Pick::Share share = Pick::Share::Whole;
    };

    void addProfilesOf(const Offer& offer);
    bool offers(const CatalogueEntry* model, const Selection& item) const;
    std::pair<int, int> fit(const Selection& listed, const Offer& model) const;
    Offer modelFor(const Selection& listed) const;
    void warnIfUnnamed(Selection& listed, const Selection& unit) const;
    void giveToBearers(Selection& unit) const;
    bool changesBearer(const Selection& models, const Selection& item) const;
    bool goesWith(const Selection& item, const Selection& other, bool isAsMany) const;
    QList<Selection> splitByWargear(const Selection& models) const;
    Picks picksOf(const Selection& unit, bool isSaved) const;
    void addItem(Picks& picks, int parent, const Selection& item, const CatalogueEntry* model) const;
    void addBundles(Picks& picks, int parent, const CatalogueEntry* model) const;

    const Catalogue* m_catalogue;
    const CatalogueEntry* m_unit = nullptr;
    CatalogueId m_faction{};
    QList<Offer> m_models;
    QList<Offer> m_bundles;
    QHash<QString, QList<Item>> m_items;
};

} // namespace tableside::warhammer
