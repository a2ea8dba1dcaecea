#include "reference/rulebook.h"

#include "rules/core/korean.h"
#include "rules/core/lists.h"

#include <QRegularExpression>
#include <QTranslator>

namespace tableside {

namespace {

void forEachSetting(const QList<Field>& fields, const QJsonObject& given,
                    const std::function<void(const Field&, const Text&)>& take)
{
    for (const Field& field : fields) {
        const QJsonValue value = given.contains(field.key) ? given[field.key] : field.initial;
        const Option* option = field.optionFor(value);
        take(field, option ? option->label : valueText(value));
        if (field.kind == Field::Kind::Group && field.key != u"start")
            forEachSetting(field.parts, value.toObject(), take);
    }
}

// A value can be a user's text, such as a map's name, so Markdown must not read it.
QString escaped(const Text& value)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#~&]))");
    return value.toString().replace(markup, R"(\\1)");
}

Topic topicOf(const RuleList& list)
{
    const auto item = [](const Text& line) { return "- " + escaped(line).simplified(); };
    Topic topic{.id = list.id,
                .title = list.title.toString(),
                .text = mapped(list.lines, item).join(u'\n'),
                .standings = {list.standing}};
    const QTranslator english;
    const Text::InLanguage inEnglish(&english);
    topic.inEnglish = list.title.toString();
    return topic;
}

QString filledIn(const QString& text, const QMap<QString, Text>& values)
{
    static const QRegularExpression name(R"(\{(\w+)\})");
    QString filled = text;
    for (auto match = name.match(filled); match.hasMatch();) {
        const QString value =
            !values.contains(match.captured(1)) ? match.captured() : escaped(values[match.captured(1)]);
        filled = filled.first(match.capturedStart()) + value +
                 withFittingParticle(value, filled.sliced(match.capturedEnd()));
        match = name.match(filled, match.capturedStart() + value.size());
    }
    return filled;
}

} // namespace

Rulebook::Rulebook(const Play& play, const Topics& own, QString language)
    : m_language(std::move(language))
    , m_topics(readTopics(play.game().id, m_language))
{
    QMap<QString, Text> values = play.state().ruleValues();
    forEachSetting(play.game().setupFields(Reader(play.setup())), play.setup(),
                   [&](const Field& field, const Text& value) {
                       values.insert(field.key, values.value(field.key, value));
                       m_settings[field.key] =
                           field.kind == Field::Kind::Group ? field.label : Text::tr("%1: %2").with(field.label, value);
                   });
    for (Topic& topic : m_topics)
        topic.text = filledIn(topic.text, values);
    for (const RuleList& list : play.state().ruleLists()) {
        // It follows the topics whose ids begin with the same word.
        const auto isAkin = [kind = list.id.section(u'-', 0, 0)](const Topic& each) {
            return each.id.startsWith(kind);
        };
        if (!topic(list.id))
            m_topics.insert(std::find_if(m_topics.rbegin(), m_topics.rend(), isAkin).base(), topicOf(list));
    }
    m_topics += own;
}

Play Rulebook::usualPlay(const Game& game, const QJsonObject& remembered)
{
    return {game, merged(remembered, {{"players", standInPlayers(game.usualPlayers)}}), Origin::Stored};
}

const Topic* Rulebook::topic(const QString& id) const
{
    return firstWith(m_topics, id, &Topic::id);
}

QList<const Topic*> Rulebook::search(const QString& query) const
{
    if (query.trimmed().isEmpty())
        return mapped(m_topics, [](const Topic& topic) { return &topic; });
    if (!m_index)
        m_index = std::make_unique<TopicIndex>(m_topics, m_language);
    return mapped(m_index->search(query), [this](int place) { return &m_topics[place]; });
}

Texts Rulebook::settingsOf(const Topic& topic) const
{
    return filtered(mapped(topic.settings, [this](const QString& key) { return m_settings.value(key); }),
                    std::not_fn(&Text::isEmpty));
}

Text Rulebook::standingOf(const Topic& topic)
{
    const QMap<QString, Text> sources{{"summary", Text::tr("a rules summary")},
                                      {"rulebook", Text::tr("the rulebook")},
                                      {"peer", Text::tr("other players and programs")},
                                      {"app", Text::tr("Tableside’s own way")}};
    const Text named = Text::join(mapped(topic.standings, [&](const QString& each) { return sources.value(each); }));
    return Text::join({named.isEmpty() ? Text() : Text::tr("Source: %1.").with(named),
                       topic.standings.contains("open") ? Text::tr("No source settles all of this.") : Text(),
                       topic.isUsersOwn ? Text::tr("From the army list.") : Text()},
                      " ");
}

} // namespace tableside
