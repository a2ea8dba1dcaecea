#include "presenters/warhammer/unit_tile.h"

#include "rules/warhammer/battle/declaration_prompts.h"
#include "rules/warhammer/battle/unit_words.h"

namespace tableside::warhammer {
namespace {

QList<UnitTile::Tag> tagsOf(const Battle& battle, const Piece& piece)
{
    if (!piece.isAlive())
        return {{{}, Text::tr("Destroyed").toString()}};
    QList<UnitTile::Tag> tags;
    const auto add = [&](bool isSo, const char* icon, const Text& word) {
        if (isSo)
            tags << UnitTile::Tag{icon, word.toString()};
    };
    if (piece.is(Status::Shocked))
        tags << UnitTile::Tag{"bolt", Text::tr("Shocked").toString(), true};
    add(piece.is(Status::Reserve), "wait", nameOf(Status::Reserve));
    add(!piece.transport.isEmpty(), "aboard", Text::tr("Aboard"));
    add(piece.isEngaged(), "engaged", Text::tr("Engaged"));
    add(isDamaged(piece), "more", Text::tr("Damaged"));
    // Only the last thing that it did is news.
    constexpr std::array icons{"anchor", "arrow", "fast", "back", "check", "fast", "check"};
    int latest = int(Status::Fought);
    while (latest >= 0 && !piece.is(Status(latest)))
        --latest;
    if (latest >= 0)
        add(true, icons[latest], nameOf(Status(latest)));
    for (const int marker : piece.inRange.keys())
        add(true, "flag", marker + 1);
    for (const Text& rule : declaredOn(battle, piece))
        add(true, "star", rule);
    for (const Stratagem& stratagem : battle.stratagems)
        add(stratagem.grants && piece.is(*stratagem.grants), "shield", stratagem.name);
    return tags;
}

// The living come first, and among them the leaders, so that a unit empties from the right.
QList<UnitTile::Pip> pipsOf(const Squad& squad)
{
    // A leader that has outlived its bodyguard is shown by itself.
    const bool isAlone = squad.models() > 0 && !squad.hasBodyguard();
    QList<UnitTile::Pip> pips;
    for (const Squad::Line& line : squad.lines()) {
        for (int model = 0; model < line.loadout.models && !(isAlone && squad.isOfLostPart(line)); ++model)
            pips << UnitTile::Pip{model >= line.alive ? 0
                                  : model == 0        ? 1 - double(line.woundsLost) / line.wounds
                                                      : 1,
                                  line.isLeader};
    }
    std::ranges::stable_sort(pips, std::greater(),
                             [](const UnitTile::Pip& pip) { return std::tuple(pip.isLeader, pip.fill); });
    return pips;
}

} // namespace

UnitTile tileOf(const Battle& battle, const Piece& piece)
{
    const Squad& squad = piece.squad;
    UnitTile tile{.id = piece.id, .name = piece.name(), .pips = pipsOf(squad), .tags = tagsOf(battle, piece)};
    tile.left = QString::number(squad.models());
    tile.total = u'/' + QString::number(tile.pips.size());
    if (tile.pips.size() == 1 && piece.hasKnownWounds()) {
        tile.left = QString::number(squad.woundsLeft());
        const int whole = squad.lines()[squad.allocationOrder().value(0)].wounds;
        tile.total = u'/' + Text::tr("%1 W").with(whole).toString();
        tile.pips = QList<UnitTile::Pip>(squad.woundsLeft(), UnitTile::Pip{1});
        tile.pips.resize(whole);
    }
    if (piece.isAlive() && piece.hasKnownWounds())
        tile.profiles = mapped(profileLines(piece), &Text::toString);
    tile.inFull = Text::join({piece.label(), marksOf(battle, piece), QString(tile.left + tile.total)}).toString();
    return tile;
}

// A squad that has not been touched still shares its lines with its copy.
bool looksTheSame(const Piece& one, const Piece& other)
{
    return one.squad.lines().constData() == other.squad.lines().constData() && one.statuses == other.statuses &&
           one.id == other.id && one.transport == other.transport && one.isEngaged() == other.isEngaged() &&
           one.inRange == other.inRange;
}

} // namespace tableside::warhammer
