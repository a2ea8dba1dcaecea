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
                land(pool, devastating, true);
            else
                heldBack.emplace_back(pool, devastating);
        }
        for (const auto& [pool, count] : heldBack) {
            m_heading = Text::tr("%1: Devastating Wounds").with(pool.weapon->name);
            land(pool, count, true);
        }
        m_heading = Text::tr("Mortal wounds");
        if (!isOver())
            landPoints(total(Text::tr("Roll %1 for mortal wounds."), Handful() += m_attack.mortalWounds), true, false);
        m_heading = Text::tr("Hazardous");
        const int tests = hazardousTests(m_attack);
        return {m_casualties, tests == 0 ? 0 : ask(hazardQuestion(tests, m_attack.edition)).front()};
    }

private:
    bool isOver() const { return m_casualties.current(false) < 0; }
    const Group& groupFor(bool isPrecise) const { return m_attack.target.groups[m_casualties.current(isPrecise)]; }

    Answer ask(Question question)
    {
        if (m_next == m_answers.size() && m_d6)
            return question.roll(m_d6);
        if (m_next == m_answers.size()) {
            question.heading = m_heading;
            throw Unanswered(std::move(question));
        }
        const Answer& answer = m_answers[m_next++];
        for (int index = 0; index < question.counts.size(); ++index) {
            if (answer.size() != question.counts.size() || answer[index] < question.counts[index].least ||
                answer[index] > question.mostFor(answer.first(index)))
                throw Refusal(Text::tr("Those dice cannot give that result."));
        }
        return answer;
    }

    int total(const Text& purpose, const Handful& dice)
    {
        return dice.fixed + (dice.isFixed() ? 0 : ask(sumQuestion(purpose, dice)).front());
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
        if (!isFirst && std::ranges::all_of(m_casualties.living(), &Group::isCharacter))
            pool.wound = woundTest(weapon, toughnessOfLeaders(m_attack), m_attack.situation, &(why.wound = {}));

        int hits = total(Text::tr("Roll %1 for the number of attacks."), pool.attacks);
        int wounds = 0;
        if (pool.hit) {
            // Where every success is critical, only one count is asked for.
            const Answer rolled = ask(hitQuestion(pool, hits, why.hit));
            wounds = pool.criticalsWound ? rolled.back() : 0;
            hits = rolled.front() - wounds +
                   total(Text::tr("Roll %1 for the extra hits."), Handful() += pool.extraHits.times(rolled.back()));
        }
        if (wounds > 0)
            why.wound << Text::tr("%n more from Lethal Hits need no roll", "", wounds);
        const Answer rolled = hits > 0 ? ask(woundQuestion(pool, hits, why.wound)) : Answer{0};
        const int devastating = pool.isDevastating ? rolled.back() : 0;
        rollSaves(pool, wounds + rolled.front() - devastating);
        return devastating;
    }

    void rollSaves(const Pool& pool, int dice)
    {
        while (dice > 0 && !isOver()) {
            const std::vector<Group> living = m_casualties.living();
            const auto [best, worst] =
                std::ranges::minmax(living, {}, [&](const Group& group) { return saveNeed(pool, group); });
            const bool isMixed = saveNeed(pool, best) != saveNeed(pool, worst);
            if (isMixed && m_attack.edition.savesLowestFirst)
                return rollSavesLowestFirst(pool, dice, saveNeed(pool, worst));

            const int batch = isMixed ? std::min(dice, fewestToKillGroup(pool)) : dice;
            Texts why;
            const int need = saveNeed(pool, groupFor(pool.isPrecise), &why);
            if (batch < dice)
                why << Text::tr("%n more may meet another save", "", dice - batch);
            land(pool, need == impossible ? batch : ask(saveQuestion(batch, need, why)).front(), false);
            dice -= batch;
        }
    }

    void rollSavesLowestFirst(const Pool& pool, int dice, int highestNeed)
    {
        Texts why;
        for (const Group& group : m_casualties.living())
            why << Text::tr("%1: %2").with(group.name, needText(saveNeed(pool, group)));
        const Answer faces = ask(facesQuestion(dice, highestNeed, why));
        for (int face = 1; face < highestNeed; ++face) {
            for (int left = faces[face - 1];
                 left > 0 && !isOver() && face < saveNeed(pool, groupFor(pool.isPrecise));) {
                const int batch = std::min(left, fewestToKillGroup(pool));
                land(pool, batch, false);
                left -= batch;
            }
        }
    }

    // So many saves can be rolled together, since all of them are sure to meet the current group.
    int fewestToKillGroup(const Pool& pool) const
    {
        const int index = m_casualties.current(pool.isPrecise);
        const Group& group = m_attack.target.groups[index];
        const int most = std::max(1, damageOf(pool, group, false, m_attack.edition).most());
        const auto blowsFor = [&](int wounds) { return (wounds + most - 1) / most; };
        return blowsFor(m_casualties.leftOnModel(index)) +
               (group.models - m_casualties.slainIn(index) - 1) * blowsFor(group.wounds);
    }

    // Damage is asked for attack by attack only where overkill, or the model's own rules, depend on it.
    void land(const Pool& pool, int count, bool isDevastating)
    {
        const Weapon& weapon = *pool.weapon;
        const bool spills = isDevastating && m_attack.edition.devastatingSpills;
        if (weapon.damage == Roll::fixed(1) && pool.melta.most() == 0)
            return landPoints(count, isDevastating, pool.isPrecise);
        for (; count > 0 && !isOver(); --count) {
            const Group& group = groupFor(pool.isPrecise);
            const int left = m_casualties.leftOnModel(m_casualties.current(pool.isPrecise));
            const int feelNoPain = feelNoPainNeed(group, isDevastating);
            const auto dealt = [&](int rolled, int melta) {
                return damageDealt(rolled, melta, group, isDevastating, m_attack.edition);
            };
            int damage = dealt(weapon.damage.least(), pool.melta.least());
            const bool isSureToKill = !spills && feelNoPain == impossible && damage >= left;
            const bool isPlainSum =
                group.damageReduction == 0 && !group.halvesDamage && weapon.rerollDamage == Reroll::None;
            if (!isSureToKill && count > 1 && m_casualties.modelsLeft() == 1 && isPlainSum) {
                const Handful all = (Handful() += weapon.damage.times(count)) += pool.melta.times(count);
                return landPoints(total(Text::tr("Roll %1 for all the damage."), all), isDevastating, pool.isPrecise);
            }
            if (!isSureToKill) {
                const int rolled =
                    weapon.damage.bonus + (weapon.damage.isFixed() ? 0 : ask(damageQuestion(weapon, left)).front());
                damage = dealt(rolled, total(Text::tr("Roll %1 for Melta."), Handful() += pool.melta));
            }
            if (spills)
                landPoints(damage, true, pool.isPrecise);
            else
                m_casualties.wound(feelNoPain == impossible || damage == 0
                                       ? damage
                                       : ask(feelNoPainQuestion(damage, feelNoPain)).front(),
                                   pool.isPrecise);
        }
    }

    // Single points waste nothing, so Feel No Pain is rolled for as many together as share it.
    void landPoints(int points, bool isMortal, bool isPrecise)
    {
        while (points > 0 && !isOver()) {
            const int index = m_casualties.current(isPrecise);
            const int need = feelNoPainNeed(groupFor(isPrecise), isMortal);
            const bool isShared = std::ranges::all_of(
                m_casualties.living(), [&](const Group& group) { return feelNoPainNeed(group, isMortal) == need; });
            const int batch =
                isShared ? points : std::min(points, groupFor(isPrecise).woundsLeft() - m_casualties.lostBy(index));
            for (int failed = need == impossible ? batch : ask(feelNoPainQuestion(batch, need)).front(); failed > 0;
                 --failed)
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

Outcome rollTheRest(const Attack& attack, const QList<Answer>& answers, const D6& d6)
{
    return Walk(attack, answers, d6).run();
}

} // namespace tableside::warhammer
