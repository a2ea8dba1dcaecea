#include "rules/warhammer/attack/questions.h"

namespace tableside::warhammer {
namespace {

Question newDieQuestion(const Question& answered)
{
    const int sides = answered.redo.sides;
    return {
        .heading = answered.heading,
        .instruction = answered.redo.instruction,
        .why = Text::tr("Command Re-roll"),
        .counts = {{oneDieLabel(sides), 1, sides}},
        .roll = [=](const D6& d6) { return Answer{sides == 3 ? (d6() + 1) / 2 : d6()}; },
        .summary =
            [](const Answer& answer) { return Text::tr("%1: %2").with(Text::tr("Command Re-roll"), answer.front()); }};
}

} // namespace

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

} // namespace tableside::warhammer
