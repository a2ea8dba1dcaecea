#include "journal/army_store.h"

#include "files/input.h"

namespace tableside::warhammer {
namespace {

Army bundledArmy(const QString& name)
{
    return fromFile(":/armies/" + name + ".json",
                    [](const QByteArray& bytes) { return readArmy(Reader(parseObject(bytes))); });
}

// One damaged row must not hide the other armies.
Army storedArmy(const QVariant& stored)
{
    try {
        return readArmy(Reader(fromStored(stored).toObject()));
    } catch (const Refusal& refusal) {
        return {.name = Text::tr("Unreadable army").toString(), .warnings = {refusal.cause()}};
    }
}

} // namespace

ArmyStore::ArmyStore(Database& database)
    : m_database(database)
{
    const auto hasHadSamples = [this] {
        return m_database.value("SELECT 1 FROM settings WHERE name = 'sample-armies'").isValid();
    };
    if (hasHadSamples())
        return;
    m_database.transaction([&] {
        // This is asked again under the lock, because another process may have got here first.
        if (hasHadSamples())
            return;
        save(bundledArmy("sample-2"));
        save(bundledArmy("sample-1"));
        m_database.run("INSERT INTO settings (name, value) VALUES ('sample-armies', '[true]')");
    });
}

QList<SavedArmy> ArmyStore::armies()
{
    QList<SavedArmy> saved;
    for (const Database::Row& row : m_database.run("SELECT uuid, army FROM armies ORDER BY place DESC"))
        saved << SavedArmy{row[0].toString(), storedArmy(row[1])};
    return saved;
}

QString ArmyStore::save(const Army& army, const QString& uuid)
{
    const QJsonObject json = toJson(army);
    // What could not be read back is refused now, while the old army is still there.
    readArmy(Reader(json));
    QString id = uuid.isEmpty() ? newUuid() : uuid;
    m_database.run("REPLACE INTO armies (uuid, army) VALUES (?, ?)", {id, toStored(json)});
    return id;
}

void ArmyStore::remove(const QString& uuid)
{
    m_database.run("DELETE FROM armies WHERE uuid = ?", {uuid});
}

Army genericTargets()
{
    return bundledArmy("targets");
}

} // namespace tableside::warhammer
