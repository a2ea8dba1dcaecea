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
            landPoints(total(Sum::MortalWounds, Handful() += m_attack.mortalWounds), true, false);
        m_heading = Text::tr("Hazardous");
        const int tests = m_attack.holdsHazards ? 0 : hazardousTests(m_attack);
        return {m_casualties, tests == 0 ? 0 : ask(hazardQuestion(tests, m_attack.edition)).front()};
    }

    const QList<Step>& steps() const { return m_steps; }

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
        if (!isFirst && std::ranges::all_of(m_casualties.living(), &Group::isCharacter))
            pool.wound = woundTest(weapon, toughnessOfLeaders(m_attack), m_attack.situation, &(why.wound = {}));

        int hits = total(Sum::Attacks, pool.attacks, names.size() == 1 ? why.attacks : Texts());
        int wounds = 0;
        if (pool.hit) {
            // Where every success is critical, only one count is asked for.
            const Answer rolled = ask(hitQuestion(pool, hits, why.hit));
            wounds = pool.criticalsWound ? rolled.back() : 0;
            // Only the chance of a Devastating wound is a reason to give a sure one up.
            if (wounds > 0 && pool.isDevastating && m_attack.edition.lethalHitsAreOptional)
                wounds = ask(lethalQuestion(wounds)).front();
            hits = rolled.front() - wounds + total(Sum::ExtraHits, Handful() += pool.extraHits.times(rolled.back()));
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
            const int batch = std::min(dice, m_casualties.blowsOnOneSave(pool, m_attack.edition));
            if (batch < dice && m_attack.edition.savesLowestFirst)
                return rollSavesLowestFirst(pool, dice);

            const Group& group = groupFor(pool.isPrecise);
            Texts why{m_attack.target.groups.size() > 1 ? Text(group.name) : Text()};
            const int need = saveNeed(pool, group, &why);
            if (batch < dice)
                why << Text::tr("%n more may meet another save", "", dice - batch);
            if (need == impossible)
                m_steps << Step{m_heading, Text::tr("%1 with no save").with(batch)};
            land(pool, need == impossible ? batch : ask(saveQuestion(batch, need, why)).front(), false);
            dice -= batch;
        }
    }

    // Faces that the same groups fail on are counted together.
    void rollSavesLowestFirst(const Pool& pool, int dice)
    {
        Texts why;
        QList<int> needs;
        for (const Group& group : m_casualties.living()) {
            const int need = saveNeed(pool, group);
            why << Text::tr("%1: %2").with(group.name, needText(need));
            if (!needs.contains(need))
                needs << need;
        }
        std::ranges::sort(needs);
        const Answer counts = ask(facesQuestion(dice, needs, saveNeed(pool, groupFor(pool.isPrecise)), why));
        for (int band = 0; band < needs.size(); ++band) {
            for (int left = counts[band];
                 left > 0 && !isOver() && needs[band] <= saveNeed(pool, groupFor(pool.isPrecise));) {
                const int batch = std::min(left, m_casualties.blowsOnOneSave(pool, m_attack.edition));
                land(pool, batch, false);
                left -= batch;
            }
        }
    }

    void landDevastating(const Pool& pool, int count)
    {
        m_heading = Text::tr("%1: Devastating Wounds").with(m_heading);
        if (count > 0 && !isOver())
            m_steps << Step{m_heading, Text::tr("%1 with no save").with(count)};
        land(pool, count, true);
    }

    // Damage is asked for attack by attack only where overkill, or the model's own rules, depend on it.
    void land(const Pool& pool, int count, bool isDevastating)
    {
        const Weapon& weapon = *pool.weapon;
        const bool spills = isDevastating && m_attack.edition.devastatingSpills;
        if (weapon.damage == Roll::fixed(1) && pool.addedDamage.most() == 0)
            return landPoints(count, isDevastating, pool.isPrecise);
        for (; count > 0 && !isOver(); --count) {
            const Group& group = groupFor(pool.isPrecise);
            const int left = m_casualties.leftOnModel(m_casualties.current(pool.isPrecise));
            const int feelNoPain = feelNoPainNeed(group, isDevastating);
            const auto dealt = [&](int rolled, int added) {
                return damageDealt(rolled, added, group, isDevastating, m_attack.edition);
            };
            int damage = dealt(weapon.damage.least(), pool.addedDamage.least());
            const bool isSureToKill = !spills && feelNoPain == impossible && damage >= left;
            const Texts changes = damageChanges(group, isDevastating, m_attack.edition);
            const bool isPlainSum = changes.isEmpty() && weapon.rerollDamage == Reroll::None;
            if (!isSureToKill && count > 1 && m_casualties.modelsLeft() == 1 && isPlainSum) {
                const Handful all = (Handful() += weapon.damage.times(count)) += pool.addedDamage.times(count);
                return landPoints(total(Sum::AllDamage, all), isDevastating, pool.isPrecise);
            }
            const Texts why = Texts{Text::tr("Wounds left on the model: %1").with(left),
                                    count > 1 ? Text::tr("Attacks still to come: %1").with(count - 1) : Text()} +
                              changes;
            if (!isSureToKill) {
                const int rolled =
                    weapon.damage.bonus + (weapon.damage.isFixed() ? 0 : ask(damageQuestion(weapon, why)).front());
                damage = dealt(rolled, total(Sum::Melta, Handful() += pool.addedDamage));
            }
            if (spills)
                landPoints(damage, true, pool.isPrecise);
            else
                m_casualties.wound(feelNoPain == impossible || damage == 0
                                       ? damage
                                       : ask(feelNoPainQuestion(damage, feelNoPain, why)).front(),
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
    QList<Step> m_steps;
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

std::optional<SecondChance> secondChance(const Attack& attack, const QList<Answer>& answers)
{
    if (answers.isEmpty())
        return {};
    const auto step = guide(attack, answers.first(answers.size() - 1));
    const auto* last = std::get_if<Question>(&step);
    if (!last || !last->redo.isAllowed)
        return {};
    last->check(answers.back());
    if (!last->redo.isAllowed(answers.back()))
        return {};
    const Question die = newDieQuestion(*last);
    return SecondChance{last->redo.isDefenders, die, [=, redo = last->redo](const Answer& face) {
                            die.check(face);
                            QList<Answer> amended = answers;
                            amended.back() = redo.withNewDie(answers.back(), face.front());
                            return amended;
                        }};
}

Outcome rollTheRest(const Attack& attack, const QList<Answer>& answers, const D6& d6)
{
    return Walk(attack, answers, d6).run();
}

} // namespace tableside::warhammer
