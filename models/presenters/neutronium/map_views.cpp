#include "presenters/neutronium/map_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/neutronium/actions.h"
#include "rules/neutronium/adjust.h"
#include "rules/neutronium/advice.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/odds.h"

#include <QJsonArray>

namespace tableside::neutronium {
namespace {

// What needs an amount that no source gives goes to its form.
Button segmentButton(const Choice& choice)
{
    Button button = buttonFor(choice);
    if ((choice.entry["type"] == "build" && !choice.entry.contains("price")) || choice.entry["what"] == "enrich" ||
        choice.entry["type"] == "diplomacy")
        button.id = "price";
    return button;
}

} // namespace

QString lettersOf(const Segment& segment)
{
    QString letters = segment.hasStation ? Text::tr("S", "station").toString()
                      : segment.hasBase  ? Text::tr("B", "base").toString()
                                         : QString();
    if (segment.colonies > 0)
        letters += u'+' + QString::number(segment.colonies);
    if (segment.ground != Segment::Ground::Plain)
        letters += segment.ground == Segment::Ground::Deposit ? u'☢' : u'✦';
    return segment.hasPort ? letters + Text::tr("P", "port").toString() : letters;
}

Text signsOfTheMap()
{
    return Text::tr("B base, +1 colonies, S station, P port, ☢ deposit, ✦ artifact, α Core, ! exposed.");
}

PromptView MapPresenter::view() const
{
    // Enter neither ends a turn with tokens in hand, nor decides a combat.
    const int likely = m_draft.tokens > 0 || isAsking("combat") ? noneLikely : m_prompt.likely;
    return {.player = m_prompt.player,
            .title = m_prompt.player ? Text() : nameOf(universe().phase),
            .question = m_prompt.text,
            .notes = {hint()},
            .answers = buttonsFor(choices(), likely),
            .tools = tools(),
            .reminder = m_draft.selected == nowhere ? adviceFor(universe(), universe().player()) : Text()};
}

MapPicture MapPresenter::picture() const
{
    MapPicture map{universe()};
    Universe& shown = map.universe;
    shown.players = play().players();
    map.selected << (shown.combat ? shown.combat->place : isAsking("follow-up") ? shown.spareAt : m_draft.selected);
    for (int segment = 0; segment < 3 && isAsking("tile"); ++segment) {
        map.selected << 3 * hexOf(shown.toReveal) + segment;
        shown.board.segments[map.selected.back()].ground = Segment::Ground(m_draft.grounds[segment]);
    }
    const QMap<Place, Route> open = routes();
    for (const auto [place, route] : open.asKeyValueRange()) {
        if (shown.canSpend(route.actions))
            map.costs[place] = route.actions;
    }
    for (const Place place : isAsking("follow-up") ? openFollowUps(shown) : QList<Place>())
        map.costs[place] = 0;
    return map;
}

QList<MapPresenter::DieRow> MapPresenter::dieRows() const
{
    QList<DieRow> rows;
    for (int side = 0; side < 2 && isAsking("combat"); ++side) {
        const Seat seat = side == 0 ? universe().player() : universe().combat.value().defender();
        DieRow& row = rows.emplace_back(DieRow{Text::tr("%1 rolled").with(universe().name(seat))});
        for (int face = 1; face <= 6; ++face)
            row.faces << Button{.id = "die",
                                .value = QJsonArray{side, face},
                                .label = face,
                                .isChosen = m_draft.dice[side] == face,
                                .picture = "die/" + QString::number(face)};
    }
    return rows;
}

Text MapPresenter::legend(Place cursor) const
{
    if (cursor != nowhere)
        return describeMap(cursor);
    if (m_draft.selected != nowhere || isAsking("combat"))
        return {};
    return Text::tr("On the map: %1 Arrows and Space work too.").with(signsOfTheMap());
}

Text MapPresenter::describeMap(Place cursor) const
{
    Texts lines;
    for (Place place = 0; place < 3 * universe().board.hexes(); ++place) {
        if (cursor == nowhere ? universe().board.segments[place].holder.has_value() : place == cursor)
            lines << Text::tr("%1: %2").with(placeName(place), contentsOf(universe(), place));
    }
    return Text::join(lines, "\n");
}

Text MapPresenter::hint() const
{
    const Place selected = m_draft.selected;
    if (isAsking("place"))
        return Text::tr("Tap its segment.");
    if (isAsking("tile"))
        return Text::tr("Tap a segment once for a deposit, twice for an artifact.");
    if (!serves(m_prompt.id) && selected == nowhere)
        return Text::tr("Answer on the Turn tab.");
    if (selected == nowhere) {
        const bool invites = isAsking("map") && universe().canSpend(1);
        return Text::join(Texts{invites ? Text::tr("Tap your tokens to move, or a segment to build.") : Text()} +
                              m_prompt.notes,
                          "\n");
    }
    if (m_draft.tokens == 0)
        return Text::tr("%1: %2").with(placeName(selected), contentsOf(universe(), selected));

    constexpr int mostListed = 4;
    const Texts attacks = attackPreviews(universe(), selected, routes(), m_draft.tokens).mid(0, mostListed);
    const Text heading = !universe().rollsDice() ? Text::tr("Your strength against theirs:")
                         : m_draft.tokens > 1    ? Text::tr("Chances of 1, 2… segments:")
                                                 : Text::tr("Chance to win:");
    return Text::join(
        {Text::tr("Tokens in hand: %1. Tap %2 for more, or where to go. The discs show the cost in actions.")
             .with(m_draft.tokens, placeName(selected)),
         attacks.isEmpty() ? Text() : heading, Text::join(attacks, "\n")},
        "\n");
}

QList<Choice> MapPresenter::choices() const
{
    if (isAsking("place") || !serves(m_prompt.id))
        return {};
    QList<Choice> all = m_prompt.choices;
    // Ending the turn keeps one place, and any further follow-ups are on the map.
    if (isAsking("map") || isAsking("follow-up"))
        return all.mid(0, isAsking("map") ? 1 : 6);
    if (const auto& grounds = m_draft.grounds; isAsking("tile") && grounds != std::array<int, 3>{}) {
        all.front().label = Text::tr("As shown");
        for (Choice& choice : all)
            choice.entry =
                merged(choice.entry,
                       {{"a", groundIds[grounds[0]]}, {"b", groundIds[grounds[1]]}, {"c", groundIds[grounds[2]]}});
    }
    return all;
}

Buttons MapPresenter::tools() const
{
    if (isAsking("combat"))
        return {{.id = "roll", .label = Text::tr("Roll for us"), .key = "R", .icon = "dice"}};
    Buttons all;
    if (m_draft.selected == nowhere) {
        for (const Choice& choice : isAsking("map") ? m_prompt.choices.mid(1) : QList<Choice>())
            all << segmentButton(choice);
        // Diplomacy starts from its segment.
        for (const Prompt& way : isAsking("map") ? play().prompts().mid(1) : QList<Prompt>()) {
            if (way.id != u"diplomacy")
                all << buttonFor(way);
        }
        return all;
    }
    for (Choice choice : choicesAt(universe(), m_draft.selected)) {
        choice.key = noKey;
        all << segmentButton(choice);
    }
    return numbered(all) << Button{"compose", segmentAdjustment(universe(), m_draft.selected), Text::tr("Correct…")}
                         << Button{"let-go", {}, Text::tr("Let go"), {}, escapeKey};
}

} // namespace tableside::neutronium
