#pragma once

#include "rules/warhammer/effects/effect.h"

#include <QSet>
#include <optional>

namespace tableside::warhammer::grammar {

// The models that a noun phrase stands for.
struct Party {
    Reach reach = Reach::Unit;
    bool isEnemy = false;
    bool isUnplaced = false; // The phrase, such as "a unit", does not say whose they are.
    bool isPicked = false;
    bool isLed = false; // The bearer was said to lead them, so "it" still stands for the bearer.
    QStringList any;
    QStringList none;
    QString asks;

    static Party of(Reach reach) { return {reach}; }
};

// The app knows how the attacker moved and not how the target did, so a move waits until the role is known.
struct Move {
    Fact fact = Fact::Charged;
    bool isEnemy = false;
    bool isDenied = false;
    QString words;
};

// What the words so far have said, which holds for the changes that follow.
struct Context {
    QSet<QString> keywords; // The markup showed these words to be keywords.
    QStringList offered;    // The text lists these weapon abilities for the player to choose from.

    Effect effect; // It gathers the conditions that the app knows, and the timing.
    QStringList asks;
    QString weakAsk; // It labels the switch if nothing better does.
    QString until;
    QList<Move> moves;
    QList<std::pair<QList<int>, QString>>
        aboutBearer; // Each has facts about the bearer's unit, and the words for them.

    std::optional<Party> self;  // "This unit" stands for these in an army's rule.
    std::optional<Party> that;  // "That unit" stands for these.
    std::optional<Party> ally;  // These are the friends last named.
    std::optional<Party> enemy; // These are the enemies last named.
    QString arms;               // "That weapon" stands for these words.
    QString holder;             // These words are the subject of a list that follows.
    QString verb;               // A clause with no verb borrows this one.

    std::optional<Role> role; // It is known once the words have described an attack.
    Party helped;             // These are the friends in that attack.

    bool isTriggered = false;  // Something that the app knows starts it.
    bool isFromStart = false;  // It is declared as the first battle round starts.
    bool isLimited = false;    // It can be used only so often.
    bool isOneAttack = false;  // The words speak of one attack, not of each.
    bool isOnCritical = false; // It counts on a critical wound only.
    bool isBlocked = false;    // It hangs on something that no switch can stand for.
    bool isChoice = false;     // Options follow, of which one is in force.
    bool isInstead = false;    // The sentence replaces what the one before gave.

    void ask(const QString& words);
    void require(Fact fact, bool holds = true);
    void narrowFoe(const QStringList& any);
    // Makes these enemies the other unit in the attack.
    void face(const Party& foe);
    void name(const Party& party);
};

// Adds a change to what these models do or suffer. With no party, it changes the attack that the context describes.
// The reading becomes unread if the change makes no sense there.
void addChange(Reading& reading, Context context, Change change, const std::optional<Party>& party = {});

} // namespace tableside::warhammer::grammar
