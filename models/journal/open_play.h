#pragma once

#include "journal/journal.h"
#include "rules/core/correction.h"

#include <QObject>

namespace tableside {

// A stored play that is being played. Every change is on the disk before `changed` tells anyone of it, and a change
// that is refused leaves the play as it was.
class OpenPlay : public QObject
{
    Q_OBJECT

public:
    OpenPlay(Journal& journal, const QString& uuid);

    const QString& uuid() const { return m_uuid; }
    const Play& play() const { return m_play; }
    const State& state() const { return m_play.state(); }
    int revision() const { return m_timeline.revision(); }
    Record record() const { return Record::of(m_play, m_uuid); }
    Journal& journal() const { return m_journal; }

    // `seen` is the revision that the writer was looking at.
    void add(QJsonObject entry, std::optional<int> seen = {});
    void correct(const Correction& correction, int seen);
    void undo();
    void redo();
    // What they would take back or bring back; empty if nothing.
    Text undoText() const;
    Text redoText() const;

    // Takes in what another window or the command line has written. Returns whether there was any.
    bool catchUp();

signals:
    // The entries from `position` on are new, other or gone.
    void changed(int position);

private:
    void commit(const Change& change, const State& after);
    void travel(Change::Kind direction, const Change* target);

    Journal& m_journal;
    QString m_uuid;
    Timeline m_timeline;
    Play m_play;
};

} // namespace tableside
