#include "rules/core/prompt.h"

namespace tableside {
namespace {

QJsonArray textsJson(const Texts& texts)
{
    return jsonArray(texts, &Text::toString);
}

QJsonObject statementJson(const Statement& statement)
{
    return {{"headings", textsJson(statement.headings)},
            {"rows", jsonArray(mapped(statement.rows, &Statement::Row::cells), textsJson)}};
}

QJsonObject choiceJson(const Choice& choice)
{
    return {{"label", choice.label.toString()}, {"result", choice.result.toString()}, {"entry", choice.entry}};
}

} // namespace

QJsonObject Prompt::toJson(const Players& players) const
{
    QList<Choice> likelyFirst = choices;
    if (!likelyFirst.isEmpty() && likely != noneLikely)
        likelyFirst.move(likely, 0);

    QJsonObject json{{"id", id},
                     {"title", title.toString()},
                     {"text", text.toString()},
                     {"reminder", reminder.toString()},
                     {"notes", textsJson(notes)},
                     {"choices", jsonArray(likelyFirst, choiceJson)},
                     {"entry", entry},
                     {"fields", jsonArray(fields, &Field::toJson)},
                     {"seats", players.namesJson(secretTo.isEmpty() ? players.seats() : secretTo)}};
    if (player)
        json["player"] = players.name(*player);
    if (!statement.rows.isEmpty())
        json["statement"] = statementJson(statement);
    return json;
}

QJsonObject merged(QJsonObject entry, const QJsonObject& values)
{
    for (auto member = values.begin(); member != values.end(); ++member)
        entry.insert(member.key(), member.value());
    return entry;
}

void DiceSide::addBonus(int bonus, const Text& source)
{
    if (bonus != 0)
        reasons << Reason{0, bonus, source, Text::tr("adds %1").with(bonus)};
}

Text DiceSide::rollOf(int dice)
{
    return dice == 1 ? Text::tr("Roll 1 die") : Text::tr("Roll %1 dice").with(dice);
}

// In a battle with no play around it, the sides are named after their parts already.
Text DiceSide::titleOf(const QString& name, bool attacks)
{
    if (name == (attacks ? Text::tr("Attacker") : Text::tr("Defender")).toString())
        return name;
    return (attacks ? Text::tr("%1 attacks") : Text::tr("%1 defends")).with(name);
}

} // namespace tableside
