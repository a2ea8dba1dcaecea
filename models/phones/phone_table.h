#pragma once

#include "phones/agreements.h"
#include "phones/boards.h"
#include "phones/phone.h"
#include "phones/seating.h"

#include <map>

class QTranslator;

namespace tableside {

// Who sits where, and what each phone's messages do. It knows nothing of sockets.
class PhoneTable : public QObject
{
    Q_OBJECT

public:
    using PhoneId = const void*;

    PhoneTable(Journal& journal, const QString& uuid);

    void join(PhoneId id, decltype(Phone::send) send) { m_phones[id].send = std::move(send); }
    // The phone's seats stay taken, so that it can come back to them.
    void leave(PhoneId id) { m_phones.erase(id); }
    // A message that is refused gets its reason sent back, and changes nothing.
    void receive(PhoneId id, const QByteArray& message);

    OpenPlay& open() { return m_open; }
    const OpenPlay& open() const { return m_open; }
    Seating& seating() { return m_seating; }
    const Seating& seating() const { return m_seating; }
    const Agreements& agreements() const { return m_agreements; }
    const PhoneGame& game() const { return m_game; }
    // Each seat that has been sat in has one.
    const PlayPresenter* presenterOf(std::optional<Seat> seat) const;
    // Returns the presenter whose draft waits for this seat's dice, or null.
    PlayPresenter* awaiting(Seat seat) const;
    bool isWanted(Seat seat) const;
    bool isHost(const Phone& phone) const { return m_seating.host() && phone.seats.contains(*m_seating.host()); }

    // These are the host's.
    void freeSeat(Seat seat);
    void giveHostRights(std::optional<Seat> seat);
    void renew();
    void agreeToUndo();

    const QTranslator* translatorFor(const QString& language);

signals:
    void seatsChanged();
    // A seat asks the host to take an entry back.
    void undoWanted(const tableside::Text& request);

private:
    // Does the work, and then tells every phone once if anything that they share has changed.
    void change(const std::function<void()>& work);
    void obey(Phone& phone, const Reader& message);
    void greet(Phone& phone, const Reader& message);
    void sit(Phone& phone, std::optional<Seat> wanted, bool keepsOthers);
    void free(Seat seat);
    void answer(const Phone& phone, const Reader& message, bool isOnlyPreview);
    void act(Phone& phone, const Reader& message);
    bool actOnPage(Phone& phone, const QString& id, const QJsonValue& value);
    void actOnPlay(Phone& phone, Seat seat, const QString& id, const QJsonValue& value);
    void settleSeat(Phone& phone);
    void tellAfterPresenters();
    void tell(const Phone* only = nullptr);

    OpenPlay m_open;
    Seating m_seating;
    Agreements m_agreements{m_open};
    PhoneGame m_game;
    std::map<Seat, std::unique_ptr<PlayPresenter>> m_presenters;
    std::map<PhoneId, Phone> m_phones;
    std::optional<Seat> m_author;
    bool m_isChanging = false;
    bool m_hasNews = false;
    QMetaObject::Connection m_telling;
    QHash<QString, QTranslator*> m_translators;
};

} // namespace tableside
