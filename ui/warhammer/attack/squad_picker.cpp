#include "ui/warhammer/attack/squad_picker.h"

#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QComboBox>
#include <QGuiApplication>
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
    // A finger that slides moves the highlight without a click.
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && m_view->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton)
            choose(index.row());
    });
    connect(m_leaderBox, &QComboBox::activated, this, [this] {
        if (const QVariant leader = m_leaderBox->currentData(); leader.isValid())
            m_choice.leaders[m_choice.row] = leader.toInt();
        else
            m_choice.leaders.remove(m_choice.row);
        showSquads();
        emit squadChanged();
    });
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

void SquadPicker::swapWith(SquadPicker& other)
{
    std::swap(m_choice, other.m_choice);
    for (SquadPicker* side : {this, &other}) {
        side->m_armyBox->setCurrentIndex(side->m_armyBox->findData(side->m_choice.uuid));
        side->showArmy();
    }
}

const SavedArmy& SquadPicker::army() const
{
    return m_armies[m_armyBox->currentIndex()];
}

void SquadPicker::showArmy()
{
    m_army = std::make_shared<Army>(army().army);
    m_squads = Squad::allOf(m_army);
    if (m_choice.uuid != army().uuid || m_choice.squads != m_squads.size())
        m_choice = {army().uuid, m_squads.size()};
    showSquads();
}

void SquadPicker::showSquads()
{
    const QStringList titles = Squad::titlesOf(m_squads);
    QList<Cells> rows;
    m_leaderBox->clear();
    m_leaderBox->addItem(tr("No added leader"));
    for (int row = 0; row < m_squads.size(); ++row) {
        const Squad squad = squadAt(row);
        const QString size = (squad.points() == 0 ? tr("%n model(s)", "", squad.models())
                                                  : tr("%n model(s) · %1 pts", "", squad.models()).arg(squad.points()));
        const QStringList leaders = squad.leaderNames();
        rows << Cells{{titles[row], leaders.isEmpty() ? size : tr("with %1").arg(leaders.join(", "))}};
        const Unit& unit = squad.unit(squad.units().front());
        if (row != m_choice.row && leaders.isEmpty() && (unit.ability("Leader") || unit.hasKeyword("Character")))
            m_leaderBox->addItem(tr("Led by %1").arg(titles[row]), row);
    }
    m_model->show({QString()}, rows);
    m_view->selectRow(m_choice.row);
    m_leaderBox->setCurrentIndex(std::max(0, m_leaderBox->findData(m_choice.leaders.value(m_choice.row, -1))));
    m_leaderBox->setVisible(m_leaderBox->count() > 1);
}

void SquadPicker::choose(int row)
{
    if (std::exchange(m_choice.row, row) == row)
        return;
    showSquads();
    emit squadChanged();
}

Squad SquadPicker::squadAt(int row) const
{
    return m_choice.leaders.contains(row) ? m_squads[row].joinedBy(m_squads[m_choice.leaders[row]]) : m_squads[row];
}

QList<Squad> SquadPicker::squads() const
{
    QList<Squad> all;
    for (int row = 0; row < m_squads.size(); ++row)
        all << squadAt(row);
    return all;
}

std::optional<Squad> SquadPicker::squad() const
{
    return m_squads.isEmpty() ? std::nullopt : std::optional(squadAt(m_choice.row));
}

} // namespace tableside::warhammer
