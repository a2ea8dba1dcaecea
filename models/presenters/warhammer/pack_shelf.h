#pragma once

#include "journal/journal.h"
#include "rules/warhammer/missions/pack.h"

namespace tableside::warhammer {

// The saved mission packs, as a setup takes them. A new database has the sample.
QJsonArray storedPacks(Journal& journal);
// The stratagems that the data set gives an army's detachments, as an army in a setup takes them.
QJsonArray provisionalStratagems(Journal& journal, const QString& detachments);

// Makes and edits mission packs. Every change is saved as it is made, and can be undone.
class PackShelf
{
public:
    explicit PackShelf(Journal& journal);

    // "pack", "card" and "award" take a place. "edit-pack", "edit-card" and "edit-award" take the fields' values.
    // "new-pack", "new-primary", "new-secondary", "new-award", "copy-card", "delete-pack", "delete-card",
    // "delete-award" and "undo" take nothing. It may refuse, and then nothing has changed.
    void act(const QString& id, const QJsonValue& value = {});
    // Takes a pack's file, or the folder or zip of the data set.
    void open(const QString& path);

    const QList<MissionPack>& packs() const { return m_now.packs; }
    const MissionPack* pack() const;
    const MissionCard* card() const;
    const Award* award() const;
    int packPlace() const { return m_now.pack; }
    int cardPlace() const { return m_now.card; }
    int awardPlace() const { return m_now.award; }
    bool canUndo() const { return !m_before.isEmpty(); }

private:
    struct Shelf {
        QList<MissionPack> packs;
        int pack = 0;
        int card = 0;
        int award = 0;
    };

    static void changeCard(Shelf& shelf, const QString& id, const QJsonObject& values);
    void store(Shelf shelf);

    Journal& m_journal;
    Shelf m_now;
    QList<Shelf> m_before;
    QString m_typedIn;
};

} // namespace tableside::warhammer
