#include "ui/warhammer/views.h"

#include "ui/warhammer/attack/attack_screen.h"

namespace tableside::warhammer {

GameViews views()
{
    return {.game = "warhammer",
            .tools = {{AttackScreen::tr("40K attack"), AttackScreen::tr("Odds, guided dice and army lists"),
                       [](Journal& journal) -> ToolScreen* { return new AttackScreen(journal); }, [](const QByteArray&) { return true; }}}};
}

} // namespace tableside::warhammer
