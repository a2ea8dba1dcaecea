#pragma once

#include "rules/core/prompt.h"

namespace tableside {

// The blocks that a presenter's view is made of. The window draws them, and sends back the ids of what is tapped.

inline const QString enterKey = QStringLiteral("↵");
inline const QString escapeKey = QStringLiteral("Esc");
inline const QString eraseKey = QStringLiteral("⌫");

// Anything that can be tapped. A tap calls act(id, value).
struct Button {
    QString id;
    QJsonValue value;
    Text label;
    Text result;
    QString key;
    bool isLit = false; // Enter presses it.
    bool isChosen = false;
    bool isHeldBack = false;
    std::optional<Seat> seat;
    QString icon;
    QString picture;
    Text caption; // It is drawn in place of the label, which screen readers still get.
    Text figure;
    Text unit;
    std::optional<double> chance;
};
using Buttons = QList<Button>;

// The button that sends a choice's entry.
Button buttonFor(const Choice& choice, bool isLit = false);
Buttons buttonsFor(const QList<Choice>& choices, int likely = noneLikely);
// The button that brings up one of the current prompts.
Button buttonFor(const Prompt& prompt);
// Gives the digits from 1 to the buttons that have no key.
Buttons numbered(Buttons buttons);

// A whole number to be given in one tap, which calls act("count", number).
struct CountRange {
    int least = 0;
    int most = 0;
    int likely = 0;        // A range that is too long to show is cut down to the counts around this one.
    QList<double> chances; // These go by count from 0, and may be unknown.

    bool operator==(const CountRange&) const = default;
};

// Who must answer what, and how they can.
struct PromptView {
    std::optional<Seat> player;
    Text title; // It stands in for the player's name.
    Text question;
    Texts notes;
    Statement statement;
    Buttons ways;    // These are the other questions that are open now.
    Buttons numbers; // These are the answers that differ only in a number.
    std::optional<CountRange> count;
    Buttons answers;
    QList<ChoiceCard> cards; // Each holds some of the answers.
    QList<DiceSide> sides;
    QList<Field> fields; // A change to them calls act("form", values).
    QJsonObject values;
    Text preview;
    bool isPreviewWarning = false;
    Buttons tools;
    Text reminder;

    // Finds the button that a key presses.
    std::optional<Button> buttonOn(const QString& key) const;
};

// What just happened, or why it did not.
struct Notice {
    enum class Kind { Summary, Consequence, Warning };

    Text text;
    Kind kind = Kind::Summary;
    Text wayOut; // This is the label of the button that calls act("way-out").
};

// One player, unit or action in the picture of how a phase stands.
struct PhaseCard {
    std::optional<Seat> seat;
    Text name;
    Text figure;
    Text detail;
    bool isLit = false;
    bool isDone = false;
};

struct CardGroup {
    Text title;
    QList<PhaseCard> cards;
};
using CardGroups = QList<CardGroup>;

// Something worth telling that happened in a play.
struct Highlight {
    QString icon;
    Text title;
    Seat seat = 0;
    Text detail;
};
using Highlights = QList<Highlight>;
// Names whoever ends with the most of something. A tie names nobody.
Highlights mostAtTheEnd(const QString& icon, const Text& title, const QList<int>& bySeat);

} // namespace tableside
