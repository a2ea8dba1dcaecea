#include "presenters/warhammer/pack_shelf.h"

#include "files/input.h"
#include "rosters/data_set.h"
#include "rules/core/spelling.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

QString unusedName(const Text& wanted, const auto& items)
{
    QString name = wanted.toString();
    for (int number = 2; firstNamed(items, name); ++number)
        name = Text::join({wanted, number}, " ").toString();
    return name;
}

template <typename Struct>
void editFields(Struct& item, const QJsonObject& values)
{
    item = read<Struct>(Reader(merged(write(item), values)));
}

const auto* itemAt(const auto& items, int place)
{
    return place < items.size() ? &items[place] : nullptr;
}

} // namespace

QJsonArray storedPacks(Journal& journal)
{
    const QJsonValue stored = journal.setting("mission-packs");
    return stored.isArray() ? stored.toArray() : QJsonArray{fromFile(":/missions/sample.json", parseObject)};
}

QJsonArray provisionalStratagems(Journal& journal, const QString& detachments)
{
    static const QRegularExpression between("[,;+]");
    QStringList keys = mapped(detachments.split(between) << detachments, wordKey);
    keys.removeDuplicates();
    QJsonArray all;
    for (const QString& key : std::as_const(keys)) {
        for (const QJsonValue each : journal.setting("stratagems-of-" + key)["stratagems"].toArray())
            all << each;
    }
    return all;
}

PackShelf::PackShelf(Journal& journal)
    : m_journal(journal)
    , m_now{mapped(storedPacks(journal),
                   [](const QJsonValue& pack) { return MissionPack::read(Reader(pack.toObject())); })}
{
}

const MissionPack* PackShelf::pack() const
{
    return itemAt(m_now.packs, m_now.pack);
}

const MissionCard* PackShelf::card() const
{
    return pack() ? itemAt(pack()->cards, m_now.card) : nullptr;
}

const Award* PackShelf::award() const
{
    return card() ? itemAt(card()->awards, m_now.award) : nullptr;
}

void PackShelf::act(const QString& id, const QJsonValue& value)
{
    // A run of keys in one form is one step of undo.
    if (id != m_typedIn)
        m_typedIn.clear();
    if (id == u"pack" || id == u"card" || id == u"award") {
        const int place = std::max(0, value.toInt());
        m_now = {m_now.packs, id == u"pack" ? place : m_now.pack,
                 id == u"pack"   ? 0
                 : id == u"card" ? place
                                 : m_now.card,
                 id == u"award" ? place : 0};
        return;
    }
    if (id == u"undo") {
        if (canUndo()) {
            store(m_before.back());
            m_before.removeLast();
        }
        return;
    }
    const Shelf before = m_now;
    Shelf next = m_now;
    if (id == u"new-pack") {
        next.packs.emplace_back().name = unusedName(Text::tr("New pack"), m_now.packs);
        next = {next.packs, int(next.packs.size()) - 1};
    } else if (pack() && id == u"delete-pack") {
        next.packs.removeAt(next.pack);
        next = {next.packs};
    } else if (pack() && id == u"edit-pack") {
        editFields(next.packs[next.pack], value.toObject());
    } else if (pack() && (id == u"new-primary" || id == u"new-secondary" || (card() && id == u"copy-card"))) {
        MissionCard added = id == u"copy-card" ? *card() : MissionCard{{}, {}, id == u"new-primary"};
        added.name = unusedName(added.name.isEmpty() ? Text::tr("New card") : added.name.left(90), pack()->cards);
        next.packs[next.pack].cards << added;
        next = {next.packs, next.pack, int(pack()->cards.size())};
        if (added.awards.isEmpty())
            changeCard(next, "new-award", {});
    } else if (card()) {
        changeCard(next, id, value.toObject());
    }
    store(next);
    if (m_typedIn.isEmpty())
        m_before << before;
    if (id.startsWith(u"edit"))
        m_typedIn = id;
}

void PackShelf::changeCard(Shelf& shelf, const QString& id, const QJsonObject& values)
{
    MissionPack& pack = shelf.packs[shelf.pack];
    MissionCard& card = pack.cards[shelf.card];
    const QString name = card.name;
    if (id == u"delete-card") {
        pack.matchups.removeIf([&](const MissionMatchup& matchup) { return matchup.primary == name; });
        pack.cards.removeAt(std::exchange(shelf.card, std::max(0, shelf.card - 1)));
        shelf.award = 0;
    } else if (id == u"edit-card") {
        editFields(card, values);
        for (MissionMatchup& matchup : pack.matchups)
            matchup.primary = matchup.primary == name ? card.name : matchup.primary;
    } else if (id == u"new-award") {
        // A further award most often differs from the last in little but its points.
        const Award usual{{},
                          {},
                          5,
                          false,
                          card.isPrimary ? Award::When::Command : Award::When::TurnEnd,
                          Turn::Own,
                          card.isPrimary ? 2 : 1};
        card.awards << card.awards.value(shelf.award, usual);
        shelf.award = int(card.awards.size()) - 1;
    } else if (shelf.award < card.awards.size() && id == u"delete-award") {
        card.awards.removeAt(std::exchange(shelf.award, 0));
    } else if (shelf.award < card.awards.size() && id == u"edit-award") {
        editFields(card.awards[shelf.award], values);
    }
}

void PackShelf::open(const QString& path)
{
    const bool isDataSet = QFileInfo(path).isDir() || path.endsWith(u".zip", Qt::CaseInsensitive);
    const auto readPack = [](const QByteArray& bytes) {
        const Reader fields(parseObject(bytes));
        DataSet alone{MissionPack::read(fields)};
        refuseMisspelt(fields.strayKeys());
        return alone;
    };
    DataSet opened = isDataSet ? readDataSet(path) : fromFile(path, readPack);
    const Shelf before = m_now;
    // A pack of the same name may have been edited, so it stays.
    const auto isSame = [&](const MissionPack& each) { return write(each) == write(opened.missions); };
    Shelf next{m_now.packs, int(std::ranges::find_if(packs(), isSame) - packs().begin())};
    if (next.pack == packs().size()) {
        opened.missions.name = unusedName(opened.missions.name.left(90), packs());
        next.packs << opened.missions;
    }
    m_journal.database().transaction([&] {
        for (const auto [detachment, listed] : opened.stratagems.asKeyValueRange())
            m_journal.setSetting("stratagems-of-" + detachment, write(listed));
        store(next);
    });
    m_before << before;
    m_typedIn.clear();
}

// What could not be read back is refused, while the old packs are still there.
void PackShelf::store(Shelf shelf)
{
    const QJsonArray json = jsonArray(shelf.packs, [](const MissionPack& pack) { return write(pack); });
    if (shelf.pack < json.size())
        MissionPack::read(Reader(json[shelf.pack].toObject()));
    m_journal.setSetting("mission-packs", json);
    m_now = std::move(shelf);
}

} // namespace tableside::warhammer
