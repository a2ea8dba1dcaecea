#include "files/input.h"
#include "rosters/catalogue.h"
#include "rosters/document.h"
#include "rosters/roster.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <zip.h>

namespace tableside::warhammer {
namespace {

constexpr quint64 largestArchive = 64 * 1024 * 1024;
constexpr int mostCatalogues = 1000;

struct CatalogueSource {
    QString name;
    std::function<QByteArray()> read;
};

QStringList cataloguePatterns()
{
    return {"*.cat", "*.gst", "*.catz", "*.gstz", "*.json"};
}

Refusal damagedArchive()
{
    return Refusal(Text::tr("It is not a zip archive, or it is damaged or cut short."));
}

QByteArray archivedFile(zip_t* archive, const zip_stat_t& stated)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, stated.index, 0),
                                                                  zip_fclose);
    // Asking for one byte more finds a size that is stated too low, and makes the library compare the checksum.
    QByteArray bytes(qsizetype(stated.size) + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != zip_int64_t(stated.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw damagedArchive();
    bytes.chop(1);
    return bytes;
}

// The catalogues are at the top of the archive or in a folder there. Hidden folders hold a repository's tools.
QList<CatalogueSource> sourcesInArchive(const QByteArray& bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (!opened) {
        zip_source_free(source);
        throw damagedArchive();
    }
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    QList<CatalogueSource> sources;
    quint64 size = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t file;
        if (zip_stat_index(opened, index, 0, &file) != 0)
            throw damagedArchive();
        const QStringList steps = QString::fromUtf8(file.name).split(u'/');
        if (steps.size() > 2 || steps.front().startsWith(u'.') || steps.back().startsWith(u'.') ||
            !cataloguePatterns().contains("*." + steps.back().section(u'.', -1), Qt::CaseInsensitive))
            continue;
        if (file.size > quint64(largestFile))
            throw Refusal(Text::tr("It is larger than the limit of %1 MiB.").with(int(largestFile >> 20)))
                .within(steps.back());
        size += file.size;
        if (size > largestArchive)
            throw Refusal(Text::tr("Unzipped, it is larger than the limit of 64 MiB."));
        sources << CatalogueSource{steps.back(), [archive, bytes, file] { return archivedFile(archive.get(), file); }};
    }
    if (sources.isEmpty())
        throw Refusal(Text::tr("It has no catalogues (.cat, .gst or .json) in it."));
    std::ranges::stable_sort(sources, {}, &CatalogueSource::name);
    return sources;
}

CatalogueIndex indexOfSources(const QList<CatalogueSource>& sources, bool isArchive, const CatalogueProgress& progress)
{
    if (sources.size() > mostCatalogues)
        throw Refusal(Text::tr("It has more than the limit of %1 catalogues.").with(mostCatalogues));
    CatalogueIndexer indexer;
    Texts warnings;
    for (int done = 0; done < sources.size(); ++done) {
        const CatalogueSource& source = sources[done];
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
        return CatalogueSource{file.fileName(), [file] { return readFile(file.filePath()); }};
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
