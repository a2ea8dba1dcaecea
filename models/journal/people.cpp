#include "journal/people.h"

#include "rules/core/players.h"
#include "rules/core/spelling.h"

namespace tableside {

void renamePlayer(Database& database, const QString& uuid, const QString& name)
{
    const QString checked = Players::read(Value(QJsonArray{name.simplified()}, "name"), 1, 1).name(0);
    database.transaction([&] {
        const QVariant namesake =
            database.value("SELECT name FROM players WHERE name_key = ? AND uuid != ? AND merged_into IS NULL",
                           {nameKey(checked), uuid});
        if (namesake.isValid())
            throw Refusal(
                Text::tr("There is a player called “%1” already. Merge the two instead.").with(namesake.toString()));
        database.run("UPDATE players SET name = ?, name_key = ? WHERE uuid = ?", {checked, nameKey(checked), uuid});
    });
}

Merge mergePlayers(Database& database, const QString& from, const QString& into)
{
    Merge merge{from};
    database.transaction([&] {
        if (database.value("SELECT count(*) FROM players WHERE uuid IN (?, ?) AND merged_into IS NULL", {from, into}) !=
            2)
            throw Refusal(Text::tr("Choose two different players."));
        if (database
                .value(
                    "SELECT play FROM sitters WHERE player IN (?, ?) GROUP BY play HAVING count(DISTINCT player) > 1",
                    {from, into})
                .isValid())
            throw Refusal(Text::tr("They have played against each other, so they cannot be merged."));
        for (const Database::Row& row : database.run(
                 "UPDATE players SET merged_into = ? WHERE ? IN (uuid, merged_into) RETURNING uuid", {into, from}))
            merge.moved << row[0].toString();
    });
    return merge;
}

void undoMerge(Database& database, const Merge& merge)
{
    database.transaction([&] {
        for (const QString& uuid : merge.moved)
            database.run("UPDATE players SET merged_into = nullif(?, uuid) WHERE uuid = ?", {merge.from, uuid});
    });
}

} // namespace tableside
