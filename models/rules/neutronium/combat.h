#pragma once

#include "rules/neutronium/entry.h"
#include "rules/neutronium/routes.h"

namespace tableside::neutronium {

// The buildings count from 0 for none, through a base and its colonies, to 5 for a station.
Picked<Number> buildingCount();

// Where no map is kept, the attacker describes the segment.
struct DescribedTarget : Entry {
    Seat defender = required(
        &defender, "defender", Text::tr("Defender"),
        PlayerName{table().players, table().lastBeaten.value_or(0), table().players.rivalsOf(table().player())});
    std::optional<int> defenders =
        optional(&defenders, "defenders", Text::tr("Their tokens"), tokenCount(table(), 0), {.start = 1});
    int buildings = optional(&buildings, "buildings", Text::tr("Buildings"), buildingCount());
    bool isDeposit =
        optional(&isDeposit, "deposit", Text::tr("Deposit"), Flag(), {.isShown = table().variant == Variant::Terrain});
    bool hasPort = optional(&hasPort, "port", nameOf(Piece::Port), Flag(), {.isShown = table().hasPorts()});
};

struct Attack : PlayerEntry {
    static inline const EntryType type{"attack", Text::tr("Attack")};
    static bool isOffered(const Universe& universe) { return !universe.keepsMap; }
    int tokens = defaulted(&tokens, "tokens", Text::tr("Your tokens"), tokenCount(table(), 1), 1);
    DescribedTarget target = inlined(&target, table());
    void apply(Universe& universe, Referee& referee) const;
};

// A side's die or, where strengths decide, the sum of its tokens'. Either may stand in a list of one.
struct SideTotal {
    bool isDie;
    int tokens;

    int read(const Value& value) const;
    QJsonValue write(int total) const { return isDie ? QJsonArray{total} : QJsonValue(total); }
    Field field() const { return isDie ? Field::dice({}, {}, 1) : Field::number({}, {}, 0, 144, tokens); }
};

struct SettleCombat : PlayerEntry {
    static inline const EntryType type{"combat"};
    Text title() const { return isWon ? Text::tr("A combat’s result") : Text::tr("Combat"); }
    static QList<Prompt> variants(const Universe& universe)
    {
        return {formOf(SettleCombat{universe}), formOf(SettleCombat{universe, 0, true})};
    }
    std::optional<bool> isWon = defaulted(&isWon, "won", Text::tr("Win"), Flag(), {}, hidden);
    int attack = !isWon ? required(&attack, "attack", Text::tr("Attacker"),
                                   SideTotal{table().rollsDice(), table().combat.value_or(Combat()).tokens})
                        : 0;
    int defence = !isWon ? required(&defence, "defence", Text::tr("Defender"),
                                    SideTotal{table().rollsDice(), table().combat.value_or(Combat()).held.tokens})
                         : 0;
    void apply(Universe& universe, Referee& referee) const;
};

struct FollowUp : PlayerEntry {
    static inline const EntryType type{"followUp", Text::tr("Follow up")};
    Place to = table().keepsMap ? required(&to, "to", Text::tr("To"), PlaceName{table().board}) : nowhere;
    DescribedTarget target = inlinedIf(!table().keepsMap, &target, table());
    void apply(Universe& universe, Referee& referee) const;
};

void beginCombat(Universe& universe, const Combat& combat, Referee& referee);
// Spare tokens with nothing to attack are not worth a question.
void dropIdleFollowUps(Universe& universe);

// Gives the odds with dice, or else the strengths that each side can have.
Text prospectsOf(const Universe& universe, const Combat& combat);
// The same in short for each attack that the routes lead to, the nearest first.
Texts attackPreviews(const Universe& universe, Place from, const QMap<Place, Route>& routes, int tokens);
Prompt attackPrompt(const Universe& universe);
Prompt combatPrompt(const Universe& universe);
Prompt followUpPrompt(const Universe& universe);

} // namespace tableside::neutronium
