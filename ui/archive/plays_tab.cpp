#include "ui/archive/plays_tab.h"

#include "tables/archive_model.h"
#include "ui/archive/replay_panel.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace tableside {

PlaysTab::PlaysTab(Journal& journal, NoticeBar* notice)
    : ArchivePanel(journal, notice)
    , m_plays(new ArchiveModel(journal, this))
    , m_search(new QLineEdit)
    , m_game(gameDropDown())
    , m_status(dropDown(tr("Status"), {tr("All plays"), tr("Finished"), tr("Under way"), tr("Deleted")}))
    , m_list(pickList(m_plays, tr("Past plays"), 1))
    , m_replay(new ReplayPanel(journal, notice))
    , m_none(Label::quiet(tr("No plays found."), TextSize::Lead))
{
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search by player, map or faction"));
    m_search->setMinimumHeight(touchSize);
    m_list->horizontalHeader()->hide();
    m_none->setAlignment(Qt::AlignCenter);
    setLayout(column({stacking({{widgetOf(column({m_search, row({{m_game, 1}, {m_status, 1}}), {m_list, 1}})), 4},
                                {m_replay, 5},
                                {m_none, 5}})}));

    connect(m_search, &QLineEdit::textChanged, this, &ArchivePanel::reload);
    for (QComboBox* box : {m_game, m_status})
        connect(box, &QComboBox::currentIndexChanged, this, &ArchivePanel::reload);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            guarded([&] {
                m_replay->showPlay(m_plays->playAt(index.row()), filter().status == PlayFilter::Status::Deleted);
            });
    });
    connect(m_plays, &ArchiveModel::failed, notice, [notice](const QString& cause) { notice->warn(cause); });
    connect(m_replay, &ReplayPanel::playWanted, this, &PlaysTab::playWanted);
    connect(m_replay, &ArchivePanel::journalChanged, this, &ArchivePanel::journalChanged);
}

PlayFilter PlaysTab::filter() const
{
    return {m_search->text(), m_game->currentData().toString(), PlayFilter::Status(m_status->currentIndex())};
}

void PlaysTab::refresh()
{
    // Deleting a play leaves the next one chosen, not the newest.
    const int chosen = filter() == m_shown ? std::max(0, m_list->currentIndex().row()) : 0;
    m_plays->showPlays(m_shown = filter());
    const bool hasPlays = m_plays->rowCount() > 0;
    m_none->setVisible(!hasPlays);
    m_replay->setVisible(hasPlays);
    m_list->setCurrentIndex(m_plays->index(std::min(chosen, m_plays->rowCount() - 1), 0));
}

} // namespace tableside
