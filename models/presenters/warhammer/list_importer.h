#pragma once

#include "journal/journal.h"
#include "presenters/warhammer/army_shelf.h"
#include "presenters/warhammer/catalogue_loader.h"

namespace tableside::warhammer {

// Puts army lists on the shelf. The BSData folder is read only once a list has a unit that nothing else can fill.
class ListImporter : public QObject
{
    Q_OBJECT

public:
    ListImporter(Journal& journal, ArmyShelf& shelf);

    void openFile(const QByteArray& bytes, const QString& source);
    void importFile(const QString& path);
    // Remembered once it has been read.
    void useFolder(const QString& folder);
    Journal& journal() { return m_journal; }
    CatalogueLoader& loader() { return m_loader; }
    // Adds the lists that wait for the folder, filled as far as they can be now.
    void addWaitingLists();

signals:
    void loadingChanged();
    void informed(const QString& news);
    void refused(const QString& cause);

private:
    struct List {
        QByteArray bytes;
        QString source;
    };

    // A list that went on the shelf with gaps, and its army as it was then.
    struct Unfilled {
        List list;
        QString uuid;
        QJsonValue units;
    };

    void add(const List& list, bool canWait);
    void fillEarlierLists();
    void load(const QString& folder);
    void finishLoading(const QString& folder, const QString& failure);

    Journal& m_journal;
    ArmyShelf& m_shelf;
    QString m_folder;
    QList<List> m_waiting;
    QList<Unfilled> m_unfilled;
    CatalogueLoader m_loader;
};

} // namespace tableside::warhammer
