#include "phones/seat_rights.h"

namespace tableside {
namespace {

bool offersValue(const Field& field, const QJsonValue& value);

bool fillsIn(const QList<Field>& fields, const QJsonObject& values, const QJsonObject& fixed = {})
{
    return std::ranges::all_of(merged(values, fixed).keys(), [&](const QString& key) {
        const auto field = std::ranges::find(fields, key, &Field::key);
        return (fixed.contains(key) && values[key] == fixed[key]) ||
               (field != fields.end() && offersValue(*field, values[key]));
    });
}

// The rules check the ranges of numbers, because their refusals explain more.
bool offersValue(const Field& field, const QJsonValue& value)
{
    const auto isItem = [&](const QJsonValue& item) { return offersValue(field.parts.front(), item); };
    const QJsonArray items = value.toArray();
    const QJsonObject members = value.toObject();
    switch (field.kind) {
    case Field::Kind::Choice:
    case Field::Kind::Player:
        return std::ranges::count(field.options, value, &Option::value) > 0;
    case Field::Kind::List:
        return value.isArray() && std::all_of(items.begin(), items.end(), isItem);
    case Field::Kind::ByPlayer:
        return value.isObject() && std::all_of(members.begin(), members.end(), isItem);
    case Field::Kind::Group:
        return value.isObject() && fillsIn(field.parts, members);
    default:
        return !value.isObject() && !value.isArray();
    }
}

} // namespace

QList<Prompt> promptsFor(std::optional<Seat> seat, const QList<Prompt>& prompts, const Players& players)
{
    QList<Prompt> own;
    for (int index = 0; seat && index < prompts.size(); ++index) {
        const Prompt& prompt = prompts[index];
        const bool asksWho = std::ranges::count(prompt.fields, "player", &Field::key) > 0;
        // A way to answer for everyone at once, such as an auction's whole result, stays with the host.
        const bool isOpen = prompt.player ? prompt.player == seat : index == 0 || asksWho;
        if (!isOpen || !(prompt.secretTo.isEmpty() || prompt.secretTo.contains(*seat)))
            continue;
        Prompt& kept = own.emplace_back(prompt);
        const QString& name = players.name(*seat);
        if (kept.choices.removeIf([&](const Choice& choice) {
                return choice.isForHost || choice.entry["player"].toString(name) != name;
            }) > 0)
            kept.likely = 0;
        for (Field& field : kept.fields) {
            if (field.key == u"player")
                field = Field::player(field.key, field.label, players, {*seat});
        }
    }
    return own;
}

bool answersOneOf(const QList<Prompt>& prompts, const QJsonObject& entry)
{
    return std::ranges::any_of(prompts, [&](const Prompt& prompt) {
        const auto isMissing = [&](const Field& field) { return !field.isOptional && !entry.contains(field.key); };
        // A choice may come with fields that were filled in before it was tapped.
        const auto isChosen = [&](const Choice& choice) {
            return merged(entry, choice.entry) == entry && fillsIn(prompt.fields, entry, choice.entry);
        };
        return std::ranges::any_of(prompt.choices, isChosen) ||
               (!prompt.fields.isEmpty() && std::ranges::none_of(prompt.fields, isMissing) &&
                fillsIn(prompt.fields, entry, prompt.entry));
    });
}

} // namespace tableside
