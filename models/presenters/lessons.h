#pragma once

#include "journal/journal.h"
#include "reference/topic.h"

namespace tableside {

// A table's first game: the introduction, and then each step's topic the first time that the step comes up.
class Lessons
{
public:
    Lessons(Journal& journal, const QString& play);

    bool areOn() const { return m_seen.isArray(); }
    void turn(bool on);
    // Returns the id of the topic to show now, if there is one, and counts it as seen.
    QString next(const Topics& topics, const QStringList& subjects);

private:
    void store();

    Journal& m_journal;
    QString m_name;
    QJsonValue m_seen;
};

} // namespace tableside
