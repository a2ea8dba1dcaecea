#pragma once

#include "journal/open_play.h"

#include <map>

class QTranslator;

namespace tableside {

// Returns 128 unguessable bits, in hex.
QByteArray newSecret();

// Who sits where, what each phone is shown and what its messages do. It knows nothing of sockets.
class PhoneTable : public QObject
{
    Q_OBJECT

public:
    using PhoneId = const void*;
    using Send = std::function<void(const QByteArray& json)>;

    PhoneTable(Journal& journal, const QString& uuid);

    void join(PhoneId id, Send send) { m_phones[id].send = std::move(send); }
    // The phone's seat stays taken, so that it can come back to it.
    void leave(PhoneId id) { m_phones.erase(id); }
    // A message that is refused gets its reason sent back, and changes nothing.
    void receive(PhoneId id, const QByteArray& message);

    OpenPlay& open() { return m_open; }
    bool isTaken(Seat seat) const { return m_keys.contains(seat); }
    void freeSeat(Seat seat);

signals:
    void seatsChanged();

private:
    struct Phone {
        Send send;
        QString language = "en";
        std::optional<Seat> seat;
        bool hasGreeted = false;
    };

    void obey(Phone& phone, const Reader& message);
    void sit(Phone& phone, const Value& seat);
    void answer(const Phone& phone, const Reader& message, bool isOnlyPreview);
    void sendViews(const Phone* only = nullptr);
    const QTranslator* translatorFor(const QString& language);

    OpenPlay m_open;
    std::map<PhoneId, Phone> m_phones;
    QMap<Seat, QString> m_keys; // what a phone shows to get its seat back
    QHash<QString, QTranslator*> m_translators;
};

} // namespace tableside
