#pragma once

#include "rules/warhammer/attack/effort.h"
#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

// The joint chances of a pool's normal and Devastating wounds, kept only where they are not negligible.
class WoundCounts
{
public:
    // Of the normal wounds only the share `kept` is counted. With `asOne`, Devastating wounds are counted with them.
    static WoundCounts of(const Pool& pool, double kept, bool asOne, Effort& effort);

    int fewestNormal() const { return m_firstColumn; }
    int mostNormal() const { return m_firstColumn + m_columns - 1; }
    int fewestDevastating() const { return m_firstRow; }
    int mostDevastating() const { return m_firstRow + m_rows - 1; }
    double size() const { return double(m_chances.capacity()); }
    double chance(int normal, int devastating) const { return *rowAt(devastating, normal); }

private:
    void reshape(int firstRow, int rows, int firstColumn, int columns);
    const double* rowAt(int row, int column) const
    {
        return &m_chances[size_t(row - m_firstRow) * m_columns + (column - m_firstColumn)];
    }
    double* rowAt(int row, int column)
    {
        return &m_chances[size_t(row - m_firstRow) * m_columns + (column - m_firstColumn)];
    }

    static WoundCounts ofOneHit(double normal, double devastating);
    static WoundCounts ofOneAttack(const Pool& pool, double kept, bool asOne, Effort& effort);
    void addScaled(const WoundCounts& other, double scale, int moreNormal = 0, int moreDevastating = 0);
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
