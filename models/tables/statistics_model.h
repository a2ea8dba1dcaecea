#pragma once

#include "journal/database.h"

#include <QSqlQueryModel>

namespace tableside {

// Totals over the plays that are not deleted. A row's IdRole is its player's id, where it has one.
class StatisticsModel : public QSqlQueryModel
{
    Q_OBJECT

public:
    enum class By { Player, Game, Variant, Faction, Opponent };
    enum Column { Name, Plays, Wins, Best, Mean, Losses = Best };

    explicit StatisticsModel(Database& database, QObject* parent = nullptr);

    // Finished plays, most played first. An empty `game` or `player` means all. Scores of different games do not
    // compare, so each game has rows of its own. By::Opponent needs a player, whose wins and losses it counts.
    void showTotals(By by, const QString& game = {}, const QString& player = {});
    // Shows everyone by name, with their plays, finished or not, and their wins.
    void showPeople();

    int numberAt(int row, Column column) const { return stored(row, column).toInt(); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void ask(const QString& sql, const QVariantList& values, const QStringList& headings);
    QVariant stored(int row, int column) const;

    Database& m_database;
    By m_by = By::Player;
    QStringList m_headings;
};

} // namespace tableside
