#include "rosters/unit_search.h"
#include "support/catalogue_xml.h"
#include "support/suite.h"

#include <QDir>

#include <zip.h>

namespace tableside::warhammer {

class CatalogueFilesTest : public QObject
{
    Q_OBJECT

    static QByteArray guardWith(const QString& wounds)
    {
        return cat::file("Guard", {cat::entry("model", "Marshal", {cat::stats("Marshal", "4|3+|" + wounds)})});
    }

    // The files are stored, so that a test can find their bytes.
    static void writeZip(const QString& path, const QMap<QByteArray, QByteArray>& files, int method = ZIP_CM_STORE)
    {
        zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (auto file = files.cbegin(); file != files.cend(); ++file) {
            zip_source_t* source = zip_source_buffer(archive, file->constData(), file->size(), 0);
            zip_set_file_compression(archive, zip_file_add(archive, file.key(), source, 0), method, 1);
        }
        QCOMPARE(zip_close(archive), 0);
    }

    QString woundsFrom(const QString& path, const QString& cache = {})
    {
        const auto catalogue =
            loadCatalogue(path, cache, [this](int, int, const QString&) { return ++m_filesRead > 0; });
        return cat::woundsOf(buildUnit(*catalogue, findUnits(*catalogue, "mar", 0, 1).value(0)).unit);
    }

    int m_filesRead = 0;

private slots:
    void init() { m_filesRead = 0; }

    void aRepositorysArchiveIsReadAndCached()
    {
        const QTemporaryDir folder;
        const QString zip = folder.filePath("main.zip");
        writeZip(zip, {{"repo-main/README.md", "Hello"},
                       {"repo-main/Guard.CAT", guardWith("6")},
                       {"repo-main/.tools/settings.json", "{}"},
                       {"__MACOSX/._Guard.cat", "x"}});
        QCOMPARE(woundsFrom(zip, folder.filePath("cache")), "1 W6");
        QCOMPARE(woundsFrom(zip, folder.filePath("cache")), "1 W6");
        QCOMPARE(m_filesRead, 1);
    }

    void aBadArchiveIsRefused()
    {
        const QTemporaryDir folder;
        const QString zip = folder.filePath("main.zip");
        writeZip(zip, {{"a.cat", guardWith("6")}, {"b.cat", guardWith("7")}});
        const QByteArray whole = readFile(zip);
        for (const QByteArray& bytes :
             {whole.chopped(30), QByteArray(whole).replace(">7<", ">8<"), QByteArray("<html>")}) {
            writeFile(zip, bytes);
            VERIFY_REFUSED(loadCatalogue(zip), "damaged");
        }
        writeZip(zip, {{"README.md", "Hello"}});
        VERIFY_REFUSED(loadCatalogue(zip), "no catalogues");
        writeZip(zip, {{"package.json", "{}"}});
        VERIFY_REFUSED(loadCatalogue(zip), "not a catalogue");
    }

    void anArchivePastALimitIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const QString zip = folder.filePath("main.zip");
        const QByteArray large(13 << 20, ' ');
        writeZip(zip, {{"a.cat", large}, {"b.cat", large}, {"c.cat", large}, {"d.cat", large}, {"e.cat", large}},
                 ZIP_CM_DEFLATE);
        VERIFY_REFUSED(woundsFrom(zip), "64 MiB");
        writeZip(zip, {{"a.cat", guardWith("6")}, {"b.cat", QByteArray(17 << 20, ' ')}}, ZIP_CM_DEFLATE);
        VERIFY_REFUSED(woundsFrom(zip), "16 MiB");
        QCOMPARE(m_filesRead, 0);
    }

    void aDamagedOrUnwritableCacheCostsOnlyTime()
    {
        const QTemporaryDir folder;
        const QString cache = folder.filePath("cache");
        writeFile(folder.filePath("guard.cat"), guardWith("6"));
        QCOMPARE(woundsFrom(folder.path(), cache), "1 W6");
        const QString index = QDir(cache).entryInfoList(QDir::Files).value(0).filePath();
        const QByteArray whole = readFile(index);
        QByteArray flipped = whole;
        flipped[flipped.size() - 90] = char(~flipped[flipped.size() - 90]);
        for (const QByteArray& damaged : {QByteArray(), whole.chopped(1), flipped}) {
            writeFile(index, damaged);
            QCOMPARE(woundsFrom(folder.path(), cache), "1 W6");
        }
        QCOMPARE(m_filesRead, 4);
        QCOMPARE(woundsFrom(folder.path(), folder.filePath("guard.cat/cache")), "1 W6");
    }

    void theEditionsKeepTheirOwnEntriesApart()
    {
        const auto edition = [](int number) {
            const QString marshal =
                cat::entry("model", "Marshal", {cat::stats("Marshal", "4|3+|" + QString::number(number))});
            return QByteArrayList{cat::file("Guard", {cat::link("Marshal")}, number),
                                  cat::file("Library", {cat::shared(marshal)}, number)};
        };
        const auto catalogue = cat::loaded(edition(10) + edition(11));
        QCOMPARE(cat::woundsOf(buildUnit(*catalogue, findUnits(*catalogue, "mar", 10, 1).value(0)).unit), "1 W10");
        QCOMPARE(cat::woundsOf(buildUnit(*catalogue, findUnits(*catalogue, "mar", 11, 1).value(0)).unit), "1 W11");
    }
};

TABLESIDE_SUITE(CatalogueFilesTest)

} // namespace tableside::warhammer

#include "catalogue_files_test.moc"
