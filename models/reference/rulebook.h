#pragma once

#include "reference/topic_index.h"
#include "rules/core/play.h"

#include <QLocale>

namespace tableside {

// A game's topics in the application's language, with the numbers of one play.
class Rulebook
{
public:
    // `own` are further topics, such as the armies' abilities.
    explicit Rulebook(const Play& play, const Topics& own = {}, QString language = QLocale().name().left(2));
    // For a game that is not being played: the group's remembered setup, and the usual number of players.
    static Play usualPlay(const Game& game, const QJsonObject& remembered = {});

    const Topics& topics() const { return m_topics; }
    const Topic* topic(const QString& id) const;
    // The best comes first. With no words it gives them all, in reading order.
    QList<const Topic*> search(const QString& query) const;
    // Names each of the topic's settings with its value in this play.
    Texts settingsOf(const Topic& topic) const;
    static Text standingOf(const Topic& topic);

private:
    QString m_language;
    Topics m_topics;
    QMap<QString, Text> m_settings;
    mutable std::unique_ptr<TopicIndex> m_index; // It is made at the first search.
};

} // namespace tableside
