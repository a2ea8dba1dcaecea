#include "tables/statistics_model.h"

#include "tables/archive_model.h"
#include "tables/plays_model.h"

#include <QLocale>
#include <QSqlError>

namespace tableside {
namespace {

// Every query has these columns after the five that can be shown.
constexpr int hiddenGameColumn = 5;
constexpr int hiddenIdColumn = 6;
// Each title of another game counts as a game of its own, named as gameName() takes it.
constexpr QLatin1String gameOrTitle("iif(game = 'other', 'other/' || variant, game)");

} // namespace

StatisticsModel::StatisticsModel(Database& database, QObject* parent)
    : QSqlQueryModel(parent)
    , m_database(database)
{
}

void StatisticsModel::showTotals(By by, const QString& game, const QString& player)
{
    m_by = by;
    if (by == By::Opponent) {
        return ask(
            QString(R"(SELECT other.name, count(*), sum(own.won AND NOT other.won), sum(other.won AND NOT own.won),
                             NULL, %1, other.player
                      FROM plays CROSS JOIN sitters AS own ON own.play = id
                      CROSS JOIN sitters AS other ON other.play = id AND other.player != own.player
                      WHERE finished AND NOT deleted AND (? OR game = ?) AND own.player = ?
                      GROUP BY other.player, 6 ORDER BY 2 DESC, 3 DESC, 1)")
                .arg(gameOrTitle),
            {game.isEmpty(), game, player}, {tr("Opponent"), tr("Plays"), tr("Wins"), tr("Losses")});
    }
    // Only these fixed column names go into the text; what the user chose is bound.
    const QString name = std::array{"name", "game", "variant", "faction"}[size_t(by)];
    const QString key = by == By::Player ? "player" : name;
    // Wins by game or by map mean nothing when all players are counted together.
    const bool hasWins = !player.isEmpty() || by == By::Player || by == By::Faction;
    ask(QString(R"(SELECT %1, count(DISTINCT id), %3,
                          iif(max(iif(game = 'other', json_extract(setup, '$.lowWins'), 0)), min(score), max(score)),
                          avg(score), %4, %2
                   FROM plays CROSS JOIN sitters ON play = id
                   WHERE finished AND NOT deleted AND %1 != '' AND ('%1' != 'variant' OR game != 'other')
                         AND (? OR game = ?) AND (? OR player = ?)
                   GROUP BY %2, 6 ORDER BY 2 DESC, 3 DESC, 1)")
            .arg(name, key, hasWins ? "sum(won)" : "NULL", gameOrTitle),
        {game.isEmpty(), game, player.isEmpty(), player},
        {std::array{tr("Player"), tr("Game"), tr("Map or mission"), tr("Faction")}[size_t(by)], tr("Plays"), tr("Wins"),
         tr("Best"), tr("Mean")});
}

void StatisticsModel::showPeople()
{
    m_by = By::Player;
    ask(R"(SELECT name, coalesce(played, 0), coalesce(wins, 0), NULL, NULL, NULL, uuid FROM players LEFT JOIN (
               SELECT player, count(*) AS played, sum(won) AS wins FROM plays CROSS JOIN sitters ON play = id
               WHERE NOT deleted GROUP BY player) ON player = uuid
           WHERE merged_into IS NULL ORDER BY name_key)",
        {}, {tr("Player"), tr("Plays"), tr("Wins")});
}

void StatisticsModel::ask(const QString& sql, const QVariantList& values, const QStringList& headings)
{
    QSqlQuery query(m_database.connection());
    query.prepare(sql);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throw Refusal(Text::tr("The statistics cannot be read: %1").with(query.lastError().text()),
                      Refusal::Kind::Storage);
    beginResetModel();
    m_headings = headings;
    setQuery(std::move(query));
    // All rows are fetched at once, because a half-read query would hold a snapshot of the database.
    while (canFetchMore())
        fetchMore();
    endResetModel();
}

QVariant StatisticsModel::stored(int row, int column) const
{
    return QSqlQueryModel::data(createIndex(row, column), Qt::DisplayRole);
}

QVariant StatisticsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QVariant value = stored(index.row(), index.column());
    Cell cell{.text = value.toString(), .isNumber = index.column() != Name, .id = stored(index.row(), hiddenIdColumn)};
    const QString game = stored(index.row(), hiddenGameColumn).toString();
    if (value.isNull())
        cell.text = "–";
    else if (index.column() == Mean)
        cell.text = QLocale().toString(value.toDouble(), 'f', 1);
    else if (index.column() == Name && m_by == By::Game)
        cell.text = gameName(game);
    else if (index.column() == Name && m_by == By::Variant)
        cell.text = variantName(game, cell.text);
    if (index.column() == Name && m_by != By::Game && !game.isEmpty())
        cell.subtitle = gameName(game);
    return cell.data(role);
}

QVariant StatisticsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headings.value(section)) : QVariant();
}

} // namespace tableside
