#include "rosters/data_set_cards.h"

#include "rules/core/prompt.h"

namespace tableside::warhammer {
namespace {

// A condition with any parameter besides these is one that the board cannot see.
QString tallyOfCondition(const QJsonValue& when)
{
    static const QHash<QString, QString> tallies{{"controls-objective", "markers"},
                                                 {"controls-objective exclude=home", "other-markers"},
                                                 {"controls-objective objective=your-home", "home"},
                                                 {"controls-objective objective=opponent-home", "enemy-home"},
                                                 {"objective-majority relative_to=opponent", "majority"},
                                                 {"units-destroyed side=enemy window=this-turn", "destroyed"}};
    const QJsonObject parameters = when["parameters"].toObject();
    QStringList parts{when["type"].toString()};
    for (const QString& key : parameters.keys()) {
        if (key != u"count_min")
            parts << key + u'=' + parameters[key].toVariant().toString();
    }
    const QJsonObject outKilling{{"comparator", "greater-than"},
                                 {"subject", QJsonObject{{"side", "enemy"}, {"window", "this-turn"}}},
                                 {"reference", QJsonObject{{"side", "friendly"}, {"window", "previous-turn"}}}};
    return parameters == outKilling ? "out-killed" : tallies.value(parts.join(u' '));
}

QString tallyOfEach(const QString& per)
{
    static const QHash<QString, QString> tallies{{"controlled-objective", "markers"},
                                                 {"controlled-non-home-objective", "other-markers"},
                                                 {"objective-newly-controlled-this-turn", "new-markers"},
                                                 {"enemy-unit-destroyed-this-turn", "destroyed"}};
    return tallies.value(per);
}

// The awards have no labels. The words of their ids tell them apart, and the card's text says the rest.
QString wordsOfCondition(const QJsonValue& when)
{
    if (when["operands"].isArray())
        return mapped(when["operands"].toArray(), wordsOfCondition).join(u' ' + when["operator"].toString() + u' ');
    const QJsonValue given = when["parameters"];
    QStringList details;
    for (const char* key :
         {"action_id", "tag", "objective", "objective_role", "scope", "side", "territory_ref", "within_range_of"})
        details << given[key].toString();
    for (const QString& key : given.toObject().keys())
        details << (given[key] == true ? key : QString());
    const int least = given["count_min"].toInt();
    if (const QJsonValue most = given["count_max"]; most.isDouble())
        details << (most == least ? QString::number(least) : QString("%1–%2").arg(least).arg(most.toInt()));
    else if (least > 1)
        details << QString::number(least) + u'+';
    details.removeAll(QString());
    return when["type"].toString() + (details.isEmpty() ? QString() : ": " + details.join(", "));
}

QJsonObject awardOfDataSet(const QJsonValue& award, QStringList& tiers)
{
    const QJsonValue trigger = award["trigger"];
    const QString timing = trigger["timing"].toString() + u' ' + trigger["phase"].toString();
    static const QHash<QString, QString> moments{
        {"end-of-phase command", "command"}, {"end-of-turn ", "turn"}, {"end-of-battle ", "battle"}};
    if (!moments.contains(timing))
        throw Refusal(Text::tr("An award is due at a moment that Tableside does not know: %1").with(timing.trimmed()));
    const bool isForEach = award["vp_per"].isDouble();
    const int points = award[isForEach ? "vp_per" : "vp"].toInt(-1);
    QJsonObject json{{"points", points},
                     {"each", isForEach},
                     {"when", moments[timing]},
                     {"turn", turnOfDataSet(trigger["player_turn"])},
                     {"from", trigger["battle_round"]["min"].toInt(1)},
                     {"to", trigger["battle_round"]["max"].toInt(5)},
                     {"most", award["per_max"].toInt() * points},
                     {"mostInAll", award["vp_max"].toInt()},
                     {"mode", award["mode"].toString("either")}};
    if (const QString group = award["exclusive_group"].toString(); !group.isEmpty()) {
        tiers << group;
        tiers.removeDuplicates();
        json["tiers"] = tiers.indexOf(group) + 1;
    }
    const QJsonValue when = award["when"];
    const QString needs = tallyOfCondition(when);
    const QString counts = tallyOfEach(award["per"].toString());
    const int least = when["parameters"]["count_min"].toInt(1);
    if (!isForEach && !needs.isEmpty())
        return merged(json, {{"counts", needs}, {"atLeast", least}});
    if (!counts.isEmpty() && (!when.isObject() || (!needs.isEmpty() && least == 1)))
        return merged(json, {{"counts", counts}, {"alsoNeeds", needs.isEmpty() ? "none" : needs}});
    QString label = Text::join({award["per"].toString(), wordsOfCondition(when)}, "; ").toString();
    label.replace(u'-', u' ').replace(u'_', u' ');
    return merged(json, {{"for", label.left(1).toUpper() + label.mid(1, 199)}});
}

} // namespace

QString turnOfDataSet(const QJsonValue& turn)
{
    return turn == "your-turn" ? "own" : turn == "opponent-turn" ? "enemy" : "any";
}

QJsonObject cardOfDataSet(const QJsonObject& card, const QJsonObject& mission)
{
    QStringList tiers;
    const QJsonArray awards =
        jsonArray(card["awards"].toArray(), [&](const QJsonValue& award) { return awardOfDataSet(award, tiers); });
    const QJsonValue drawn = card["when_drawn"]["operation"];
    return {{"name", card["name"]},
            {"primary", card["card_type"] == "primary"},
            {"text", card["text"].toString()},
            {"fixed", mapped(awards, [](const QJsonValue& award) { return award["mode"]; }).contains("fixed")},
            {"roundCap", mission["vp_per_round_cap"].toInt()},
            {"cap", mission["vp_per_game_cap"].toInt()},
            {"whenDrawn", drawn == "replace"  ? "replace"
                          : drawn == "redraw" ? "reshuffle"
                                              : "keep"},
            {"awards", awards}};
}

} // namespace tableside::warhammer
