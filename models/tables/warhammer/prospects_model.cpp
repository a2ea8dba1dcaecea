#include "tables/warhammer/prospects_model.h"

#include "rules/core/chance.h"

namespace tableside::warhammer {

void ProspectsModel::showProspects(const QList<Squad>& attackers, const QList<Squad>& targets,
                                   const Prospects& prospects)
{
    double highest = 1;
    for (const auto& row : prospects) {
        for (const std::optional<Prospect>& prospect : row)
            highest = std::max(highest, prospect ? prospect->points : 0);
    }
    QStringList headings{tr("Attacker")};
    for (const Squad& target : targets)
        headings << target.name();
    QList<Cells> rows;
    for (const Squad& attacker : attackers) {
        Cells cells{{attacker.name()}};
        for (const std::optional<Prospect>& prospect : prospects[rows.size()]) {
            Cell& cell =
                cells.emplace_back(numberCell(prospect ? Text(qRound(prospect->points)) : Text(QStringLiteral("–"))));
            cell.subtitle = prospect ? tr("%1 slain").arg(decimal(prospect->modelsSlain).toString()) : QString();
            cell.heat = prospect ? prospect->points / highest : 0;
        }
        rows << cells;
    }
    show(headings, rows);
}

} // namespace tableside::warhammer
