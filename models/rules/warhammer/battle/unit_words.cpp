#include "rules/warhammer/battle/unit_words.h"

#include "rules/warhammer/battle/declaration_prompts.h"
#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer {
namespace {

Text bareNumber(const QString& printed)
{
    return plainNumber(printed) ? Text(*plainNumber(printed)) : Text(printed);
}

} // namespace

bool isDamaged(const Piece& piece)
{
    static const grammar::Pattern bracket = grammar::part(R"(^damaged\W+1\W+(\d+))");
    const Squad& squad = piece.squad;
    for (const Ability& ability : squad.firstUnit().abilities) {
        if (const grammar::Match match = bracket.match(ability.name); match && piece.hasKnownWounds()) {
            const Squad::Line& main = *firstWhere(
                squad.lines(), [&](const Squad::Line& line) { return &line.profile == &squad.mainProfile(); });
            return main.alive > 0 && main.woundsOnFirstModel() <= match.captured(1).toInt() && main.woundsLost > 0;
        }
    }
    return false;
}

Text marksOf(const Battle& battle, const Piece& piece)
{
    if (!piece.isAlive())
        return Text::tr("Destroyed");
    Texts marks = declaredOn(battle, piece);
    for (const Squad::Line& line : piece.squad.lines()) {
        if (line.woundsLost > 0 && piece.squad.models() > 1)
            marks << (line.isLeader ? Text::tr("Leader on %1 W") : Text::tr("One on %1 W"))
                         .with(line.woundsOnFirstModel());
    }
    const auto mark = [&](Status status) { marks << (piece.is(status) ? nameOf(status) : Text()); };
    mark(Status::Shocked);
    mark(Status::Reserve);
    marks << (piece.transport.isEmpty() ? Text() : Text::tr("In %1").with(piece.transport))
          << (isDamaged(piece) ? Text::tr("Damaged") : Text())
          << (isBelowHalf(piece.squad, battle.edition) ? Text::tr("Below half") : Text())
          << (piece.isEngaged() ? Text::tr("Engaged") : Text());
    for (const int marker : piece.inRange.keys())
        marks << QString(u'⚑' + QString::number(marker + 1));
    for (int status = int(Status::Fought); status >= 0; --status)
        mark(Status(status));
    for (const Stratagem& stratagem : battle.stratagems) {
        if (stratagem.grants && piece.is(*stratagem.grants))
            marks << stratagem.name;
    }
    return Text::join(marks);
}

Texts profileLines(const Piece& piece)
{
    const Profile& profile = piece.squad.mainProfile();
    if (profile.toughness.isEmpty())
        return {Text::tr("No statistics")};
    const Text toughness = bareNumber(profile.toughness);
    const Text wounds = bareNumber(profile.wounds);
    const Text control = bareNumber(profile.control);
    const Text save = Text::join({needText(plainNumber(profile.save).value_or(impossible)),
                                  profile.invulnerable ? Text::tr("%1++").with(*profile.invulnerable) : Text()},
                                 "/");
    return {Text::tr("M%1 T%2 Sv%3 W%4 Ld%5 OC%6")
                .with(bareNumber(profile.move), toughness, save, wounds, bareNumber(profile.leadership), control),
            Text::tr("T%1 %2 W%3 OC%4").with(toughness, save, wounds, control),
            Text::tr("T%1 %2").with(toughness, save)};
}

Text hintFor(const Battle& battle, const Piece& piece)
{
    if (!tracksActions(battle))
        return {};
    Text next = whyNotAct(battle, piece);
    if (battle.phase == Phase::Deploy)
        next = mayLead(piece) ? Text::tr("Tap a unit for it to join, or a transport for it to ride in.")
               : piece.squad.isMonsterOrVehicle() ? Text()
                                                  : Text::tr("Tap a transport for it to ride in.");
    else if (next.isEmpty() && battle.phase == Phase::Movement && !piece.is(Status::Overwatching))
        next = coherencyOf(battle, piece);
    else if (battle.phase != Phase::Command && isReady(battle, piece))
        next = Text::tr("Tap its target.");
    return next;
}

Text cautionAbout(const Battle& battle, const Piece& target)
{
    const bool isAlone = target.squad.livingUnits().size() == 1 && target.squad.allHave("Lone Operative");
    return isAlone && battle.phase != Phase::Fight ? Text::tr("A Lone Operative can be shot only from within 12″.")
                                                   : Text();
}

} // namespace tableside::warhammer
