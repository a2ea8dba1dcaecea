#include "reference/topic_index.h"

#include "reference/search_words.h"
#include "rules/core/korean.h"
#include "rules/core/lists.h"

#include <QRegularExpression>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <cmath>

namespace tableside {

namespace {

QString phraseKey(const QString& phrase)
{
    QString key = phrase.normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return key;
}

} // namespace

TopicIndex::TopicIndex(const Topics& topics, QString language)
    : m_language(std::move(language))
    , m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_database.setDatabaseName(":memory:");
    m_database.open();
    m_database.transaction();
    QSqlQuery query(m_database);
    if (!query.exec(
            "CREATE VIRTUAL TABLE topics USING fts5(title, words, english, text, tokenize = 'porter unicode61')"))
        qWarning("The rules cannot be searched: %s", qPrintable(query.lastError().text()));
    query.prepare("INSERT INTO topics (rowid, title, words, english, text) VALUES (?, ?, ?, ?, ?)");
    static const QRegularExpression linkTarget(R"(\]\([^)]*\))");
    for (const Topic& topic : topics) {
        query.addBindValue(m_phrases.size());
        for (const QString& part : {topic.title, topic.words, topic.inEnglish, QString(topic.text).remove(linkTarget)})
            query.addBindValue(mapped(searchForms(part, m_language), [](const QStringList& forms) {
                                   return forms.join(u' ');
                               }).join(u' '));
        query.exec();
        m_phrases << mapped(QString(topic.title + u',' + topic.words + u',' + topic.inEnglish).split(u','), phraseKey);
    }
    m_database.commit();
}

TopicIndex::~TopicIndex()
{
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QMap<int, double> TopicIndex::ranksOf(const QStringList& forms, bool areStarts) const
{
    QSqlQuery query(m_database);
    // With a weight for one column only, bm25() says whether that column has the word.
    query.prepare("SELECT rowid, 2 * (bm25(topics, 1, 0, 0, 0) < 0) + 2 * (bm25(topics, 0, 1, 1, 0) < 0) + "
                  "0.6 * (bm25(topics, 0, 0, 0, 1) < 0) - 0.05 * bm25(topics) FROM topics WHERE topics MATCH ?");
    // The forms hold only letters and digits, so they cannot end their quotes.
    query.addBindValue(mapped(forms, [&](const QString& form) {
                           return QString(u'"' + form + (areStarts ? "\"*" : "\""));
                       }).join(" OR "));
    query.exec();
    QMap<int, double> ranks;
    while (query.next())
        ranks[query.value(0).toInt()] = query.value(1).toDouble();
    return ranks;
}

// A word that few topics have says the most. One that only begins alike, or shares syllables, counts for less.
QMap<int, double> TopicIndex::scoresOf(const QStringList& forms) const
{
    const bool isKorean = isHangul(forms.front().front());
    QMap<int, double> scores = ranksOf(isKorean ? forms.mid(0, 1) : forms, isKorean);
    const QMap<int, double> near = ranksOf(isKorean ? forms : forms.mid(0, 1), !isKorean);
    const double rarity =
        std::log(1 + double(m_phrases.size()) / double(1 + (scores.isEmpty() ? near : scores).size()));
    for (const auto [place, rank] : near.asKeyValueRange())
        scores[place] = std::max(scores[place], 0.6 * rank);
    for (double& score : scores)
        score *= rarity;
    return scores;
}

QList<int> TopicIndex::search(const QString& query) const
{
    constexpr int mostWords = 8;
    constexpr int longestQuery = 200;
    QMap<int, double> scores;
    for (const QStringList& forms : searchForms(query.left(longestQuery), m_language).mid(0, mostWords)) {
        const QMap<int, double> ofWord = scoresOf(forms);
        for (const auto [place, score] : ofWord.asKeyValueRange())
            scores[place] += score;
    }
    QList<int> places = scores.keys();
    const QString phrase = phraseKey(query.left(longestQuery));
    std::ranges::stable_sort(places, std::greater(), [&](int place) {
        return std::tuple(m_phrases[place].front() == phrase, m_phrases[place].contains(phrase), scores[place]);
    });
    return places;
}

} // namespace tableside
