#include "tables/plays_csv.h"

#include "tables/plays_model.h"

namespace tableside {
namespace {

QString csvText(QString text)
{
    // A spreadsheet runs what starts with one of these, even in quotes.
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QByteArray playsCsv(Database& database)
{
    // The headings are for formulas and scripts, so they do not follow the language.
    QByteArray csv = "\xEF\xBB\xBF"
                     "play,date,game,variant,finished,round,seat,player,faction,score,won\r\n";
    for (const Database::Row& row :
         database.run("SELECT uuid, created, game, variant, finished, round, seat + 1, name, faction, score, won "
                      "FROM plays CROSS JOIN sitters ON play = id WHERE NOT deleted ORDER BY id, seat")) {
        const QStringList cells{
            row[0].toString(),
            row[1].toDateTime().toLocalTime().toString("yyyy-MM-dd HH:mm"),
            csvText(gameName(row[2].toString() == u"other" ? "other/" + row[3].toString() : row[2].toString())),
            csvText(row[3].toString()),
            row[4].toString(),
            row[5].toString(),
            row[6].toString(),
            csvText(row[7].toString()),
            csvText(row[8].toString()),
            row[9].isNull() ? QString() : row[9].toString(),
            row[10].toString()};
        csv += cells.join(u',').toUtf8() + "\r\n";
    }
    return csv;
}

} // namespace tableside
