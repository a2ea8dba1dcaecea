#include "rules/steam/transcontinental.h"

#include "rules/steam/turns.h"

// The rule "transcontinental": income for the links that first join the coasts.
namespace tableside::steam {
namespace {

// The last builder's link is often noticed only once the goods are moving.
bool isTimeToJoinCoasts(const Table& table)
{
    return table.phase == Phase::Build || table.phase == Phase::Move;
}

} // namespace

Seats CoastOwners::read(const Value& value) const
{
    return value.json().isString() ? Seats{table.players.seatOf(value)} : table.players.seatsOf(value);
}

void payTranscontinental(Table& table, const Seats& owners, Referee& referee)
{
    table.map->require(Rule::Transcontinental);
    if (owners.isEmpty())
        throw Refusal(Text::tr("Name at least one player."));
    if (owners.size() > 2)
        referee.breach(Text::tr("With more than two owners, whoever laid the last tile picks two for the bonus."));
    if (std::exchange(table.isCoastToCoast, true) && !table.transcontinentalRepeats)
        referee.breach(Text::tr("The transcontinental bonus has been paid already."));
    const int income = owners.size() == 1 ? 4 : 2;
    Texts gains;
    for (const Seat seat : owners) {
        requireInGame(table, seat);
        referee.add(seat, "income", table[seat].income, income, nameOf(Rule::Transcontinental));
        gains << Text::tr("%1 +%2").with(table.name(seat), income);
    }
    referee.note(Text::tr("Transcontinental bonus: %1.").with(Text::join(gains)));
}

void JoinCoasts::apply(Table& table, Referee& referee) const
{
    if (!isTimeToJoinCoasts(table))
        referee.breach(wrongPhase(table, Phase::Build));
    payTranscontinental(table, owners, referee);
    referee.say(Text::tr("The coasts are joined"));
}

QList<Prompt> transcontinentalPrompts(const Table& table)
{
    const bool canPay = !table.isCoastToCoast || table.transcontinentalRepeats;
    if (!JoinCoasts::isOffered(table) || !isTimeToJoinCoasts(table) || !canPay)
        return {};
    Prompt form = formOf(JoinCoasts{table});
    form.text = Text::tr("Whose links join a printed west city to a printed east city?");
    form.reminder =
        Text::tr("One owner gains 4 income, and two gain 2 each. With more, whoever laid the last tile picks two.");
    return {form};
}

Text transcontinentalReading(const Table& table)
{
    return table.transcontinentalRepeats
               ? Text::tr(
                     "Whether a second, separate link between the coasts pays again is open. In this play it does.")
               : Text::tr("Whether a second, separate link between the coasts pays again is open. In this play it does "
                          "not.");
}

} // namespace tableside::steam
