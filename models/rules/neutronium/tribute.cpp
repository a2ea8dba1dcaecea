#include "rules/neutronium/tribute.h"

#include "rules/neutronium/income.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

bool shareABorder(const Board& board, Seat one, Seat other)
{
    return std::ranges::any_of(board.heldBy(other), [&](Place place) { return board.touches(one, place); });
}

// The usual amount, once there is one and the payer has it.
QList<Choice> usualTribute(const Universe& universe, Seat payer, Seat payee)
{
    const int amount = universe.settings.tributeAmount;
    if (amount == 0 || amount > universe.factions[payer].nn)
        return {};
    return {{Text::tr("%1 pays %2", "a player").with(universe.name(payer), universe.name(payee)),
             Text::tr("%1 Nn").with(amount), entryOf(Tribute{universe, payer, payee, amount})}};
}

Text withholdingRule()
{
    return Text::tr("Tribute may be withheld, at the risk of capture by diplomacy.");
}

} // namespace

std::optional<Seat> tollOf(const Universe& universe, Seat seat, Place from, Place to)
{
    if (universe.settings.tribute != u"entering" || hexOf(from) == hexOf(to))
        return std::nullopt;
    const std::optional<Seat> owner = universe.ownerOf(hexOf(to));
    return owner == seat ? std::nullopt : owner;
}

void Tribute::apply(Universe& universe, Referee& referee) const
{
    if (payer == payee)
        throw Refusal(Text::tr("Tribute goes to a rival."));
    pay(universe, payer, amount, Text::tr("Tribute to %1").with(universe.name(payee)), referee);
    gain(universe, payee, amount, Text::tr("Tribute from %1").with(universe.name(payer)), referee);
    referee.say(Text::tr("%1 pays %2 Nn to %3").with(universe.name(payer), amount, universe.name(payee)));
    universe.tributesPaid.insert({payer, payee});
    if (payer == universe.player() && payee == universe.tributeOwedTo)
        universe.tributeOwedTo.reset();
    if (amount > 0)
        universe.settings.tributeAmount = amount;
}

Prompt tributePrompt(const Universe& universe)
{
    Prompt prompt = formOf(Tribute{universe});
    prompt.text = Text::tr("Does anyone pay tribute to a neighbour?");
    prompt.reminder = withholdingRule();
    Texts borders;
    QList<Choice> unpaid;
    for (const Seat payer : universe.order) {
        for (const Seat payee : universe.order) {
            if (payer == payee || (universe.keepsMap && !shareABorder(universe.board, payer, payee)))
                continue;
            if (payer < payee)
                borders << Text::tr("%1 and %2").with(universe.name(payer), universe.name(payee));
            if (!universe.tributesPaid.contains(std::pair(payer, payee)))
                unpaid += usualTribute(universe, payer, payee);
        }
    }
    // Each makes room for another once it is paid.
    constexpr int mostButtons = 7;
    prompt.choices =
        QList<Choice>{{Text::tr("No more tribute"), {}, entryOf(Next{universe}), endKey}} + unpaid.mid(0, mostButtons);
    prompt.choices.front().sendsFormFirst = true;
    if (universe.keepsMap)
        prompt.notes << (borders.isEmpty() ? Text::tr("Nobody shares a border.")
                                           : Text::tr("Neighbours: %1.").with(Text::join(borders, "; ")));
    return prompt;
}

Prompt entryTributePrompt(const Universe& universe)
{
    const Seat payee = universe.tributeOwedTo.value_or(0);
    Prompt prompt{.id = "tribute-on-entering",
                  .title = Text::tr("Tribute"),
                  .text = Text::tr("You entered %1’s territory. What tribute do you pay?").with(universe.name(payee)),
                  .reminder = withholdingRule(),
                  .choices =
                      usualTribute(universe, universe.player(), payee) << Choice{
                          Text::tr("Withhold it"), {}, entryOf(Decline{universe, universe.player(), Offer::Tribute})}};
    ask(prompt, Tribute{universe, universe.player(), payee}, &Tribute::amount);
    return prompt;
}

} // namespace tableside::neutronium
