#include "ui/warhammer/attack/squad_picker.h"

#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QComboBox>
#include <QHeaderView>

namespace tableside::warhammer {

SquadPicker::SquadPicker(const QString& side)
    : m_armyBox(new QComboBox)
    , m_model(new GridModel(this))
    , m_view(new GridView(m_model, {}))
    , m_leaderBox(new QComboBox)
{
    m_view->setAccessibleName(side);
    m_view->horizontalHeader()->hide();
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_armyBox->setAccessibleName(tr("%1: army").arg(side));
    m_leaderBox->setAccessibleName(tr("%1: leader").arg(side));
    for (QWidget* part : std::initializer_list<QWidget*>{m_armyBox, m_leaderBox, m_view})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
    setLayout(column({new Label(side, TextSize::Large, true), m_armyBox, {m_view, 1}, m_leaderBox}));
    layout()->setSpacing(gap / 2);

    connect(m_armyBox, &QComboBox::activated, this, [this] {
        showArmy();
        emit armyChanged();
    });
    connect(m_view, &GridView::chosen, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_leaderBox, &QComboBox::activated, this, &SquadPicker::squadChanged);
}

void SquadPicker::offer(const QList<SavedArmy>& armies, const QString& chosenUuid, int otherwise)
{
    m_armies = armies;
    m_armyBox->clear();
    for (const SavedArmy& saved : armies)
        m_armyBox->addItem(saved.army.name, saved.uuid);
    const int chosen = m_armyBox->findData(chosenUuid);
    m_armyBox->setCurrentIndex(chosen >= 0 ? chosen : std::min(otherwise, m_armyBox->count() - 1));
    showArmy();
}

const SavedArmy& SquadPicker::army() const
{
    return m_armies[m_armyBox->currentIndex()];
}

void SquadPicker::showArmy()
{
    m_army = std::make_shared<Army>(army().army);
    m_squads = Squad::allOf(m_army);
    QList<Cells> rows;
    m_leaderBox->clear();
    m_leaderBox->addItem(tr("No added leader"));
    for (const Squad& squad : std::as_const(m_squads)) {
        const QString size = (squad.points() == 0 ? tr("%n model(s)", "", squad.models())
                                                  : tr("%n model(s) · %1 pts", "", squad.models()).arg(squad.points()));
        const Unit& unit = squad.unit(squad.units().front());
        rows << Cells{
            {unit.name, squad.units().size() > 1 ? tr("with %1").arg(squad.unit(squad.units().back()).name) : size}};
        if (squad.units().size() == 1 && (unit.ability("Leader") || unit.hasKeyword("Character")))
            m_leaderBox->addItem(tr("Led by %1").arg(unit.name), squad.units().front());
    }
    m_model->show({QString()}, rows);
    m_view->selectRow(0);
    m_leaderBox->setVisible(m_leaderBox->count() > 1);
}

void SquadPicker::choose(int row)
{
    m_view->selectRow(row);
    m_leaderBox->setCurrentIndex(0);
    emit squadChanged();
}

std::optional<Squad> SquadPicker::squad() const
{
    const int row = m_view->currentIndex().row();
    if (row < 0 || row >= m_squads.size())
        return std::nullopt;
    const QVariant leader = m_leaderBox->currentData();
    const QList<int>& units = m_squads[row].units();
    return leader.isValid() && !units.contains(leader.toInt()) ? Squad(m_army, units + QList{leader.toInt()})
                                                               : m_squads[row];
}

} // namespace tableside::warhammer
