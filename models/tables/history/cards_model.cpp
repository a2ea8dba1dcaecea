#include "tables/history/cards_model.h"

#include "rules/history/cards.h"

namespace tableside::history {

void CardsModel::showCards(const World& world, int epoch)
{
    const Box& box = world.box;
    QList<Cells> rows;
    const auto add = [&](const auto& entry, Cells cells) {
        cells.resize(4);
        for (Cell& cell : cells)
            cell.id = entryOf(entry);
        rows << cells;
    };
    const auto known = [](int number) { return number > 0 ? Text(number) : Text(QString("?")); };
    const QList<Empire> empires = box.empiresOf(epoch);
    for (const Empire& card : empires) {
        const Text details =
            Text::join({Text::fromData(card.start), Text::fromData(card.fleet), card.powers(),
                        card.siegeTokens > 0 ? Text::tr("%n siege token(s)", "", card.siegeTokens) : Text()},
                       " · ");
        add(NoteEmpire{world, card.name, card.epoch, card.details()},
            {{Text::fromData(card.name).toString(), details.toString()},
             numberCell(known(card.place)),
             numberCell(known(card.armies.value_or(0))),
             numberCell(card.town ? nameOf(*card.town) : known(0))});
    }
    if (empires.size() < empiresAnEpoch)
        add(NoteEmpire{world, {}, epoch}, {{.text = tr("Add an empire…"), .emphasis = Emphasis::Faded}});
    for (const Event& card : box.events) {
        if (card.epoch == epoch)
            add(NoteEvent{world, card}, {{Text::fromData(card.name).toString(),
                                          Text::join({Text::tr("Event"), card.effects()}, " · ").toString()}});
    }
    Texts spaces;
    for (const int bonus : box.siegeTrack)
        spaces << Text::signedNumber(bonus);
    add(NoteTrack{world, box.siegeTrack},
        {{Text::tr("Siege track").toString(),
          (spaces.isEmpty() ? Text::tr("Not known") : Text::join(spaces)).toString()}});
    show({tr("Tap a line to change it"), tr("Place"), tr("Armies"), tr("Starts with")}, rows);
}

} // namespace tableside::history
