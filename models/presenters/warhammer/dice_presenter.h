#pragma once

#include "presenters/view.h"
#include "rules/warhammer/attack/guide.h"

namespace tableside::warhammer {

// What the table sees while it rolls an attack's real dice.
struct DiceView {
    Text heading;
    Text instruction;
    Text why;
    Text countLabel; // At the end, this has the Hazardous result and the luck.
    CountRange count;
    int dice = 0; // So many are to be picked up.
    int need = 0; // They pass on this face or better. It is 0 where they are only added up.
    int critical = 7;
    QList<Step> steps;
    Buttons buttons;
    bool isRerollDefenders = false;
    std::optional<Outcome> outcome;
};

// The guided dice of one attack. Its draft is the answers that have been tapped in.
class DicePresenter
{
public:
    // Says who may spend a Command Re-roll, and at what cost. The attacker comes first.
    struct Rerolls {
        std::array<bool, 2> areAllowed{true, true};
        std::optional<int> cost;
    };

    DicePresenter(Attack attack, Rerolls rerolls, D6 d6);

    // The actions are "count" with a number, "roll-step", "roll-rest", "reroll" and "back". Returns false if there is
    // nothing to go back to.
    bool act(const QString& id, const QJsonValue& value = {});
    DiceView view() const;
    bool isDefendersRoll() const;
    void setRerolls(Rerolls rerolls);
    QJsonObject draft() const;
    // Refuses answers that the attack's dice cannot give.
    void restore(const QJsonObject& draft);
    // Says whether the attacker, and the defender, have spent a Command Re-roll.
    const std::array<bool, 2>& rerollsUsed() const { return m_draft.rerollsUsed; }

private:
    struct Draft {
        QList<Answer> answers;
        std::array<bool, 2> rerollsUsed{};
        qsizetype rerolledAt = -1; // A die was re-rolled when there were this many answers.
        bool isRerolling = false;

        QJsonObject toJson() const;
        static Draft fromJson(const QJsonValue& json);
    };

    std::optional<SecondChance> chance() const;
    std::optional<Question> question() const;
    void give(int number);
    void answer(const Answer& given);
    void roll(bool toTheEnd);
    DiceView outcomeView(const Outcome& outcome) const;

    Attack m_attack;
    Rerolls m_rerolls;
    D6 m_d6;
    Draft m_draft;
    QList<Draft> m_earlier;
    Answer m_partial;
    Text m_lastRoll;
};

} // namespace tableside::warhammer
