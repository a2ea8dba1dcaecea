#include "tables/archive_model.h"

#include "tables/plays_model.h"

#include <QCoreApplication>
#include <QLocale>

namespace tableside {

ArchiveModel::ArchiveModel(Journal& journal, QObject* parent)
    : QAbstractTableModel(parent)
    , m_journal(journal)
{
}

void ArchiveModel::showPlays(const PlayFilter& filter)
{
    const QList<PlaySummary> page = m_journal.search(filter, {}, pageSize);
    m_hasMore = false;
    beginResetModel();
    m_filter = filter;
    m_plays = page;
    endResetModel();
    m_hasMore = page.size() == pageSize;
}

void ArchiveModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    // Fetching is switched off meanwhile, because a view may ask for more while these rows are inserted.
    m_hasMore = false;
    try {
        const QList<PlaySummary> page = m_journal.search(m_filter, m_plays.back().uuid, pageSize);
        if (page.isEmpty())
            return;
        beginInsertRows({}, int(m_plays.size()), int(m_plays.size() + page.size()) - 1);
        m_plays += page;
        endInsertRows();
        m_hasMore = page.size() == pageSize;
    } catch (const Refusal& refusal) {
        emit failed(refusal.cause().toString());
    }
}

QVariant ArchiveModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PlaySummary& play = m_plays[index.row()];
    if (index.column() == 1)
        return Cell{.text = progressOf(play), .subtitle = play.players.join(", "), .id = play.uuid}.data(role);
    const QString day = QLocale().toString(play.created.toLocalTime().date(), QLocale::ShortFormat);
    const Text about = Text::join({day, variantName(play.game, play.variant)}, " · ");
    return Cell{.text = gameName(play.game), .subtitle = about.toString(), .id = play.uuid}.data(role);
}

} // namespace tableside
