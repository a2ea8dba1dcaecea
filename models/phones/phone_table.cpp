#include "phones/phone_table.h"

#include "files/input.h"
#include "phones/phone_view.h"
#include "phones/seat_rights.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTranslator>

namespace tableside {
namespace {

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

PhoneTable::PhoneTable(Journal& journal, const QString& uuid)
    : m_open(journal, uuid)
{
    connect(&m_open, &OpenPlay::changed, this, [this] { sendViews(); });
}

void PhoneTable::receive(PhoneId id, const QByteArray& message)
{
    const auto found = m_phones.find(id);
    if (found == m_phones.end())
        return;
    Phone& phone = found->second;
    try {
        obey(phone, Reader(parseObject(message)));
    } catch (const Refusal& refusal) {
        const Text::InLanguage own(translatorFor(phone.language));
        phone.send(compact({{"type", "refused"}, {"text", refusal.cause().toString()}}));
    }
}

void PhoneTable::obey(Phone& phone, const Reader& message)
{
    enum class Type { Hello, Sit, Entry, Preview };
    static constexpr std::array typeIds{"hello", "sit", "entry", "preview"};
    static constexpr std::array languageIds{"en", "ko", "ms"};
    const auto type = message["type"].toEnum<Type>(typeIds);
    if (type == Type::Sit)
        return sit(phone, message["seat"]);
    if (type != Type::Hello)
        return answer(phone, message, type == Type::Preview);

    phone.language = languageIds[message["language"].toEnum(languageIds, 0)];
    const Seat seat = m_keys.key(message["key"].toString(QString()), -1);
    phone.seat = seat < 0 ? std::nullopt : std::optional(seat);
    phone.hasGreeted = true;
    const Text::InLanguage own(translatorFor(phone.language));
    phone.send(compact({{"type", "words"}, {"words", pageWords()}}));
    sendViews(&phone);
}

void PhoneTable::sit(Phone& phone, const Value& seat)
{
    const std::optional<Seat> wanted =
        seat ? std::optional(seat.toInt(0, m_open.play().players().count() - 1)) : std::nullopt;
    if (wanted && isTaken(*wanted) && wanted != phone.seat)
        throw Refusal(Text::tr("That seat is taken. The host can free it."));
    for (auto& [id, other] : m_phones) {
        if (&other != &phone && other.seat == phone.seat)
            other.seat.reset();
    }
    m_keys.remove(phone.seat.value_or(-1));
    phone.seat = wanted;
    if (wanted)
        m_keys[*wanted] = newSecret();
    sendViews();
    emit seatsChanged();
}

void PhoneTable::freeSeat(Seat seat)
{
    m_keys.remove(seat);
    for (auto& [id, phone] : m_phones) {
        if (phone.seat == seat)
            phone.seat.reset();
    }
    sendViews();
    emit seatsChanged();
}

void PhoneTable::answer(const Phone& phone, const Reader& message, bool isOnlyPreview)
{
    const int seen = message["revision"].toInt(0, std::numeric_limits<int>::max());
    const QJsonObject entry = message["entry"].toObject().json();
    const bool isOwn = seen == m_open.revision() &&
                       answersOneOf(promptsFor(phone.seat, m_open.state().prompts(), m_open.play().players()), entry);
    if (isOnlyPreview) {
        const Text::InLanguage own(translatorFor(phone.language));
        return phone.send(
            compact({{"type", "preview"},
                     {"text", isOwn ? previewOf(m_open.play(), *phone.seat, entry).toString() : QString()}}));
    }
    if (seen != m_open.revision())
        throw staleRefusal();
    if (!isOwn)
        throw Refusal(Text::tr("That is not for this seat to answer."));
    m_open.add(entry, seen);
}

// The part that everyone sees is translated once for each language, not once for each phone.
void PhoneTable::sendViews(const Phone* only)
{
    const Play& play = m_open.play();
    const QList<Prompt> prompts = play.state().prompts();
    QJsonArray taken;
    for (const Seat seat : m_keys.keys())
        taken << seat;
    QHash<QString, QByteArray> shared;
    for (const auto& [id, phone] : m_phones) {
        if (!phone.hasGreeted || (only && &phone != only))
            continue;
        const Text::InLanguage own(translatorFor(phone.language));
        if (!shared.contains(phone.language))
            shared[phone.language] = compact(merged(
                tableView(play, prompts), {{"type", "view"}, {"revision", m_open.revision()}, {"taken", taken}}));
        QJsonArray asked;
        for (const Prompt& prompt : promptsFor(phone.seat, prompts, play.players()))
            asked << prompt.toJson(play.players());
        const QByteArray personal =
            compact({{"seat", phone.seat ? *phone.seat : QJsonValue()},
                     {"key", m_keys.value(phone.seat.value_or(-1))},
                     {"prompts", asked},
                     {"outlook", phone.seat ? play.state().outlook(*phone.seat).toString() : QString()}});
        phone.send(shared[phone.language].chopped(1) + ',' + personal.sliced(1));
    }
}

const QTranslator* PhoneTable::translatorFor(const QString& language)
{
    QTranslator*& translator = m_translators[language];
    if (!translator) {
        translator = new QTranslator(this);
        std::ignore = translator->load(":/translations/tableside_" + language + ".qm");
    }
    return translator;
}

} // namespace tableside
