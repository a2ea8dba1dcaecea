#include "phones/seating.h"

#include <QRandomGenerator>

namespace tableside {
namespace {

// Returns 128 unguessable bits, in hex.
QString newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

} // namespace

Seating::Seating(Journal& journal, const QString& uuid)
    : m_journal(journal)
    , m_name("phones-" + uuid)
    , m_stored(journal.setting(m_name))
{
    if (token().isEmpty())
        renew();
}

void Seating::store(const QJsonObject& changes)
{
    const QJsonObject next = merged(m_stored.toObject(), changes);
    if (next != m_stored)
        m_journal.setSetting(m_name, next);
    m_stored = next;
}

void Seating::renew()
{
    store({{"token", newSecret()}, {"keys", QJsonObject()}, {"host", QJsonValue()}});
}

void Seating::setAddress(const QString& address, quint16 port)
{
    store({{"address", address}, {"port", port}});
}

QJsonObject Seating::keysWith(Seat seat, const QJsonValue& key) const
{
    return {{"keys", merged(m_stored["keys"].toObject(), {{QString::number(seat), key}})}};
}

void Seating::take(Seat seat)
{
    store(keysWith(seat, newSecret()));
}

// The host's rights were given to a person, and must not pass to whoever sits down next.
void Seating::free(Seat seat)
{
    store(merged(keysWith(seat, {}), {{"host", host() == seat ? QJsonValue() : m_stored["host"]}}));
}

std::optional<Seat> Seating::host() const
{
    return m_stored["host"].isDouble() ? std::optional(m_stored["host"].toInt()) : std::nullopt;
}

void Seating::setHost(std::optional<Seat> seat)
{
    store({{"host", seat ? *seat : QJsonValue()}});
}

} // namespace tableside
