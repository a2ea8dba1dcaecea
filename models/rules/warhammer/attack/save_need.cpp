#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

double Save::chanceToFailFrom(int face) const
{
    if (face >= need)
        return 0;
    return rerolls(face) ? (need - 1) / 6.0 : 1;
}

double Save::chanceToFail() const
{
    const int failing = need - 1;
    const int rerolled = std::array{0, 1, failing, failing}[size_t(reroll)];
    return (6 * (failing - rerolled) + rerolled * failing) / 36.0;
}

int saveNeed(const Pool& pool, const Group& group, Texts* reasons)
{
    const int ap = pool.weapon->ap + pool.addedAp;
    const bool isCovered = pool.coverHelpsArmour && !(group.save <= 3 && ap == 0);
    const int armour = std::clamp(group.save + ap - (isCovered ? 1 : 0), 2, impossible);
    if (reasons) {
        *reasons << Text::tr("Sv %1 against AP %2: %3").with(needText(group.save), -ap, needText(group.save + ap));
        if (isCovered)
            *reasons << Text::tr("%1: %2").with(Text::tr("Cover"), needText(armour));
        else if (pool.coverHelpsArmour)
            *reasons << Text::tr("Cover does not help 3+ or better against AP 0");
        if (group.invulnerable < armour)
            *reasons << Text::tr("%1: %2").with(Text::tr("Invulnerable"), needText(group.invulnerable));
    }
    return std::min(armour, group.invulnerable);
}

Save saveOf(const Pool& pool, const Group& group, Texts* reasons)
{
    const int need = saveNeed(pool, group, reasons);
    const Reroll reroll = need == impossible ? Reroll::None : group.rerollSaves;
    if (reasons && reroll != Reroll::None)
        *reasons << (reroll == Reroll::Ones ? Text::tr("Saves of 1 are re-rolled")
                                            : Text::tr("Failed saves are re-rolled"));
    return {need, reroll};
}

} // namespace tableside::warhammer
