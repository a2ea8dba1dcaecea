#include "presenters/warhammer/datasheet.h"

#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/unit_words.h"
#include "rules/warhammer/squad/weapon_choice.h"

namespace tableside::warhammer {
namespace {

// Lists print "6", "6\"" or "6+" for one thing, so a plain number gets its sign here.
Text printed(const QString& value, const QString& sign = {})
{
    const std::optional<int> number = plainNumber(value);
    return number ? QString::number(*number).replace(u'-', u'−') + sign : value.isEmpty() ? QStringLiteral("–") : value;
}

DatasheetView::Models modelsOf(const Profile& profile, bool isTarget)
{
    const Text extra = Text::join(
        {profile.invulnerable ? Text::tr("%1+ invulnerable").with(*profile.invulnerable) : Text(),
         profile.feelNoPain ? Text::tr("FNP %1").with(printed(QString::number(*profile.feelNoPain), "+")) : Text()},
        " · ");
    return {Text::join({Text::tr("%1 × %2").with(profile.models, profile.name), extra}, " · "),
            {{QStringLiteral("M"), printed(profile.move, "″")},
             {QStringLiteral("T"), printed(profile.toughness), isTarget},
             {QStringLiteral("Sv"), printed(profile.save, "+"), isTarget},
             {QStringLiteral("W"), printed(profile.wounds)},
             {QStringLiteral("Ld"), printed(profile.leadership, "+")},
             {QStringLiteral("OC"), printed(profile.control)}}};
}

Statement weaponsOf(const Squad& squad, bool isMelee)
{
    Statement table{{isMelee ? Text::tr("Melee") : Text::tr("Ranged")}};
    for (const QString heading : {"A", isMelee ? "WS" : "BS", "S", "AP", "D"})
        table.headings << heading;
    for (const CarriedWeapon& carried : carriedWeapons(squad, isMelee)) {
        const WeaponSheet& sheet = carried.sheet;
        table.rows << Statement::Row{
            {},
            {Text::tr("%1 × %2").with(carried.count, carried.key), printed(sheet.attacks), printed(sheet.skill, "+"),
             printed(sheet.strength), printed(sheet.ap), printed(sheet.damage)},
            Text::join({isMelee ? Text() : printed(sheet.range, "″"), sheet.abilities.join(", ")}, " · ")};
    }
    return table;
}

} // namespace

DatasheetView datasheetViewOf(const Battle& battle, const Piece& piece, bool isTarget)
{
    const Squad& squad = piece.squad;
    DatasheetView sheet{
        .owner = piece.owner,
        .name = piece.label(),
        .about = Text::join(
            {marksOf(battle, piece), squad.points() > 0 ? Text::tr("%1 points").with(squad.points()) : Text()}, " · "),
        .ranged = weaponsOf(squad, false),
        .melee = weaponsOf(squad, true),
        .reminders = remindersFor(battle, piece)};
    QList<Profile> profiles;
    for (const int index : squad.allocationOrder()) {
        const Squad::Line& line = squad.lines()[index];
        if (const auto same = std::ranges::find(profiles, line.profile.name, &Profile::name); same != profiles.end())
            same->models += line.alive;
        else
            profiles.emplace_back(line.profile).models = line.alive;
    }
    for (const Profile& profile : std::as_const(profiles))
        sheet.models << modelsOf(profile, isTarget && sheet.models.isEmpty());
    for (const int unit : squad.livingUnits())
        sheet.abilities += squad.unit(unit).abilities;
    return sheet;
}

} // namespace tableside::warhammer
