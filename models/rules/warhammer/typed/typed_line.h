#pragma once

#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

// A stretch of a typed line, and what it stands for.
struct TypedWord {
    qsizetype from = 0;
    qsizetype length = 0;
    int weapon = 0;
    QString key;          // It is a field of `tableside odds`, or else "BS" or "WS", or empty if the word has no place.
    QString value;        // It is as a datasheet would print it, or "true".
    bool isInRow = false; // Its place in a datasheet's row says what it is, so it has no label.
};

// One side of an attack as a player types it: "10x A2 3+ S4 AP-1 D1", "5x T4 3+ W2" or "10 lamplighters".
struct TypedLine {
    static constexpr int longest = 500;

    // A target's line may have `keywords` besides the core ones. It refuses only a line that is too long.
    static TypedLine read(const QString& text, Role role, const QStringList& keywords = {});

    QString text;
    Role role = Role::Attacker;
    QList<TypedWord> words;
    QList<TypedWord> unplaced; // These are unknown, or say again what an earlier word has said.
    Texts notes;               // These say how a word with two meanings was taken.
    int weapons = 1;
    QString name; // Only a line with no characteristic has one. It is the words that are left over.

    // "BS" and "WS" are found under "skill".
    const TypedWord* word(const QString& key, int weapon = 0) const;
    QString value(const QString& key, int weapon = 0) const;
    // Lists the values of a key that may come more than once, for one weapon or with −1 for all.
    QStringList values(const QString& key, int weapon = -1) const;
    QString asTyped(const TypedWord& word) const { return text.mid(word.from, word.length); }
    // Lists the keys of the characteristics that must still be typed.
    QStringList missing(int weapon) const;
    int weaponAt(qsizetype position) const;

    // The text with a word put in the place of `old`, or with none after the weapon's last.
    QString with(const QString& spelling, const TypedWord* old, int weapon = 0) const;
};

} // namespace tableside::warhammer
