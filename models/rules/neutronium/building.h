#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

struct Build : PlayerEntry {
    static inline const EntryType type{"build", Text::tr("Build")};
    Piece piece = required(&piece, "what", Text::tr("Piece"), oneOf<Piece>(pieceIds, [this](int index) {
        return Piece(index) != Piece::Port || table().hasPorts();
    }));
    Place segment =
        table().keepsMap ? required(&segment, "segment", Text::tr("Segment"), PlaceName{table().board}) : nowhere;
    // The price starts blank, since a 0 left there would be taken for the price and remembered.
    std::optional<int> price = optional(&price, "price", Text::tr("Price in Nn"), Number{0, 9999});
    bool spendsArtifact = optional(&spendsArtifact, "artifact", Text::tr("Spend an artifact too"), Flag());
    void apply(Universe& universe, Referee& referee) const;
};

QList<Choice> buildChoices(const Universe& universe, Place place);
Prompt buildPrompt(const Universe& universe);

} // namespace tableside::neutronium
