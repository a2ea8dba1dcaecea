#include "rules/warhammer/attack/wound_counts.h"

namespace tableside::warhammer {

void WoundCounts::reshape(int firstRow, int rows, int firstColumn, int columns)
{
    m_firstRow = firstRow;
    m_rows = rows;
    m_firstColumn = firstColumn;
    m_columns = columns;
    m_chances.assign(size_t(rows) * columns, 0);
}

WoundCounts WoundCounts::ofOneDie(double normal, double critical, double leftOut)
{
    WoundCounts die(critical > 0 ? 2 : 1, 2, {std::max(0.0, 1 - normal - critical - leftOut), normal, critical, 0});
    die.m_chances.resize(size_t(die.m_rows) * die.m_columns);
    return die;
}

WoundCounts WoundCounts::ofOneHit(const Pool& pool, const Test& wound, const Shares& shares, double leftOut)
{
    const double critical = pool.criticalWoundsDiffer() ? wound.chanceOf(wound.critical) : 0;
    const double normal = (wound.chanceOf(wound.need) - critical) * shares.normal;
    const double counted = critical * shares.critical;
    return shares.areAlike ? ofOneDie(normal + counted, 0, leftOut) : ofOneDie(normal, counted, leftOut);
}

WoundCounts WoundCounts::ofOneAttack(const Pool& pool, const Test& hit, const WoundCounts& plainHit, double kept,
                                     Effort& effort, double leftOut)
{
    const double hits = hit.chanceOf(hit.need);
    const double misses = std::max(0.0, 1 - hits - leftOut);
    if (!pool.criticalsWound && pool.extraHits.most() == 0) {
        WoundCounts attack = plainHit;
        for (double& chance : attack.m_chances)
            chance *= hits;
        attack.m_chances.front() += misses;
        return attack;
    }

    // A critical hit is its own die, which Lethal Hits turns into a normal wound, and its extra hits, which are plain.
    WoundCounts criticalHit;
    criticalHit.setToSum(plainHit.repeated(pool.extraHits.distribution(), effort),
                         pool.criticalsWound ? ofOneDie(kept, 0) : plainHit, effort);
    const double criticals = hit.chanceOf(hit.critical);
    WoundCounts attack;
    attack.m_chances.front() = misses;
    attack.growToHold(criticalHit);
    attack.growToHold(plainHit);
    attack.addScaled(criticalHit, criticals);
    attack.addScaled(plainHit, hits - criticals);
    return attack;
}

// `isWhole` says that no chance was left out of `plainHit`.
WoundCounts WoundCounts::ofAllAttacks(const Pool& pool, const WoundCounts& plainHit, double kept, bool isWhole,
                                      Effort& effort)
{
    WoundCounts all = pool.hit ? ofOneAttack(pool, *pool.hit, plainHit, kept, effort) : plainHit;
    const bool isOneRow = pool.attacks.isFixed() && all.m_rows == 1;
    const bool isBinomial = isWhole && all.m_columns == 2;
    // Doubling is the quickest way to a short row, but it cannot drop the unlikely ends of a long one.
    const int columns = pool.attacks.fixed * (all.m_columns - 1) + 1;
    if (isOneRow && (isBinomial || columns <= 128)) {
        effort.spend(isBinomial ? 0 : columns * columns / 2.0);
        all.m_chances = (isBinomial ? Distribution::binomial(pool.attacks.fixed, all.chance(1, 0))
                                    : Distribution(std::move(all.m_chances)).times(pool.attacks.fixed))
                            .chances();
        all.m_columns = int(all.m_chances.size());
        all.trim();
    } else {
        all = all.repeated(pool.attacks.distribution(), effort);
    }
    if (const double wanted = pool.hit ? pool.hit->chanceToWantOne() : 0; wanted > 0)
        all.addRerolledDie(
            ofOneAttack(pool, *pool.hit, plainHit, kept, effort, wanted).repeated(pool.attacks.distribution(), effort),
            ofOneAttack(pool, pool.hit->withoutRerolls(), plainHit, kept, effort), effort);
    return all;
}

WoundCounts WoundCounts::of(const Pool& pool, const Shares& shares, Effort& effort)
{
    WoundCounts all = ofAllAttacks(pool, ofOneHit(pool, pool.wound, shares), shares.normal, true, effort);
    if (const double wanted = pool.wound.chanceToWantOne(); wanted > 0) {
        effort.hold(all.size());
        const WoundCounts unwanted =
            ofAllAttacks(pool, ofOneHit(pool, pool.wound, shares, wanted), shares.normal, false, effort);
        effort.release(all.size());
        all.addRerolledDie(unwanted, ofOneHit(pool, pool.wound.withoutRerolls(), shares), effort);
    }
    return all;
}

void WoundCounts::addRerolledDie(const WoundCounts& unwanted, const WoundCounts& rerolled, Effort& effort)
{
    effort.spend(1000 + 4 * size());
    effort.expectToHold(4 * size());
    // With many dice some die is all but sure to want the re-roll, and `unwanted` is then one empty cell.
    const bool isEverUnwanted = std::ranges::any_of(unwanted.m_chances, [](double chance) { return chance > 0; });
    if (isEverUnwanted) {
        growToHold(unwanted);
        addScaled(unwanted, -1);
        for (double& chance : m_chances)
            chance = std::max(0.0, chance);
    }
    const WoundCounts wanted = std::exchange(*this, {});
    setToSum(wanted, rerolled, effort);
    if (isEverUnwanted) {
        growToHold(unwanted);
        addScaled(unwanted, 1);
    }
    trim();
}

void WoundCounts::addScaled(const WoundCounts& other, double scale, int moreNormal, int moreCritical)
{
    for (int row = other.m_firstRow; row <= other.mostCritical(); ++row)
        addMultiple(rowAt(row + moreCritical, other.m_firstColumn + moreNormal), other.rowAt(row, other.m_firstColumn),
                    other.m_columns, scale);
}

void WoundCounts::growToHold(const WoundCounts& other)
{
    const int firstRow = std::min(m_firstRow, other.m_firstRow);
    const int firstColumn = std::min(m_firstColumn, other.m_firstColumn);
    const int rows = std::max(mostCritical(), other.mostCritical()) - firstRow + 1;
    const int columns = std::max(mostNormal(), other.mostNormal()) - firstColumn + 1;
    if (rows == m_rows && columns == m_columns)
        return;
    const WoundCounts before = *this;
    reshape(firstRow, rows, firstColumn, columns);
    addScaled(before, 1);
}

void WoundCounts::setToSum(const WoundCounts& large, const WoundCounts& small, Effort& effort)
{
    const double cells = double(large.m_rows + small.m_rows - 1) * (large.m_columns + small.m_columns - 1);
    const auto passes = std::ranges::count_if(small.m_chances, [](double chance) { return chance > 0; });
    effort.spend(double(passes) * (double(large.m_chances.size()) / 2 + 3 * large.m_rows) + cells / 2);
    effort.expectToHold(3 * cells);
    reshape(large.m_firstRow + small.m_firstRow, large.m_rows + small.m_rows - 1,
            large.m_firstColumn + small.m_firstColumn, large.m_columns + small.m_columns - 1);
    for (int row = small.m_firstRow; row <= small.mostCritical(); ++row) {
        for (int column = small.m_firstColumn; column <= small.mostNormal(); ++column) {
            if (const double chance = small.chance(column, row); chance > 0)
                addScaled(large, chance, column, row);
        }
    }
}

WoundCounts WoundCounts::repeated(const Distribution& copies, Effort& effort) const
{
    int most = copies.most();
    while (most > 0 && copies[most] < negligible)
        --most;
    std::optional<WoundCounts> total;
    WoundCounts power;
    WoundCounts next;
    for (int count = 0;; ++count) {
        if (count == most && !total) {
            power.trim();
            return power;
        }
        if (copies[count] >= negligible) {
            if (!total)
                total.emplace(power).reshape(power.m_firstRow, power.m_rows, power.m_firstColumn, power.m_columns);
            // Growing copies the total, and the two powers are in use meanwhile.
            const double cells = double(total->m_chances.size()) + double(power.m_chances.size());
            effort.spend(cells);
            effort.expectToHold(2.5 * cells);
            total->growToHold(power);
            total->addScaled(power, copies[count]);
        }
        if (count == most)
            break;
        next.setToSum(power, *this, effort);
        std::swap(power, next);
        if (count % 8 == 7)
            power.trim();
    }
    total->trim();
    return std::move(*total);
}

void WoundCounts::trim()
{
    int top = m_rows;
    int bottom = 0;
    int left = m_columns;
    int right = 0;
    for (int row = 0; row < m_rows; ++row) {
        const double* cells = &m_chances[size_t(row) * m_columns];
        int first = 0;
        int last = m_columns - 1;
        while (first <= last && cells[first] < negligible)
            ++first;
        while (first <= last && cells[last] < negligible)
            --last;
        if (first <= last) {
            top = std::min(top, row);
            bottom = row;
            left = std::min(left, first);
            right = std::max(right, last);
        }
    }
    if (top > bottom)
        return reshape(m_firstRow, 1, m_firstColumn, 1);
    // The far corners of what stays are zeroed, or they would sink into slow denormals.
    size_t next = 0;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const double chance = m_chances[size_t(row) * m_columns + column];
            m_chances[next++] = chance < negligible * negligible ? 0 : chance;
        }
    }
    m_chances.resize(next);
    m_firstRow += top;
    m_rows = bottom - top + 1;
    m_firstColumn += left;
    m_columns = right - left + 1;
}

} // namespace tableside::warhammer
