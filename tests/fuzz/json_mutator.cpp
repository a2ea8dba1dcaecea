#include "json_mutator.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tableside {
namespace {

// The items of a list are known under its key with this added.
QString itemKey(const QString& key)
{
    return key + u'#';
}

} // namespace

void JsonMutator::learn(const QJsonValue& sample)
{
    learn(sample, {});
}

void JsonMutator::learn(const QJsonValue& value, const QString& key)
{
    constexpr int mostValues = 600;
    QList<QJsonValue>& known = m_values[key];
    if (known.isEmpty() && !key.endsWith(u'#'))
        m_keys << key;
    if (known.size() < mostValues && !known.contains(value))
        known << value;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        learn(member.value(), member.key());
    const QJsonArray array = value.toArray();
    for (const auto& item : array)
        learn(item, itemKey(key));
}

QJsonValue JsonMutator::mutate(const QJsonValue& document, unsigned seed)
{
    m_random.seed(seed);
    return m_keys.isEmpty() ? document : changedObject(document.toObject());
}

QJsonValue JsonMutator::changed(const QJsonValue& value, const QString& key)
{
    if (value.isObject() && below(12) > 0)
        return changedObject(value.toObject());
    if (value.isArray() && below(12) > 0)
        return changedArray(value.toArray(), key);
    return replacement(value, key);
}

QJsonValue JsonMutator::changedObject(QJsonObject object)
{
    const int whim = below(16);
    if (object.isEmpty() || whim < 2) {
        const QString key = m_keys[below(m_keys.size())];
        object[key] = knownValue(key);
        return object;
    }
    // Lists and objects hold more to change, so they get three draws.
    QString key;
    for (int draw = 0; draw < 3 && !object.value(key).isArray() && !object.value(key).isObject(); ++draw)
        key = object.keys()[below(object.size())];
    if (whim == 2)
        object.remove(key);
    else
        object[key] = changed(object.value(key), key);
    return object;
}

QJsonValue JsonMutator::changedArray(QJsonArray array, const QString& key)
{
    const int whim = below(10);
    if (array.isEmpty() || whim < 3) {
        array.insert(below(array.size() + 1), knownValue(itemKey(key)));
        return array;
    }
    const int index = below(array.size());
    if (whim == 3)
        array.removeAt(index);
    else if (whim == 4)
        array.insert(below(array.size() + 1), array.at(index));
    else
        array[index] = changed(array.at(index), itemKey(key));
    return array;
}

QJsonValue JsonMutator::replacement(const QJsonValue& value, const QString& key)
{
    static const QJsonArray edges{0,    1,     -1,   2,    7,           99,           200,          999,          1000,
                                  2000, 5000,  9999, 1e5,  1'000'000,   2147483647,   -2147483648., 0.5,          1e30,
                                  true, false, "",   "%1", "200D6+200", QJsonValue(), QJsonArray(), QJsonObject()};
    switch (below(6)) {
    case 0:
    case 1:
        return edges[below(edges.size())];
    case 2:
        return value.isDouble() ? QJsonValue(value.toDouble() + below(7) - 3)
                                : knownValue(m_keys[below(m_keys.size())]);
    default:
        return knownValue(key);
    }
}

QJsonValue JsonMutator::knownValue(const QString& key)
{
    const QList<QJsonValue> known = m_values.value(key);
    return known.isEmpty() ? QJsonValue(below(10)) : known[below(known.size())];
}

} // namespace tableside
