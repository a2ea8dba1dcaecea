#include "rules/warhammer/attack/guide.h"

#include "rules/warhammer/attack/questions.h"

namespace tableside::warhammer {
namespace {

struct Unanswered : std::exception {
    explicit Unanswered(Question question)
        : question(std::move(question))
    {
    }
    Question question;
};

Texts sourcesOf(const Pool& pool, Texts Reasons::*roll)
{
    return pool.weapon->sources ? *pool.weapon->sources.*roll : Texts();
}

// The attack sequence as the table goes through it. It is run again from the start for every answer.
class Walk
{
public:
    Walk(const Attack& attack, QList<Answer> answers, D6 d6)
        : m_attack(attack)
        , m_answers(std::move(answers))
        , m_d6(std::move(d6))
        , m_casualties(attack.target)
    {
    }

    Outcome run()
    {
        std::vector<std::pair<Pool, int>> heldBack;
        const std::vector<Pool> pools = poolsOf(m_attack);
        for (const Pool& pool : pools) {
            if (isOver())
                break;
            const int devastating = rollPool(pool, &pool == &pools.front());
            if (m_attack.edition.poolsWeapons)
                landDevastating(pool, devastating);
            else
                heldBack.emplace_back(pool, devastating);
        }
        for (const auto& [pool, count] : heldBack) {
            m_heading = pool.weapon->name;
            landDevastating(pool, count);
        }
        m_heading = Text::tr("Mortal wounds");
        if (!isOver())
            landPoints(total(Sum::MortalWounds, Handful::of(m_attack.mortalWounds)), true, nullptr);
        m_heading = Text::tr("Hazardous");
        const int tests = m_attack.holdsHazards ? 0 : hazardousTests(m_attack);
        return {m_casualties, tests == 0 ? 0 : ask(hazardQuestion(tests, m_attack.edition)).front()};
    }

    const QList<Step>& steps() const { return m_steps; }

private:
    bool isOver() const { return m_casualties.current(false) < 0; }
    const Group& groupFor(const Pool& pool) const
    {
        return pool.groupsOf(m_attack.target)[m_casualties.current(pool.isPrecise)];
    }

    Answer ask(Question question)
    {
        if (m_next == m_answers.size() && m_d6)
            return question.roll(m_d6);
        if (m_next == m_answers.size()) {
            question.heading = m_heading;
            throw Unanswered(std::move(question));
        }
        const Answer& answer = m_answers[m_next++];
        question.check(answer);
        m_steps << Step{m_heading, question.summary(answer)};
        return answer;
    }

    int total(Sum purpose, const Handful& dice, const Texts& why = {})
    {
        return dice.fixed + (dice.isFixed() ? 0 : ask(sumQuestion(purpose, dice, why)).front());
    }

    // Returns the Devastating wounds, which have yet to land.
    int rollPool(Pool pool, bool isFirst)
    {
        const Weapon& weapon = *pool.weapon;
        Reasons why;
        poolOf(weapon, m_attack, &why);
        Texts names;
        for (const Weapon& other : m_attack.weapons) {
            if (&other == &weapon ||
                (m_attack.edition.poolsWeapons && other.models > 0 && poolOf(other, m_attack).rollsLike(pool)))
                names << other.name;
        }
        m_heading = Text::join(names);
        if (!isFirst && std::ranges::all_of(m_casualties.living(m_attack.target.groups), &Group::isCharacter))
            pool.wound = woundTest(weapon, toughnessOfLeaders(m_attack), m_attack.situation,
                                   &(why.wound = sourcesOf(pool, &Reasons::wound)));

        int hits =
            total(Sum::Attacks, pool.attacks, names.size() == 1 ? why.attacks : sourcesOf(pool, &Reasons::attacks));
        int wounds = 0;
        if (pool.hit) {
            // Where every success is critical, only one count is asked for.
            const Answer rolled = ask(hitQuestion(pool, hits, why.hit));
            wounds = pool.criticalsWound ? rolled.back() : 0;
            // Only the chance of a Devastating wound is a reason to give a sure one up.
            if (wounds > 0 && pool.isDevastating && m_attack.edition.lethalHitsAreOptional)
                wounds = ask(lethalQuestion(wounds)).front();
            hits = rolled.front() - wounds + total(Sum::ExtraHits, Handful::of(pool.extraHits.times(rolled.back())));
        }
        if (wounds > 0)
            why.wound << Text::tr("%n more from Lethal Hits need no roll", "", wounds);
        const Answer rolled = hits > 0 ? ask(woundQuestion(pool, hits, why.wound)) : Answer{0};
        const int criticals = pool.criticalWoundsDiffer() ? rolled.back() : 0;
        rollSaves(pool, wounds + rolled.front() - criticals);
        if (pool.isDevastating)
            return criticals;
        m_heading = Text::tr("%1: %2").with(m_heading, Text::tr("Critical wounds"));
        rollSaves(pool.ofCriticalWounds(), criticals);
        return 0;
    }

    void rollSaves(const Pool& pool, int dice)
    {
        while (dice > 0 && !isOver()) {
            const int batch = std::min(dice, m_casualties.blowsOnOneSave(pool, m_attack.edition));
            if (batch < dice && m_attack.edition.savesLowestFirst)
                return rollSavesLowestFirst(pool, dice);

            Texts why = sourcesOf(pool, &Reasons::save);
            const Save save = nextSave(pool, why);
            if (batch < dice)
                why << Text::tr("%n more may meet another save", "", dice - batch);
            if (save.need == impossible)
                m_steps << Step{m_heading, Text::tr("%1 with no save").with(batch)};
            land(pool, save.need == impossible ? batch : ask(saveQuestion(batch, save, why)).front(), false);
            dice -= batch;
        }
    }

    Save nextSave(const Pool& pool, Texts& why) const
    {
        why << (m_attack.target.groups.size() > 1 ? Text(groupFor(pool).name) : Text());
        return saveOf(pool, groupFor(pool), &why);
    }

    // Faces that the same groups fail on are counted together. A die is re-rolled when its turn comes.
    void rollSavesLowestFirst(const Pool& pool, int dice)
    {
        Texts why = sourcesOf(pool, &Reasons::save);
        QList<int> needs;
        bool hasRerolls = false;
        for (const Group& group : m_casualties.living(pool.groupsOf(m_attack.target))) {
            const Save save = saveOf(pool, group);
            why << Text::tr("%1: %2").with(group.name, needText(save.need));
            needs << save.need << (save.reroll == Reroll::Ones ? 2 : save.need);
            hasRerolls = hasRerolls || save.reroll != Reroll::None;
        }
        std::ranges::sort(needs);
        needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
        Question faces = facesQuestion(dice, needs, saveNeed(pool, groupFor(pool)), why);
        if (hasRerolls) {
            faces.instruction = Text::join({faces.instruction, Text::tr("Re-roll none yet.")}, " ");
            faces.redo = {}; // The new die could be re-rolled again in its turn.
        }
        const Answer counts = ask(std::move(faces));
        for (int band = 0; band < needs.size(); ++band) {
            const int face = needs[band] - 1;
            for (int left = counts[band]; left > 0 && !isOver() && face < saveNeed(pool, groupFor(pool));) {
                const int batch = std::min(left, m_casualties.blowsOnOneSave(pool, m_attack.edition));
                why = sourcesOf(pool, &Reasons::save);
                const Save save = nextSave(pool, why);
                land(pool, save.rerolls(face) ? ask(saveAgainQuestion(batch, save.need, why)).front() : batch, false);
                left -= batch;
            }
        }
    }

    void landDevastating(const Pool& pool, int count)
    {
        m_heading = Text::tr("%1: Devastating Wounds").with(m_heading);
        if (count > 0 && !isOver())
            m_steps << Step{m_heading, Text::tr("%1 with no save").with(count)};
        land(pool.ofCriticalWounds(), count, true);
    }

    // Damage is asked for attack by attack only where overkill, or the model's own rules, depend on it.
    void land(const Pool& pool, int count, bool isDevastating)
    {
        const Weapon& weapon = *pool.weapon;
        const bool spills = isDevastating && m_attack.edition.devastatingSpills;
        if (weapon.damage == Roll::fixed(1) && pool.addedDamage.most() <= 0)
            return landPoints(count, isDevastating, &pool);
        for (; count > 0 && !isOver(); --count) {
            const Group& group = groupFor(pool);
            const int left = m_casualties.leftOnModel(m_casualties.current(pool.isPrecise));
            const int feelNoPain = feelNoPainNeed(group, isDevastating);
            const auto dealt = [&](int rolled, int added) {
                return damageDealt(rolled, added, group, isDevastating, m_attack.edition);
            };
            int damage = dealt(weapon.damage.least(), pool.addedDamage.least());
            const bool isSureToKill = !spills && feelNoPain == impossible && damage >= left;
            const Texts changes = damageChanges(group, isDevastating, m_attack.edition);
            const bool isPlainSum = changes.isEmpty() && weapon.rerollDamage == Reroll::None &&
                                    !hasDamageReroll(pool) && pool.addedDamage.bonus >= 0;
            Texts why = sourcesOf(pool, &Reasons::damage);
            if (!isSureToKill && count > 1 && m_casualties.modelsLeft() == 1 && isPlainSum) {
                Handful all = Handful::of(weapon.damage.times(count));
                all += pool.addedDamage.times(count);
                return landPoints(total(Sum::AllDamage, all, why), isDevastating, &pool);
            }
            why << Text::tr("Wounds left on the model: %1").with(left)
                << (count > 1 ? Text::tr("Attacks still to come: %1").with(count - 1) : Text()) << changes;
            if (!isSureToKill) {
                const int rolled = rollDamage(pool, why);
                damage = dealt(rolled, total(Sum::Melta, Handful::of(pool.addedDamage)));
            } else if (hasDamageReroll(pool) && canDamageMatterLater(pool)) {
                rollDamage(pool, why); // As in the odds, a low roll spends the re-roll even though it kills.
            }
            if (spills)
                landPoints(damage, true, &pool);
            else
                m_casualties.wound(feelNoPain == impossible || damage == 0
                                       ? damage
                                       : ask(feelNoPainQuestion(damage, feelNoPain, why)).front(),
                                   pool.isPrecise);
        }
    }

    bool hasDamageReroll(const Pool& pool) const
    {
        return pool.rerollsOneDamage && !m_spentRerolls.contains(pool.weapon);
    }

    bool canDamageMatterLater(const Pool& pool) const
    {
        const auto canSurvive = [](const Group& group) {
            return group.wounds > 1 || feelNoPainNeed(group, true) < impossible;
        };
        return m_casualties.modelsLeft() > 1 &&
               ((pool.isDevastating && m_attack.edition.devastatingSpills) ||
                std::ranges::any_of(m_casualties.living(pool.groupsOf(m_attack.target)), canSurvive));
    }

    int rollDamage(const Pool& pool, const Texts& why)
    {
        const Weapon& weapon = *pool.weapon;
        if (!hasDamageReroll(pool))
            return weapon.damage.bonus + (weapon.damage.isFixed() ? 0 : ask(damageQuestion(weapon, why)).front());

        // The first roll is asked for by itself, because it tells whether the single re-roll is spent.
        const Handful dice = Handful::of(weapon.damage);
        Question question = sumQuestion(Sum::OneDamage, dice, why);
        question.redo = {}; // A low new die would take the free re-roll too, and no die is re-rolled twice.
        const int first = dice.fixed + ask(std::move(question)).front();
        if (wantsOneDamageReroll(weapon, first))
            m_spentRerolls << &weapon;
        else if (!rerollsDamage(weapon, first))
            return first;
        return total(Sum::DamageAgain, dice, why);
    }

    // Single points waste nothing, so Feel No Pain is rolled for as many together as share it. The attack's own mortal
    // wounds have no pool.
    void landPoints(int points, bool isMortal, const Pool* pool)
    {
        const std::vector<Group>& groups = pool ? pool->groupsOf(m_attack.target) : m_attack.target.groups;
        const bool isPrecise = pool && pool->isPrecise;
        while (points > 0 && !isOver()) {
            const int index = m_casualties.current(isPrecise);
            const int need = feelNoPainNeed(groups[index], isMortal);
            const bool isShared = std::ranges::all_of(m_casualties.living(groups), [&](const Group& group) {
                return feelNoPainNeed(group, isMortal) == need;
            });
            const int batch =
                isShared ? points
                         : std::min(points, m_attack.target.groups[index].woundsLeft() - m_casualties.lostBy(index));
            const Texts why = pool ? sourcesOf(*pool, &Reasons::damage) : Texts();
            for (int failed = need == impossible ? batch : ask(feelNoPainQuestion(batch, need, why)).front();
                 failed > 0; --failed)
                m_casualties.wound(1, isPrecise);
            points -= batch;
        }
    }

    const Attack& m_attack;
    QList<Answer> m_answers;
    D6 m_d6;
    int m_next = 0;
    Text m_heading;
    Casualties m_casualties;
    QList<Step> m_steps;
    QList<const Weapon*> m_spentRerolls; // These weapons have used their single damage re-roll.
};

} // namespace

std::variant<Question, Outcome> guide(const Attack& attack, const QList<Answer>& answers)
{
    try {
        return Walk(attack, answers, {}).run();
    } catch (const Unanswered& next) {
        return next.question;
    }
}

QList<Step> stepsOf(const Attack& attack, const QList<Answer>& answers)
{
    Walk walk(attack, answers, {});
    try {
        walk.run();
    } catch (const Unanswered&) {
        // The steps before the next question are all that is wanted.
    }
    return walk.steps();
}

Outcome rollTheRest(const Attack& attack, const QList<Answer>& answers, const D6& d6)
{
    return Walk(attack, answers, d6).run();
}

} // namespace tableside::warhammer
