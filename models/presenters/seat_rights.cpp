#include "presenters/seat_rights.h"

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
        return value.isObject() && fitsForm(field.parts, members, field.initial.toObject());
    default:
        return !value.isObject() && !value.isArray();
    }
}

// The likely choice and the cards' rows point at choices by their places, which move.
void keepChoices(Prompt& prompt, const std::function<bool(const Choice&)>& isKept)
{
    QList<int> kept;
    for (int index = 0; index < prompt.choices.size(); ++index) {
        if (isKept(prompt.choices[index]))
            kept << index;
    }
    if (kept.size() == prompt.choices.size())
        return;
    prompt.choices = mapped(kept, [&](int index) { return prompt.choices.at(index); });
    prompt.likely = int(kept.indexOf(prompt.likely));
    for (ChoiceCard& card : prompt.cards) {
        for (ChoiceCard::Row& row : card.rows) {
            row.choices = mapped(row.choices, [&](int index) { return int(kept.indexOf(index)); });
            row.choices.removeAll(-1);
        }
    }
}

} // namespace

QList<Prompt> promptsFor(std::optional<Seat> seat, const QList<Prompt>& prompts, const Players& players)
{
    QList<Prompt> own;
    for (int index = 0; seat && index < prompts.size(); ++index) {
        Prompt prompt = prompts[index];
        const QString& name = players.name(*seat);
        Field* who = firstWith(prompt.fields, u"player", &Field::key);
        // A way to answer for everyone at once, such as an auction's whole result, stays with the host.
        const bool isOpen = prompt.player ? prompt.player == seat : who ? who->optionFor(name) != nullptr : index == 0;
        // A phase does not end over another player's question, such as a roll that they owe.
        const bool mayEndPhase = index == 0 || prompts.front().player.value_or(*seat) == *seat;
        if (isOpen && who)
            *who = Field::player(who->key, who->label, players, {*seat});
        keepChoices(prompt, [&](const Choice& choice) {
            return !choice.isForHost && (mayEndPhase || choice.key != endKey) &&
                   choice.entry["player"].toString(isOpen ? name : QString()) == name;
        });
        if (!isOpen) {
            prompt.fields.clear();
            prompt.player = seat;
        }
        if ((isOpen || !prompt.choices.isEmpty()) && (prompt.secretTo.isEmpty() || prompt.secretTo.contains(*seat)))
            own << prompt;
    }
    return own;
}

bool fitsForm(const QList<Field>& fields, const QJsonObject& values, const QJsonObject& shown)
{
    return std::ranges::all_of(values.keys(), [&](const QString& key) {
        const Field* field = firstWith(fields, key, &Field::key);
        return values[key] == shown[key] ||
               (field && ((field->isOptional && isBlank(values[key])) || offersValue(*field, values[key])));
    });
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
