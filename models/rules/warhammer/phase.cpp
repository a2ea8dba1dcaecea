#include "rules/warhammer/phase.h"

namespace tableside::warhammer {

Text nameOf(Phase phase)
{
    const std::array names{Text::tr("Deploy"), Text::tr("Command"), Text::tr("Movement"), Text::tr("Shooting"),
                           Text::tr("Charge"), Text::tr("Fight"),   Text::tr("Game over")};
    return names[size_t(phase)];
}

} // namespace tableside::warhammer
