#pragma once

#include "files/input.h"
#include "rosters/roster.h"

#include <QMap>
#include <QTemporaryDir>

// Pieces of catalogues of our own invention. An element's id is its name, and a characteristic's is its own.
namespace tableside::warhammer::cat {

// Each of these returns an element inside its wrapper, as "wrapper<element/>", so that they can be given in any order.
inline QString element(const QString& tag, const QString& wrapper, const QString& attributes,
                       const QStringList& parts = {})
{
    QMap<QString, QString> wrapped;
    for (const QString& part : parts)
        wrapped[part.section(u'<', 0, 0)] += part.mid(part.indexOf(u'<'));
    QString inside;
    for (auto each = wrapped.cbegin(); each != wrapped.cend(); ++each)
        inside += QString("<%1>%2</%1>").arg(each.key(), each.value());
    return QString("%1<%2 %3>%4</%2>").arg(wrapper, tag, attributes, inside);
}

inline QString named(const QString& name, const QString& more = {})
{
    return QString("id='%1' name='%1' %2").arg(name, more);
}

inline QString profile(const QString& name, const QString& type, const QString& fields, const QString& values,
                       QStringList parts = {})
{
    const QStringList names = fields.split(u'|');
    for (int index = 0; index < names.size(); ++index)
        parts << QString("characteristics<characteristic name='%1' typeId='%1'>%2</characteristic>")
                     .arg(names[index], values.section(u'|', index, index));
    return element("profile", "profiles", QString("name='%1' typeName='%2'").arg(name, type), parts);
}

inline QString stats(const QString& name, const QString& values, const QStringList& parts = {})
{
    return profile(name, "Unit", "T|Sv|W", values, parts);
}

inline QString gun(const QString& name, const QString& values = "1|3+|4|0|1|-", const QStringList& parts = {})
{
    return profile(name, "Ranged Weapons", "A|BS|S|AP|D|Keywords", values, parts);
}

inline QString ability(const QString& name, const QString& text, const QStringList& parts = {})
{
    return profile(name, "Abilities", "Description", text, parts);
}

inline QString rule(const QString& name, const QString& text, const QStringList& parts = {})
{
    return element("rule", "rules", named(name), parts)
        .replace("</rule>", "<description>" + text + "</description></rule>");
}

inline QString entry(const QString& type, const QString& name, const QStringList& parts)
{
    return element("selectionEntry", "selectionEntries", named(name, "type='" + type + u'\''), parts);
}

inline QString group(const QString& name, const QString& usual, const QStringList& parts)
{
    return element("selectionEntryGroup", "selectionEntryGroups",
                   named(name, "defaultSelectionEntryId='" + usual + u'\''), parts);
}

inline QString shared(const QString& entry)
{
    return "sharedSelectionEntries" + entry.mid(entry.indexOf(u'<'));
}

inline QString link(const QString& target, const QStringList& parts = {})
{
    return element("entryLink", "entryLinks", QString("name='%1' targetId='%1'").arg(target), parts);
}

inline QString imports(const QString& catalogue)
{
    return element("catalogueLink", "catalogueLinks",
                   QString("name='%1' targetId='%1' importRootEntries='true'").arg(catalogue));
}

inline QString keyword(const QString& name)
{
    return element("categoryLink", "categoryLinks", QString("name='%1' targetId='%1'").arg(name));
}

// Its id is its type, "min" or "max".
inline QString limit(const QString& type, int value, const QString& scope = "parent")
{
    return element(
        "constraint", "constraints",
        QString("id='%1' type='%1' value='%2' field='selections' scope='%3'").arg(type).arg(value).arg(scope));
}

inline QString cost(int points)
{
    return element("cost", "costs", QString("name='pts' typeId='pts' value='%1'").arg(points));
}

inline QString modifier(const QString& type, const QString& field, const QString& value, const QStringList& parts = {},
                        const QString& more = {})
{
    return element("modifier", "modifiers", QString("type='%1' field='%2' value='%3' %4").arg(type, field, value, more),
                   parts);
}

inline QString when(const QString& type, int value, const QString& subject, const QString& scope)
{
    return element(
        "condition", "conditions",
        QString("type='%1' value='%2' childId='%3' scope='%4' field='selections' includeChildSelections='true'")
            .arg(type)
            .arg(value)
            .arg(subject, scope));
}

inline QString forEvery(int value, const QString& subject, const QString& scope)
{
    return element(
        "repeat", "repeats",
        QString("value='%1' repeats='1' childId='%2' scope='%3' field='selections' includeChildSelections='true'")
            .arg(value)
            .arg(subject, scope));
}

inline QString weapon(const QString& name, QStringList parts = {})
{
    return entry("upgrade", name, parts << gun(name));
}

inline QString fixedWeapon(const QString& name)
{
    return weapon(name, {limit("min", 1), limit("max", 1)});
}

inline QByteArray file(const QString& name, const QStringList& parts, int edition = 10)
{
    const QString system = edition == 10 ? "sys-352e-adc2-7639-d6a9" : "sys-352e-adc2-7639-d610";
    return element("catalogue", {}, named(name, "gameSystemId='" + system + u'\''), parts).toUtf8();
}

inline std::shared_ptr<const Catalogue> loaded(const QByteArrayList& files)
{
    const QTemporaryDir folder;
    for (int number = 0; number < files.size(); ++number)
        writeFile(folder.filePath(QString::number(number) + ".cat"), files[number]);
    return loadCatalogue(folder.path());
}

// "4 W2; 1 W3"
inline QString woundsOf(const Unit& unit)
{
    QStringList parts;
    for (const Profile& profile : unit.profiles)
        parts << QString::number(profile.models) + " W" + profile.wounds;
    return parts.join("; ");
}

} // namespace tableside::warhammer::cat
