#pragma once

#include <QHash>
#include <QJsonValue>
#include <QStringList>

#include <random>

namespace tableside {

// Changes one value of a JSON document and leaves it well formed. Changing bytes alone would seldom get past the
// syntax.
class JsonMutator
{
public:
    // Notes the keys of a sample and the values that each has, to use in others.
    void learn(const QJsonValue& sample);
    QJsonValue mutate(const QJsonValue& document, unsigned seed);

private:
    QJsonValue changed(const QJsonValue& value, const QString& key);
    QJsonValue changedObject(QJsonObject object);
    QJsonValue changedArray(QJsonArray array, const QString& key);
    QJsonValue replacement(const QJsonValue& value, const QString& key);
    QJsonValue knownValue(const QString& key);
    void learn(const QJsonValue& value, const QString& key);
    int below(qsizetype count) { return int(m_random() % unsigned(count)); }

    QStringList m_keys;
    QHash<QString, QList<QJsonValue>> m_values;
    std::minstd_rand m_random;
};

} // namespace tableside
