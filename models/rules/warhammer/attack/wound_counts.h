#pragma once

#include "rules/warhammer/attack/chances.h"
#include "rules/warhammer/attack/effort.h"
#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

// The joint chances of a pool's normal and critical wounds, kept only where they are not negligible. Critical wounds
// that do no more than others count as normal.
class WoundCounts
{
public:
    // The share of each kind of wound that is counted. The rest are sure to be saved.
    struct Shares {
        double normal = 1;
        double critical = 1;
        bool areAlike = false; // Critical wounds are then counted with the normal ones.
    };
    static WoundCounts of(const Pool& pool, const Shares& shares, Effort& effort);

    int fewestNormal() const { return m_firstColumn; }
    int mostNormal() const { return m_firstColumn + m_columns - 1; }
    int fewestCritical() const { return m_firstRow; }
    int mostCritical() const { return m_firstRow + m_rows - 1; }
    double size() const { return double(m_chances.capacity()); }
    double chance(int normal, int critical) const { return *rowAt(critical, normal); }

private:
    WoundCounts() = default;
    WoundCounts(int rows, int columns, std::vector<double> chances)
        : m_rows(rows)
        , m_columns(columns)
        , m_chances(std::move(chances))
    {
    }
    void reshape(int firstRow, int rows, int firstColumn, int columns);
    const double* rowAt(int row, int column) const
    {
        return &m_chances[size_t(row - m_firstRow) * m_columns + (column - m_firstColumn)];
    }
    double* rowAt(int row, int column)
    {
        return &m_chances[size_t(row - m_firstRow) * m_columns + (column - m_firstColumn)];
    }

    // `leftOut` is taken from the chance of no wound, which leaves the cases where no die wants the single re-roll.
    static WoundCounts ofOneDie(double normal, double critical, double leftOut = 0);
    static WoundCounts ofOneHit(const Pool& pool, const Test& wound, const Shares& shares, double leftOut = 0);
    static WoundCounts ofOneAttack(const Pool& pool, const Test& hit, const WoundCounts& plainHit, double kept,
                                   Effort& effort, double leftOut = 0);
    static WoundCounts ofAllAttacks(const Pool& pool, const WoundCounts& plainHit, double kept, bool isWhole,
                                    Effort& effort);
    // Adds the `rerolled` die to every case but those of `unwanted`, where no die took the single re-roll.
    void addRerolledDie(const WoundCounts& unwanted, const WoundCounts& rerolled, Effort& effort);
    void addScaled(const WoundCounts& other, double scale, int moreNormal = 0, int moreCritical = 0);
    void growToHold(const WoundCounts& other);
    void setToSum(const WoundCounts& large, const WoundCounts& small, Effort& effort);
    // The total over a random number of independent copies of this.
    WoundCounts repeated(const Distribution& copies, Effort& effort) const;
    void trim();

    int m_firstRow = 0;
    int m_rows = 1;
    int m_firstColumn = 0;
    int m_columns = 1;
    std::vector<double> m_chances{1.0};
};

} // namespace tableside::warhammer
