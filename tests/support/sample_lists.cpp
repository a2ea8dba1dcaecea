#include "support/sample_lists.h"

#include "journal/database.h"
#include "rosters/document.h"
#include "support/list_layouts.h"
#include "support/roster_xml.h"

#include <QTemporaryDir>

#include <zip.h>

namespace tableside::warhammer {

QString wardens(const QString& abilities, const QString& more)
{
    using namespace xml;
    const QString modes = gun("➤ Arc gun - low") + gun("➤ Arc gun - high", "18\"|d3|N/A|8|-2|2|-");
    const QString crest = ability("Crest", "The bearer has a 4+ invulnerable save.");
    return selection("unit", 1, "Wardens", statline("Wardens", "6\"|4|3+|2|6+|2") + abilities,
                     selection("model", 1, "Reeve", {},
                               selection("upgrade", 1, "Rifle", {}) + selection("upgrade", 1, "Crest", crest)) +
                         selection("model", 1, "Warden w/ arc gun", {}, selection("upgrade", 1, "Arc gun", modes)) +
                         selection("model", 3, "Warden", {}, selection("upgrade", 3, "Rifle", gun("Rifle"))),
                     "<costs><cost name='Favour' value='3'/><cost name='pts' value='80.0'/></costs>"
                     "<categories><category name='Faction: Guard'/></categories>" +
                         more);
}

QByteArray zipOf(const QByteArray& bytes, const char* name)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("list.rosz"));
    zip_t* archive = zip_open(qPrintable(file.fileName()), ZIP_CREATE, nullptr);
    zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, 0, ZIP_CM_DEFLATE, 1);
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArrayList sampleRosters()
{
    const QString marshal =
        xml::selection("model", 1, "Marshal", xml::statline("Marshal", "6|4|3+|5|6+|1|5+ (Ranged)"), {},
                       "<associations><association type='outgoing' name='Leading' to='Wardens'/></associations>");
    const QString grit = xml::ability("Grit", "Models in this unit have the Feel No Pain 5+ ability.");
    QByteArrayList samples;
    for (const QByteArray& roster :
         {xml::roster(wardens(grit, "<rules><rule name='Stealth'/><rule name='Deadly Demise D3'/></rules>")),
          xml::roster(marshal + wardens(), "Warhammer 40,000 11th Edition")})
        samples << roster << zipOf(roster) << toStored(parseDocument(QString::fromUtf8(roster))).toUtf8();
    return samples;
}

QByteArray listFromTheApp()
{
    return "Dawn Patrol (150 points)\nGuard\nStrike Force (2,000 points)\nCHARACTERS\n"
           "Marshal (70 points)\n  • Warlord\n  • 1x Sabre\n  • Enhancement: Old Medal\n"
           "Wardens (80 points)\n  • 1x Reeve\n    • 1x Sabre\n  • 4x Warden\n    • 4x Rifle\n      8x Knife\n"
           "Exported with App Version: v1";
}

QList<std::pair<const char*, QByteArray>> listsInEachStyle()
{
    const QByteArray header = "++++\n+ FACTION KEYWORD: Guard\n+ TOTAL ARMY POINTS: 150pts\n++++\n";
    const QByteArray marshal = "Char1: 1x Marshal (70 pts): Warlord, Sabre\nEnhancement: Old Medal (+15 pts)\n";
    return {{"app", listFromTheApp()},
            {"hollow bullets", listFromTheApp().replace("    •", "  ◦").replace("      8x", "  ◦ 8x")},
            {"from a chat", "```text\n" + listFromTheApp() + "\n```"},
            {"New Recruit", "Guard - Dawn Patrol - [150 pts]\n## Infantry [150 pts]\nMarshal [70 pts]: Warlord, Sabre\n"
                            "Wardens [80 pts]:\n• 1x Reeve: Sabre\n• 4x Warden: Rifle, 2 knives (2x Knife)"},
            {"WTC compact", header + marshal + "5x Wardens (80 pts): 1 with Sabre, 4 with Rifle, 2x Knife"},
            {"WTC", header + marshal + "5x Wardens (80 pts)\n• 1x Reeve: Sabre\n• 4x Warden\n  4 with Rifle, 2x Knife"},
            {"GW style", header + "1x Marshal (70 pts)\n• 1x Sabre\n• Old Medal (+15 pts)\n5x Wardens (80 pts)\n"
                                  "• 1x Reeve\n    • 1x Sabre\n    • Reeve\n• 4x Warden\n    • 4x Rifle\n"
                                  "    • 8x Knife\n    • 4x Warden"}};
}

QByteArrayList sampleTextLists()
{
    QByteArrayList lists;
    for (const auto& [style, list] : listsInEachStyle())
        lists << list;
    for (const ListLayout& layout : textLayouts())
        lists << layout.text;
    return lists << listFromTheApp()
                        .replace("CHARACTERS", "Attached Unit 1")
                        .replace("  • Warlord", "• Attached as: Leader")
                        .replace("(80 points)", "(80 points)\n• Attached as: Bodyguard");
}

QByteArray sampleCatalogue(const QString& toughness)
{
    const QString text =
        "<catalogue id='c' name='Guard'>"
        "<entryLinks><entryLink name='Wardens' targetId='w'/></entryLinks>"
        "<sharedRules><rule id='f' name='Feel No Pain'/></sharedRules>"
        "<sharedSelectionEntries><selectionEntry id='w' name='Wardens' type='unit'><profiles>%1</profiles>"
        "<infoLinks><infoLink targetId='f'><modifiers><modifier type='append' field='name' "
        "value='5+'/></modifiers></infoLink></infoLinks>"
        "<entryLinks><entryLink type='selectionEntryGroup' "
        "targetId='g'/></entryLinks></selectionEntry></sharedSelectionEntries>"
        "<sharedSelectionEntryGroups><selectionEntryGroup id='g'><selectionEntries>"
        "<selectionEntry name='Rifle'><profiles>%2</profiles></selectionEntry>"
        "<selectionEntry name='Cannon'><profiles>%3</profiles></selectionEntry></selectionEntries>"
        "<entryLinks><entryLink type='selectionEntryGroup' targetId='g'/><entryLink name='Knife' "
        "targetId='gone'/></entryLinks>"
        "</selectionEntryGroup></sharedSelectionEntryGroups></catalogue>";
    return text.arg(xml::statline("Warden", "6|" + toughness + "|3+|2|6+|2"), xml::gun("Rifle"), xml::gun("Cannon"))
        .toUtf8();
}

} // namespace tableside::warhammer
