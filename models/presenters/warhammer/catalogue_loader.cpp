#include "presenters/warhammer/catalogue_loader.h"
#include "rosters/catalogue.h"

namespace tableside::warhammer {
namespace {

struct CatalogueOutcome {
    QString folder;
    std::shared_ptr<const Catalogue> catalogue;
    Text failure;
};

// Touched only on the GUI thread. It outlives the screen, which is made anew for each visit.
QHash<QString, std::shared_ptr<const Catalogue>>& keptCatalogues()
{
    static QHash<QString, std::shared_ptr<const Catalogue>> kept;
    return kept;
}

} // namespace

CatalogueLoader::~CatalogueLoader()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

std::shared_ptr<const Catalogue> CatalogueLoader::loaded(const QString& folder)
{
    return keptCatalogues().value(folder);
}

QList<int> CatalogueLoader::editionsAt(const QString& folder)
{
    const auto editionOf = [](const auto& file) { return file.edition.toInt(); };
    const QList<int> ofFiles = mapped(loaded(folder)->index().files, editionOf);
    return filtered(QList{10, 11}, [&](int edition) { return ofFiles.contains(edition); });
}

void CatalogueLoader::load(const QString& folder)
{
    if (isLoading())
        return;
    const QString cache = catalogueCacheFolder();
    const auto outcome = std::make_shared<CatalogueOutcome>(CatalogueOutcome{folder});
    m_thread.reset(QThread::create([this, outcome, cache] {
        try {
            outcome->catalogue =
                loadCatalogue(outcome->folder, cache, [this](int done, int total, const QString& file) {
                    emit progressed(done, total, file);
                    return !QThread::currentThread()->isInterruptionRequested();
                });
        } catch (const Refusal& refusal) {
            outcome->failure = refusal.cause();
        }
    }));
    connect(m_thread.get(), &QThread::finished, this, [this, outcome] {
        m_thread->wait();
        m_thread.reset();
        if (outcome->catalogue)
            keptCatalogues()[outcome->folder] = outcome->catalogue;
        emit aboutToFinish();
        emit finished(outcome->folder, outcome->failure.toString());
    });
    m_thread->start();
}

void CatalogueLoader::cancel()
{
    if (m_thread)
        m_thread->requestInterruption();
}

} // namespace tableside::warhammer
