#pragma once

#include "rules/warhammer/attack/casualties.h"

#include <functional>
#include <variant>

namespace tableside::warhammer {

// The rules roll no dice: whoever wants them rolled brings a D6.
using D6 = std::function<int()>;
using Answer = QList<int>;

// One roll to make at the table, and the few numbers to tap in.
struct Question {
    struct Count {
        Text label;
        int least = 0;
        int most = 0;
    };
    // How several counts limit each other.
    enum class Bound { None, EachWithinLast, AllWithinMost };

    Text heading;
    Text instruction;
    Text why;
    QList<Count> counts;
    Bound bound = Bound::None;
    std::function<Answer(const D6&)> roll;
    std::function<Text(const Answer&)> summary;

    // The highest value for the count that follows those given so far.
    int mostFor(const Answer& soFar) const;
};

struct Step {
    Text heading;
    Text summary; // "11 of 16 hit"
};

struct Outcome {
    Casualties casualties;
    int hazardsFailed = 0;
};

// Follows the answers through the attack, and gives the next question or the end. Refuses an answer out of range.
std::variant<Question, Outcome> guide(const Attack& attack, const QList<Answer>& answers);
// What the answers have settled so far, in order.
QList<Step> stepsOf(const Attack& attack, const QList<Answer>& answers);
// Rolls whatever is left of it.
Outcome rollTheRest(const Attack& attack, const QList<Answer>& answers, const D6& d6);

// What failed Hazardous tests do to the attacker.
Text hazardText(const Edition& edition, int failed);

} // namespace tableside::warhammer
