#include "support/list_layouts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tableside::warhammer {
namespace {

const char* const appLayout = R"(Dawn Patrol (1,150 points)

Guard
Night Watch (3 Detachment Points)
Hold the Bridge
Strike Force (2,000 points)

Attached Units
Attached Unit 1

Marshal (70 points)
• Attached as: Leader (Character)
  • Warlord
  • 1x Sabre
  • Enhancement: Old Medal

Wardens (80 points)
• Attached as: Bodyguard
  • 1x Reeve
    • 1x Sabre
  • 4x Warden
    • 4x Rifle
      4x Knife

OTHER DATASHEETS

Wagon (1,000 points)
  • 2x Cannon
    1x Wheels
)";

const char* const warOrganLayout = R"(Dawn Patrol [1150 points]
Guard
Battle Size: Strike Force (2000 point limit)

Detachments: Night Watch (3/3 Detachment Points)

Bold Company

  Marshal (70 points)
    • Warlord
    • Sabre and Old Medal [+10 points]

  Wardens [The Owls] (80 points)
    • 1 Reeve with Sabre
    • 4 Wardens With Cloaks with Rifle and knife

Vehicle

  Wagon (1000 points)
    • 2 Cannon and Wheels

Created with WarOrgan (https://warorgan.com))";

const char* const listForgeLayout = R"(Dawn Patrol - Guard - Hold the Bridge - Night Watch (1150 Points)

Attached Units:
Marshal + Wardens (150 pts)
  Marshal (70 pts)
    • Sabre
    • E: Old Medal
    • Warlord
  Wardens (80 pts)
    • Reeve
      • Sabre
    • B: 4 rifles
      • 4x Warden
        • 4x Rifle
        • 4x Knife
Wagon (1000 pts)
  • 2 cannons
    • 2x Cannon
  • Spiked wheels
    • Wheels)";

const char* const ironbuiltLayout = R"(+=========
Dawn Patrol — Guard
Night Watch (2DP)
1150 / 2000 pts · 3 units
+=========

── ATTACHED CHARACTERS ────
----Attached Unit A [150 pts]------
Marshal [WARLORD] [70 pts]
Enhancement: Old Medal (+10)
Weapons: ➤ Sabre - cut, ➤ Sabre - thrust
↳ Attached to:

Wardens [80 pts]
1x Reeve
4x Warden
Weapons: Rifle x4, Sabre, Knife x4

── SIEGE ENGINES ────
Wagon [1000 pts]
Weapons: Cannon x2
Wargear: Wheels

Total: 1150 pts
https://ironbuilt.app/?s=0)";

const char* const warmindLayout = R"(Dawn Patrol
──────────
Faction: Guard
Detachment: Night Watch
Total: 1150 / 2000 pts · 3/3 DP

BATTLELINE
Marshal (70 pts) · Warlord
   · Sabre
   · Enhancement: Old Medal (+10 pts)
   └ Leads: Wardens ×5 (80 pts)
      · 4× Rifle, 4× Knife, Sabre

Wagon (1000 pts)
   · 2× Cannon, Wheels
Built with Warmind)";

const char* const tournamentLayout = R"(+ LIST NAME: Dawn Patrol
+ FACTION KEYWORD: Guard
+ DETACHMENT: Night Watch (Curfew)
+ TOTAL ARMY POINTS: 1150pts

Char1: 1x Marshal (70 pts): Warlord, Sabre
Enhancement: Old Medal (+10 pts)
Leading Wardens
Infa1: 5x Wardens (80 pts)
• 1x Reeve: Sabre
• 4x Warden
    4 with Rifle
      • Knife
  Attached to Marshal
1x Wagon (1000 pts): 2x Cannon, Wheels)";

const char* const newRecruitLayout = R"(Guard - Dawn Patrol - [1150 pts]

# ++ Army Roster ++ [1150 pts]
## Configuration
Detachment: Night Watch
Show/Hide Options

## Heroes [70 pts]
Marshal [70 pts]: Warlord, Old Medal [10 pts], Sabre
## Infantry [1080 pts]
Wardens [80 pts]: Knife
• 1x Reeve: Sabre
• 4x Warden: Rifle
Wagon [1000 pts, 3 Favour]: 2x Cannon, Wheels)";

const char* const battleScribeLayout = R"(+++ Dawn Patrol (Warhammer 40,000 10th Edition) [1,150pts] +++
++ Army Roster (Guard) [1,150pts] ++
+ Configuration +
Detachment
. Night Watch
+ Troops [1,150pts] +
Marshal [70pts]: Old Medal [10pts], Sabre, Warlord
Wardens [80pts]
. Reeve
. . Sabre
. 4x Warden: 4x Knife, 4x Rifle
Wagon [1,000pts]
. 2 cannons: 2x Cannon
. Spiked wheels: Wheels
Created with BattleScribe)";

const char* const typedLayout = R"(Dawn Patrol - 1150 pts
Faction: Guard
Detachment: Night Watch

Marshal - 70 pts: Warlord, Sabre, Old Medal (+10 pts)
5 Wardens - 80 pts: Rifle, Knife, 1 with Sabre
Wagon: 1000 pts
- Cannon x2
- Wheels)";

QByteArray appLayoutWith(const QList<std::pair<const char*, const char*>>& changes)
{
    QByteArray text = appLayout;
    for (const auto& [before, after] : changes)
        text.replace(before, after);
    return text;
}

QList<ListLayout> appLayoutsInOtherLanguages()
{
    return {{"German", appLayoutWith({{"Detachment Points", "Kontingentspunkte"},
                                      {"points", "Punkte"},
                                      {",", "."},
                                      {"Strike Force", "Einsatzverband"},
                                      {"Attached Units", "Angeschlossene Einheiten"},
                                      {"Attached Unit", "Angeschlossene Einheit"},
                                      {"Attached as", "Angeschlossen als"},
                                      {"Bodyguard", "Leibwächter"},
                                      {"Warlord", "Kriegsherr"},
                                      {"Enhancement", "Verbesserung"},
                                      {"OTHER DATASHEETS", "SONSTIGES"}})},
            {"French", appLayoutWith({{"Detachment Points", "Points de Détachement"},
                                      {",", "\u202f"},
                                      {"Strike Force", "Force de Frappe"},
                                      {"Attached Units", "Unités Attachées"},
                                      {"Attached Unit 1", "Unité 1 Attachée"},
                                      {"Attached as", "Attachée en tant que "},
                                      {"Bodyguard", "Gardes du Corps"},
                                      {"Warlord", "Seigneur de Guerre"}})},
            {"Spanish", appLayoutWith({{"Detachment Points", "puntos de destacamento"},
                                       {"points", "puntos"},
                                       {"x ", " "},
                                       {"Attached Units", "Unidades adjuntas"},
                                       {"Attached Unit", "Unidad adjunta"},
                                       {"Attached as", "Adjunta como"},
                                       {"Bodyguard", "Escolta"},
                                       {"Enhancement", "Mejora"}})},
            {"Korean", appLayoutWith({{"Detachment Points", "디태치먼트 포인트"},
                                      {" points", "포인트"},
                                      {"Strike Force", "타격 부대"},
                                      {"Attached Units", "합류 유닛"},
                                      {"Attached Unit", "합류 유닛"},
                                      {"Attached as", "합류 방식"},
                                      {"Bodyguard", "경호원"},
                                      {"4x Warden", "Warden 4x개"},
                                      {"4x Knife", "Knife 4x개"},
                                      {"Warlord", "총사령관"}})}};
}

QString pageTable(const QString& headings, const QStringList& rows)
{
    QString table = "<br><table><tr><th>" + QString(headings).replace("|", "</th><th>") + "</th><th>Ref</th></tr>";
    for (QString row : rows)
        table += "<tr><td>" + row.replace("|", "</td><td>") + "</td><td>Book p1</td></tr>";
    return table + "</table>";
}

// The plain value of each stat is wrong on purpose, as it is where wargear changes it.
QJsonObject registryAsset(const QString& lineage, const QString& name, const QString& stats,
                          const QJsonArray& traits = {}, int quantity = 1, const QString& text = {})
{
    QJsonObject values;
    for (const QString& stat : stats.split(u' ', Qt::SkipEmptyParts)) {
        const QString value = stat.section(u'=', 1);
        const QJsonObject processed{{"format", QJsonObject{{"current", value}}},
                                    {"numeric", QJsonObject{{"current", value.toInt()}}}};
        values[stat.section(u'=', 0, 0)] = QJsonObject{{"value", 99}, {"processed", processed}};
    }
    return {{"item", QString("Class§" + name)},
            {"designation", name},
            {"lineage", QJsonArray::fromStringList(lineage.split(u'/'))},
            {"quantity", quantity},
            {"text", text},
            {"stats", values},
            {"assets", QJsonObject{{"traits", traits}}}};
}

} // namespace

QList<ListLayout> textLayouts()
{
    const QList<ListLayout> layouts{
        {"app", appLayout},
        {"no indents", appLayoutWith({{"  ", ""}})},
        {"all indented", appLayoutWith({{"\n", "\n    "}})},
        {"double spaced", appLayoutWith({{"\n", "\n\n"}})},
        {"apostrophe for thousands", appLayoutWith({{",", "’"}})},
        {"markdown", appLayoutWith({{"Dawn", "# Dawn"},
                                    {"OTHER", "## OTHER"},
                                    {"Wagon", "### __Wagon__"},
                                    {"Wardens (80 points)", "**Wardens (80 points)**"},
                                    {"•", "-"}})},
        {"run together", appLayoutWith({{"\n  • 2x Cannon\n    1x", " • 2x Cannon • 1x"}})},
        {"footnote",
         appLayoutWith({{"(70 points)", "(70 points)*"}, {"Medal\n", "Medal\n\n* This unit has one more keyword\n"}})},
        {"wrapped detachment", appLayoutWith({{"Watch (", "Watch\n("}})},
        {"War Organ", warOrganLayout},
        {"ListForge", listForgeLayout},
        {"Ironbuilt", ironbuiltLayout},
        {"Warmind", warmindLayout, true, false},
        {"tournament", tournamentLayout},
        {"New Recruit", newRecruitLayout, false},
        {"BattleScribe", battleScribeLayout, false},
        {"typed", typedLayout, false}};
    return layouts + appLayoutsInOtherLanguages();
}

QByteArray textLayout(const char* name)
{
    for (const ListLayout& layout : textLayouts()) {
        if (qstrcmp(layout.name, name) == 0)
            return layout.text;
    }
    return {};
}

QByteArray battleScribePage()
{
    const QString page = R"(<!DOCTYPE html><html><head><meta name="viewport"></head><body class="battlescribe">
<h1>Dawn &amp; Dusk (Warhammer 40,000 10th Edition) [1,080pts]</h1>
<ul><li class="force"><h2>Army Roster (Guard) [1,080pts]</h2><ul><li class="category"><h3>Troops</h3><ul>
<li class="rootselection"><h4>Detachment</h4><p><span>Selections:</span> Night Watch</p><p>Rules: Curfew</p></li>
<li class="rootselection"><h4>Wardens [80pts]</h4><p>Categories: Infantry, Faction: Guard</p>
<ul><li><h4>Reeve</h4><p>Selections: Crest, Arc gun</p></li>
<li><h4>4x Warden</h4><p>Unit: Warden, Ranged Weapons: Rifle</p></li></ul>%1</li>
<li class="rootselection"><h4>Hounds [1,000pts]</h4><p>Selections: 3x Hound (Jaws)</p>%2</li>
</ul></li></ul></li></ul>
<div><h2>Force Rules</h2><p><span>Vigil:</span> Nobody sleeps. ()</p></div>
<div><h2>Selection Rules</h2><p><span>Curfew:</span> Lamps out.<br/>Doors shut. ()</p></div></body></html>)";
    const QString unit = "Unit|M|T|SV|W|LD|OC";
    return page
        .arg(pageTable("Abilities|Description", {"Crest|The bearer has a 4+ invulnerable save."}) +
                 pageTable("Ranged Weapons|Range|A|BS|S|AP|D|Keywords",
                           {"Rifle|24&quot;|2|3+|4|-1|1|Heavy", "➤ Arc gun - low|18\"|1|3+|7|-2|1|-",
                            "➤ Arc gun - high|18\"|1|3+|8|-3|2|-"}) +
                 pageTable(unit, {"Reeve|6\"|4|3+|3|6+|2", "Warden|6\"|4|3+|2|6+|2"}),
             pageTable("Melee Weapons|Range|A|WS|S|AP|D|Keywords", {"Jaws|Melee|3|4+|4|0|1|-"}) +
                 pageTable(unit, {"Hound|10\"|5|6+|1|8+|0"}))
        .toUtf8();
}

QByteArray rosterizerRegistry()
{
    const QString ranged = "Weapon/Ranged Weapon";
    const QJsonObject rifle =
        registryAsset(ranged, "Rifle", "Range=24″ A=2 BS=3+ S=4 AP=-1 D=1", {registryAsset("Ability", "Heavy", {})});
    const QJsonObject arcGun =
        registryAsset(ranged, "Arc gun", "A=0",
                      {registryAsset(ranged, "Arc gun – low", "Range=18″ A=1 BS=3+ S=7 AP=-2 D=1"),
                       registryAsset(ranged, "high", "Range=18″ A=1 BS=3+ S=8 AP=-3 D=2")});
    const QJsonObject crest = registryAsset("Wargear", "Crest", {}, {registryAsset("Ability", "Invulnerable 4+", {})});
    const QJsonObject jaws = registryAsset("Weapon/Melee Weapon", "Jaws", "Range=Melee A=3 WS=4+ S=4 AP=0 D=1");
    QJsonObject roster =
        registryAsset("Roster", "Roster", "Points=1080",
                      {registryAsset("Detachment", "Night Watch", {}, {}, 1, "Lamps out."),
                       registryAsset("Unit", "Wardens", "Points=80 T=n/a",
                                     {registryAsset("Model", "Reeve", "M=6″ T=4 Sv=3+ W=3 Ld=6+ OC=2", {crest, arcGun}),
                                      registryAsset("Model", "Warden", "M=6″ T=4 Sv=3+ W=2 Ld=6+ OC=2", {rifle}, 4)}),
                       registryAsset("Unit", "Hounds", "Points=1000 M=10″ T=5 Sv=6+ W=1 Ld=8+ OC=0",
                                     {registryAsset("Model", "Hound", {}, {jaws}, 3)})});
    roster["name"] = "Dawn & Dusk";
    roster["info"] = QJsonObject{{"game", "Warhammer 40k"}, {"name", "Guard"}};
    return QJsonDocument(roster).toJson(QJsonDocument::Compact);
}

} // namespace tableside::warhammer
