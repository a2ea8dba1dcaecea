#include "reference/topic.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <QFile>
#include <QRegularExpression>

namespace tableside {

namespace {

// A topic is a heading with its id, some "key: value" lines, a blank line and its text.
Topics topicsIn(const QString& language, const QString& game)
{
    static const QRegularExpression heading("^## ", QRegularExpression::MultilineOption);
    static const QRegularExpression comma(", *");
    QFile file(":/rules/" + language + u'/' + game + ".md");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    return mapped(QString::fromUtf8(file.readAll()).split(heading, Qt::SkipEmptyParts), [](const QString& whole) {
        const QStringList head = whole.section("\n\n", 0, 0).split(u'\n');
        QMap<QString, QStringList> fields;
        for (const QString& line : head.sliced(1))
            fields[line.section(u':', 0, 0)] += line.section(u':', 1).trimmed().split(comma, Qt::SkipEmptyParts);
        return Topic{head.front().section("{#", 1).chopped(1),
                     head.front().section(" {#", 0, 0),
                     whole.section("\n\n", 1).trimmed(),
                     fields["words"].join(", "),
                     {},
                     fields["explains"],
                     fields["standing"],
                     fields["setting"]};
    });
}

} // namespace

Topics readTopics(const QString& game, const QString& language)
{
    Topics topics = topicsIn("en", game) + topicsIn("en", "app");
    const Topics translated = language == u"en" ? Topics() : topicsIn(language, game) + topicsIn(language, "app");
    for (Topic& topic : topics) {
        if (const Topic* own = firstWith(translated, topic.id, &Topic::id)) {
            topic.inEnglish = std::exchange(topic.title, own->title) + ", " + std::exchange(topic.words, own->words);
            topic.text = own->text;
        }
    }
    return topics;
}

const Topic* topicExplaining(const Topics& topics, const QString& subject)
{
    static const QRegularExpression seatNumber("-[0-9]+$");
    const QString key = QString(subject).remove(seatNumber);
    if (const Topic* exact = firstWhere(topics, [&](const Topic& topic) { return topic.explains.contains(key); }))
        return exact;
    if (key.startsWith(u"adjust-"))
        return topicExplaining(topics, "adjust");
    // An ability is named with a capital, and a weapon gives it with its amount, as in "Melta 2".
    const auto isItsAbility = [&](const QString& name) {
        return name.front().isUpper() && wordKey(key).startsWith(wordKey(name));
    };
    return firstWhere(topics, [&](const Topic& topic) { return std::ranges::any_of(topic.explains, isItsAbility); });
}

} // namespace tableside
