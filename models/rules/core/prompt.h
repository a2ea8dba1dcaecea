#pragma once

#include "rules/core/field.h"

namespace tableside {

// A common legal answer, ready to send.
// No digit ends a phase, since one that was meant for the last question would do so by surprise.
inline constexpr int endKey = 'E';

struct Choice {
    Text label;
    Text result;
    QJsonObject entry;
    int key = noKey;        // This digit, or from 10 up this letter, picks it.
    bool isForHost = false; // It answers for the whole table, so phones give it only by all agreeing.
    // On a ChoiceCard these two stand for the label and the result, which there would repeat the card.
    Text caption;
    Text detail;
    bool isSuggested = false;
    bool sendsFormFirst = false; // It ends a run of forms, so one that is filled in must not be dropped.
    Text doubt;                  // A phone asks this before it sends the entry.
};

// A card that is on the table, with some of a prompt's choices in rows beside its text.
struct ChoiceCard {
    struct Row {
        Text label;
        QList<int> choices; // These are places among the prompt's choices.
    };

    Text title;
    Text text;
    std::optional<Seat> seat;
    QList<Row> rows;
};

// Worked-out figures that go with a prompt, such as everyone's income and expenses.
struct Statement {
    struct Row {
        std::optional<Seat> seat;
        Texts cells;
        Text detail; // under the first cell
    };
    Texts headings;
    QList<Row> rows;
};

// The dice that one side of a battle picks up, and why.
struct DiceSide {
    // Some dice, or else a bonus.
    struct Reason {
        int dice = 0;
        int bonus = 0;
        Text source;
        Text effect;
    };

    Seat seat = 0;
    Text title;
    Text roll;
    QList<Reason> reasons;

    void addBonus(int bonus, const Text& source);
    static Text rollOf(int dice);
    static Text titleOf(const QString& name, bool attacks);
};

// This is set on a question that dice decide, where Enter must not answer.
inline constexpr int noneLikely = -1;

// Who must do what now. It is answered by a choice, or by `entry` with the fields filled in.
struct Prompt {
    QString id;
    Text title; // a few words, for the button that switches to it
    Text text;
    std::optional<Seat> player;
    Text reminder;
    Texts notes;
    Statement statement;
    QList<Choice> choices;        // in the order in which they are laid out
    int likely = 0;               // the choice that Enter picks, or noneLikely
    std::optional<int> advancing; // the choice that leads to the end of the play, where the likely one never would
    QJsonObject entry;
    QList<Field> fields;
    bool isHabit = false; // a table that picks this way once will want it every time
    Seats secretTo;       // empty when the whole table may see it
    QList<ChoiceCard> cards;
    QList<DiceSide> sides;

    // Adds a choice. The entry is JSON, or a declared struct.
    void offer(Text label, Text result, const auto& answer, int key = noKey)
    {
        if constexpr (requires { answer.table(); })
            offer(std::move(label), std::move(result), entryOf(answer), key);
        else
            choices << Choice{std::move(label), std::move(result), answer, key};
    }
    // The digit for the next choice, where they are numbered from 1.
    int nextKey() const { return choices.size() < 9 ? int(choices.size()) + 1 : noKey; }

    QJsonObject toJson(const Players& players) const;
};

// `entry` with the fields of `values` added.
QJsonObject merged(QJsonObject entry, const QJsonObject& values);

} // namespace tableside
