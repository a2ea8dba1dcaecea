#include "journal/box_file.h"

#include "files/input.h"
#include "rules/core/play.h"
#include "rules/games.h"

#include <QJsonDocument>

namespace tableside {

namespace {

QJsonObject withoutCampaign(QJsonObject setup)
{
    setup.remove("campaign");
    return setup;
}

} // namespace

QJsonObject BoxFile::appliedTo(const QJsonObject& ours) const
{
    QJsonObject applied = setup;
    applied.insert("campaign", ours["campaign"]);
    return applied;
}

BoxFile BoxFile::read(const QByteArray& bytes)
{
    const Reader fields(parseObject(bytes));
    checkFormat(fields, format, 1);
    const Game& game = gameNamed(fields["game"]);
    const QJsonObject given = fields["setup"].toObject().json();
    const Play trial(game, merged(given, {{"players", standInPlayers(game.usualPlayers)}}));
    // Only what the game itself would remember is taken, so a file cannot plant a starting position.
    return {&game, withoutCampaign(trial.state().rememberedSetup())};
}

QByteArray BoxFile::toBytes() const
{
    return QJsonDocument(
               QJsonObject{{"format", format}, {"version", 1}, {"game", game->id}, {"setup", withoutCampaign(setup)}})
        .toJson();
}

} // namespace tableside
