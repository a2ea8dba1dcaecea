#pragma once

#include "rosters/roster.h"

#include <QThread>

namespace tableside::warhammer {

// Reads a BSData folder or zip on a thread of its own. What it has read is kept for as long as the program runs.
class CatalogueLoader : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~CatalogueLoader() override;

    // Null unless it has been read.
    static std::shared_ptr<const Catalogue> loaded(const QString& folder);

    // Lists the editions of what has been read from there.
    static QList<int> editionsAt(const QString& folder);

    bool isLoading() const { return m_thread != nullptr; }
    // Does nothing while another load is under way.
    void load(const QString& folder);
    void cancel();

signals:
    void progressed(int done, int total, const QString& file);
    // A list that has waited is about to be opened, so this is the time to save what is being typed.
    void aboutToFinish();
    // `failure` is empty if the folder was read.
    void finished(const QString& folder, const QString& failure);

private:
    std::unique_ptr<QThread> m_thread;
};

} // namespace tableside::warhammer
