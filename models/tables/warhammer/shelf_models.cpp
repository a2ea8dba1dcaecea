#include "tables/warhammer/shelf_models.h"

#include "rules/warhammer/army/sheet_gaps.h"

namespace tableside::warhammer {
namespace {

Cells savedUnitRow(const Unit& unit, const Army& army)
{
    const QStringList warnings = unitWarningLines(unit);
    QStringList weapons;
    for (const WeaponSheet& weapon : unit.weapons)
        weapons << (weapon.modeOf.isEmpty() ? weapon.name : weapon.modeOf);
    weapons.removeDuplicates();
    const Text leads = unit.leads ? Text::tr("Leads %1").with(army.units.value(*unit.leads).name) : Text();
    const Emphasis emphasis = warnings.isEmpty() ? Emphasis::None : Emphasis::Warning;
    const QString detail = warnings.isEmpty() ? Text::join({leads, weapons.join(", ")}, " · ").toString()
                                              : warnings.join(u' ').simplified();
    return {{.text = unit.name, .subtitle = detail, .emphasis = emphasis},
            numberCell(unit.models, emphasis),
            numberCell(unit.points, emphasis)};
}

} // namespace

SavedArmiesModel::SavedArmiesModel(const ArmyShelf& shelf, QObject* parent)
    : GridModel(parent)
{
    const auto refresh = [this, &shelf] {
        QList<Cells> rows;
        for (const SavedArmy& saved : shelf.armies()) {
            rows << Cells{{.text = saved.army.name,
                           .subtitle = armySummary(saved.army),
                           .emphasis = saved.uuid == shelf.uuid() ? Emphasis::Current : Emphasis::None,
                           .id = saved.uuid}};
        }
        show({Text::tr("Army").toString()}, rows);
    };
    connect(&shelf, &ArmyShelf::changed, this, refresh);
    refresh();
}

SavedUnitsModel::SavedUnitsModel(const ArmyShelf& shelf, QObject* parent)
    : GridModel(parent)
{
    const auto refresh = [this, &shelf] {
        const Army army = shelf.army() ? *shelf.army() : Army();
        QList<Cells> rows;
        for (const Unit& unit : army.units)
            rows << savedUnitRow(unit, army);
        show({Text::tr("Unit").toString(), Text::tr("Models").toString(), Text::tr("Points").toString()}, rows);
    };
    connect(&shelf, &ArmyShelf::changed, this, refresh);
    refresh();
}

QString armySummary(const Army& army)
{
    return Text::join({Text::tr("%n unit(s)", "", int(army.units.size())), Text::tr("%1 points").with(army.points),
                       army.faction, army.detachment})
        .toString();
}

QStringList unitWarningLines(const Unit& unit)
{
    QStringList lines;
    for (const Text& warning : unit.warnings)
        lines << warning.toString();
    if (lines.isEmpty() && lacksProfile(unit))
        lines << Text::tr("A profile lacks T or W, so the unit cannot be attacked yet.").toString();
    return lines;
}

} // namespace tableside::warhammer
