#include "support/parsers.h"

#include "rules/core/refusal.h"

namespace tableside {

QString Parser::faultWith(const QByteArray& input) const
{
    try {
        return read(input);
    } catch (const Refusal& refusal) {
        return refusal.cause().toString().isEmpty() ? "It is refused with no cause" : QString();
    }
}

const QList<Parser>& parsers()
{
    static const QList<Parser> all = playParsers() + warhammerParsers() + QList{phoneParser()};
    return all;
}

} // namespace tableside
