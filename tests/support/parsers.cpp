#include "support/parsers.h"

#include "rules/core/refusal.h"

namespace tableside {

QString Parser::faultWith(const QByteArray& input) const
{
    try {
        return read(input);
    } catch (const Refusal& refusal) {
        const QString cause = refusal.cause().toString();
        // An escape in the input can itself stand for half of a character.
        if (!cause.isValidUtf16() && !input.toLower().contains("\\ud"))
            return "Its refusal cuts a character in half";
        return cause.isEmpty() ? "It is refused with no cause" : QString();
    }
}

const QList<Parser>& parsers()
{
    static const QList<Parser> all = playParsers() + warhammerParsers() + QList{phoneParser(), draftParser()};
    return all;
}

} // namespace tableside
