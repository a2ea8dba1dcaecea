#include "rules/warhammer/attack/questions.h"

namespace tableside::warhammer {
namespace {

int rolled(const Handful& dice, const D6& d6)
{
    int sum = dice.fixed;
    for (int die = 0; die < dice.d6 + dice.d3; ++die)
        sum += die < dice.d6 ? d6() : (d6() + 1) / 2;
    return sum;
}

Text rerollText(const Test& test)
{
    Text all = std::array{Text(), Text::tr("Re-roll 1s."), Text::tr("Re-roll failures."),
                          Text::tr("Re-roll all below %1.").with(test.critical)}[size_t(test.reroll)];
    if (test.chanceToWantOne() == 0)
        return all;
    return Text::join({all, all.isEmpty() ? Text::tr("Re-roll one failure.") : Text::tr("Re-roll one other failure.")},
                      " ");
}

Text criticalFaces(const Test& test)
{
    return test.critical == 6 ? Text(6) : needText(test.critical);
}

Text redoText(const Text& aim)
{
    return Text::join({Text::tr("Re-roll one failed die that has not been re-rolled."), aim}, " ");
}

// `criticalEffect` is empty where criticals do nothing, and then they are not asked for.
Question testQuestion(int dice, const Test& test, const Text& aim, const Text& successes, const Text& tally,
                      const Text& criticalEffect, const Texts& why)
{
    const Text rest = Text::join({aim, rerollText(test), criticalEffect}, " ");
    Question question{.instruction = Text::join({Text::tr("Roll %n dice.", "", dice), rest}, " "),
                      .why = Text::join(why, "; "),
                      .counts = {{successes, 0, dice}},
                      .bound = Question::Bound::EachWithinLast,
                      .dice = {dice, test.need, criticalEffect.isEmpty() ? impossible : test.critical,
                               test.chanceOf(test.need), rest}};
    if (!criticalEffect.isEmpty() && test.critical > test.need)
        question.counts << Question::Count{Text::tr("How many of them show %1?").with(criticalFaces(test)), 0, dice};
    question.roll = [=, asked = question.counts.size()](const D6& d6) {
        Answer answer{0, 0};
        bool hasOne = test.rerollsOne;
        for (int die = 0; die < dice; ++die) {
            const int first = d6();
            const bool isRerolled = test.rerolls(first) || (first < test.need && std::exchange(hasOne, false));
            const int face = isRerolled ? d6() : first;
            answer[0] += face >= test.need ? 1 : 0;
            answer[1] += face >= test.critical ? 1 : 0;
        }
        return answer.first(asked);
    };
    question.summary = [=](const Answer& answer) {
        return Text::join({Text(tally).with(answer.front(), dice),
                           answer.value(1) > 0 ? Text::tr("%1 critical").with(answer[1]) : Text()});
    };
    // The counts do not tell which failures were re-rolled, so the offer stands whenever one may not have been.
    if (!test.rerolls(test.need - 1) && !(test.rerollsOne && dice == 1))
        question.redo = {[=](const Answer& answer) { return answer.front() < dice; },
                         [=](Answer answer, int face) {
                             answer.front() += face >= test.need ? 1 : 0;
                             if (answer.size() > 1 && face >= test.critical)
                                 ++answer.back();
                             return answer;
                         },
                         redoText(aim)};
    return question;
}

// `order` says who rolls, and `aim` what for.
Question failuresQuestion(int dice, const Save& save, const Text& order, const Text& aim, const Text& tally,
                          const Texts& why = {})
{
    return {.instruction = Text::join({order, aim}, " "),
            .why = Text::join(why, "; "),
            .counts = {{Text::tr("How many failed?"), 0, dice}},
            .roll =
                [=](const D6& d6) {
                    int failed = 0;
                    for (int die = 0; die < dice; ++die) {
                        const int first = d6();
                        failed += (save.rerolls(first) ? d6() : first) < save.need ? 1 : 0;
                    }
                    return Answer{failed};
                },
            .summary = [=](const Answer& answer) { return Text(tally).with(answer.front(), dice); },
            .dice = {dice, save.need, impossible, save.chanceToFail(), aim}};
}

// The instruction, and how its result is told.
std::pair<Text, Text> wordsFor(Sum purpose)
{
    static const QList<std::pair<Text, Text>> words{
        {Text::tr("Roll %1 for the number of attacks."), Text::tr("Attacks: %1")},
        {Text::tr("Roll %1 for the extra hits."), Text::tr("Extra hits: %1")},
        {Text::tr("Roll %1 for one attack’s damage."), Text::tr("Damage rolled: %1")},
        {Text::tr("Re-roll the %1 for that attack’s damage."), Text::tr("Damage re-rolled: %1")},
        {Text::tr("Roll %1 for all the damage."), Text::tr("Damage rolled: %1")},
        {Text::tr("Roll %1 for Melta."), Text::tr("Added damage: %1")},
        {Text::tr("Roll %1 for mortal wounds."), Text::tr("Mortal wounds: %1")}};
    return words[int(purpose)];
}

} // namespace

int Question::mostFor(const Answer& soFar) const
{
    const int most = counts[soFar.size()].most;
    if (bound == Bound::EachWithinLast && !soFar.isEmpty())
        return soFar.back();
    return bound == Bound::AllWithinMost ? most - std::reduce(soFar.begin(), soFar.end()) : most;
}

void Question::check(const Answer& answer) const
{
    for (int index = 0; index < counts.size(); ++index) {
        if (answer.size() != counts.size() || answer[index] < counts[index].least ||
            answer[index] > mostFor(answer.first(index)))
            throw Refusal(Text::tr("Those dice cannot give that result."));
    }
}

Text oneDieLabel(int sides)
{
    return sides == 3 ? Text::tr("What is the D3?") : Text::tr("What does the die show?");
}

Question sumQuestion(Sum purpose, const Handful& dice, const Texts& why)
{
    const Handful diceAlone{0, dice.d3, dice.d6};
    const Text bonus = dice.fixed > 0 ? Text::tr("Tableside adds the +%1").with(dice.fixed) : Text();
    const Text asked = dice.d3 + dice.d6 > 1 ? Text::tr("What do the dice add up to?") : oneDieLabel(diceAlone.most());
    Question question{
        .instruction = wordsFor(purpose).first.with(diceAlone.text()),
        .why = Text::join(why + Texts{bonus}, "; "),
        .counts = {{asked, dice.d3 + dice.d6, diceAlone.most()}},
        .roll = [=](const D6& d6) { return Answer{rolled(diceAlone, d6)}; },
        .summary = [=](const Answer& answer) { return wordsFor(purpose).second.with(answer.front() + dice.fixed); }};
    if (dice.d3 + dice.d6 == 1 && (purpose == Sum::Attacks || purpose == Sum::OneDamage))
        question.redo = {[](const Answer&) { return true; }, [](const Answer&, int face) { return Answer{face}; },
                         question.instruction, diceAlone.most()};
    return question;
}

Question hitQuestion(const Pool& pool, int attacks, const Texts& why)
{
    const Text faces = criticalFaces(*pool.hit);
    Texts effects;
    if (pool.extraHits == Roll::fixed(1))
        effects << Text::tr("Each %1 adds a hit.").with(faces);
    else if (pool.extraHits.most() > 0)
        effects << Text::tr("Each %1 adds %2 hits.").with(faces, textOf(pool.extraHits));
    if (pool.criticalsWound)
        effects << Text::tr("Each %1 wounds at once.").with(faces);
    Question question =
        testQuestion(attacks, *pool.hit, Text::tr("Hit on %1.").with(needText(pool.hit->need)),
                     Text::tr("How many dice hit?"), Text::tr("%1 of %2 hit"), Text::join(effects, " "), why);
    if (pool.forbidsHitRerolls)
        question.redo = {};
    return question;
}

Question lethalQuestion(int criticals)
{
    return {
        .instruction = Text::tr("Attacker: choose for %n critical hit(s).", "", criticals),
        .why = Text::tr("Lethal Hits wounds at once, but only a die that is rolled can be Devastating"),
        .counts = {{Text::tr("How many wound at once?"), 0, criticals}},
        .roll = [=](const D6&) { return Answer{criticals}; },
        .summary =
            [=](const Answer& answer) { return Text::tr("%1 of %2 wound at once").with(answer.front(), criticals); }};
}

Question woundQuestion(const Pool& pool, int hits, const Texts& why)
{
    const Weapon& weapon = *pool.weapon;
    const Text faces = criticalFaces(pool.wound);
    Texts effects;
    if (pool.isDevastating)
        effects << Text::tr("Each %1 allows no save.").with(faces);
    else if (weapon.criticalWoundAp > 0)
        effects << Text::tr("Each %1 has AP %2.").with(faces, -weapon.ap - weapon.criticalWoundAp);
    if (weapon.criticalWoundDamage > 0)
        effects << Text::tr("Each %1 adds %2 to its damage.").with(faces, weapon.criticalWoundDamage);
    return testQuestion(hits, pool.wound, Text::tr("Wound on %1.").with(needText(pool.wound.need)),
                        Text::tr("How many dice wound?"), Text::tr("%1 of %2 wound"), Text::join(effects, " "), why);
}

Question saveQuestion(int dice, const Save& save, const Texts& why)
{
    const int need = save.need;
    const Text aim =
        Text::join({Text::tr("Save on %1.").with(needText(need)), rerollText({need, need, save.reroll})}, " ");
    Question question = failuresQuestion(dice, save, Text::tr("Defender: roll %n dice.", "", dice), aim,
                                         Text::tr("%1 of %2 saves fail"), why);
    if (!save.rerolls(need - 1))
        question.redo = {.isAllowed = [](const Answer& answer) { return answer.front() > 0; },
                         .withNewDie = [=](const Answer& answer,
                                           int face) { return Answer{answer.front() - (face >= need ? 1 : 0)}; },
                         .instruction = redoText(Text::tr("Save on %1.").with(needText(need))),
                         .isDefenders = true};
    question.isDefenders = true;
    return question;
}

Question saveAgainQuestion(int dice, int need, const Texts& why)
{
    Question question =
        failuresQuestion(dice, {need}, Text::tr("Defender: re-roll the next %n dice, from the lowest up.", "", dice),
                         Text::tr("Save on %1.").with(needText(need)), Text::tr("%1 of %2 re-rolled saves fail"), why);
    // These dice are on the table already.
    question.dice = {};
    question.isDefenders = true;
    return question;
}

Question facesQuestion(int dice, const QList<int>& needs, int firstNeed, const Texts& why)
{
    Question question{.instruction =
                          Text::tr("Defender: roll %n dice to save. They apply from the lowest up.", "", dice),
                      .why = Text::join(why, "; "),
                      .bound = Question::Bound::AllWithinMost};
    Texts bands;
    for (int band = 0; band < needs.size(); ++band) {
        const int lowest = needs.value(band - 1, 1);
        const int highest = needs[band] - 1;
        bands << (lowest == highest ? Text(lowest) : Text::join({lowest, highest}, "–"));
        question.counts << Question::Count{Text::tr("How many show %1?").with(bands.back()), 0, dice};
    }
    question.roll = [=](const D6& d6) {
        Answer counts(needs.size() + 1);
        for (int die = 0; die < dice; ++die)
            ++counts[std::ranges::upper_bound(needs, d6()) - needs.begin()];
        return counts.first(needs.size());
    };
    question.summary = [=](const Answer& answer) {
        Texts parts;
        for (int band = 0; band < bands.size(); ++band)
            parts << Text::tr("%1 on %2").with(answer[band], bands[band]);
        return Text::tr("Saves: %1").with(Text::join(parts));
    };
    const auto lowestBand = [](const Answer& answer) {
        return std::ranges::find_if(answer, [](int count) { return count > 0; }) - answer.begin();
    };
    // If the lowest die is saved then so are all the others, because no model dies.
    question.redo = {
        .isAllowed = [=](const Answer& answer) { return needs.value(lowestBand(answer), impossible + 1) <= firstNeed; },
        .withNewDie =
            [=](Answer answer, int face) {
                --answer[lowestBand(answer)];
                if (const auto band = std::ranges::upper_bound(needs, face); band != needs.end())
                    ++answer[band - needs.begin()];
                return answer;
            },
        .instruction = Text::tr("Re-roll the lowest die."),
        .isDefenders = true};
    question.isDefenders = true;
    return question;
}

Question damageQuestion(const Weapon& weapon, const Texts& why)
{
    const Handful dice = Handful::of(weapon.damage);
    Question question = sumQuestion(Sum::OneDamage, dice, why);
    int highestRerolled = 0;
    while (rerollsDamage(weapon, weapon.damage.least() + highestRerolled))
        ++highestRerolled;
    if (highestRerolled > 0)
        question.instruction = Text::join(
            {question.instruction, Text::tr("Re-roll below %1.").with(weapon.damage.count + highestRerolled)}, " ");
    question.roll = [=](const D6& d6) {
        const int first = rolled(dice, d6);
        return Answer{(rerollsDamage(weapon, first) ? rolled(dice, d6) : first) - dice.fixed};
    };
    // A result that the weapon re-rolls can only be a second roll.
    if (question.redo.isAllowed)
        question.redo.isAllowed = [=](const Answer& answer) {
            return !rerollsDamage(weapon, answer.front() + dice.fixed);
        };
    return question;
}

Question feelNoPainQuestion(int dice, int need, const Texts& why)
{
    Question question = failuresQuestion(dice, {need}, Text::tr("Defender: roll %n dice.", "", dice),
                                         Text::tr("Feel No Pain on %1.").with(needText(need)),
                                         Text::tr("%1 of %2 Feel No Pain fail"), why);
    question.isDefenders = true;
    return question;
}

Question hazardQuestion(int dice, const Edition& edition)
{
    const int need = edition.hazardFailsUpTo + 1;
    return failuresQuestion(dice, {need}, Text::tr("Attacker: roll %n dice.", "", dice),
                            Text::tr("Each is safe on %1.").with(needText(need)), Text::tr("%1 of %2 tests fail"));
}

Text hazardText(const Edition& edition, int failed)
{
    if (failed == 0)
        return {};
    if (edition.hazard == Edition::Hazard::KillsBearer)
        return Text::tr(
            "Hazardous: %n bearer(s) destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.", "",
            failed);
    if (edition.hazard == Edition::Hazard::WoundsBearer)
        return Text::tr("Hazardous: 3 mortal wounds on a bearer, %n time(s).", "", failed);
    return Text::tr("Hazardous: the attacker takes %n mortal wound(s), or %1 if all are Monsters or Vehicles.", "",
                    failed)
        .with(3 * failed);
}

} // namespace tableside::warhammer
