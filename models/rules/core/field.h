#pragma once

#include "rules/core/players.h"

#include <functional>

namespace tableside {

inline constexpr int noKey = -1;

// One value that a field can take.
struct Option {
    QJsonValue value;
    Text label;
    Text detail;
    std::optional<Seat> seat; // drawn with this player's mark
    QString picture;          // a game's own drawing, such as "steam/simple/river"
    int key = noKey;          // the digit that picks it
    QList<int> playerCounts;  // If it suits only some tables, a form lets the players search and filter.
};

// One typed part of an entry, described well enough for a client that knows no rules.
struct Field {
    enum class Kind {
        Number,   // from `least` to `most`
        Flag,     // true or false
        Words,    // free text
        Choice,   // one of `options`
        Player,   // one of `options`, each a player's name
        List,     // `least` to `most` values of `parts[0]`
        Group,    // an object with the fields in `parts`
        ByPlayer, // an object with a value of `parts[0]` for each name in `options`
    };

    Kind kind = Kind::Number;
    QString key;
    Text label;
    QJsonValue initial;
    int least = 0;
    int most = 0;
    QList<Option> options;
    QList<Field> parts;
    bool isOptional = false; // may be left out of the entry
    bool isDistinct = false; // a list with no value twice
    bool isDice = false;     // a list of dice, which a client may roll
    // What an object among the options means by the keys that it leaves out.
    QJsonObject impliedKeys;

    static Field number(QString key, Text label, int least, int most, int initial);
    static Field flag(QString key, Text label, bool initial = false);
    static Field words(QString key, Text label);
    static Field choice(QString key, Text label, QList<Option> options, QJsonValue initial = {});

    static Field player(QString key, Text label, const Players& players, const Seats& seats);
    static Field list(QString key, Text label, Field item, int least, int most);
    static Field dice(QString key, Text label, int count);
    // Each of the seats once, in an order to be given.
    static Field ranking(QString key, Text label, const Players& players, const Seats& seats);
    static Field group(QString key, Text label, QList<Field> parts);
    // An object with a value of `item` for each option of `keys`.
    static Field byKey(Field keys, Field item);

    Field optional() &&;
    Field startingOn(QJsonValue value) &&;
    // Adds a first option that leaves the field out.
    Field orNone(const Text& none) &&;
    // Sets where it starts, and where each of a group's parts does.
    void startOn(const QJsonValue& value);
    // Narrows the range of a number, or the length of a list.
    Field& limitTo(int newLeast, int newMost);
    Field& offerOnly(const std::function<bool(const Option&)>& isOffered);
    // Widens it until it can show a value that an entry already has.
    void admit(const QJsonValue& value);
    // The option closest to a value from a record, which may be spelt more briefly or more fully.
    const Option* optionFor(const QJsonValue& value) const;
    QJsonObject toJson() const;
};

// A value as it was given, in words.
Text valueText(const QJsonValue& value);

// Whether an optional field with this value is left out of its entry.
bool isBlank(const QJsonValue& value);
QList<Option> numberOptions(int least, int most);

} // namespace tableside
