#pragma once

#include "journal/export_size.h"
#include "journal/journal.h"
#include "rules/core/correction.h"

#include <QObject>

namespace tableside {

// A stored play that is being played, and the only way to change one. It checks the revision and the size, stamps the
// time, and stores the change together with what it taught the app. Every change is on the disk before `changed` tells
// anyone of it, and a change that is refused leaves the play as it was.
class OpenPlay : public QObject
{
    Q_OBJECT

public:
    OpenPlay(Journal& journal, const QString& uuid);

    const QString& uuid() const { return m_uuid; }
    const Play& play() const { return m_play; }
    const State& state() const { return m_play.state(); }
    int revision() const { return m_timeline.revision(); }
    Record record() const { return Record::of(m_play, m_uuid, m_otherKeys); }
    Journal& journal() const { return m_journal; }

    // `seen` is the revision that the writer was looking at. Without it, the entry goes after whatever is stored.
    void add(const QJsonObject& entry, std::optional<int> seen = {});
    void correct(const Correction& correction, int seen);
    void undo();
    void redo();
    // These say what undo and redo would do. They are empty if there is nothing to do.
    Text undoText() const;
    Text redoText() const;
    // Undo would take back the last entry, and not a correction.
    bool undoesLastEntry() const { return m_timeline.nextUndo() && m_timeline.nextUndo()->kind == Change::Kind::Add; }
    // These are the state's prompts, worked out once for all who look at the play.
    const QList<Prompt>& prompts() const;

    // Takes in what another window or the command line has written. Returns whether there was any.
    bool catchUp();

signals:
    // The entries from `position` on were added, changed or removed.
    void changed(int position);

private:
    OpenPlay(Journal& journal, const Record& opening);

    void requireRevision(int seen);
    void append(QJsonObject entry);
    void commitWithinLimits(const Change& change, const State& after);
    void commit(const Change& change, const State& after);
    void undoOrRedo(Change::Kind direction, const Change* target);

    Journal& m_journal;
    QString m_uuid;
    QJsonObject m_otherKeys;
    Timeline m_timeline;
    Play m_play;
    // These two are worked out at the first change, so a play that is only read does not pay for them.
    std::optional<ExportSize> m_exportSize;
    std::optional<QJsonObject> m_rememberedSetup;
    mutable QList<Prompt> m_prompts;
    mutable int m_promptsRevision = -1;
};

} // namespace tableside
