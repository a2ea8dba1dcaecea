#include "rosters/roster.h"

#include "files/input.h"
#include "rosters/archive.h"
#include "rosters/army_rules.h"
#include "rosters/catalogue.h"
#include "rosters/document.h"
#include "rosters/fill.h"
#include "rosters/html_blocks.h"
#include "rosters/roster_file.h"
#include "rosters/roster_html.h"
#include "rosters/rosterizer.h"
#include "rosters/text_list.h"

namespace tableside::warhammer {
namespace {

// Chat programs put a pasted list between lines of backticks. Its lines keep their numbers.
QString unfenced(const QString& text)
{
    const QStringView whole = QStringView(text).trimmed();
    const qsizetype start = whole.indexOf(u'\n');
    const bool isFenced = start > 0 && whole.startsWith(u"```") && whole.endsWith(u"```");
    return isFenced ? whole.sliced(start).chopped(3).toString() : text;
}

Army readPasted(const QString& text, const UnitSources& sources)
{
    const TextList list = parseTextList(text);
    Army army = list.army;
    const auto nameOf = [](const ListedUnit& listed) { return listed.selection.name; };
    if (sources.catalogue)
        army.faction = sources.catalogue->likeliestFaction(army, mapped(list.units, nameOf));
    QList<Ability> sharedRules;
    for (const ListedUnit& listed : list.units) {
        Unit unit = filledUnit(listed.selection, army, sources, sharedRules);
        unit.points = listed.points;
        unit.leads = listed.leads;
        army.units << unit;
    }
    addRulesFromUnits(army, sharedRules);
    if (!sources.catalogue)
        return army;
    addArmyRules(army, rulesFromCatalogue(*sources.catalogue, army));
    army.faction = list.army.faction;
    army.warnings << sources.catalogue->index().warnings.mid(0, 100);
    return army;
}

Army readStructured(const QJsonObject& document)
{
    if (document[u"roster"].isObject())
        return readRosterFile(document[u"roster"].toObject());
    if (isRosterizer(document))
        return readRosterFile(rosterFromRosterizer(document));
    if (document.contains(u"catalogue") || document.contains(u"gameSystem"))
        throw Refusal(Text::tr("It is a catalogue, not an army list."));
    const Reader fields(document);
    if (fields["roster"].json().isObject())
        throw Refusal(Text::tr("Its field names have been changed to another letter case. Export the list again."));
    if (!fields["units"])
        throw Refusal(Text::tr("It is not an army list: it has neither “roster” nor “units”."));
    return readArmy(fields);
}

Army readAnyFormat(const QString& text, const UnitSources& sources)
{
    if (isHtml(text))
        return readRosterHtml(text);
    return isDocument(text) ? readStructured(parseDocument(text)) : readPasted(text, sources);
}

} // namespace

Army readRoster(const QByteArray& bytes, const UnitSources& sources)
{
    const QString text = unfenced(decodeText(unzipped(bytes)));
    if (QStringView(text).trimmed().isEmpty())
        throw Refusal(Text::tr("It is empty."));
    Army army = readAnyFormat(text, sources);
    if (army.units.isEmpty())
        throw Refusal(Text::tr("No units were found in it. An army list is a .ros, .rosz or JSON roster, or text "
                               "with lines such as “Wardens (80 points)”."));
    qint64 sum = 0;
    for (const Unit& unit : std::as_const(army.units))
        sum += unit.points;
    const Text mismatch =
        Text::tr("The units add up to %1 points, but the list says %2.").with(QString::number(sum), army.points);
    if (sum != army.points && std::ranges::count(army.warnings, mismatch.toString(), &Text::toString) == 0)
        army.warnings << mismatch;
    // An army that could be stored but not read back is refused now.
    readArmy(Reader(toJson(army)));
    return army;
}

} // namespace tableside::warhammer
