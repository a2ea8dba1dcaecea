#pragma once

#include "journal/journal.h"

namespace tableside {

// The secret in a play's address, and who holds its seats. It is stored with the play, so it outlasts a restart.
class Seating
{
public:
    Seating(Journal& journal, const QString& uuid);

    QString token() const { return m_stored["token"].toString(); }
    // Makes a new token, and frees every seat.
    void renew();
    // This is where the play was last shared, or empty.
    QString address() const { return m_stored["address"].toString(); }
    quint16 port() const { return m_stored["port"].toInt(); }
    void setAddress(const QString& address, quint16 port);

    // A phone shows a seat's key to get it back. A free seat has none.
    QString keyOf(Seat seat) const { return m_stored["keys"][QString::number(seat)].toString(); }
    bool isTaken(Seat seat) const { return !keyOf(seat).isEmpty(); }
    void take(Seat seat);
    void free(Seat seat);
    // The phone that holds this seat has the host's rights.
    std::optional<Seat> host() const;
    void setHost(std::optional<Seat> seat);

private:
    void store(const QJsonObject& changes);
    QJsonObject keysWith(Seat seat, const QJsonValue& key) const;

    Journal& m_journal;
    QString m_name;
    QJsonValue m_stored;
};

} // namespace tableside
