#include "rules/warhammer/grammar/reader.h"

namespace tableside::warhammer {

Reading readAbility(const QString& text)
{
    return {{}, {}, !text.isEmpty()};
}

QString plainText(const QString& text)
{
    return text;
}

} // namespace tableside::warhammer
