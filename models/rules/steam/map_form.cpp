#include "rules/steam/map_form.h"

#include <QRegularExpression>

namespace tableside::steam {
namespace {

constexpr std::array remindedPhases{Phase::Shares, Phase::Auction, Phase::Actions, Phase::Build,
                                    Phase::Move,   Phase::Settle,  Phase::Growth,  Phase::Scoring};

QString asOneLine(const Texts& sentences)
{
    return Text::join(sentences, " ").toString();
}

QString pairsText(const QMap<int, int>& pairs)
{
    QStringList parts;
    for (const auto [key, value] : pairs.asKeyValueRange())
        parts << (key > 0 ? QString("%1: %2").arg(key).arg(value) : QString());
    parts.removeAll(QString());
    return parts.join(", ");
}

QJsonObject pairsIn(const QString& text)
{
    QJsonObject pairs;
    for (const QString& part : text.split(QRegularExpression("[,;]"), Qt::SkipEmptyParts)) {
        if (!part.trimmed().isEmpty())
            pairs[part.section(u':', 0, 0).trimmed()] = part.section(u':', 1).trimmed();
    }
    return pairs;
}

template <typename Ids>
QJsonArray ticked(const Ids& ids, const QJsonObject& values)
{
    QJsonArray on;
    for (const char* id : ids) {
        if (values[id].toBool())
            on << id;
    }
    return on;
}

} // namespace

QList<Field> mapFields(const Map& map)
{
    const auto words = [](const QString& key, const Text& label, const QString& text) {
        return Field::words(key, label).startingOn(text);
    };
    QStringList terrains;
    for (const Terrain& terrain : map.terrains)
        terrains << terrain.id + ": " + QString::number(terrain.cost);
    QList<Field> fields{words("name", Text::tr("Name"), map.name.toString()),
                        words("rounds", Text::tr("Players: rounds"), pairsText(map.rounds)),
                        Field::number("startingCash", Text::tr("Starting cash"), 0, largestAmount, map.startingCash),
                        words("terrains", Text::tr("Terrain: cost"), terrains.join(", ")),
                        words("reduction", Text::tr("From income: loss"), pairsText(map.reduction))};
    for (const DeliveryBonus& bonus : map.bonuses)
        fields << Field::number("bonus-" + bonus.key, bonus.label, 0, 20, bonus.income);
    QList<Field> actions;
    for (int action = 0; action < int(Action::None); ++action)
        actions << Field::flag(actionIds[action], nameOf(Action(action)), map.actions.contains(Action(action)));
    QList<Field> rules;
    for (size_t rule = 0; rule < ruleIds.size(); ++rule)
        rules << Field::flag(ruleIds[rule], nameOf(Rule(rule)), map.has(Rule(rule)));
    fields << Field::group("actions", Text::tr("Actions"), actions)
           << Field::group("rules", Text::tr("Special rules"), rules)
           << words("setup", Text::tr("Setup"), asOneLine(map.setupSteps))
           << words("open", Text::tr("Still open"), map.open.toString());
    for (const Phase phase : remindedPhases)
        fields << words("remind-" + QString(phaseIds[size_t(phase)]), Text::tr("Reminder: %1").with(nameOf(phase)),
                        asOneLine(map.remindersFor(phase, 1)));
    return fields;
}

QJsonObject editedMap(const Map& map, const QJsonObject& values)
{
    QJsonObject json = map.json;
    for (const char* key : {"name", "startingCash", "open"})
        json[key] = values[key];
    for (const char* key : {"rounds", "terrains", "reduction"})
        json[key] = pairsIn(values[key].toString());
    json["actions"] = ticked(actionIds, values["actions"].toObject());
    json["rules"] = ticked(ruleIds, values["rules"].toObject());
    QJsonObject bonuses = map.json["bonuses"].toObject();
    for (const QString& key : bonuses.keys()) {
        QJsonObject bonus = bonuses[key].toObject();
        bonus["income"] = values["bonus-" + key];
        bonuses[key] = bonus;
    }
    json["bonuses"] = bonuses;

    // Lines that were not touched keep their breaks and their rounds.
    const auto lines = [](const QJsonValue& typed) {
        return typed.toString().isEmpty() ? QJsonArray() : QJsonArray{typed};
    };
    if (values["setup"] != asOneLine(map.setupSteps))
        json["setup"] = lines(values["setup"]);
    QJsonObject reminders = map.json["reminders"].toObject();
    for (const Phase phase : remindedPhases) {
        const QString id = phaseIds[size_t(phase)];
        if (values["remind-" + id] != asOneLine(map.remindersFor(phase, 1)))
            reminders[id] = lines(values["remind-" + id]);
    }
    json["reminders"] = reminders;
    return json;
}

} // namespace tableside::steam
