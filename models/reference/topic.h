#pragma once

#include <QList>
#include <QStringList>

namespace tableside {

// One short page of a game's rules.
struct Topic {
    QString id;
    QString title;
    QString text;          // This is Markdown, unless it is a user's own.
    QString words;         // These are what a player might type to find it.
    QString inEnglish;     // The English title and words find it in any language.
    QStringList explains;  // These are the prompts, types of entry and weapon abilities that link to it.
    QStringList standings; // These say what it rests on: summary, rulebook, peer, app or open.
    QStringList settings;  // These are the keys of the setup that settle what is open.
    bool isUsersOwn = false;
};
using Topics = QList<Topic>;

// A game's topics in reading order, and then the few about the app. Their {names} are not filled in yet.
Topics readTopics(const QString& game, const QString& language);
// The topic that a prompt's id, a type of entry or a weapon ability links to.
const Topic* topicExplaining(const Topics& topics, const QString& subject);

} // namespace tableside
