#include "rules/steam/forecast.h"
#include "rules/steam/phases.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Field linksField(const Table& table, const Seats& owners, int most)
{
    Field owner = Field::player({}, {}, table.players, owners);
    owner.options << Option{.label = Text::tr("Nobody’s"), .key = 0};
    return Field::list("links", Text::tr("Links"), owner, 1, most);
}

QList<Field> bonusFields(const Table& table)
{
    QList<Field> fields;
    for (const DeliveryBonus& bonus : table.map->bonuses)
        fields
            << (bonus.goesToLinkOwner
                    ? Field::player(bonus.key, bonus.name(), table.players, table.seatsInGame()).orNone(Text::tr("No"))
                    : Field::flag(bonus.key, bonus.name()).optional());
    return fields;
}

QList<Choice> moveChoices(const Table& table, Seat player)
{
    const Company& company = table[player];
    const auto result = [&](const Text& effect, int moreIncome, int moreEngine) {
        Company after = company;
        after.income += moreIncome;
        after.engine += moreEngine;
        return Text::join({effect, asWarning(forecast(after))}, "\n");
    };
    QList<Choice> choices;
    if (const int links = std::min(company.engine, bestEngine); links > 0) {
        QJsonArray own;
        while (own.size() < links)
            own << table.name(player);
        choices << Choice{Text::tr("%n own link(s)", "", links),
                          result(Text::tr("income %1 → %2").with(company.income, company.income + links), links, 0),
                          entryBy(table, player, "deliver", {{"links", own}}), 7};
    }
    if (!company.hasRaisedEngine && company.engine < bestEngine)
        choices << Choice{Text::tr("Raise the engine"),
                          result(Text::tr("engine %1 → %2").with(company.engine, company.engine + 1), 0, 1),
                          entryBy(table, player, "engine"), 8};
    choices << Choice{Text::tr("Skip"), result(Text::tr("move nothing"), 0, 0), entryBy(table, player, "skip"), 9};
    return choices;
}

} // namespace

void apply(Table& table, const Deliver& entry, Referee& referee)
{
    takeTurn(table, Phase::Move, entry.player, referee);
    const QString& mover = table.name(entry.player);
    const int length = int(entry.links.size());
    if (length > table[entry.player].engine)
        referee.breach(Text::tr("A cube crosses at most as many links as the engine: %1 has engine %2, and this is %3.")
                           .with(mover, table[entry.player].engine, length));

    Texts gains;
    for (const Seat owner : std::as_const(table.order)) {
        const int links = int(entry.links.count(owner));
        if (links == 0)
            continue;
        referee.add(owner, "income", table[owner].income, links,
                    Text::tr("%n link(s) in %1’s delivery", "", links).with(mover));
        gains << Text::tr("%1 +%2").with(table.name(owner), links);
    }
    for (const auto [index, seat] : entry.bonuses.asKeyValueRange()) {
        const DeliveryBonus& bonus = table.map->bonuses[index];
        requireInGame(table, seat);
        if (bonus.goesToLinkOwner && !entry.links.contains(seat))
            referee.breach(Text::tr("%1 goes to the owner of a link that was used.").with(bonus.name()));
        referee.add(seat, "income", table[seat].income, bonus.income, bonus.name());
        gains << Text::tr("%1 +%2 (%3)").with(table.name(seat), bonus.income, bonus.name());
    }
    referee.say(Text::tr("%1 delivers over %n link(s): %2", "", length)
                    .with(mover, gains.isEmpty() ? Text::tr("nobody is paid") : Text::join(gains)));
    endTurn(table);
}

void apply(Table& table, const RaiseEngine& entry, Referee& referee)
{
    takeTurn(table, Phase::Move, entry.player, referee);
    Company& company = table[entry.player];
    if (company.hasRaisedEngine)
        referee.breach(Text::tr("The engine rises once in the two move rounds, and %1 has already raised it.")
                           .with(table.name(entry.player)));
    if (company.engine >= bestEngine)
        referee.breach(Text::tr("No engine goes past %1.").with(bestEngine));
    company.hasRaisedEngine = true;
    referee.add(entry.player, "engine", company.engine, 1, Text::tr("Raised instead of moving"));
    referee.say(Text::tr("%1 raises the engine to %2").with(table.name(entry.player), company.engine));
    endTurn(table);
}

void apply(Table& table, const SkipMove& entry, Referee& referee)
{
    takeTurn(table, Phase::Move, entry.player, referee);
    referee.say(Text::tr("%1 moves nothing").with(table.name(entry.player)));
    endTurn(table);
}

QList<Prompt> movePrompts(const Table& table)
{
    const Seat player = table.due.front();
    const int engine = table[player].engine;
    Prompt prompt{.id = "move",
                  .title = Text::tr("Move goods"),
                  .text = Text::tr("Move %1 of 2: tap the owner of each link, up to %2.")
                              .with(table.due.count(player) > 1 ? 1 : 2, engine),
                  .player = player,
                  .reminder = Text::tr("A cube stops at the first city of its colour and visits no place twice. "
                                       "Each link pays its owner 1 income."),
                  .choices = moveChoices(table, player),
                  .entry = entryBy(table, player, engine > 0 ? "deliver" : "skip")};
    if (engine > 0)
        prompt.fields =
            QList{linksField(table, table.seatsInGame(), std::min(engine, 2 * bestEngine))} + bonusFields(table);
    return {prompt};
}

QList<Prompt> moveForms(const Table& table)
{
    return {entryForm("deliver", Text::tr("Deliver"),
                      QList{actorField(table), linksField(table, table.players.seats(), bestEngine + 2)} +
                          bonusFields(table)),
            entryForm("engine", Text::tr("Raise the engine"), {actorField(table)}),
            entryForm("skip", Text::tr("Skip a move"), {actorField(table)})};
}

} // namespace tableside::steam
