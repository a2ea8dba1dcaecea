#include "files/input.h"
#include "rosters/archive.h"
#include "rosters/catalogue.h"
#include "rosters/document.h"
#include "rosters/roster.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace tableside::warhammer {
namespace {

constexpr int mostCatalogues = 1000;

QStringList cataloguePatterns()
{
    return {"*.cat", "*.gst", "*.catz", "*.gstz", "*.json"};
}

// The catalogues are at the top of the archive or in a folder there. Hidden folders hold a repository's tools.
QList<FileSource> sourcesInArchive(const QByteArray& bytes)
{
    QList<FileSource> sources = filesInArchive(bytes, [](const QStringList& steps) {
        return steps.size() <= 2 && !steps.front().startsWith(u'.') && !steps.back().startsWith(u'.') &&
               cataloguePatterns().contains("*." + steps.back().section(u'.', -1), Qt::CaseInsensitive);
    });
    if (sources.isEmpty())
        throw Refusal(Text::tr("It has no catalogues (.cat, .gst or .json) in it."));
    return sources;
}

CatalogueIndex indexOfSources(const QList<FileSource>& sources, bool isArchive, const CatalogueProgress& progress)
{
    if (sources.size() > mostCatalogues)
        throw Refusal(Text::tr("It has more than the limit of %1 catalogues.").with(mostCatalogues));
    CatalogueIndexer indexer;
    Texts warnings;
    for (int done = 0; done < sources.size(); ++done) {
        const FileSource& source = sources[done];
        if (progress && !progress(done, int(sources.size()), source.name))
            throw Refusal(Text::tr("Reading the catalogues was stopped."));
        // A fault in an archive refuses all of it, so that a bad download never replaces a good one.
        const QByteArray archived = isArchive ? source.read() : QByteArray();
        try {
            // A zip inside a zip would unpack past the limit unseen, so it is left to fail as text.
            indexer.add(parseDocument(decodeText(isArchive ? archived : unzipped(source.read()))));
        } catch (const Refusal& refusal) {
            warnings << refusal.within(source.name).cause();
        }
    }
    CatalogueIndex index = indexer.finish();
    if (index.files.isEmpty())
        throw Refusal(warnings.front());
    index.warnings = warnings + index.warnings;
    return index;
}

CatalogueIndex indexOfFolder(const QFileInfoList& files, const CatalogueProgress& progress)
{
    const auto sourceOf = [](const QFileInfo& file) {
        return FileSource{file.fileName(), [file] { return readFile(file.filePath()); }};
    };
    return indexOfSources(mapped(files, sourceOf), false, progress);
}

QByteArray stampOf(const QFileInfoList& files)
{
    QStringList parts;
    for (const QFileInfo& file : files)
        parts << file.fileName() << QString::number(file.size())
              << QString::number(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch())
              << QString::number(file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch());
    return parts.join(u'/').toUtf8();
}

} // namespace

QString catalogueCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/catalogues";
}

std::shared_ptr<const Catalogue> loadCatalogue(const QString& path, const QString& cacheFolder,
                                               const CatalogueProgress& progress)
{
    const QFileInfo place(path);
    const QFileInfoList files =
        place.isFile() ? QFileInfoList{place} : QDir(path).entryInfoList(cataloguePatterns(), QDir::Files, QDir::Name);
    if (path.isEmpty() || files.isEmpty())
        throw Refusal(Text::tr("%1 is not a folder with catalogues (.cat, .gst or .json) in it.").with(path));

    const QByteArray stamp = stampOf(files);
    const QByteArray name = QCryptographicHash::hash(place.canonicalFilePath().toUtf8(), QCryptographicHash::Sha1);
    const QString cache = QDir(cacheFolder).filePath("catalogue-" + name.toHex() + ".index");
    std::optional<CatalogueIndex> index = cacheFolder.isEmpty() ? std::nullopt : readCachedIndex(cache, stamp);
    if (!index) {
        const auto readArchive = [&](const QByteArray& bytes) {
            return indexOfSources(sourcesInArchive(bytes), true, progress);
        };
        index = place.isFile() ? fromFile(path, readArchive) : indexOfFolder(files, progress);
        if (!cacheFolder.isEmpty())
            writeCachedIndex(cache, stamp, *index);
    }
    return std::make_shared<const Catalogue>(std::move(*index));
}

} // namespace tableside::warhammer
