#include "rosters/roster_html.h"

#include "rosters/army_rules.h"
#include "rosters/document.h"
#include "rosters/html_blocks.h"
#include "rosters/roster_file.h"
#include "rosters/text_dialects.h"
#include "rosters/text_header.h"
#include "rosters/text_items.h"
#include "rosters/text_unit.h"
#include "rosters/text_words.h"
#include "rosters/unit_parts.h"
#include "rules/core/spelling.h"

#include <QHash>

namespace tableside::warhammer {
namespace {

struct PrintedUnit {
    UnitText text;
    Selection tables; // The tables are for the whole unit, and do not say who has what.
    QStringList ruleNames;
    qsizetype names = 0; // This counts the names in its paragraphs.
};

QString weaponKey(const WeaponSheet& weapon)
{
    return matchKey(weapon.modeOf.isEmpty() ? weapon.name : weapon.modeOf);
}

// An item takes the weapons of its own name, or else those that its name mentions.
void takePrintedProfiles(Selection& item, const Selection& tables, QSet<QString>& taken)
{
    for (Selection& part : item.children)
        takePrintedProfiles(part, tables, taken);
    if (item.isModel() || item.kind == Selection::Kind::Unit)
        return;
    const QString key = matchKey(item.name);
    const bool hasOwn = std::ranges::count(tables.weapons, key, weaponKey) > 0;
    for (const WeaponSheet& weapon : tables.weapons) {
        if (hasOwn ? weaponKey(weapon) == key : item.children.isEmpty() && key.contains(weaponKey(weapon))) {
            item.weapons << weapon;
            taken << weaponKey(weapon);
        }
    }
    for (const Ability& ability : tables.abilities) {
        if (matchKey(ability.name) == key) {
            item.abilities << ability;
            taken << key;
        }
    }
}

Selection printedSelection(PrintedUnit printed)
{
    Selection unit = parseUnitText(printed.text, IndentStyle::Nested);
    QSet<QString> taken;
    takePrintedProfiles(unit, printed.tables, taken);
    printed.tables.weapons.removeIf([&](const WeaponSheet& weapon) { return taken.contains(weaponKey(weapon)); });
    printed.tables.abilities.removeIf([&](const Ability& each) { return taken.contains(matchKey(each.name)); });
    unit.takeContentOf(printed.tables);
    return unit;
}

class PageReader
{
public:
    void read(const HtmlBlock& block)
    {
        const qsizetype root = block.items.indexOf("rootselection");
        const qsizetype depth = block.items.size() - 1 - root;
        if (block.tag == u"h1" || block.tag == u"h2")
            readBanner(block);
        else if (root < 0 && block.tag == u"p")
            readRule(block.text());
        else if (root >= 0 && block.tag == u"h4")
            readName({tidied(block.text(), 400), block.line, int(depth), u'.'});
        else if (root >= 0 && !m_printed.isEmpty() && block.tag == u"p")
            readParagraph(tidied(block.text(), 2000), depth > 0);
        else if (root >= 0 && !m_printed.isEmpty())
            readRow(block);
    }

    Army finish()
    {
        if (m_printed.isEmpty())
            throw Refusal(Text::tr("It is a web page, but not a list that BattleScribe exported."));
        QList<Ability> sharedRules;
        int sum = 0;
        for (PrintedUnit& printed : m_printed) {
            for (const QString& name : std::as_const(printed.ruleNames))
                printed.tables.rules << Ability{name, m_ruleTexts.value(matchKey(name))};
            const ListHeading& heading = printed.text.heading;
            if (isDetachmentSetting(heading.name)) {
                const QString nested = printed.text.lines.value(0).text.section(u':', 0, 0);
                m_army.detachment = tidied(heading.wargear.isEmpty() ? nested : heading.wargear);
                addArmyRules(m_army, printed.tables.rules + printed.tables.abilities);
            } else if (heading.points > 0 || !printed.tables.statlines.isEmpty()) {
                const Selection unit = printedSelection(printed);
                sharedRules += sharedRulesOf(unit);
                m_army.units << unitFrom(unit);
                m_army.units.back().points = heading.points;
                sum += heading.points;
            }
        }
        addRulesFromUnits(m_army, sharedRules);
        m_army.points = m_total.value_or(sum);
        return m_army;
    }

private:
    // The title is "Name (Game) [150pts]", and a force is "Army Roster (Faction) [150pts]".
    void readBanner(const HtmlBlock& block)
    {
        static const auto banner = linePattern(R"(^(.*) \(([^()]+)\)(?: \[.*\])?$)");
        const QString text = tidied(block.text(), 400);
        const auto match = banner.match(text);
        m_isForceRules = wordKey(text) == u"forcerules";
        if (block.tag == u"h1" && match.hasMatch()) {
            m_army.name = tidied(match.captured(1));
            m_army.edition = editionOf({}, match.captured(2));
            if (const std::optional<ListHeading> heading = ListHeading::of(text))
                m_total = heading->points;
        } else if (m_army.faction.isEmpty()) {
            refuseOtherGames({text, block.line});
            m_army.faction = tidied(match.captured(2));
        }
    }

    // The page ends with the text of each rule, and a reference in brackets that is mostly empty.
    void readRule(const QString& paragraph)
    {
        static const auto reference = linePattern(R"(\s?\(\)$)");
        const Ability rule = ruleFrom({{"name", paragraph.section(u':', 0, 0)},
                                       {"description", paragraph.section(u':', 1).trimmed().remove(reference)}});
        m_ruleTexts.insert(matchKey(rule.name), rule.text);
        if (m_isForceRules)
            addArmyRules(m_army, {rule});
    }

    void readName(const ListLine& line)
    {
        if (line.indent == 0) {
            m_printed << PrintedUnit{{ListHeading::of(line.text).value_or(ListHeading{.name = tidied(line.text)})}};
            checkUnitCount(m_printed.size());
        } else if (!m_printed.isEmpty()) {
            m_printed.back().text.lines << line;
            checkSelectionCount(m_printed.back().text.lines.size());
        }
    }

    void readParagraph(const QString& text, bool isNested)
    {
        PrintedUnit& unit = m_printed.back();
        const QString label = wordKey(text.section(u':', 0, 0));
        const QString value = text.section(u':', 1).trimmed();
        ListLine* const line = isNested && !unit.text.lines.isEmpty() ? &unit.text.lines.back() : nullptr;
        if (label == u"selections" && line) {
            line->text = firstCharacters(line->text + ": " + value, 2000);
        } else if (label == u"selections") {
            unit.text.heading.wargear = value;
        } else if (label == u"rules") {
            unit.ruleNames += splitOutsideBrackets(value);
        } else if (label == u"categories" && !line) {
            for (const QString& name : splitOutsideBrackets(value))
                unit.tables.keywords << keywordFrom({{"name", name}});
        } else if (line) {
            addBuiltInWeapons(*line, text);
        }
        // A name can be given again for each model, and as a selection as well as a profile.
        unit.names += 1 + text.count(u',');
        checkSelectionCount(unit.names / 4);
    }

    // A weapon that a model always has is named only among its profiles: "Unit: Hound, Melee Weapons: Jaws".
    static void addBuiltInWeapons(ListLine& line, const QString& profiles)
    {
        const CountedName holder = CountedName::of(line.text.section(u':', 0, 0));
        bool areWeapons = false;
        for (const QString& part : splitOutsideBrackets(profiles)) {
            if (part.contains(u':'))
                areWeapons = wordKey(part.section(u':', 0, 0)).endsWith(u"weapons");
            const QString name = withoutMode(part.section(u':', -1).trimmed()).section(" - ", 0, 0);
            if (areWeapons && line.text.size() < 2000 && !matchKey(line.text.section(u':', 1)).contains(matchKey(name)))
                line.text += (line.text.contains(u':') ? ", " : ": ") + QString::number(holder.count) + "x " + name;
        }
    }

    void readRow(const HtmlBlock& row)
    {
        checkSelectionCount(row.cells.size());
        if (row.tag == u"th")
            m_columns = row.cells;
        if (row.tag != u"tr")
            return;
        QJsonArray characteristics;
        for (qsizetype column = 1; column < m_columns.size(); ++column) {
            if (wordKey(m_columns[column]) != u"ref")
                characteristics << QJsonObject{{"name", m_columns[column]}, {"$text", row.cells.value(column)}};
        }
        Selection& tables = m_printed.back().tables;
        addProfile(tables,
                   {{"name", row.text()}, {"typeName", m_columns.value(0)}, {"characteristics", characteristics}});
        checkSelectionCount(tables.statlines.size() + tables.weapons.size() + tables.abilities.size());
    }

    Army m_army;
    std::optional<int> m_total;
    QList<PrintedUnit> m_printed;
    QStringList m_columns;
    QHash<QString, QString> m_ruleTexts;
    bool m_isForceRules = false;
};

} // namespace

Army readRosterHtml(const QString& page)
{
    PageReader reader;
    forEachHtmlBlock(page, [&](const HtmlBlock& block) { reader.read(block); });
    return reader.finish();
}

} // namespace tableside::warhammer
