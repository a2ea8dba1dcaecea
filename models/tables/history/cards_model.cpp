#include "tables/history/cards_model.h"

namespace tableside::history {

void CardsModel::showCards(const Box& box, int epoch)
{
    QList<Cells> rows;
    const auto add = [&](const char* type, const QJsonObject& card, Cells cells) {
        cells.resize(4);
        for (Cell& cell : cells)
            cell.id = merged(card, {{"type", type}});
        rows << cells;
    };
    const auto known = [](int number) { return number > 0 ? Text(number) : Text(QString("?")); };
    const QList<Empire> empires = box.empiresOf(epoch);
    for (const Empire& card : empires) {
        const Text details =
            Text::join({Text::fromData(card.start), Text::fromData(card.fleet), card.powers(),
                        card.siegeTokens > 0 ? Text::tr("%n siege token(s)", "", card.siegeTokens) : Text()},
                       " · ");
        add("empire", card.toJson(),
            {{Text::fromData(card.name).toString(), details.toString()},
             numberCell(known(card.place)),
             numberCell(known(card.armies.value_or(0))),
             numberCell(card.town ? nameOf(*card.town) : known(0))});
    }
    if (empires.size() < empiresAnEpoch)
        add("empire", {{"epoch", epoch}}, {{.text = tr("Add an empire…"), .emphasis = Emphasis::Faded}});
    for (const Event& card : box.events) {
        if (card.epoch == epoch)
            add("event-card", card.toJson(),
                {{Text::fromData(card.name).toString(),
                  Text::join({Text::tr("Event"), card.effects()}, " · ").toString()}});
    }
    Texts spaces;
    QJsonArray bonuses;
    for (const int bonus : box.siegeTrack) {
        spaces << Text::signedNumber(bonus);
        bonuses << bonus;
    }
    add("track", {{"bonuses", bonuses}},
        {{Text::tr("Siege track").toString(),
          (spaces.isEmpty() ? Text::tr("Not known") : Text::join(spaces)).toString()}});
    show({tr("Tap a line to change it"), tr("Place"), tr("Armies"), tr("Starts with")}, rows);
}

} // namespace tableside::history
