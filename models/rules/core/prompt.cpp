#include "rules/core/prompt.h"

namespace tableside {
namespace {

QJsonArray textsJson(const Texts& texts)
{
    QJsonArray json;
    for (const Text& text : texts)
        json << text.toString();
    return json;
}

QJsonObject statementJson(const Statement& statement)
{
    QJsonArray rows;
    for (const Statement::Row& row : statement.rows)
        rows.append(textsJson(row.cells));
    return {{"headings", textsJson(statement.headings)}, {"rows", rows}};
}

} // namespace

QJsonObject Prompt::toJson(const Players& players) const
{
    QList<Choice> likelyFirst = choices;
    if (!likelyFirst.isEmpty() && likely != noneLikely)
        likelyFirst.move(likely, 0);
    QJsonArray choicesJson;
    for (const Choice& choice : std::as_const(likelyFirst)) {
        choicesJson << QJsonObject{
            {"label", choice.label.toString()}, {"result", choice.result.toString()}, {"entry", choice.entry}};
    }
    QJsonArray fieldsJson;
    for (const Field& field : fields)
        fieldsJson << field.toJson();

    QJsonObject json{{"id", id},
                     {"title", title.toString()},
                     {"text", text.toString()},
                     {"reminder", reminder.toString()},
                     {"notes", textsJson(notes)},
                     {"choices", choicesJson},
                     {"entry", entry},
                     {"fields", fieldsJson},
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

} // namespace tableside
