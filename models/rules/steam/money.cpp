#include "rules/steam/money.h"

#include "rules/core/result.h"

namespace tableside::steam {

void KeepMoney::apply(Table& table, Referee& referee) const
{
    if (!usesChips)
        requireNumbersOf(table.order, cash.keys(), table.players);
    Texts amounts;
    for (const Seat seat : table.players.seats()) {
        Company& company = table[seat];
        if (usesChips && !company.usesChips && !company.isOut)
            amounts << Text::tr("%1 %2").with(table.name(seat), dollars(company.cash));
        referee.set(seat, "cash", company.cash, cash.value(seat), title());
        company.usesChips = usesChips;
    }
    referee.say(title());
    if (!amounts.isEmpty())
        referee.note(Text::tr("Take from the bank: %1.").with(Text::join(amounts)));
}

void moveMoney(Table& table, Seat player, int amount, const Text& reason, Referee& referee)
{
    if (!table.usesChips())
        referee.add(player, "cash", table[player].cash, amount, reason);
    else if (amount != 0)
        referee.note((amount > 0 ? Text::tr("%1 takes %2.") : Text::tr("%1 pays %2."))
                         .with(table.name(player), dollars(std::abs(amount))));
}

Text bankText(int amount)
{
    if (amount == 0)
        return {};
    return (amount > 0 ? Text::tr("take %1") : Text::tr("pay %1")).with(dollars(std::abs(amount)));
}

Text afterPaying(const Company& company, int cost)
{
    return company.usesChips ? bankText(-cost) : Text::tr("leaves %1").with(dollars(company.cash - cost));
}

} // namespace tableside::steam
