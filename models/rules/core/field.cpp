#include "rules/core/field.h"

#include "rules/core/spelling.h"

namespace tableside {
namespace {

constexpr std::array fieldKindIds{"number", "flag", "text", "choice", "player", "list", "group", "byPlayer"};

bool sameValue(const QJsonValue& one, const QJsonValue& other)
{
    return one == other || (one.isString() && other.isString() && nameKey(one.toString()) == nameKey(other.toString()));
}

QJsonObject optionJson(const Option& option)
{
    QJsonObject json{{"value", option.value}, {"label", option.label.toString()}};
    if (!option.detail.isEmpty())
        json["detail"] = option.detail.toString();
    if (!option.picture.isEmpty())
        json["picture"] = option.picture;
    return json;
}

} // namespace

Field Field::number(QString key, Text label, int least, int most, int initial)
{
    most = std::max(least, most);
    return {Kind::Number, std::move(key), std::move(label), std::clamp(initial, least, most), least, most};
}

Field Field::flag(QString key, Text label, bool initial)
{
    return {Kind::Flag, std::move(key), std::move(label), initial};
}

Field Field::words(QString key, Text label)
{
    return {Kind::Words, std::move(key), std::move(label), QString(), 0, Value::longestText};
}

Field Field::choice(QString key, Text label, QList<Option> options, QJsonValue initial)
{
    if (initial.isNull() && !options.isEmpty())
        initial = options.front().value;
    return {Kind::Choice, std::move(key), std::move(label), std::move(initial), 0, 0, std::move(options)};
}

Field Field::player(QString key, Text label, const Players& players, const Seats& seats)
{
    const auto optionOf = [&](Seat seat) {
        return Option{.value = players.name(seat), .label = players.name(seat), .seat = seat, .key = seat + 1};
    };
    Field field = choice(std::move(key), std::move(label), mapped(seats, optionOf));
    field.kind = Kind::Player;
    return field;
}

Field Field::list(QString key, Text label, Field item, int least, int most)
{
    return {Kind::List, std::move(key), std::move(label), QJsonArray(), least, most, {}, {std::move(item)}};
}

Field Field::dice(QString key, Text label, int count)
{
    QList<Option> faces;
    for (int face = 1; face <= 6; ++face)
        faces << Option{.value = face, .label = face, .key = face};
    Field field = list(std::move(key), std::move(label), choice({}, {}, faces), count, count);
    field.isDice = true;
    return field;
}

Field Field::ranking(QString key, Text label, const Players& players, const Seats& seats)
{
    const int count = int(seats.size());
    Field field = list(std::move(key), std::move(label), player({}, {}, players, seats), count, count);
    field.isDistinct = true;
    return field;
}

Field Field::group(QString key, Text label, QList<Field> parts)
{
    QJsonObject initial;
    for (const Field& part : std::as_const(parts)) {
        if (!part.isOptional || (part.kind != Kind::Group && !isBlank(part.initial)))
            initial[part.key] = part.initial;
    }
    return {Kind::Group, std::move(key), std::move(label), initial, 0, 0, {}, std::move(parts)};
}

Field Field::byKey(Field keys, Field item)
{
    QList<Field> parts;
    for (const Option& option : std::as_const(keys.options)) {
        parts.emplace_back(item).key = option.value.toVariant().toString();
        parts.back().label = option.label;
    }
    Field field = group({}, {}, parts);
    return keys.kind == Kind::Player
               ? Field{Kind::ByPlayer, {}, {}, field.initial, 0, 0, keys.options, {std::move(item)}}
               : field;
}

Field Field::optional() &&
{
    isOptional = true;
    return std::move(*this);
}

Field Field::startingOn(QJsonValue value) &&
{
    initial = std::move(value);
    return std::move(*this);
}

Field Field::orNone(const Text& none) &&
{
    options.prepend({.label = none});
    return std::move(*this).startingOn({}).optional();
}

void Field::startOn(const QJsonValue& value)
{
    if (!value.isUndefined())
        initial = value;
    for (Field& part : parts) {
        if (kind == Kind::Group)
            part.startOn(value[part.key]);
    }
}

Field& Field::limitTo(int newLeast, int newMost)
{
    least = newLeast;
    most = std::max(newLeast, newMost);
    if (kind == Kind::Number)
        initial = std::clamp(initial.toInt(), least, most);
    return *this;
}

Field& Field::offerOnly(const std::function<bool(const Option&)>& isOffered)
{
    options.removeIf(std::not_fn(isOffered));
    if (!optionFor(initial))
        initial = options.value(0).value;
    return *this;
}

void Field::admit(const QJsonValue& value)
{
    if ((kind == Kind::Number && value.isDouble()) || (kind == Kind::List && value.isArray())) {
        const int size = kind == Kind::List ? int(value.toArray().size()) : value.toInt();
        least = std::min(least, size);
        most = std::max(most, size);
    }
    if ((kind == Kind::Choice || kind == Kind::Player) && (value.isString() || value.isDouble()) && !optionFor(value))
        options << Option{value, valueText(value)};
    for (const auto& item : kind == Kind::List ? value.toArray() : QJsonArray())
        parts.front().admit(item);
    for (const QString& name : kind == Kind::ByPlayer ? value.toObject().keys() : QStringList()) {
        if (!optionFor(name))
            options << Option{name, name};
    }
    for (Field& part : parts) {
        if (kind == Kind::Group)
            part.admit(value[part.key]);
    }
}

const Option* Field::optionFor(const QJsonValue& value) const
{
    const Option* closest = nullptr;
    int mostAgreed = 0;
    const QJsonObject given = value.toObject();
    for (const Option& option : options) {
        if (sameValue(option.value, value))
            return &option;
        int agreed = 0;
        const QJsonObject offered = option.value.toObject();
        for (auto member = offered.begin(); value.isObject() && member != offered.end(); ++member) {
            const QJsonObject& source = given.contains(member.key()) ? given : impliedKeys;
            agreed += sameValue(member.value(), source[member.key()]) ? 2 : -1;
        }
        if (agreed > mostAgreed) {
            mostAgreed = agreed;
            closest = &option;
        }
    }
    return closest;
}

QJsonObject Field::toJson() const
{
    QJsonObject json{{"type", fieldKindIds[size_t(kind)]}, {"default", initial}};
    if (!key.isEmpty())
        json["name"] = key;
    if (!label.isEmpty())
        json["label"] = label.toString();
    if (kind == Kind::Number || kind == Kind::List) {
        json["min"] = least;
        json["max"] = most;
    }
    for (const auto& [name, isSet] : {std::pair("optional", isOptional), {"distinct", isDistinct}, {"dice", isDice}}) {
        if (isSet)
            json[name] = true;
    }
    if (!options.isEmpty())
        json["options"] = jsonArray(options, optionJson);
    if (kind == Kind::Group)
        json["fields"] = jsonArray(parts, &Field::toJson);
    else if (!parts.isEmpty())
        json["item"] = parts.front().toJson();
    return json;
}

Text valueText(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? Text::tr("yes") : Text::tr("no");
    return value.isNull()
               ? Text::tr("None")
               : Text(value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString());
}

bool isBlank(const QJsonValue& value)
{
    static const QJsonValue noText = QString();
    return value.isNull() || value == false || value == noText || (value.isArray() && value.toArray().isEmpty());
}

QList<Option> numberOptions(int least, int most)
{
    QList<Option> options;
    for (int number = least; number <= most; ++number)
        options << Option{number, number};
    return options;
}

} // namespace tableside
