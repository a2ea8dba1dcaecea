#include "rosters/catalogue_index.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QSaveFile>

namespace tableside::warhammer {
namespace {

// Raise this number whenever the index, or the way in which it is read from the files, changes.
constexpr char cacheVersion = 2;

// One list of fields serves both directions, so that they cannot drift apart.
template <bool isWriting>
struct CacheStream {
    QDataStream& stream;

    template <typename... Fields>
    void operator()(Fields&... fields)
    {
        (pass(fields), ...);
    }

    template <typename Plain>
    void pass(Plain& value)
    {
        if constexpr (isWriting)
            stream << value;
        else
            stream >> value;
    }

    template <typename Item>
    void pass(QList<Item>& items)
    {
        int size = int(items.size());
        pass(size);
        items.resize(size);
        for (Item& item : items)
            pass(item);
    }

    void pass(Text& text)
    {
        QString words = text.toString();
        pass(words);
        text = words;
    }

    void pass(Ability& it) { (*this)(it.name, it.text, it.listedUnder); }
    void pass(Statline& it) { (*this)(it.profile, it.invulnerable); }
    void pass(Profile& it) { (*this)(it.name, it.move, it.toughness, it.save, it.wounds, it.leadership, it.control); }
    void pass(WeaponSheet& it)
    {
        (*this)(it.name, it.range, it.attacks, it.skill, it.strength, it.ap, it.damage, it.isMelee, it.abilities,
                it.modeOf);
    }
    void pass(Selection& it)
    {
        (*this)(it.name, it.kind, it.keywords, it.statlines, it.weapons, it.abilities, it.rules);
    }
    void pass(CatalogueEntry& it) { (*this)(it.role, it.content, it.id, it.target, it.nameSuffix, it.least, it.parts); }
    void pass(CatalogueRoot& it) { (*this)(it.entry, it.faction, it.edition); }
    void pass(CatalogueIndex& it) { (*this)(it.entries, it.roots, it.warnings); }
};

// One digest detects a changed folder, another version of the cache and a damaged file.
QByteArray cacheSeal(const QByteArray& stamp, const QByteArray& body)
{
    return QCryptographicHash::hash(cacheVersion + stamp + body, QCryptographicHash::Sha1);
}

} // namespace

std::optional<CatalogueIndex> readCachedIndex(const QString& path, const QByteArray& stamp)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray seal = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    const QByteArray body = file.readAll();
    if (seal != cacheSeal(stamp, body))
        return std::nullopt;
    QDataStream stream(body);
    CatalogueIndex index;
    CacheStream<false>{stream}(index);
    return index;
}

void writeCachedIndex(const QString& path, const QByteArray& stamp, const CatalogueIndex& index)
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    CatalogueIndex copy = index;
    CacheStream<true>{stream}(copy);
    // A cache that cannot be written costs only time.
    QSaveFile file(path);
    if (QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly)) {
        file.write(cacheSeal(stamp, body) + body);
        file.commit();
    }
}

} // namespace tableside::warhammer
