#include "rosters/catalogue_index.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace tableside::warhammer {
namespace {

// Raise this number whenever the index, or the way in which it is read from the files, changes.
constexpr char cacheVersion = 5;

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
    void pass(CatalogueCondition& it)
    {
        (*this)(it.test, it.field, it.scope, it.subject, it.value, it.upTo, it.isDeep, it.roundsUp, it.parts);
    }
    void pass(ModifierReach& it) { (*this)(it.scope, it.hasSelf, it.depth, it.only, it.profileType); }
    void pass(CatalogueModifier& it)
    {
        (*this)(it.type, it.field, it.fieldName, it.value, it.category, it.replaced, it.joint, it.reach, it.when,
                it.repeats, it.parts);
    }
    void pass(CatalogueLimit& it) { (*this)(it.id, it.isLeast, it.scope, it.value); }
    void pass(CatalogueEntry& it)
    {
        (*this)(it.content, it.profileType, it.ids, it.categories, it.target, it.isGroup, it.isHidden, it.points,
                it.defaultAmount, it.defaultChoice, it.limits, it.modifiers, it.information, it.choices);
    }
    void pass(CatalogueFile& it)
    {
        (*this)(it.name, it.edition, it.id, it.isLibrary, it.isSystem, it.entry, it.imports, it.links);
    }
    void pass(CatalogueRoot& it)
    {
        (*this)(it.entry, it.target, it.file, it.faction, it.name, it.keys, it.words, it.leads, it.standing, it.claim,
                it.isSearched);
    }
    void pass(CatalogueIndex& it) { (*this)(it.files, it.roots, it.usualForces, it.blocks, it.warnings); }
};

// One digest detects changed catalogues, another version of the cache and a damaged file.
QByteArray cacheSeal(const QByteArray& stamp, const QByteArray& body)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(cacheVersion + QByteArray(qVersion()) + stamp);
    hash.addData(body);
    return hash.result();
}

// Warnings are kept as words, so this sample tells whether they are in today's language.
QString languageSample()
{
    return Text::tr("It is not a catalogue.").toString();
}

} // namespace

QByteArray packedEntries(QList<CatalogueEntry> entries)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    CacheStream<true>{stream}(entries);
    QByteArray block = qCompress(bytes, 1);
    block.squeeze();
    return block;
}

QList<CatalogueEntry> unpackedEntries(const QByteArray& block)
{
    QDataStream stream(qUncompress(block));
    QList<CatalogueEntry> entries;
    CacheStream<false>{stream}(entries);
    return entries;
}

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
    QString language;
    CacheStream<false>{stream}(index, language);
    return index.warnings.isEmpty() || language == languageSample() ? std::optional(index) : std::nullopt;
}

void writeCachedIndex(const QString& path, const QByteArray& stamp, CatalogueIndex index)
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    QString language = languageSample();
    CacheStream<true>{stream}(index, language);
    // A cache that cannot be written costs only time.
    QSaveFile file(path);
    if (QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly)) {
        file.write(cacheSeal(stamp, body) + body);
        file.commit();
    }
}

} // namespace tableside::warhammer
