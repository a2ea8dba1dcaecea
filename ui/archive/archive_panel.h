#pragma once

#include "journal/journal.h"

#include <QAbstractItemModel>
#include <QFileDialog>

#include <functional>

class QComboBox;

namespace tableside {

class GridView;
class NoticeBar;

// A part of the history screen. All of them speak through the one notice bar.
class ArchivePanel : public QWidget
{
    Q_OBJECT

public:
    ArchivePanel(Journal& journal, NoticeBar* notice);

    // Reads the journal again.
    virtual void refresh() {}
    void reload();

protected:
    Journal& journal() const { return m_journal; }
    NoticeBar* notice() const { return m_notice; }
    // Shows a refusal in the notice bar.
    void guarded(const std::function<void()>& work);
    void offerUndo(const QString& done, const std::function<void()>& undo);
    using PathUser = std::function<void(const QString&)>;
    // With no `name` to suggest, it asks for a file to read.
    void askForPath(const QString& name, const PathUser& use);
    void saveAs(const QString& name, const PathUser& write, const QString& caveat = {});

    static QComboBox* dropDown(const QString& name, const QStringList& lines = {});
    // Each item's data is a game's id, or is empty for all games.
    static QComboBox* gameDropDown();
    // A table in which a tap picks a row.
    static GridView* pickList(QAbstractItemModel* model, const QString& name, int wide = 0);

signals:
    void journalChanged();

private:
    Journal& m_journal;
    NoticeBar* m_notice;
};

} // namespace tableside
