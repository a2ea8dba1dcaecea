#include "journal/setup_merge.h"

#include "rules/core/spelling.h"

namespace tableside {
namespace {

// The items of these lists are known by what they name, wherever they stand.
bool isSetOfItems(const QString& key)
{
    return key == u"empires" || key == u"events" || key == u"epochsDone" || key == u"stratagems";
}

// The items of these lists are known by their place. Any other list, such as a token's numbers, is one value.
bool isPositional(const QString& key)
{
    return key == u"regions" || key == u"siegeTrack";
}

// Each member of these objects is one value. Half of one ability's correction makes no sense with half of another.
bool holdsWholeValues(const QString& key)
{
    return key == u"corrections";
}

QString identityOf(const QString& key, const QJsonValue& item)
{
    const QString name = item["name"].toString();
    const QString army = item["army"].toString();
    if (key == u"stratagems")
        return (army.isEmpty() ? nameKey(item["player"].toString()) : u'\t' + army) + u'\n' + wordKey(name);
    if (key == u"empires")
        return QString::number(item["epoch"].toInt()) + u'\n' + nameKey(name);
    return key == u"events" ? nameKey(name) : QString::number(item.toInt());
}

// A card or region that a play has just met has these values in the fields that nobody has filled in.
bool isEmptyOrZero(const QJsonValue& value)
{
    return value.isNull() || value == QJsonValue("") || value == QJsonValue(0) || value == QJsonValue(false);
}

// One value as it is stored now, and as the play had it before and after its change. An absent value is undefined.
struct Versions {
    QJsonValue stored;
    QJsonValue before;
    QJsonValue after;

    Versions member(const QString& key) const { return {stored[key], before[key], after[key]}; }
    Versions item(qsizetype index) const { return {stored[index], before[index], after[index]}; }
};

class SetupMerge
{
public:
    explicit SetupMerge(const Play& play)
        : m_play(play)
    {
    }

    QJsonObject mergeObject(const Versions& object, const QString& ownKey = {}) const
    {
        QJsonObject result = object.stored.toObject();
        for (const QString& key : merged(object.before.toObject(), object.after.toObject()).keys()) {
            const Versions value = object.member(key);
            const bool isUnfilled = value.before.isUndefined() && isEmptyOrZero(value.after) && result.contains(key);
            if (!isUnfilled && !(ownKey == u"campaign" && setsBackOtherPlays(key, value)))
                result.insert(key, mergeValue(value, key, holdsWholeValues(ownKey)));
        }
        return result;
    }

private:
    // Where both sides changed a value, the newer change wins, unless it would remove the other.
    QJsonValue mergeValue(const Versions& value, const QString& key = {}, bool isWhole = false) const
    {
        if (value.before == value.after)
            return value.stored;
        if (isSetOfItems(key) && (value.before.isArray() || value.after.isArray()))
            return mergeSet(value, key);
        if (value.stored == value.before || value.stored.isUndefined())
            return value.after;
        if (value.after.isUndefined())
            return value.stored;
        if (isWhole)
            return value.after;
        if (isPositional(key) && value.after.isArray())
            return mergeByPosition(value);
        return value.stored.isObject() && value.after.isObject() ? mergeObject(value, key) : value.after;
    }

    QJsonArray mergeSet(const Versions& list, const QString& key) const
    {
        QStringList order;
        QHash<QString, Versions> items;
        for (const auto version : {&Versions::stored, &Versions::before, &Versions::after}) {
            for (const QJsonValue item : (list.*version).toArray()) {
                if (version != &Versions::stored && belongsToAbsentPlayer(item))
                    continue;
                const QString id = identityOf(key, item);
                if (!items.contains(id))
                    items[order.emplace_back(id)] = {QJsonValue::Undefined, QJsonValue::Undefined,
                                                     QJsonValue::Undefined};
                items[id].*version = item;
            }
        }
        QJsonArray result;
        for (const QString& id : std::as_const(order)) {
            // A stratagem is typed in whole, so a cost of 0 or an open phase is meant.
            const Versions& item = items[id];
            const bool isRetyped = key == u"stratagems" && item.after.isObject() && item.after != item.before;
            if (const QJsonValue kept = isRetyped ? item.after : mergeValue(item); !kept.isUndefined())
                result << kept;
        }
        return result;
    }

    QJsonArray mergeByPosition(const Versions& list) const
    {
        QJsonArray result;
        const qsizetype size = std::max(list.stored.toArray().size(), list.after.toArray().size());
        for (qsizetype index = size - 1; index >= 0; --index) {
            const Versions item = list.item(index);
            // A removed item leaves a placeholder if others follow it, so that they keep their places.
            if (const QJsonValue kept = mergeValue(item); !kept.isUndefined())
                result.prepend(kept);
            else if (!result.isEmpty())
                result.prepend(item.before.isObject() ? QJsonObject() : item.before);
        }
        return result;
    }

    // A play speaks only for the players at its own table. What belongs to an army is anyone's who fields it.
    bool belongsToAbsentPlayer(const QJsonValue& item) const
    {
        return item["player"].isString() && item["army"].toString().isEmpty() &&
               !m_play.players().find(item["player"].toString());
    }

    // Finishing or undoing an old Neutronium universe must not take away those that the player has played since.
    bool setsBackOtherPlays(const QString& player, const Versions& progress) const
    {
        const Versions next = progress.member("next");
        return next.after.toInt() < next.stored.toInt() && next.stored != next.before &&
               next.stored != m_play.setup()["campaign"][player]["next"];
    }

    const Play& m_play;
};

} // namespace

QJsonObject mergeRememberedSetup(const QJsonObject& stored, const QJsonObject& before, const QJsonObject& after,
                                 const Play& play)
{
    // A field that was never stored starts from the play's own value.
    return SetupMerge(play).mergeObject({merged(before, stored), before, after});
}

} // namespace tableside
