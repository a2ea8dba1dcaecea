#pragma once

#include "rules/neutronium/board.h"

namespace tableside::neutronium {

enum class Race { MiTo, Terano, Iit, Asters };
inline constexpr std::array raceIds{"mi-to", "terano", "iit", "asters"};
Text nameOf(Race race);

inline constexpr int lastUniverse = 13;

// What a player brings into a universe from the one before.
struct CarriedOver : Fields<> {
    int nn = defaulted(&nn, "nn", {}, Number{0, 99'999});
    int artifacts = optional(&artifacts, "artifacts", {}, Number{0, 99});
    int territories = optional(&territories, "territories", {}, Number{0, 19});
    QList<Place> claims = optional(&claims, "claims", {}, ListOf{PlaceName{Board(true)}, 57});
};

// The campaign is kept for each player, so that tables can mix.
struct Progress : Fields<> {
    QString uuid = defaulted(&uuid, "uuid", {}, Words());
    int next = defaulted(&next, "next", {}, Number{1, lastUniverse}, 1);
    std::optional<Race> race = optional(&race, "race", {}, oneOf<Race>(raceIds));
    QMap<int, CarriedOver> into = defaulted(&into, "into", {}, MapOf{Number{0, 99}, ObjectOf<CarriedOver>()});
};

struct Campaign {
    QList<Progress> bySeat;
    QJsonObject absent; // The progress of those who are not at this table is kept as it was given.

    static Campaign read(const Players& players, const std::optional<Value>& byName);
    // The lowest universe that all at this table have reached.
    int reached() const { return bySeat.isEmpty() ? 1 : std::ranges::min(bySeat, {}, &Progress::next).next; }
    bool carriesInto(int number) const;
};

} // namespace tableside::neutronium
