#include "journal/record.h"

#include "files/input.h"
#include "rules/core/spelling.h"
#include "rules/games.h"

#include <QJsonDocument>
#include <QUuid>

namespace tableside {
namespace {

constexpr int recordVersion = 1;
constexpr auto recordFormat = "tableside-record";

// Qt leaves the control characters from U+007F to U+009F unescaped, and printing would drop them.
QByteArray printableJson(const QJsonObject& object)
{
    QByteArray json = QJsonDocument(object).toJson(QJsonDocument::Compact);
    if (json.contains('\x7f') || json.contains('\xc2')) {
        for (char16_t code = 0x7f; code <= 0x9f; ++code)
            json.replace(QString(QChar(code)).toUtf8(), QByteArray("\\u00" + QByteArray::number(code, 16)));
    }
    return json;
}

} // namespace

bool Record::looksLikeOne(const QByteArray& bytes)
{
    return hasFormat(bytes, recordFormat) || hasFormat(bytes, "entries");
}

Record Record::read(const QByteArray& bytes)
{
    return fromJson(parseObject(bytes));
}

Record Record::fromJson(const QJsonObject& json)
{
    const Reader fields(json);
    checkFormat(fields, recordFormat, recordVersion);
    Record record{&gameNamed(fields["game"]), fields["setup"].toJsonObject()};
    if (const Value uuid = fields["uuid"]) {
        const QUuid parsed = QUuid::fromString(uuid.toString());
        if (parsed.isNull())
            uuid.refuseAsNot(Text::tr("a UUID"));
        record.uuid = parsed.toString(QUuid::WithoutBraces);
        record.origin = Origin::Stored;
    }
    for (const Value& entry : fields["entries"].toOptionalList(Play::mostEntries)) {
        if (!entry.json().isObject())
            throw Refusal(Text::tr("It must be an object in braces."))
                .within(Text::tr("entry %1").with(int(record.entries.size()) + 1));
        record.entries << entry.json().toObject();
    }
    record.otherKeys = fields.unread();
    if (record.origin == Origin::New)
        refuseMisspelt(fields.strayKeys());
    return record;
}

Record Record::of(const Play& play, const QString& uuid, const QJsonObject& otherKeys)
{
    // A stored setup is never worked out again, so it must have all that the play pinned.
    QJsonObject pinned = play.stateAfter(0)->pinnedSetup();
    const Reader given(play.setup());
    for (const QString& key : pinned.keys()) {
        if (given[qPrintable(key)])
            pinned.remove(key);
    }
    return {&play.game(), merged(play.setup(), pinned), play.entries(), uuid, otherKeys, Origin::Stored};
}

Play Record::replay(std::optional<int> upTo) const
{
    if (upTo > entries.size())
        throw Refusal(
            Text::tr("It has %n entry(s), so it cannot be replayed up to %1.", "", int(entries.size())).with(*upTo));
    Play play(*game, setup, origin);
    for (const QJsonObject& entry : entries.first(upTo.value_or(entries.size()))) {
        try {
            play.append(entry, origin);
        } catch (const Refusal& refusal) {
            throw refusal.within(Text::tr("entry %1").with(play.count() + 1));
        }
    }
    return play;
}

QJsonObject Record::toJson() const
{
    const QJsonArray list = jsonArray(entries, std::identity());
    QJsonObject json{
        {"format", recordFormat}, {"version", recordVersion}, {"game", game->id}, {"setup", setup}, {"entries", list}};
    if (!uuid.isEmpty())
        json["uuid"] = uuid;
    return merged(otherKeys, json);
}

QByteArray Record::toBytes() const
{
    // The first line holds only the known keys, because the reader knows an export by it.
    QJsonObject head = Record{game, setup, {}, uuid}.toJson();
    head.remove("entries");
    QByteArray bytes = printableJson(head).chopped(1) + ",\n ";
    if (!otherKeys.isEmpty())
        bytes += printableJson(otherKeys).sliced(1).chopped(1) + ",\n ";
    bytes += "\"entries\":[";
    for (const QJsonObject& entry : entries)
        bytes += entryLine(entry, &entry == &entries.front());
    return bytes.append("]}\n");
}

QByteArray Record::entryLine(const QJsonObject& entry, bool isFirst)
{
    return (isFirst ? "\n  " : ",\n  ") + printableJson(entry);
}

} // namespace tableside
