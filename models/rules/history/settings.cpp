#include "rules/history/settings.h"

namespace tableside::history {
namespace {

constexpr std::array rerollPolicyIds{"hold", "deny"};
constexpr std::array siegePiecesIds{"spent", "returned", "stay"};
constexpr std::array siegeFullIds{"removed", "repeat"};
constexpr std::array scoreClashIds{"onward", "turn-back"};
constexpr std::array monumentSitesIds{"active", "any"};
constexpr std::array noTokenIds{"zero", "last"};

} // namespace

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
