#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

const OneOf& Effect::roles()
{
    static const OneOf all{{{"attacker", Text::tr("When it attacks")},
                            {"target", Text::tr("When it is attacked")},
                            {"neither", Text::tr("On markers")}}};
    return all;
}

const OneOf& Effect::reaches()
{
    static const OneOf all{{{"unit", Text::tr("The whole unit")},
                            {"model", Text::tr("The bearer only")},
                            {"aura", Text::tr("Friends in range")},
                            {"friend", Text::tr("A chosen friend")},
                            {"army", Text::tr("The whole army")}}};
    return all;
}

const OneOf& Effect::facts()
{
    static const OneOf all{{{"melee", Text::tr("melee")},
                            {"led", Text::tr("led")},
                            {"charged", Text::tr("after a charge")},
                            {"stationary", Text::tr("stationary")},
                            {"half-range", Text::tr("in half range")},
                            {"own-below-starting", Text::tr("below strength")},
                            {"own-below-half", Text::tr("below half")},
                            {"own-shocked", Text::tr("Battle-shocked")},
                            {"own-on-marker", Text::tr("on a marker")},
                            {"foe-below-starting", Text::tr("foe below strength")},
                            {"foe-below-half", Text::tr("foe below half")},
                            {"foe-shocked", Text::tr("foe Battle-shocked")},
                            {"foe-on-marker", Text::tr("foe on a marker")},
                            {"strength-above", Text::tr("S above T")},
                            {"strength-below", Text::tr("S below T")},
                            {"damage-one", Text::tr("Damage 1")}}};
    return all;
}

const OneOf& Effect::durations()
{
    static const OneOf all{{{"always", Text::tr("Always")},
                            {"attack", Text::tr("One attack")},
                            {"phase", Text::tr("This phase")},
                            {"turn", Text::tr("This turn")},
                            {"next-turn", Text::tr("Until your next turn")},
                            {"round", Text::tr("This round")},
                            {"battle", Text::tr("The whole battle")}}};
    return all;
}

const OneOf& Effect::phaseKinds()
{
    static const OneOf all = oneOf<Phase>(phaseIds);
    return all;
}

const OneOf& Effect::turns()
{
    static const OneOf all{
        {{"any", Text::tr("Either turn")}, {"own", Text::tr("Your turn")}, {"enemy", Text::tr("The opponent’s turn")}}};
    return all;
}

Text Effect::conditions() const
{
    Texts parts;
    for (const int fact : needs)
        parts << facts().labelOf(fact);
    for (const int fact : forbids)
        parts << (Fact(fact) == Fact::Melee ? Text::tr("ranged") : Text::tr("not if %1").with(facts().labelOf(fact)));
    if (!foeAny.isEmpty())
        parts << Text::tr("against %1").with(foeAny.join(u'/'));
    if (!foeNone.isEmpty())
        parts << Text::tr("not against %1").with(foeNone.join(u'/'));
    if (!weapons.isEmpty())
        parts << weapons.join(u'/');
    if (!notWeapons.isEmpty())
        parts << Text::tr("not %1").with(notWeapons.join(u'/'));
    if (woundsLeftAtMost > 0)
        parts << Text::tr("at %n wound(s) or fewer", "", woundsLeftAtMost);
    return Text::join(parts);
}

void Reading::check() const
{
    for (const Effect& effect : effects) {
        for (const Change& change : effect.changes)
            change.check();
    }
}

} // namespace tableside::warhammer
