#pragma once

#include "rules/warhammer/army/army.h"

// Pieces of BattleScribe's XML, for army lists and catalogues of our own invention.
namespace tableside::warhammer::xml {

inline QString profile(const QString& name, const QString& type, const QString& fields, const QString& values)
{
    QString text;
    const QStringList names = fields.split(u'|');
    for (int index = 0; index < names.size(); ++index)
        text += QString("<characteristic name='%1'>%2</characteristic>")
                    .arg(names[index], values.section(u'|', index, index));
    return QString("<profile name='%1' typeName='%2'><characteristics>%3</characteristics></profile>")
        .arg(name, type, text);
}

inline QString statline(const QString& name, const QString& values)
{
    return profile(name, "Unit", "M|T|Sv|W|LD|OC|InSv", values);
}

inline QString gun(const QString& name, const QString& values = "24\"|2|3+|4|-|1|Heavy, Rapid Fire 1")
{
    return profile(name, "Ranged Weapons", "Range|A|BS|S|AP|D|Keywords", values);
}

inline QString ability(const QString& name, const QString& text)
{
    return profile(name, "Abilities", "Description", text);
}

inline QString selection(const QString& type, int number, const QString& name, const QString& profiles,
                         const QString& children = {}, const QString& more = {})
{
    return QString("<selection id='%3' type='%1' number='%2' "
                   "name='%3'><profiles>%4</profiles><selections>%5</selections>%6</selection>")
        .arg(type, QString::number(number), name, profiles, children, more);
}

inline QByteArray roster(const QString& selections, const QString& game = "Warhammer 40,000 10th Edition")
{
    return QString("<roster name='Dawn Patrol' gameSystemName='%1'><forces><force catalogueName='Guard'>\n"
                   "<selections>%2</selections></force></forces></roster>")
        .arg(game, selections)
        .toUtf8();
}

// "4 Knife+Rifle; 1 Sabre"
inline QString loadoutsOf(const Unit& unit)
{
    QStringList parts;
    for (const Loadout& loadout : unit.loadouts)
        parts << QString::number(loadout.models) + u' ' + loadout.weapons.join(u'+');
    return parts.join("; ");
}

} // namespace tableside::warhammer::xml
