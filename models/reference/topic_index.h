#pragma once

#include "reference/topic.h"

#include <QSqlDatabase>

namespace tableside {

// Finds topics by a few words. It is an SQLite FTS5 table in memory, whose tokenizer knows English plurals.
class TopicIndex
{
public:
    TopicIndex(const Topics& topics, QString language);
    ~TopicIndex();
    TopicIndex(const TopicIndex&) = delete;
    TopicIndex& operator=(const TopicIndex&) = delete;

    // Returns places among the topics, best first. The last word may be unfinished.
    QList<int> search(const QString& query) const;

private:
    // Each gives the topics that have one of a word's forms, and how much that says for them.
    QMap<int, double> ranksOf(const QStringList& forms, bool areStarts) const;
    QMap<int, double> scoresOf(const QStringList& forms) const;

    QString m_language;
    QSqlDatabase m_database;
    QList<QStringList> m_phrases; // These are each topic's title and words, as phraseKey() gives them.
};

} // namespace tableside
