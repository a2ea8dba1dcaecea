#pragma once

#include "journal/journal.h"

#include <QAbstractTableModel>

namespace tableside {

// The plays that pass a filter, fetched a page at a time. Each cell's IdRole is its play's id.
// It is not a QSqlQueryModel, whose half-read query would hold a snapshot and block this program's own writes.
class ArchiveModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int pageSize = 50;

    explicit ArchiveModel(Journal& journal, QObject* parent = nullptr);

    void showPlays(const PlayFilter& filter);
    const PlaySummary& playAt(int row) const { return m_plays[row]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_plays.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override { return !parent.isValid() && m_hasMore; }
    void fetchMore(const QModelIndex& parent) override;

signals:
    void failed(const QString& cause);

private:
    Journal& m_journal;
    PlayFilter m_filter;
    QList<PlaySummary> m_plays;
    bool m_hasMore = false;
};

} // namespace tableside
