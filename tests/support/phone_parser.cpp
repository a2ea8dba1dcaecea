#include "phones/gate.h"
#include "phones/phone_table.h"
#include "support/parsers.h"
#include "support/phone.h"

#include <QJsonDocument>

namespace tableside {
namespace {

// One seated phone at a play of its own. A message picks the play by its field `position`.
struct SeatedPhone {
    explicit SeatedPhone(const Play& play)
        : table(journal, journal.add(Record::of(play, {})))
        , seat(play.state().prompts().front().player.value_or(0))
    {
        table.join(this, [this](const QByteArray& json) { replies << json; });
        table.receive(this, toStored(QJsonObject{{"type", "sit"}, {"seat", seat}}).toUtf8());
        table.receive(
            this,
            toStored(QJsonObject{{"type", "hello"}, {"screens", true}, {"key", table.seating().keyOf(seat)}}).toUtf8());
        firstScreen = replies.takeLast();
        replies.clear();
    }

    Journal journal{Database::inMemory()};
    PhoneTable table;
    Seat seat;
    QByteArrayList replies;
    QByteArray firstScreen;
};

QString readRequestHead(const QByteArray& head)
{
    const bool isServed = Gate::judge(head, "secret", QHostAddress::LocalHost, 80) != Gate::Verdict::Forbidden;
    return isServed && !head.startsWith("GET /secret") ? "It is served without the token" : QString();
}

QString readPhoneMessage(const QByteArray& input)
{
    if (input.startsWith("GET"))
        return readRequestHead(input);
    // Kept for as long as nothing has changed, since a new one costs a hundred messages' time.
    static auto& phones = *new std::map<qsizetype, std::unique_ptr<SeatedPhone>>;
    const qsizetype position = unsigned(QJsonDocument::fromJson(input)["position"].toInt()) % phonePositions().size();
    std::unique_ptr<SeatedPhone> phone = std::move(phones[position]);
    if (!phone)
        phone = std::make_unique<SeatedPhone>(phonePositions()[position]);
    phone->table.receive(phone.get(), input);

    for (const QByteArray& reply : std::as_const(phone->replies)) {
        if (!QJsonDocument::fromJson(reply).isObject())
            return "A reply is not JSON";
    }
    const bool isRefused = std::exchange(phone->replies, {}).value(0).endsWith(R"("type":"refused"})");
    const Play& play = phone->table.open().play();
    const Play& before = phonePositions()[position];
    if (play.count() == before.count()) {
        if (isRefused)
            phones[position] = std::move(phone);
        return {};
    }
    // The entry was either added or undone.
    const Step& step = (play.count() > before.count() ? play : before).steps().back();
    const QString& name = play.players().name(phone->seat);
    if (isRefused || step.isOverride() || step.isVoid || step.outcome.isAdjustment() ||
        (step.entry["player"].toString(name) != name && step.entry["type"] != "control"))
        return "It changed an entry that is not for this seat: " + toStored(step.entry);
    return {};
}

// Returns the first few taps that a screen offers.
QJsonArray tapsIn(const QJsonValue& json)
{
    QJsonArray taps = json["tap"].isArray() ? QJsonArray() << json["tap"] : QJsonArray();
    for (const QJsonValue part :
         json.isObject() ? QJsonArray::fromVariantList(json.toObject().toVariantMap().values()) : json.toArray()) {
        for (const QJsonValue tap : taps.size() < 12 ? tapsIn(part) : QJsonArray())
            taps << tap;
    }
    return taps;
}

QByteArrayList phoneSamples()
{
    QByteArrayList samples{R"({"type": "hello", "language": "ko", "key": ""})", R"({"type": "sit", "seat": 1})",
                           "GET /secret/socket HTTP/1.1\r\nHost: 127.0.0.1:80\r\nOrigin: http://127.0.0.1:80\r\n"
                           "Upgrade: websocket\r\n\r\n"};
    for (int position = 0; position < phonePositions().size(); ++position) {
        for (const QJsonValue tap : tapsIn(fromStored(SeatedPhone(phonePositions()[position]).firstScreen)["blocks"]))
            samples << toStored(QJsonObject{{"position", position},
                                            {"type", "act"},
                                            {"revision", 1},
                                            {"id", tap[0]},
                                            {"value", tap[1]}})
                           .toUtf8();
        for (const Prompt& prompt : phonePositions()[position].state().prompts()) {
            const QJsonObject filled = merged(prompt.entry, Field::group({}, {}, prompt.fields).initial.toObject());
            for (const auto& [type, entry] : {std::pair("entry", prompt.choices.value(0).entry), {"preview", filled}})
                samples << toStored(
                               QJsonObject{{"position", position}, {"type", type}, {"revision", 1}, {"entry", entry}})
                               .toUtf8();
        }
    }
    return samples;
}

} // namespace

Parser phoneParser()
{
    return {"phone", readPhoneMessage, phoneSamples};
}

} // namespace tableside
