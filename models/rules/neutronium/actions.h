#pragma once

#include "rules/neutronium/income.h"

namespace tableside::neutronium {

struct Act : PlayerEntry {
    enum class Kind { Move, Diplomacy, Enrich, Card, Loot, Other };
    static OneOf kinds();

    static inline const EntryType type{"act", Text::tr("Other")};
    Kind kind = defaulted(&kind, "what", Text::tr("Action"), kinds(), Kind::Other);
    int nn = optional(&nn, "nn", Text::tr("Nn gained"), Number{-9999, 9999});
    int actions = defaulted(&actions, "actions", Text::tr("Actions"), Number{0, 20, 6}, 1);
    HexChange hexes = inlined(&hexes, table());
    void apply(Universe& universe, Referee& referee) const;
};

// Its terms are open, so the table agrees them and the entry only records the result.
struct Diplomacy : PlayerEntry {
    static inline const EntryType type{"diplomacy", Text::tr("Diplomacy")};
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    Place to = required(&to, "to", Text::tr("To"), PlaceName{table().board});
    int price = optional(&price, "price", Text::tr("Price"), Number{0, 9999});
    bool paysHolder = optional(&paysHolder, "paysHolder", Text::tr("Paid to the holder"), Flag());
    bool keepsPort = optional(&keepsPort, "keepsPort", Text::tr("Its port stays"), Flag());
    bool removesBuildings = optional(&removesBuildings, "removesBuildings", Text::tr("Its buildings go"), Flag());
    std::optional<Place> retreat = optional(&retreat, "retreat", Text::tr("Its tokens go to"), PlaceName{table().board},
                                            {.none = Text::tr("The supply")});
    void apply(Universe& universe, Referee& referee) const;
};

// What the player whose turn it is can do on a segment. A piece with no known price has none in its entry.
QList<Choice> choicesAt(const Universe& universe, Place place);
QList<Prompt> actionPrompts(const Universe& universe);

} // namespace tableside::neutronium
