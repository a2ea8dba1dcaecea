#include "rules/steam/map_form.h"

namespace tableside::steam {
namespace {

constexpr int spareRows = 4;

Field wordsCell(const QString& key, const Text& label, const QString& words)
{
    return Field::words(key, label).startingOn(Text::fromData(words).toString());
}

Field numberCell(const QString& key, const Text& label, int most, const QJsonValue& value)
{
    return Field::number(key, label, 0, most, 0).startingOn(value).optional();
}

QJsonValue valueAt(const QMap<int, int>& pairs, int key)
{
    return pairs.contains(key) ? pairs[key] : QJsonValue();
}

Text numbered(const Text& label, qsizetype index)
{
    return Text::join({label, int(index) + 1}, " ");
}

qsizetype withSpares(qsizetype used, qsizetype most)
{
    return std::min(used + spareRows, most);
}

// The cells of some declared fields, which start on the map's values in the player's language.
MapSection declaredSection(const Map& map, const Text& title, const QStringList& keys)
{
    const QJsonObject values =
        withWords(write<Mechanisms>(map), [](const QString& words) { return Text::fromData(words).toString(); });
    MapSection section{title};
    for (Field field : describe<Mechanisms>(Reader({}))) {
        if (!keys.contains(field.key))
            continue;
        field.startOn(values[field.key]);
        if (field.kind == Field::Kind::Group && !values.contains(field.key))
            field.initial = {};
        const bool isNumber = field.kind == Field::Kind::Number;
        section.rows << MapSection::Row{isNumber ? field.label : Text(), {field}};
    }
    return section;
}

template <typename Numbers>
QStringList keysOf()
{
    return mapped(describe<Numbers>(Reader({})), &Field::key);
}

MapPage numbersPage(const Map& map)
{
    const QStringList doubled = mapped(map.doubledReductionRounds, [](int round) { return QString::number(round); });
    const Text name = Text::tr("Name");
    const Text cash = Text::tr("Starting cash");
    const Text tagline = Text::tr("In a line");
    const MapSection basics{.rows = {{name, {wordsCell("name", name, map.name)}},
                                     {tagline, {wordsCell("tagline", tagline, map.tagline)}},
                                     {cash, {numberCell("startingCash", cash, largestAmount, map.startingCash)}}}};

    MapSection rounds{Text::tr("Rounds"), Text::tr("Leave a count of players empty if the map is not for it.")};
    rounds.rows = {{Text::tr("Rounds")}};
    for (int players = 2; players <= 6; ++players) {
        rounds.headings << Text::tr("%1 players").with(players);
        rounds.rows[0].cells << numberCell(cellKey("rounds", players), rounds.headings.back(), mostRounds,
                                           valueAt(map.rounds, players));
    }

    MapSection bands{Text::tr("Income reduction"), {}, {}, {{Text::tr("From income")}, {Text::tr("Loses")}}};
    const QList<int> starts = map.reduction.keys();
    for (qsizetype band = 0; band < withSpares(starts.size(), mostBands); ++band) {
        const QJsonValue from = band < starts.size() ? starts[band] : QJsonValue();
        bands.rows[0].cells << numberCell(cellKey("from", band), numbered(bands.rows[0].caption, band), largestAmount,
                                          from);
        bands.rows[1].cells << numberCell(cellKey("loss", band), numbered(bands.rows[1].caption, band), largestAmount,
                                          valueAt(map.reduction, from.toInt(-1)));
    }
    const Text twice = Text::tr("Doubled in rounds");
    return {Text::tr("Numbers"),
            {basics,
             rounds,
             bands,
             {.rows = {{twice, {wordsCell("doubled", twice, doubled.join(", "))}}}},
             declaredSection(map, Text::tr("Shares, points and dice"), keysOf<MapNumbers>()),
             declaredSection(map, {}, {"levy"})}};
}

MapPage terrainPage(const Map& map)
{
    MapSection known{Text::tr("The cost of a simple tile"),
                     Text::tr("Leave a terrain empty if the map does not have it.")};
    MapSection own{Text::tr("Other terrains"), {}, {Text::tr("Name"), Text::tr("Cost")}};
    const QStringList ids = terrainCells(map);
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const Terrain* terrain = firstWith(map.terrains, ids[index], &Terrain::id);
        const QJsonValue cost = terrain ? terrain->cost : QJsonValue();
        const Text name = terrainName(ids[index]);
        if (index < qsizetype(knownTerrainIds.size())) {
            known.rows << MapSection::Row{name, {numberCell(cellKey("cost", index), name, 99, cost)}};
            continue;
        }
        own.rows << MapSection::Row{
            {},
            {wordsCell(cellKey("terrain", index), numbered(Text::tr("Terrain"), own.rows.size()), name.toString()),
             numberCell(cellKey("cost", index), numbered(Text::tr("Cost"), own.rows.size()), 99, cost)}};
    }
    return {Text::tr("Terrain"), {known, own, declaredSection(map, {}, {"lateTerrains"})}};
}

MapPage trackPage(const Map& map)
{
    return {Text::tr("Track"),
            {declaredSection(map, {}, keysOf<TrackNumbers>()),
             declaredSection(map, {}, {"links", "buildFees", "engineerFees"})}};
}

MapPage actionsPage(const Map& map)
{
    MapSection actions{Text::tr("Actions"), Text::tr("A map needs at least one for each player.")};
    for (int action = 0; action < int(Action::None); ++action)
        actions.rows << MapSection::Row{
            {}, {Field::flag(actionIds[action], nameOf(Action(action)), map.actions.contains(Action(action)))}};
    return {actions.title, {actions, declaredSection(map, {}, {"ownActions", "withheldActions", "alternating"})}};
}

MapPage rulesPage(const Map& map)
{
    MapSection rules;
    for (size_t rule = 0; rule < ruleIds.size(); ++rule)
        rules.rows << MapSection::Row{
            {}, {Field::flag(ruleIds[rule], nameOf(Rule(rule)), map.rules[rule])}, effectOf(Rule(rule))};
    return {Text::tr("Special rules"), {rules}};
}

MapPage bonusesPage(const Map& map)
{
    MapSection bonuses{Text::tr("Delivery bonuses"),
                       Text::tr("Each becomes a button when goods are moved. Clear a name to remove its bonus."),
                       {Text::tr("Name"), Text::tr("Income"), Text::tr("Goes to")}};
    for (qsizetype index = 0; index < withSpares(map.bonuses.size(), mostBonuses); ++index) {
        const DeliveryBonus bonus = map.bonuses.value(index);
        bonuses.rows << MapSection::Row{
            {},
            {wordsCell(cellKey("bonus", index), numbered(Text::tr("Bonus"), index), bonus.label),
             numberCell(cellKey("income", index), numbered(Text::tr("Income"), index), 20, bonus.income),
             Field::choice(cellKey("to", index), numbered(Text::tr("Goes to"), index),
                           {{bonusRecipients[0], Text::tr("The mover")},
                            {bonusRecipients[1], Text::tr("The owner of a link used")}},
                           bonusRecipients[bonus.goesToLinkOwner ? 1 : 0])}};
    }
    return {Text::tr("Bonuses"), {bonuses}};
}

MapPage citiesPage(const Map& map)
{
    MapSection cities{
        Text::tr("Cities, by their die"),
        Text::tr("Growth names these cities. For an empty one it gives the number. A dash is a column with no city."),
        {Text::tr("Light"), Text::tr("Dark")}};
    for (int face = 0; face < 6; ++face) {
        cities.rows << MapSection::Row{face + 1};
        for (size_t side = 0; side < sideIds.size(); ++side)
            cities.rows.back().cells << Field::words(cellKey(sideIds[side], face),
                                                     numbered(cities.headings[qsizetype(side)], face))
                                            .startingOn(map.cities[side].value(face));
    }
    return {Text::tr("Cities"), {cities, declaredSection(map, Text::tr("New cities in play"), {"newCities"})}};
}

MapPage setupPage(const Map& map)
{
    MapSection steps{Text::tr("Setup checklist"), Text::tr("These follow the steps that every map has.")};
    for (qsizetype index = 0; index < withSpares(map.setupSteps.size(), mostSetupSteps); ++index)
        steps.rows << MapSection::Row{
            {}, {wordsCell(cellKey("setup", index), numbered(Text::tr("Step"), index), map.setupSteps.value(index))}};
    const Text open = Text::tr("Still open");
    return {Text::tr("Setup"),
            {steps,
             {open,
              Text::tr("A rule that nobody is sure of. It is shown as a play starts."),
              {},
              {{{}, {wordsCell("open", open, map.open)}}}}}};
}

MapPage remindersPage(const Map& map)
{
    MapSection reminders{.headings = {Text::tr("Reminder"), Text::tr("Until round")}};
    for (const Reminder& reminder : reminderRows(map)) {
        const qsizetype index = reminders.rows.size();
        const Text step = reminder.step == urbanizeStep ? nameOf(Action::Urbanization)
                                                        : nameOf(Value(reminder.step, {}).toEnum<Phase>(phaseIds));
        reminders.rows << MapSection::Row{
            step,
            {wordsCell(cellKey("reminder", index), Text::tr("Reminder: %1").with(step), reminder.text),
             numberCell(cellKey("until", index), Text::tr("Until round: %1").with(step), mostRounds,
                        reminder.untilRound < mostRounds ? reminder.untilRound : QJsonValue())}};
    }
    return {Text::tr("Reminders"), {reminders}};
}

} // namespace

QJsonObject withWords(QJsonObject fields, const std::function<QString(const QString&)>& change)
{
    for (const QString& key : fields.keys()) {
        const QJsonValue value = fields[key];
        if (key == u"name" || key == u"reminder")
            fields[key] = change(value.toString());
        else if (value.isObject())
            fields[key] = withWords(value.toObject(), change);
        else if (value[0].isObject())
            fields[key] =
                jsonArray(value.toArray(), [&](const QJsonValue& item) { return withWords(item.toObject(), change); });
    }
    return fields;
}

QString cellKey(const QString& kind, qsizetype index)
{
    return kind + u'-' + QString::number(index);
}

QStringList terrainCells(const Map& map)
{
    QStringList ids = QStringList(knownTerrainIds.begin(), knownTerrainIds.end()) + map.terrainIds();
    ids.removeDuplicates();
    return ids + QStringList(spareRows, QString());
}

QList<Reminder> reminderRows(const Map& map)
{
    QList<Reminder> rows;
    for (const QString& step : reminderSteps()) {
        const QList<Reminder> own = filtered(map.reminders, [&](const Reminder& each) { return each.step == step; });
        rows += own;
        if (own.size() < mostRemindersAStep)
            rows << Reminder{step};
    }
    return rows;
}

QList<MapPage> mapPages(const Map& map)
{
    return {numbersPage(map), terrainPage(map), trackPage(map), actionsPage(map),  rulesPage(map),
            bonusesPage(map), citiesPage(map),  setupPage(map), remindersPage(map)};
}

} // namespace tableside::steam
