#pragma once

#include "presenters/view.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// A unit as the board shows it. Its words are in the present language, so that tiles can be compared.
struct UnitTile {
    enum class Role { Idle, Ready, Target, InHand, Destroyed };
    // A pip is a model, or a wound of a lone model.
    struct Pip {
        double fill = 0;
        bool isLeader = false;
        bool operator==(const Pip&) const = default;
    };
    struct Tag {
        QString icon;
        QString word;
        bool isWarning = false;
        bool operator==(const Tag&) const = default;
    };

    QString id;
    QString name;
    QString left;
    QString total; // Such as "/12 W".
    QList<Pip> pips;
    QStringList profiles; // These are its main profile, and then ever shorter forms of it.
    QList<Tag> tags;      // The weightiest come first.
    QString inFull;       // A screen reader says this.
    Role role = Role::Idle;

    bool operator==(const UnitTile&) const = default;
};

UnitTile tileOf(const Battle& battle, const Piece& piece);
// Whether the tile of one would do for the other, as long as no rule was declared in between.
bool looksTheSame(const Piece& one, const Piece& other);

} // namespace tableside::warhammer
