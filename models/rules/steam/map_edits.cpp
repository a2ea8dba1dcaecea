#include "rules/steam/map_form.h"

#include <QRegularExpression>

// Turns the cells of the map editor back into a map.
namespace tableside::steam {
namespace {

// A built-in map's words are shown translated. Left alone, they stay in the language that can be translated.
QString typedOrKept(const QJsonValue& typed, const QString& before)
{
    return typed == Text::fromData(before).toString() ? before : typed.toString();
}

QJsonObject typedTerrains(const Map& map, const QJsonObject& values)
{
    QJsonObject terrains;
    const QStringList ids = terrainCells(map);
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const bool isKnown = index < qsizetype(knownTerrainIds.size());
        const QString typed = values[cellKey("terrain", index)].toString();
        const QString name = isKnown || typed == terrainName(ids[index]).toString() ? ids[index] : typed;
        const QJsonValue cost = values[cellKey("cost", index)];
        if (cost.isNull() && !isKnown && !name.isEmpty())
            throw Refusal(Text::tr("%1 needs a cost.").with(terrainName(name)));
        if (cost.isNull())
            continue;
        if (name.isEmpty() || terrains.contains(name))
            throw Refusal(Text::tr("Each terrain needs a name of its own."));
        terrains[name] = cost;
    }
    return terrains;
}

QJsonObject typedBands(const QJsonObject& values)
{
    QJsonObject bands;
    for (int band = 0; values.contains(cellKey("from", band)); ++band) {
        const QJsonValue from = values[cellKey("from", band)];
        const QJsonValue loss = values[cellKey("loss", band)];
        const QString key = QString::number(from.toInt());
        if (from.isNull() && loss.isNull())
            continue;
        if (from.isNull() || loss.isNull() || bands.contains(key))
            throw Refusal(Text::tr("Each band of income reduction needs an income of its own, and a loss."));
        bands[key] = loss;
    }
    return bands;
}

QJsonObject typedBonuses(const Map& map, const QJsonObject& values)
{
    QJsonObject bonuses;
    for (int index = 0; values.contains(cellKey("bonus", index)); ++index) {
        const DeliveryBonus before = map.bonuses.value(index);
        const QString label = typedOrKept(values[cellKey("bonus", index)], before.label);
        QString key = before.key;
        for (int number = 1; key.isEmpty() || bonuses.contains(key); ++number)
            key = "bonus" + QString::number(number);
        if (!label.isEmpty())
            bonuses[key] = QJsonObject{
                {"label", label}, {"income", values[cellKey("income", index)]}, {"to", values[cellKey("to", index)]}};
    }
    return bonuses;
}

QJsonObject typedReminders(const Map& map, const QJsonObject& values)
{
    QJsonObject byStep;
    const QList<Reminder> rows = reminderRows(map);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        QJsonArray lines = byStep[rows[index].step].toArray();
        lines << QJsonObject{{"text", typedOrKept(values[cellKey("reminder", index)], rows[index].text)},
                             {"untilRound", values[cellKey("until", index)]}};
        byStep[rows[index].step] = lines;
    }
    return byStep;
}

QJsonObject typedMechanisms(const Map& map, const QJsonObject& values)
{
    QHash<QString, QString> untranslated;
    withWords(write<Mechanisms>(map),
              [&](const QString& words) { return untranslated[Text::fromData(words).toString()] = words; });
    QJsonObject typed;
    for (const Field& field : describe<Mechanisms>(Reader({})))
        typed.insert(field.key, values[field.key]);
    return withWords(typed, [&](const QString& words) { return untranslated.value(words, words); });
}

QJsonArray ticked(std::span<const char* const> ids, const QJsonObject& values)
{
    QJsonArray on;
    for (const char* id : ids) {
        if (values[id].toBool())
            on << id;
    }
    return on;
}

} // namespace

Map editedMap(const Map& map, const QJsonObject& values)
{
    if (values["startingCash"].isNull())
        throw Refusal(Text::tr("Give the starting cash."));
    QJsonObject rounds;
    for (int players = 2; players <= 6; ++players) {
        if (const QJsonValue count = values[cellKey("rounds", players)]; !count.isNull())
            rounds[QString::number(players)] = count;
    }
    QJsonObject cities;
    for (const char* side : sideIds) {
        QJsonArray names;
        while (names.size() < 6)
            names << values[cellKey(side, names.size())];
        cities[side] = names;
    }
    QJsonArray steps;
    while (values.contains(cellKey("setup", steps.size())))
        steps << typedOrKept(values[cellKey("setup", steps.size())], map.setupSteps.value(steps.size()));
    static const QRegularExpression separators("[,;\\s]+");
    const QStringList doubled = values["doubled"].toString().split(separators, Qt::SkipEmptyParts);

    return Map::read(
        Reader(merged(typedMechanisms(map, values), {{"id", map.id},
                                                     {"tagline", typedOrKept(values["tagline"], map.tagline)},
                                                     {"name", typedOrKept(values["name"], map.name)},
                                                     {"startingCash", values["startingCash"]},
                                                     {"rounds", rounds},
                                                     {"terrains", typedTerrains(map, values)},
                                                     {"reduction", typedBands(values)},
                                                     {"doubledReductionRounds", QJsonArray::fromStringList(doubled)},
                                                     {"actions", ticked(actionIds, values)},
                                                     {"rules", ticked(ruleIds, values)},
                                                     {"bonuses", typedBonuses(map, values)},
                                                     {"cities", cities},
                                                     {"setup", steps},
                                                     {"reminders", typedReminders(map, values)},
                                                     {"open", typedOrKept(values["open"], map.open)}})));
}

} // namespace tableside::steam
