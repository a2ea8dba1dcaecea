#include "rosters/archive.h"

#include "files/input.h"

#include <memory>
#include <zip.h>

namespace tableside {
namespace {

constexpr quint64 largestUnzipped = 64 * 1024 * 1024;

void checkUnzippedSize(quint64 size)
{
    if (size > largestUnzipped)
        throw Refusal(Text::tr("Unzipped, it is larger than the limit of 64 MiB."));
}

class Archive
{
public:
    // `damage` is what the user is told of any fault in the bytes.
    Archive(QByteArray bytes, Text damage)
        : m_bytes(std::move(bytes))
        , m_damage(std::move(damage))
    {
        zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
        zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
        if (!opened) {
            zip_source_free(source);
            refuse();
        }
        m_zip.reset(opened, zip_discard);
    }

    QList<zip_stat_t> entries() const
    {
        QList<zip_stat_t> all(zip_get_num_entries(m_zip.get(), 0));
        for (qsizetype index = 0; index < all.size(); ++index) {
            if (zip_stat_index(m_zip.get(), index, 0, &all[index]) != 0)
                refuse();
        }
        return all;
    }

    // The stated size can be wrong, so reading stops once there are more than `most` bytes.
    QByteArray read(const zip_stat_t& entry, quint64 most) const
    {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                      zip_fclose);
        if (!file)
            refuse();
        QByteArray whole;
        whole.reserve(qsizetype(entry.size));
        QByteArray piece(1 << 16, Qt::Uninitialized);
        while (const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size())) {
            if (size < 0)
                refuse();
            whole.append(piece.constData(), size);
            if (quint64(whole.size()) > most)
                break;
        }
        return whole;
    }

    [[noreturn]] void refuse() const { throw Refusal(m_damage); }

private:
    QByteArray m_bytes; // The library reads from these for as long as the archive is open.
    Text m_damage;
    std::shared_ptr<zip_t> m_zip;
};

zip_stat_t onlyDocumentIn(const Archive& archive)
{
    QList<zip_stat_t> files;
    QList<zip_stat_t> documents;
    for (const zip_stat_t& file : archive.entries()) {
        const QString name = QString::fromUtf8(file.name).toLower();
        if (name.endsWith(u'/') || name.startsWith(u"__macosx/"))
            continue;
        files << file;
        if (name.endsWith(u".ros") || name.endsWith(u".json") || name.endsWith(u".registry"))
            documents << file;
    }
    if (files.size() != 1 && documents.size() != 1)
        throw Refusal(
            Text::tr("The zip archive must hold one army list, and it holds %1.").with(int(documents.size())));
    return files.size() == 1 ? files.front() : documents.front();
}

} // namespace

QList<FileSource> filesInArchive(const QByteArray& bytes, const std::function<bool(const QStringList& steps)>& isWanted)
{
    const Archive archive(bytes, Text::tr("It is not a zip archive, or it is damaged or cut short."));
    QList<FileSource> sources;
    quint64 size = 0;
    for (const zip_stat_t& file : archive.entries()) {
        const QStringList steps = QString::fromUtf8(file.name).split(u'/');
        if (!isWanted(steps))
            continue;
        if (file.size > quint64(largestFile))
            throw Refusal(Text::tr("It is larger than the limit of %1 MiB.").with(int(largestFile >> 20)))
                .within(steps.back());
        size += file.size;
        checkUnzippedSize(size);
        const auto read = [archive, file] {
            QByteArray content = archive.read(file, file.size);
            if (quint64(content.size()) != file.size)
                archive.refuse();
            return content;
        };
        sources << FileSource{steps.back(), read};
    }
    std::ranges::stable_sort(sources, {}, &FileSource::name);
    return sources;
}

QByteArray unzipped(const QByteArray& bytes)
{
    if (!bytes.startsWith("PK\x03\x04") && !bytes.startsWith("PK\x05\x06"))
        return bytes;
    const Archive archive(bytes,
                          Text::tr("The zip archive is damaged, truncated or encrypted. Export the list again."));
    const zip_stat_t document = onlyDocumentIn(archive);
    checkUnzippedSize(document.size);
    QByteArray content = archive.read(document, largestUnzipped);
    checkUnzippedSize(content.size());
    return content;
}

} // namespace tableside
