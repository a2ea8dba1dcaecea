#include "presenters/lessons.h"

namespace tableside {

Lessons::Lessons(Journal& journal, const QString& play)
    : m_journal(journal)
    , m_name("lessons-" + play)
    , m_seen(journal.setting(m_name))
{
}

void Lessons::turn(bool on)
{
    m_seen = on ? QJsonValue(QJsonArray()) : QJsonValue();
    store();
}

QString Lessons::next(const Topics& topics, const QStringList& subjects)
{
    QJsonArray seen = m_seen.toArray();
    const Topic* due = seen.isEmpty() ? &topics.front() : nullptr;
    for (const QString& subject : subjects)
        due = due ? due : topicExplaining(topics, subject);
    if (!areOn() || !due || seen.contains(due->id))
        return {};
    m_seen = seen << due->id;
    store();
    return due->id;
}

void Lessons::store()
{
    try {
        m_journal.setSetting(m_name, m_seen);
    } catch (const Refusal&) {
        // At worst a lesson comes twice, and the next entry will report the disk.
    }
}

} // namespace tableside
