#include "app/rules_command.h"

#include "app/terminal.h"
#include "reference/rulebook.h"
#include "rules/core/lists.h"
#include "rules/games.h"
#include "rules/steam/map.h"

#include <QRegularExpression>

namespace tableside {

int rulesCommand(const Invocation& call)
{
    const Rulebook rulebook(Rulebook::usualPlay(gameNamed(Value(call.arguments[0], "GAME"))));
    const QString query = call.arguments.value(1);
    const QList<const Topic*> found = rulebook.search(query);
    if (call.wantsJson()) {
        printJson(jsonArray(found, [](const Topic* topic) {
            return QJsonObject{{"id", topic->id},
                               {"title", topic->title},
                               {"text", topic->text},
                               {"standing", QJsonArray::fromStringList(topic->standings)}};
        }));
        return 0;
    }
    static const QRegularExpression link(R"(!\[[^\]]*\]\([^)]*\)|\[([^\]]*)\]\([^)]*\)|\*\*|\\(.))");
    constexpr int mostInFull = 3;
    QStringList pages;
    for (const Topic* topic : query.isEmpty() ? found : found.mid(0, mostInFull)) {
        const Text foot = Text::join(Texts{Rulebook::standingOf(*topic)} + rulebook.settingsOf(*topic), "\n");
        pages << Text::join({topic->title.toUpper(), QString(topic->text).replace(link, "\\1\\2"), foot}, "\n\n")
                     .toString();
    }
    print(pages.isEmpty() ? Text::tr("No topic has those words.").toString() : pages.join("\n\n\n"));
    return 0;
}

int mapsCommand(const Invocation& call)
{
    QJsonArray maps;
    QList<QStringList> rows{
        mapped(Texts{Text::tr("Id"), Text::tr("Map"), Text::tr("Players"), Text::tr("In a line")}, &Text::toString)};
    for (const steam::Map& map : steam::builtInMaps()) {
        const int fewest = map.rounds.firstKey();
        const int most = map.rounds.lastKey();
        const QString tagline = Text::fromData(map.tagline).toString();
        maps << QJsonObject{{"id", map.id},
                            {"name", map.title().toString()},
                            {"players", QJsonArray{fewest, most}},
                            {"tagline", tagline}};
        rows << QStringList{map.id, map.title().toString(),
                            (fewest == most ? Text(most) : Text::tr("%1–%2").with(fewest, most)).toString(), tagline};
    }
    if (call.wantsJson())
        printJson(maps);
    else
        print(tabulate(rows));
    return 0;
}

} // namespace tableside
