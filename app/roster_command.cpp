#include "app/roster_command.h"

#include "app/terminal.h"
#include "files/input.h"
#include "rosters/catalogue.h"
#include "rosters/unit_search.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/army/reading_report.h"

#include <QSet>

namespace tableside {
namespace {

// A list that Tableside printed has its units' warnings among the army's already.
void listUnitWarnings(warhammer::Army& army)
{
    constexpr int mostListed = 2000;
    QSet<QString> listed;
    for (const Text& warning : std::as_const(army.warnings))
        listed << warning.toString();
    for (const warhammer::Unit& unit : std::as_const(army.units)) {
        for (const Text& warning : unit.warnings) {
            const QString named =
                firstCharacters(Text::tr("%1: %2").with(unit.name, warning).toString(), Value::longestText);
            if (!listed.contains(named) && army.warnings.size() < mostListed)
                army.warnings << named;
            listed << named;
        }
    }
}

QString saveCell(std::optional<int> save)
{
    return save ? QString::number(*save) + u'+' : QStringLiteral("-");
}

QStringList headingRow(const Texts& headings)
{
    QStringList row{{}, {}};
    for (const Text& heading : headings)
        row << heading.toString();
    return row;
}

QString unitTables(const warhammer::Unit& unit, const warhammer::Army& army)
{
    QList<QStringList> profiles{
        headingRow({Text::tr("Model"), Text::tr("M"), Text::tr("T"), Text::tr("Sv"), Text::tr("W"), Text::tr("Ld"),
                    Text::tr("OC"), Text::tr("Invulnerable"), Text::tr("Feel No Pain")})};
    for (const warhammer::Profile& profile : unit.profiles)
        profiles << QStringList({{},
                                 QString::number(profile.models),
                                 profile.name,
                                 profile.move,
                                 profile.toughness,
                                 profile.save,
                                 profile.wounds,
                                 profile.leadership,
                                 profile.control,
                                 saveCell(profile.invulnerable),
                                 saveCell(profile.feelNoPain)});
    QList<QStringList> weapons{headingRow({Text::tr("Weapon"), Text::tr("Range"), Text::tr("A"), Text::tr("Skill"),
                                           Text::tr("S"), Text::tr("AP"), Text::tr("D")})};
    for (const warhammer::WeaponSheet& weapon : unit.weapons)
        weapons << QStringList({{},
                                QString::number(weapon.models),
                                weapon.name,
                                weapon.range,
                                weapon.attacks,
                                weapon.skill,
                                weapon.strength,
                                weapon.ap,
                                weapon.damage,
                                weapon.abilities.join(", ")});
    const Text leads = unit.leads ? Text::tr("leads %1").with(army.units.value(*unit.leads).name) : Text();
    const Text title = Text::join({unit.name, Text::tr("%1 pts").with(unit.points), leads}, " · ");
    return title.toString() + u'\n' + tabulate(profiles) + (unit.weapons.isEmpty() ? QString() : tabulate(weapons));
}

QString rulesAndReadings(const warhammer::Army& army)
{
    QString text;
    if (!army.rules.isEmpty())
        text += u'\n' + Text::tr("Army and detachment rules").toString() + u'\n';
    for (const warhammer::Ability& rule : army.rules) {
        const Text line = Text::tr("%1: %2").with(rule.name, warhammer::readingInWords(rule, {}));
        text += "  " + line.toString().replace(u'\n', "\n    ") + u'\n';
    }
    if (const Text report = warhammer::reportReadings(army, {}).summary(); !report.isEmpty())
        text += u'\n' + report.toString() + u'\n';
    return text;
}

QJsonObject armyWithReading(const warhammer::Army& army)
{
    const warhammer::ReadingReport report = warhammer::reportReadings(army, {});
    QJsonObject json = toJson(army);
    // Other programs can count on these two, which a stored army leaves out when they are empty.
    json["detachment"] = army.detachment;
    json["rules"] = json.value("rules").toArray();
    json["reading"] = QJsonObject{{"read", report.read}, {"unread", QJsonArray::fromStringList(report.unreadNames())}};
    return json;
}

Text editionText(const warhammer::Army& army)
{
    return army.edition.isEmpty() ? Text() : Text::tr("%1th edition").with(army.edition);
}

QString armyTables(const warhammer::Army& army)
{
    QString text =
        Text::join({army.name, army.faction, army.detachment, editionText(army), Text::tr("%1 pts").with(army.points)},
                   " · ")
            .toString() +
        u'\n';
    for (const warhammer::Unit& unit : army.units)
        text += u'\n' + unitTables(unit, army);
    text += rulesAndReadings(army);
    if (!army.warnings.isEmpty())
        text += u'\n' + Text::tr("Warnings").toString() + u'\n';
    for (const Text& warning : army.warnings)
        text += "  " + warning.toString() + u'\n';
    return text;
}

} // namespace

int rosterCommand(const Invocation& call)
{
    warhammer::Army army = fromFile(call.arguments[0], [&](const QByteArray& bytes) {
        warhammer::UnitSources sources;
        if (call.options.contains("catalogue"))
            sources.catalogue = warhammer::loadCatalogue(call.options["catalogue"], warhammer::catalogueCacheFolder());
        return warhammer::readRoster(bytes, sources);
    });
    listUnitWarnings(army);
    if (call.wantsJson())
        printJson(armyWithReading(army));
    else
        print(armyTables(army));
    return 0;
}

int unitsCommand(const Invocation& call)
{
    constexpr int mostListed = 10;
    if (!call.options.contains("catalogue"))
        throw UsageError(Text::tr("“units” needs --catalogue DIR."));
    const auto catalogue = warhammer::loadCatalogue(call.options["catalogue"], warhammer::catalogueCacheFolder());
    for (const Text& warning : catalogue->index().warnings)
        printError(warning.toString());
    QJsonArray units;
    QStringList tables;
    for (const warhammer::FoundUnit& found : warhammer::findUnits(*catalogue, call.arguments[0], 0, mostListed)) {
        const warhammer::BuiltUnit built = warhammer::buildUnit(*catalogue, found);
        const warhammer::Army army{.edition = found.edition == 0 ? QString() : QString::number(found.edition),
                                   .units = {built.unit}};
        const QJsonObject json = toJson(army);
        QJsonObject unit = json["units"].toArray().first().toObject();
        unit["faction"] = found.faction;
        unit["edition"] = json["edition"];
        unit["sizes"] = jsonArray(built.sizes, std::identity());
        unit["wargear"] = jsonArray(built.wargear, [](const warhammer::Wargear& each) {
            return QJsonObject{{"name", each.name}, {"taken", each.taken}, {"most", each.most}};
        });
        units << unit;
        tables << Text::join({found.faction, editionText(army)}, " · ").toString() + u'\n' +
                      unitTables(built.unit, army);
        for (const Text& warning : built.unit.warnings)
            tables.back() += "  " + warning.toString() + u'\n';
    }
    if (call.wantsJson())
        printJson(units);
    else
        print(tables.isEmpty() ? Text::tr("No unit of this name is in the catalogues.").toString()
                               : tables.join(u'\n'));
    return 0;
}

} // namespace tableside
