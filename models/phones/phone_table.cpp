#include "phones/phone_table.h"

#include "files/input.h"
#include "phones/pages.h"
#include "phones/phone_view.h"
#include "presenters/seat_rights.h"

#include <QJsonDocument>
#include <QScopedValueRollback>
#include <QTranslator>

namespace tableside {
namespace {

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

PhoneTable::PhoneTable(Journal& journal, const QString& uuid)
    : m_open(journal, uuid)
    , m_seating(journal, uuid)
    , m_game(phoneGameOf(m_open.play().game()))
{
    connect(&m_open, &OpenPlay::changed, this, [this](int position) { m_agreements.follow(position, m_author); });
    tellAfterPresenters();
}

// Slots run in the order of their connections, and the phones are told once every presenter has followed the play.
void PhoneTable::tellAfterPresenters()
{
    disconnect(m_telling);
    m_telling = connect(&m_open, &OpenPlay::changed, this, [this] { change([this] { m_hasNews = true; }); });
}

void PhoneTable::change(const std::function<void()>& work)
{
    if (m_isChanging)
        return work();
    {
        const QScopedValueRollback changing(m_isChanging, true);
        work();
    }
    if (std::exchange(m_hasNews, false))
        tell();
}

void PhoneTable::receive(PhoneId id, const QByteArray& message)
{
    const auto found = m_phones.find(id);
    if (found == m_phones.end())
        return;
    Phone& phone = found->second;
    change([&] {
        try {
            const Text::InLanguage own(translatorFor(phone.language));
            obey(phone, Reader(parseObject(message)));
        } catch (const Refusal& refusal) {
            const Text::InLanguage own(translatorFor(phone.language));
            phone.send(compact({{"type", "refused"}, {"text", refusal.cause().toString()}, {"heard", phone.heard}}));
        }
    });
}

void PhoneTable::obey(Phone& phone, const Reader& message)
{
    enum class Type { Hello, Sit, Entry, Preview, Act, Ping };
    static constexpr std::array typeIds{"hello", "sit", "entry", "preview", "act", "ping"};
    const auto type = message["type"].toEnum<Type>(typeIds);
    const Value seat = message["seat"];
    if (type == Type::Hello)
        greet(phone, message);
    else if (type == Type::Sit)
        sit(phone, seat ? std::optional(seat.toInt(0, m_open.play().players().count() - 1)) : std::nullopt, false);
    else if (type == Type::Act)
        act(phone, message);
    else if (type == Type::Ping)
        phone.send(compact({{"type", "pong"}}));
    else
        answer(phone, message, type == Type::Preview);
}

void PhoneTable::greet(Phone& phone, const Reader& message)
{
    const QString language = phoneLanguages[message["language"].toEnum(phoneLanguages, 0)];
    const bool drawsScreens = message["screens"].toBool(false);
    QStringList keys{message["key"].toString(QString())};
    for (const Value& key : message["keys"].toOptionalList(m_open.play().players().count()))
        keys << key.toString();
    phone.seats = filtered(m_open.play().players().seats(),
                           [&](Seat seat) { return m_seating.isTaken(seat) && keys.contains(m_seating.keyOf(seat)); });
    if (std::exchange(phone.language, language) != language)
        phone.rules.reset();
    if (!std::exchange(phone.hasGreeted, true) && (!phone.seats.isEmpty() || message["watches"].toBool(false)))
        phone.page = Phone::Page::Play;
    phone.drawsScreens = drawsScreens;
    const Text::InLanguage own(translatorFor(language));
    phone.send(compact({{"type", "words"}, {"words", pageWords()}}));
    tell(&phone);
}

void PhoneTable::sit(Phone& phone, std::optional<Seat> wanted, bool keepsOthers)
{
    if (wanted && m_seating.isTaken(*wanted) && !phone.seats.contains(*wanted))
        throw Refusal(Text::tr("That seat is taken. The host can free it."));
    for (const Seat held : keepsOthers ? Seats() : Seats(phone.seats))
        free(held);
    if (wanted) {
        m_seating.take(*wanted);
        phone.seats << *wanted;
    }
    phone.seat = wanted;
    phone.lastWanted.reset();
    m_hasNews = true;
    emit seatsChanged();
}

void PhoneTable::free(Seat seat)
{
    m_seating.free(seat);
    for (auto& [id, phone] : m_phones) {
        if (phone.seats.removeAll(seat) > 0 && phone.seats.isEmpty())
            phone.page = Phone::Page::Seats;
    }
    m_hasNews = true;
    emit seatsChanged();
}

void PhoneTable::freeSeat(Seat seat)
{
    change([&] { free(seat); });
}

void PhoneTable::giveHostRights(std::optional<Seat> seat)
{
    m_seating.setHost(seat);
    tell();
    emit seatsChanged();
}

void PhoneTable::renew()
{
    m_seating.renew();
    m_phones.clear();
    emit seatsChanged();
}

void PhoneTable::agreeToUndo()
{
    change([this] { m_agreements.agree(); });
}

void PhoneTable::answer(const Phone& phone, const Reader& message, bool isOnlyPreview)
{
    const int seen = message["revision"].toInt(0, std::numeric_limits<int>::max());
    const QJsonObject entry = message["entry"].toObject().json();
    const std::optional<Seat> seat = phone.player();
    const bool isOwn =
        seen == m_open.revision() && answersOneOf(promptsFor(seat, m_open.prompts(), m_open.play().players()), entry);
    if (isOnlyPreview)
        return phone.send(
            compact({{"type", "preview"},
                     {"text", isOwn && seat ? previewOf(m_open.play(), *seat, entry).toString() : QString()}}));
    if (seen != m_open.revision())
        throw staleRefusal();
    if (!isOwn)
        throw Refusal(Text::tr("That is not for this seat to answer."));
    const QScopedValueRollback writing(m_author, seat);
    m_open.add(entry, seen);
}

const PlayPresenter* PhoneTable::presenterOf(std::optional<Seat> seat) const
{
    const auto found = seat ? m_presenters.find(*seat) : m_presenters.end();
    return found == m_presenters.end() ? nullptr : found->second.get();
}

PlayPresenter* PhoneTable::awaiting(Seat seat) const
{
    for (const auto& [owner, presenter] : m_presenters) {
        if (owner != seat && presenter->showsBoard() && presenter->board()->waitsFor() == seat)
            return presenter.get();
    }
    return nullptr;
}

bool PhoneTable::isWanted(Seat seat) const
{
    return awaiting(seat) || (!m_open.prompts().isEmpty() && m_open.prompts().front().player == seat);
}

// A phone with several seats turns to the one that is wanted, and can then be turned to another by hand.
void PhoneTable::settleSeat(Phone& phone)
{
    if (phone.seat == hostSeat ? !isHost(phone) : !phone.seats.contains(phone.seat.value_or(hostSeat))) {
        phone.seat = phone.seats.isEmpty() ? std::nullopt : std::optional(phone.seats.front());
        phone.correction.reset();
    }
    const auto wanted =
        std::find_if(phone.seats.rbegin(), phone.seats.rend(), [this](Seat seat) { return isWanted(seat); });
    const std::optional<Seat> now = wanted == phone.seats.rend() ? std::nullopt : std::optional(*wanted);
    if (std::exchange(phone.lastWanted, now) != now && now && !phone.correction)
        phone.seat = now;
    if (!phone.drawsScreens || !phone.seat || presenterOf(phone.seat))
        return;
    const Viewer viewer{true, phone.player()};
    m_presenters[*phone.seat] = std::make_unique<PlayPresenter>(m_open, m_game.presenters, viewer);
    tellAfterPresenters();
}

// The part that everyone sees is translated once for each language, not once for each phone.
void PhoneTable::tell(const Phone* only)
{
    QHash<QString, QByteArray> shared;
    for (auto& [id, phone] : m_phones) {
        // Two pages on one seat share its draft.
        if (only && &phone != only && (!only->drawsScreens || !only->seat || phone.seat != only->seat))
            continue;
        settleSeat(phone);
        phone.offers = {};
        if (!phone.hasGreeted)
            continue;
        const Text::InLanguage own(translatorFor(phone.language));
        QByteArray& common = shared[phone.language + (phone.drawsScreens ? "" : " view")];
        if (common.isEmpty())
            common = compact(phone.drawsScreens ? frameOf(*this) : tableView(m_open, m_seating));
        const QJsonObject personal =
            phone.drawsScreens ? pageOf(*this, phone) : seatView(m_open, m_seating, phone.player());
        phone.send(common.chopped(1) + ',' + compact(personal).sliced(1));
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
