#include "tables/warhammer/prospects_model.h"

#include "rules/core/chance.h"

namespace tableside::warhammer {
namespace {

QStringList headingsFor(const QList<Squad>& squads)
{
    QStringList headings = Squad::titlesOf(squads);
    for (int index = 0; index < squads.size(); ++index)
        headings[index] = (QStringList{headings[index]} + squads[index].leaderNames()).join(" + ");
    return headings;
}

Cell prospectCell(const Prospect& prospect, const Squad& target, double mostPoints)
{
    Cell cell = numberCell(qRound(prospect.points));
    cell.subtitle = target.models() == 1 ? ProspectsModel::tr("%1 to kill").arg(percent(prospect.destroyed).toString())
                                         : ProspectsModel::tr("%1 slain").arg(decimal(prospect.modelsSlain).toString());
    cell.heat = prospect.points / mostPoints;
    return cell;
}

} // namespace

void ProspectsModel::showProspects(const QList<Squad>& attackers, const QList<Squad>& targets,
                                   const Prospects& prospects)
{
    double highest = 1;
    for (const auto& row : prospects) {
        for (const std::optional<Prospect>& prospect : row)
            highest = std::max(highest, prospect ? prospect->points : 0);
    }
    QList<Cells> rows;
    for (const auto& row : prospects) {
        Cells& cells = rows.emplace_back();
        for (const std::optional<Prospect>& prospect : row)
            cells << (prospect ? prospectCell(*prospect, targets[cells.size()], highest)
                               : numberCell(QStringLiteral("–")));
    }
    m_attackers = headingsFor(attackers);
    show(headingsFor(targets), rows);
    if (!rows.isEmpty())
        emit headerDataChanged(Qt::Vertical, 0, int(rows.size()) - 1);
}

QVariant ProspectsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Vertical && role == Qt::DisplayRole ? m_attackers.value(section)
                                                                  : GridModel::headerData(section, orientation, role);
}

} // namespace tableside::warhammer
