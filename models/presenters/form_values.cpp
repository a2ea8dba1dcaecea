#include "presenters/form_values.h"
#include "rules/core/lists.h"

#include <QJsonArray>

namespace tableside {
namespace {

bool isFilledIn(const Field& field, const QJsonValue& value)
{
    if (field.isOptional && (value.isUndefined() || isBlank(value)))
        return true;
    const auto allFilledIn = [&](const auto& items) {
        return std::all_of(items.begin(), items.end(),
                           [&](const QJsonValue& item) { return isFilledIn(field.parts.front(), item); });
    };
    switch (field.kind) {
    case Field::Kind::Number:
        return value.isDouble();
    case Field::Kind::List:
        return value.toArray().size() >= field.least && allFilledIn(value.toArray());
    case Field::Kind::Group:
        return isComplete(field.parts, value.toObject());
    case Field::Kind::ByPlayer:
        return allFilledIn(value.toObject());
    default:
        return true;
    }
}

} // namespace

QJsonObject initialValues(const QList<Field>& fields)
{
    QJsonObject values;
    for (const Field& field : fields)
        values[field.key] = field.initial;
    return withoutBlanks(values, fields);
}

QJsonObject withoutBlanks(QJsonObject values, const QList<Field>& fields)
{
    for (const Field& field : fields) {
        if (field.isOptional && isBlank(values.value(field.key)))
            values.remove(field.key);
    }
    return values;
}

bool isComplete(const QList<Field>& fields, const QJsonObject& values)
{
    return std::ranges::all_of(fields, [&](const Field& field) { return isFilledIn(field, values[field.key]); });
}

Text outOfRange(const QList<Field>& fields, const QJsonObject& values, const Text& owner)
{
    for (const Field& field : fields) {
        const QJsonValue value = values[field.key];
        if (field.kind == Field::Kind::Number && value.isDouble() &&
            (value.toInt() < field.least || value.toInt() > field.most))
            return Text::tr("%1 is %2 to %3, not %4.")
                .with(Text::join({owner, field.label}, ": "), field.least, field.most, value.toInt());
        Texts faults{field.kind == Field::Kind::Group ? outOfRange(field.parts, value.toObject(), owner) : Text()};
        for (const Option& player : field.kind == Field::Kind::ByPlayer ? field.options : QList<Option>()) {
            Field own = field.parts.front();
            own.key = player.value.toString();
            faults << outOfRange({own}, value.toObject(), player.label);
        }
        if (const Text* fault = firstWhere(faults, std::not_fn(&Text::isEmpty)))
            return *fault;
    }
    return {};
}

} // namespace tableside
