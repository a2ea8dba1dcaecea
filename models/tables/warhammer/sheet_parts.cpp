#include "rules/core/spelling.h"
#include "rules/warhammer/army/loadout_edits.h"
#include "rules/warhammer/army/sheet_edits.h"
#include "rules/warhammer/army/sheet_gaps.h"
#include "rules/warhammer/army/typed_values.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/objectives.h"
#include "tables/warhammer/sheet_model.h"

namespace tableside::warhammer {
namespace {

enum class ProfileColumn { Name, Models, Move, Toughness, Save, Wounds, Leadership, Control, Invulnerable, FeelNoPain };
enum class WeaponColumn { Name, Count, Range, Attacks, Skill, Strength, Ap, Damage, Abilities, ModeOf };

Cell sheetValue(const QString& value, const char* suffix = "")
{
    const std::optional<int> number = plainNumber(value);
    return numberCell(number ? QString(QString::number(*number) + suffix) : value.isEmpty() ? QString("-") : value);
}

QString sheetDigits(std::optional<int> number)
{
    return number ? QString::number(*number) : QString();
}

QList<Cells> profileSheetRows(const Unit& unit)
{
    QList<Cells> rows;
    for (const Profile& profile : unit.profiles) {
        rows << Cells{Cell{profile.name},
                      numberCell(profile.models),
                      sheetValue(profile.move, "\""),
                      sheetValue(profile.toughness),
                      sheetValue(profile.save, "+"),
                      sheetValue(profile.wounds),
                      sheetValue(profile.leadership, "+"),
                      sheetValue(profile.control),
                      sheetValue(sheetDigits(profile.invulnerable), "+"),
                      sheetValue(sheetDigits(profile.feelNoPain), "+")};
    }
    return rows;
}

void writeProfileCell(Unit& unit, int row, int column, const QString& text)
{
    Profile& profile = unit.profiles[row];
    switch (ProfileColumn(column)) {
    case ProfileColumn::Name:
        return edit::renameProfile(unit, row, typed::name(text));
    case ProfileColumn::Models:
        return edit::setProfileModels(unit, row, typed::number(text, 1, edit::mostModelsTyped));
    case ProfileColumn::Move:
        profile.move = typed::distance(text);
        return;
    case ProfileColumn::Toughness:
        profile.toughness = sheetDigits(typed::number(text, 1, 200));
        return;
    case ProfileColumn::Save:
        profile.save = sheetDigits(typed::roll(text, 7).value_or(7));
        return;
    case ProfileColumn::Wounds:
        profile.wounds = sheetDigits(typed::number(text, 1, 200));
        return;
    case ProfileColumn::Leadership:
        profile.leadership = sheetDigits(typed::roll(text, 12));
        return;
    case ProfileColumn::Control:
        profile.control = sheetDigits(typed::number(text, 0, 200));
        return;
    case ProfileColumn::Invulnerable:
        profile.invulnerable = typed::roll(text, 6);
        return;
    case ProfileColumn::FeelNoPain:
        profile.feelNoPain = typed::roll(text, 6);
        return;
    }
}

QList<Cells> weaponSheetRows(const Unit& unit)
{
    QList<Cells> rows;
    for (const WeaponSheet& weapon : unit.weapons) {
        rows << Cells{Cell{weapon.name},
                      numberCell(weapon.models),
                      weapon.isMelee ? numberCell(Text::tr("Melee")) : sheetValue(weapon.range, "\""),
                      sheetValue(weapon.attacks),
                      sheetValue(weapon.skill, "+"),
                      sheetValue(weapon.strength),
                      sheetValue(weapon.ap),
                      sheetValue(weapon.damage),
                      Cell{weapon.abilities.join(", ")},
                      Cell{weapon.modeOf}};
    }
    return rows;
}

void writeWeaponCell(Unit& unit, int row, int column, const QString& text)
{
    WeaponSheet& weapon = unit.weapons[row];
    switch (WeaponColumn(column)) {
    case WeaponColumn::Name:
        return edit::renameWeapon(unit, row, typed::name(text));
    case WeaponColumn::Count:
        return edit::setWeaponCount(unit, row, typed::number(text, 0, edit::mostModelsTyped));
    case WeaponColumn::Range:
        weapon.isMelee = QStringList{"m", "melee", wordKey(Text::tr("Melee").toString())}.contains(wordKey(text));
        weapon.range = weapon.isMelee ? QString() : typed::distance(text);
        return;
    case WeaponColumn::Attacks:
        weapon.attacks = typed::amount(text);
        return;
    case WeaponColumn::Skill:
        weapon.skill = sheetDigits(typed::roll(text, 6));
        return;
    case WeaponColumn::Strength:
        weapon.strength = typed::amount(text);
        return;
    case WeaponColumn::Ap:
        weapon.ap = typed::armourPenetration(text);
        return;
    case WeaponColumn::Damage:
        weapon.damage = typed::amount(text);
        return;
    case WeaponColumn::Abilities:
        weapon.abilities = typed::words(text);
        return;
    case WeaponColumn::ModeOf:
        return edit::setModeOf(unit, row, text.trimmed().isEmpty() ? QString() : typed::name(text));
    }
}

QList<Cells> loadoutSheetRows(const Unit& unit)
{
    const QStringList unread = wargearWithoutSheet(unit);
    QList<Cells> rows;
    for (const Loadout& loadout : unit.loadouts) {
        QStringList carried;
        for (const WeaponSheet& weapon : unit.weapons) {
            const QString name = weapon.modeOf.isEmpty() ? weapon.name : weapon.modeOf;
            if (const int copies = int(loadout.weapons.count(weapon.name)); copies > 0)
                carried << (copies == 1 ? name : Text::tr("%1 × %2").with(copies, name).toString());
        }
        for (const QString& name : unread) {
            if (loadout.weapons.contains(name))
                carried << name;
        }
        carried << loadout.abilities;
        carried.removeDuplicates();
        rows << Cells{Cell{loadout.profile}, numberCell(loadout.models), Cell{carried.join(", ")}};
    }
    return rows;
}

QList<Cells> abilitySheetRows(const Unit& unit)
{
    QList<Cells> rows;
    for (const Ability& ability : unit.abilities)
        rows << Cells{Cell{ability.name}, Cell{ability.text.simplified()}};
    return rows;
}

void writeAbilityCell(Unit& unit, int row, int column, const QString& text)
{
    if (column == 0)
        edit::renameAbility(unit, row, typed::name(text));
    else
        unit.abilities[row].text = text.trimmed();
}

// After the source come a column for each kind of save, in the order of the kinds, and then the condition.
constexpr int saveKindColumns = 3;

QList<Cells> saveSheetRows(const Unit& unit)
{
    QList<Cells> rows;
    for (const ConditionalSave& save : unit.conditionalSaves) {
        Cells cells{Cell{save.source, save.profile}};
        for (int kind = 0; kind < saveKindColumns; ++kind)
            cells << sheetValue(int(save.kind) == kind ? sheetDigits(save.value) : QString(), "+");
        cells << Cell{save.condition.simplified()};
        rows << cells;
    }
    return rows;
}

void writeSaveCell(Unit& unit, int row, int column, const QString& text)
{
    ConditionalSave& save = unit.conditionalSaves[row];
    if (column == 0) {
        save.source = typed::name(text);
    } else if (column > saveKindColumns) {
        save.condition = text.trimmed();
    } else {
        save.value = typed::number(text, 2, 6);
        save.kind = ConditionalSave::Kind(column - 1);
    }
}

} // namespace

SheetPart profilesPart()
{
    return {{Text::tr("Profile"), Text::tr("Models"), Text::tr("M"), Text::tr("T"), Text::tr("Sv"), Text::tr("W"),
             Text::tr("Ld"), Text::tr("OC"), Text::tr("Invulnerable"), Text::tr("Feel No Pain")},
            profileSheetRows,
            writeProfileCell,
            edit::addProfile,
            edit::removeProfile};
}

SheetPart weaponsPart()
{
    return {{Text::tr("Weapon"), Text::tr("Carried"), Text::tr("Range"), Text::tr("A"), Text::tr("BS/WS"),
             Text::tr("S"), Text::tr("AP"), Text::tr("D"), Text::tr("Abilities"), Text::tr("Mode of")},
            weaponSheetRows,
            writeWeaponCell,
            edit::addWeapon,
            edit::removeWeapon};
}

SheetPart loadoutsPart()
{
    return {.headings = {Text::tr("Profile"), Text::tr("Models"), Text::tr("Each carries")},
            .rows = loadoutSheetRows,
            .write =
                [](Unit& unit, int row, int /*column*/, const QString& text) {
                    edit::setLoadoutModels(unit, row, typed::number(text, 0, edit::mostModelsTyped));
                },
            .onlyEditableColumn = 1};
}

SheetPart abilitiesPart()
{
    return {{Text::tr("Ability"), Text::tr("Rule")},
            abilitySheetRows,
            writeAbilityCell,
            edit::addAbility,
            edit::removeAbility};
}

SheetPart conditionalSavesPart()
{
    return {{Text::tr("Source"), Text::tr("Invulnerable"), Text::tr("Feel No Pain"), Text::tr("Against mortal wounds"),
             Text::tr("When")},
            saveSheetRows,
            writeSaveCell,
            [](Unit& unit) {
                unit.conditionalSaves << ConditionalSave{.value = 5, .source = Text::tr("Ability").toString()};
            },
            [](Unit& unit, int row) { unit.conditionalSaves.removeAt(row); }};
}

} // namespace tableside::warhammer
