#include "rosters/archive.h"

#include "files/input.h"

#include <zip.h>

namespace tableside {
namespace {

constexpr quint64 largestArchive = 64 * 1024 * 1024;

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

} // namespace

QList<FileSource> filesInArchive(const QByteArray& bytes, const std::function<bool(const QStringList& steps)>& isWanted)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (!opened) {
        zip_source_free(source);
        throw damagedArchive();
    }
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    QList<FileSource> sources;
    quint64 size = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t file;
        if (zip_stat_index(opened, index, 0, &file) != 0)
            throw damagedArchive();
        const QStringList steps = QString::fromUtf8(file.name).split(u'/');
        if (!isWanted(steps))
            continue;
        if (file.size > quint64(largestFile))
            throw Refusal(Text::tr("It is larger than the limit of %1 MiB.").with(int(largestFile >> 20)))
                .within(steps.back());
        size += file.size;
        if (size > largestArchive)
            throw Refusal(Text::tr("Unzipped, it is larger than the limit of 64 MiB."));
        sources << FileSource{steps.back(), [archive, bytes, file] { return archivedFile(archive.get(), file); }};
    }
    std::ranges::stable_sort(sources, {}, &FileSource::name);
    return sources;
}

} // namespace tableside
