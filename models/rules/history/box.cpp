#include "rules/history/box.h"

#include "rules/core/spelling.h"

namespace tableside::history {
namespace {

constexpr std::array rerollPolicyIds{"hold", "deny"};
constexpr std::array siegePiecesIds{"spent", "returned", "stay"};
constexpr std::array siegeFullIds{"removed", "repeat"};
constexpr std::array scoreClashIds{"onward", "turn-back"};
constexpr std::array monumentSitesIds{"active", "any"};
constexpr std::array noTokenIds{"zero", "last"};

QList<Empire> firstEpoch()
{
    return {{"Sumerians", 1, 1, 3, {}, "Tigris", "Empty Quarter"},
            {.name = "Egyptians", .place = 2, .armies = 4, .start = "Nile", .resourcesAMonument = 1},
            {"Minoans", 1, 3, 3, {}, "Crete", "Mediterranean Sea"},
            {"Hittites", 1, 4, 4, {}, "Anatolia"},
            {"Assyrians", 1, 5, 6, {}, "Mesopotamia", "Empty Quarter"},
            {"Zhou Dynasty", 1, 6, 4, {}, "Yangtze"},
            {"Vedics", 1, 7, 5, {}, "Hindu Kush"},
            {"Greeks", 1, 8, 6, {}, "Pindus", "Mediterranean Sea", {}, 2}};
}

QJsonObject empireJson(const Empire& empire)
{
    return {{"name", empire.name},
            {"epoch", empire.epoch},
            {"place", empire.place},
            {"armies", empire.armies ? *empire.armies : QJsonValue()},
            {"town", empire.town ? townIds[size_t(*empire.town)] : QJsonValue()},
            {"start", empire.start},
            {"fleet", empire.fleet},
            {"power", empire.power},
            {"siegeTokens", empire.siegeTokens},
            {"resourcesAMonument", empire.resourcesAMonument}};
}

} // namespace

Text nameOf(Level level)
{
    return std::array{Text::tr("None"), Text::tr("Presence"), Text::tr("Dominance"),
                      Text::tr("Supremacy")}[size_t(level)];
}

Field townField(const Text& label)
{
    return Field::keyword("town", label, townIds, {Text::tr("Neither"), Text::tr("City"), Text::tr("Capital")});
}

Token readToken(const Value& values)
{
    const std::vector<Value> three = values.toList(3);
    if (three.size() != 3)
        values.refuseAsNot(Text::tr("three numbers: presence, dominance and supremacy"));
    return {three[0].toInt(0, 99), three[1].toInt(0, 99), three[2].toInt(0, 99)};
}

void Empire::update(const Reader& fields)
{
    place = fields["place"].toInt(0, empiresAnEpoch, place);
    if (const int given = fields["armies"].toInt(0, 40, 0); given > 0)
        armies = given;
    if (const Value given = fields["town"])
        town = given.toEnum<Town>(townIds);
    start = fields["start"].toString(start);
    fleet = fields["fleet"].toString(fleet);
    power = fields["power"].toString(power);
    siegeTokens = fields["siegeTokens"].toInt(0, 15, siegeTokens);
    resourcesAMonument = fields["resourcesAMonument"].toInt(1, 9, resourcesAMonument);
}

Box Box::read(const Reader& fields)
{
    Box box{.empires = firstEpoch()};
    for (const Value& given : fields["regions"].toOptionalList(mostRegions)) {
        Region& region = box.regions.emplace_back(Region{given.toObject()["name"].toString(QString())});
        for (const auto& [epoch, values] : given.toObject()["tokens"].toOptionalObject().members())
            region.tokens[Value(epoch, "tokens").toInt(1, lastEpoch)] = readToken(values);
    }
    for (const Value& epoch : fields["epochsDone"].toOptionalList(lastEpoch))
        box.epochsDone << epoch.toInt(1, lastEpoch);
    for (const Value& given : fields["empires"].toOptionalList(200)) {
        const Reader empire = given.toObject();
        box.empire(empire["name"].toString(Players::longestName), empire["epoch"].toInt(1, lastEpoch)).update(empire);
    }
    for (const Value& bonus : fields["siegeTrack"].toOptionalList(12))
        box.siegeTrack << bonus.toInt(0, 9);
    fields.refuseMisspeltKeys();
    return box;
}

QJsonObject Box::toJson() const
{
    QJsonArray regionsJson;
    for (const Region& region : regions) {
        QJsonObject tokens;
        for (const auto [epoch, token] : region.tokens.asKeyValueRange())
            tokens[QString::number(epoch)] = QJsonArray{token[0], token[1], token[2]};
        regionsJson << QJsonObject{{"name", region.name}, {"tokens", tokens}};
    }
    QJsonArray empiresJson;
    std::ranges::transform(empires, std::back_inserter(empiresJson), empireJson);
    const auto numbers = [](const QList<int>& list) { return QJsonArray::fromVariantList({list.begin(), list.end()}); };
    return {{"regions", regionsJson},
            {"epochsDone", numbers(epochsDone)},
            {"empires", empiresJson},
            {"siegeTrack", numbers(siegeTrack)}};
}

Text Box::regionName(int region) const
{
    const QString name = regions.value(region).name;
    return name.isEmpty() ? Text::tr("Region %1").with(region + 1) : name;
}

Empire& Box::empire(const QString& name, int epoch)
{
    const QString key = nameKey(name);
    const auto known = std::ranges::find_if(
        empires, [&](const Empire& each) { return each.epoch == epoch && nameKey(each.name) == key; });
    if (known != empires.end())
        return *known;
    if (key.isEmpty() || empires.size() >= 200)
        throw Refusal(Text::tr("An empire needs a name, and a box holds at most 200."));
    // The one later card that a source gives.
    const bool isBritain = key == u"britain";
    return empires.emplace_back(Empire{name.simplified(), epoch, 0, isBritain ? std::optional(12) : std::nullopt,
                                       isBritain ? std::optional(Town::Capital) : std::nullopt});
}

QList<Empire> Box::empiresOf(int epoch) const
{
    QList<Empire> own = empires;
    own.removeIf([&](const Empire& empire) { return empire.epoch != epoch; });
    std::ranges::stable_sort(own, {}, &Empire::place);
    return own;
}

Settings Settings::read(const Reader& fields)
{
    const auto isSecond = [&](const char* key, const auto& ids) { return fields[key].toEnum(ids, 0) == 1; };
    const Settings settings{fields["reroll_policy"].toEnum(rerollPolicyIds, Reroll::Hold),
                            fields["siege_pieces"].toEnum(siegePiecesIds, SiegePieces::Spent),
                            isSecond("siege_full", siegeFullIds),
                            isSecond("score_clash", scoreClashIds),
                            fields["marauder_points"].toInt(0, 9, 1),
                            fields["empty_land"].toBool(false),
                            fields["kingdom_monuments"].toBool(true),
                            isSecond("monument_sites", monumentSitesIds),
                            isSecond("no_token", noTokenIds)};
    fields.refuseMisspeltKeys();
    return settings;
}

Field Settings::field() const
{
    return Field::group(
        "settings", Text::tr("Our readings of open rules"),
        {Field::keyword("reroll_policy", Text::tr("A tie by sea"), rerollPolicyIds,
                        {Text::tr("Re-roll to win"), Text::tr("Re-roll only a 1")}, int(rerollPolicy)),
         Field::keyword("siege_pieces", Text::tr("Siege pieces"), siegePiecesIds,
                        {Text::tr("Spent"), Text::tr("Returned"), Text::tr("Stay all turn")}, int(siegePieces)),
         Field::keyword("siege_full", Text::tr("Track full"), siegeFullIds,
                        {Text::tr("The army is lost"), Text::tr("Use the last space again")}, fullTrackRepeats),
         Field::keyword("score_clash", Text::tr("That score taken too"), scoreClashIds,
                        {Text::tr("Go on"), Text::tr("Go the other way")}, clashTurnsBack),
         Field::keyword("monument_sites", Text::tr("Monuments go with"), monumentSitesIds,
                        {Text::tr("Active armies"), Text::tr("Any own army")}, retiredLandsTakeMonuments),
         Field::keyword("no_token", Text::tr("No token"), noTokenIds,
                        {Text::tr("Scores 0"), Text::tr("Keeps the last one")}, tokensCarryOver),
         Field::number("marauder_points", Text::tr("Marauder points"), 0, 3, marauderPoints),
         Field::flag("empty_land", Text::tr("Empty lands reduce"), emptyLandReduces),
         Field::flag("kingdom_monuments", Text::tr("Kingdoms build"), kingdomsBuild)});
}

} // namespace tableside::history
