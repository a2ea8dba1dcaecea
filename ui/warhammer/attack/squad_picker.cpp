#include "ui/warhammer/attack/squad_picker.h"

#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QJsonArray>

namespace tableside::warhammer {
namespace {

int woundsLostBy(const Squad& squad)
{
    return squad.startingWounds() - squad.woundsLeft();
}

QString strengthOf(const Squad& squad)
{
    if (woundsLostBy(squad) == 0)
        return SquadPicker::tr("Full strength");
    return squad.models() == 0 ? SquadPicker::tr("Destroyed")
                               : SquadPicker::tr("Models %1, wounds %2").arg(squad.models()).arg(squad.woundsLeft());
}

} // namespace

SquadPicker::SquadPicker(const QString& side)
    : m_armyBox(new QComboBox)
    , m_model(new GridModel(this))
    , m_view(new GridView(m_model, {}))
    , m_strengthBox(new QComboBox)
    , m_leaderBox(new QComboBox)
{
    m_view->setAccessibleName(side);
    m_view->horizontalHeader()->hide();
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_armyBox->setAccessibleName(tr("%1: army").arg(side));
    m_strengthBox->setAccessibleName(tr("%1: strength").arg(side));
    m_leaderBox->setAccessibleName(tr("%1: leader").arg(side));
    for (QWidget* part : std::initializer_list<QWidget*>{m_armyBox, m_strengthBox, m_leaderBox, m_view})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
    Label* heading = Label::heading(side);
    heading->setColour(theme().accent);
    setLayout(column({heading, m_armyBox, {m_view, 1}, m_leaderBox, m_strengthBox}));
    layout()->setSpacing(gap / 2);

    connect(m_armyBox, &QComboBox::activated, this, [this] {
        showArmy();
        emit armyChanged();
    });
    connect(m_view, &GridView::chosen, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_strengthBox, &QComboBox::activated, this, [this](int woundsLost) {
        Squad hurt = freshAt(m_choice.row);
        hurt.takeWounds(woundsLost);
        keep(hurt);
    });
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
        remakeHurt(m_choice.row);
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
    for (const int row : m_choice.hurt.keys())
        remakeHurt(row);
    showSquads();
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
        const QString whole = leaders.isEmpty() ? size : tr("with %1").arg(leaders.join(", "));
        rows << Cells{{titles[row], woundsLostBy(squad) > 0 ? strengthOf(squad) : whole}};
        const Unit& unit = squad.unit(squad.units().front());
        if (row != m_choice.row && leaders.isEmpty() && (unit.ability("Leader") || unit.hasKeyword("Character")))
            m_leaderBox->addItem(tr("Led by %1").arg(titles[row]), row);
    }
    m_model->show({QString()}, rows);
    m_view->selectRow(m_choice.row);
    m_leaderBox->setCurrentIndex(std::max(0, m_leaderBox->findData(m_choice.leaders.value(m_choice.row, -1))));
    m_leaderBox->setVisible(m_leaderBox->count() > 1);
    showStrengths();
}

// A line for each wound lost, taken in the order in which attacks reach the models.
void SquadPicker::showStrengths()
{
    constexpr int mostLines = 2000;
    m_strengthBox->clear();
    const std::optional<Squad> chosen = squad();
    m_strengthBox->setEnabled(chosen && chosen->startingWounds() <= mostLines);
    if (!m_strengthBox->isEnabled())
        return;
    Squad hurt = freshAt(m_choice.row);
    QStringList lines;
    for (int lost = 0; lost <= chosen->startingWounds(); ++lost, hurt.takeWounds(1))
        lines << strengthOf(lost == woundsLostBy(*chosen) ? *chosen : hurt);
    m_strengthBox->addItems(lines);
    m_strengthBox->setCurrentIndex(woundsLostBy(*chosen));
}

void SquadPicker::keep(const Squad& hurt)
{
    m_choice.hurt[m_choice.row] = hurt;
    showSquads();
    emit strengthChanged();
}

// After its list or its leader has changed.
void SquadPicker::remakeHurt(int row)
{
    const int lost = woundsLostBy(m_choice.hurt.take(row));
    if (lost > 0)
        (m_choice.hurt[row] = freshAt(row)).takeWounds(lost);
}

QJsonObject SquadPicker::draft() const
{
    QJsonArray squads;
    for (int row = 0; row < m_squads.size(); ++row)
        squads.append(QJsonArray{m_choice.leaders.value(row, -1), woundsLostBy(m_choice.hurt.value(row))});
    return {{"army", m_choice.uuid}, {"row", m_choice.row}, {"squads", squads}};
}

void SquadPicker::restore(const QJsonObject& draft)
{
    const QJsonArray squads = draft["squads"].toArray();
    if (draft["army"] != m_choice.uuid || squads.size() != m_squads.size() || squads.isEmpty())
        return;
    m_choice.row = std::clamp(draft["row"].toInt(), 0, int(squads.size()) - 1);
    for (int row = 0; row < squads.size(); ++row) {
        if (const int leader = squads[row][0].toInt(-1); leader >= 0 && leader < squads.size())
            m_choice.leaders[row] = leader;
        if (const int lost = squads[row][1].toInt(); lost > 0)
            (m_choice.hurt[row] = freshAt(row)).takeWounds(lost);
    }
    showSquads();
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
    return m_choice.hurt.contains(row) ? m_choice.hurt[row] : freshAt(row);
}

Squad SquadPicker::freshAt(int row) const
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
