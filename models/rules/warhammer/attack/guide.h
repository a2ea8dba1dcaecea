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
    // How a Command Re-roll of one die changes the answer. `isAllowed` is empty if the roll never allows one.
    struct Redo {
        std::function<bool(const Answer&)> isAllowed;
        std::function<Answer(Answer, int face)> withNewDie;
        Text instruction;
        int sides = 6;
        bool isDefenders = false;
    };

    // These are the dice to pick up, where each passes or fails by itself.
    struct Dice {
        int count = 0;
        int need = 0;
        int critical = impossible;
        double chance = 0; // One die adds to the first count with this chance.
        Text aim;          // It is the instruction without the number of dice.
    };

    Text heading;
    Text instruction;
    Text why;
    QList<Count> counts;
    Bound bound = Bound::None;
    std::function<Answer(const D6&)> roll;
    std::function<Text(const Answer&)> summary;
    Redo redo;
    Dice dice;
    bool isDefenders = false;

    // The highest value for the count that follows those given so far.
    int mostFor(const Answer& soFar) const;
    // Refuses an answer that the dice cannot give.
    void check(const Answer& answer) const;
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
// Follows the answers, and makes every later roll of the attack with `d6`.
Outcome rollTheRest(const Attack& attack, const QList<Answer>& answers, const D6& d6);

// A Command Re-roll of one die in the roll that was answered last.
struct SecondChance {
    bool isDefenders = false;
    Question question; // It asks for the one new die.
    // Returns the whole list of answers, with the new die worked in.
    std::function<QList<Answer>(const Answer&)> amended;
};
// The answers do not record a Command Re-roll, so the caller must not offer a second one for the same roll.
std::optional<SecondChance> secondChance(const Attack& attack, const QList<Answer>& answers);

// What failed Hazardous tests do to the attacker.
Text hazardText(const Edition& edition, int failed);

} // namespace tableside::warhammer
