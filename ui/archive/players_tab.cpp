#include "ui/archive/players_tab.h"

#include "journal/people.h"
#include "tables/roles.h"
#include "tables/statistics_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/length_limit.h"
#include "ui/common/tap_button.h"

#include <QComboBox>
#include <QLineEdit>

namespace tableside {

PlayersTab::PlayersTab(Journal& journal, NoticeBar* notice)
    : ArchivePanel(journal, notice)
    , m_people(new StatisticsModel(journal.database(), this))
    , m_rivals(new StatisticsModel(journal.database(), this))
    , m_list(pickList(m_people, tr("People")))
    , m_name(new QLineEdit)
    , m_other(dropDown(tr("Same person as")))
{
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumHeight(touchSize);
    limitLength(m_name, Players::longestName);
    m_other->setPlaceholderText(m_other->accessibleName());
    auto* rivals = new GridView(m_rivals, {});
    rivals->setAccessibleName(tr("Head to head"));
    rivals->setRowHeight(54);

    const auto renameNow = [this] { guarded([this] { rename(); }); };
    m_details = widgetOf(column(
        {row({{m_name, 3}, {TapButton::make({tr("Rename")}, this, renameNow), 1}}),
         row({{m_other, 3}, {TapButton::make({tr("Merge")}, this, [this] { guarded([this] { merge(); }); }), 1}}),
         new Label(tr("Head to head"), TextSize::Lead, true),
         {rivals, 1}}));
    setLayout(row({{m_list, 4}, {m_details, 5}}));
    layout()->setSpacing(2 * gap);
    connect(m_name, &QLineEdit::returnPressed, this, renameNow);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            guarded([&] { choose(index.siblingAtColumn(0)); });
    });
}

void PlayersTab::refresh()
{
    m_people->showPeople();
    m_details->setEnabled(m_people->rowCount() > 0);
    const QModelIndex first = m_people->index(0, 0);
    m_list->setCurrentIndex(m_people->match(first, IdRole, m_uuid, 1, Qt::MatchExactly).value(0, first));
}

void PlayersTab::choose(const QModelIndex& person)
{
    m_uuid = person.data(IdRole).toString();
    m_storedName = person.data().toString();
    m_name->setText(m_storedName);
    m_other->clear();
    for (int line = 0; line < m_people->rowCount(); ++line) {
        if (const QModelIndex other = m_people->index(line, 0); line != person.row())
            m_other->addItem(other.data().toString(), other.data(IdRole));
    }
    m_rivals->showTotals(StatisticsModel::By::Opponent, {}, m_uuid);
}

void PlayersTab::rename()
{
    renamePlayer(journal().database(), m_uuid, m_name->text());
    offerUndo(tr("%1 is now %2.").arg(m_storedName, m_name->text().simplified()),
              [this, uuid = m_uuid, name = m_storedName] { renamePlayer(journal().database(), uuid, name); });
}

void PlayersTab::merge()
{
    const QString into = m_other->currentData().toString();
    const Merge done = mergePlayers(journal().database(), m_uuid, into);
    m_uuid = into;
    offerUndo(tr("%1 is now %2.").arg(m_storedName, m_other->currentText()),
              [this, done] { undoMerge(journal().database(), done); });
}

} // namespace tableside
