#include "journal/record.h"

#include "files/input.h"
#include "rules/games.h"

#include <QJsonDocument>
#include <QUuid>

namespace tableside {
namespace {

constexpr int recordVersion = 1;
constexpr auto recordFormat = "tableside-record";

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
    Record record{&gameNamed(fields["game"]), fields["setup"].toObject().json()};
    if (const Value uuid = fields["uuid"]) {
        const QUuid parsed = QUuid::fromString(uuid.toString());
        if (parsed.isNull())
            uuid.refuseAsNot(Text::tr("a UUID"));
        record.uuid = parsed.toString(QUuid::WithoutBraces);
    }
    for (const Value& entry : fields["entries"].toOptionalList(Play::mostEntries)) {
        if (!entry.json().isObject())
            throw Refusal(Text::tr("It must be an object in braces."))
                .within(Text::tr("entry %1").with(int(record.entries.size()) + 1));
        record.entries << entry.json().toObject();
    }
    fields.refuseMisspeltKeys();
    return record;
}

Record Record::of(const Play& play, const QString& uuid)
{
    return {&play.game(), play.setup(), play.entries(), uuid};
}

Play Record::replay(std::optional<int> upTo) const
{
    if (upTo > entries.size())
        throw Refusal(
            Text::tr("It has %n entry(s), so it cannot be replayed up to %1.", "", int(entries.size())).with(*upTo));
    Play play(*game, setup);
    for (const QJsonObject& entry : entries.first(upTo.value_or(entries.size()))) {
        try {
            play.append(entry);
        } catch (const Refusal& refusal) {
            throw refusal.within(Text::tr("entry %1").with(play.count() + 1));
        }
    }
    return play;
}

QJsonObject Record::toJson() const
{
    QJsonArray list;
    for (const QJsonObject& entry : entries)
        list << entry;
    QJsonObject json{
        {"format", recordFormat}, {"version", recordVersion}, {"game", game->id}, {"setup", setup}, {"entries", list}};
    if (!uuid.isEmpty())
        json["uuid"] = uuid;
    return json;
}

QByteArray Record::toBytes() const
{
    const auto compact = [](const QJsonObject& object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    QJsonObject head = Record{game, setup, {}, uuid}.toJson();
    head.remove("entries");
    QByteArrayList lines;
    for (const QJsonObject& entry : entries)
        lines << "\n  " + compact(entry);
    return compact(head).chopped(1) + ",\n \"entries\":[" + lines.join(',') + "]}\n";
}

} // namespace tableside
