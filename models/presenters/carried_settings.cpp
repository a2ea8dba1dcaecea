#include "presenters/carried_settings.h"

#include "rules/core/spelling.h"

namespace tableside {

QJsonArray withStandInNames(const QJsonArray& players)
{
    QJsonArray named;
    QStringList taken{QString()};
    for (const auto& each : players) {
        QJsonObject player = each.toObject();
        for (int number = int(named.size()) + 1; taken.contains(nameKey(player["name"].toString())); ++number)
            player["name"] = Text::tr("Player %1").with(number).toString();
        taken << nameKey(player["name"].toString());
        named << player;
    }
    return named;
}

QJsonValue underNewNames(const QJsonValue& value, const Players& before, const Players& now)
{
    if (!value.isObject() || value.toObject().contains("format") || before.count() != now.count())
        return value;
    QJsonObject renamed;
    for (const QString& key : value.toObject().keys()) {
        const std::optional<Seat> seat = before.find(key);
        renamed[seat ? now.name(*seat) : key] = seat ? value[key] : underNewNames(value[key], before, now);
    }
    return renamed;
}

QJsonValue withoutDefaults(const QJsonValue& field)
{
    QJsonObject shape = field.toObject();
    shape.remove("default");
    QJsonArray parts;
    for (const QJsonValue part : shape.value("fields").toArray())
        parts << withoutDefaults(part);
    shape["fields"] = parts;
    return shape;
}

QJsonValue afterEdits(const QJsonValue& value, const Field& before, Field now)
{
    if (now.kind == Field::Kind::ByPlayer && before.kind == now.kind) {
        QJsonObject byPlayer = value.toObject();
        for (QJsonValueRef each : byPlayer)
            each = afterEdits(each, before.parts.front(), now.parts.front());
        return byPlayer;
    }
    if (now.kind != Field::Kind::Choice || std::ranges::count(now.options, value, &Option::value) > 0)
        return value;
    now.options.removeIf(
        [&](const Option& option) { return std::ranges::count(before.options, option.value, &Option::value) > 0; });
    const Option* edited = now.optionFor(value);
    return edited ? edited->value : now.initial;
}

} // namespace tableside
