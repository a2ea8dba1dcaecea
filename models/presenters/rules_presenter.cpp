#include "presenters/rules_presenter.h"

#include "rules/core/lists.h"

namespace tableside {

RulesPresenter::RulesPresenter(const Play& play, const Topics& own, const QString& language)
    : m_rulebook(play, own, language)
{
    explain({});
}

void RulesPresenter::explain(const QStringList& subjects)
{
    m_listed.clear();
    const auto explaining = [this](const QString& subject) { return topicExplaining(m_rulebook.topics(), subject); };
    const QList<const Topic*> first{m_rulebook.topic("introduction"), m_rulebook.topic("summary")};
    for (const Topic* topic : mapped(subjects, explaining) + first + m_rulebook.search({})) {
        if (topic && !m_listed.contains(topic))
            m_listed << topic;
    }
    m_path = m_listed.mid(0, 1);
}

void RulesPresenter::search(const QString& query)
{
    if (query.trimmed().isEmpty())
        return explain({});
    m_listed = m_rulebook.search(query);
    m_path = m_listed.mid(0, 1);
}

void RulesPresenter::open(const QString& id)
{
    if (const Topic* topic = m_rulebook.topic(id); topic && !m_path.endsWith(topic))
        m_path << topic;
}

void RulesPresenter::goBack()
{
    if (m_path.size() > 1)
        m_path.removeLast();
}

RulesView RulesPresenter::view() const
{
    if (m_path.isEmpty())
        return {};
    const Topic* topic = m_path.back();
    return {topic, Rulebook::standingOf(*topic), m_rulebook.settingsOf(*topic),
            filtered(m_listed, [&](const Topic* other) { return other != topic; }), m_path.size() > 1};
}

} // namespace tableside
