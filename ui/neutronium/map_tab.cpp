#include "ui/neutronium/map_tab.h"

#include "rules/neutronium/game.h"
#include "ui/common/forms/editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/neutronium/map_view.h"

#include <QScrollArea>

namespace tableside::neutronium {

MapTab::MapTab(PlayScreen& screen)
    : GameTab(screen)
    , m_view(new MapView(universeOf(state()).board.hexes()))
    , m_headline(new Label({}, TextSize::Heading, true))
    , m_hint(new Label)
    , m_choices(makeChoiceButtons())
    , m_localButtons(new TapGrid(TapGrid::Fit::Snug))
{
    QScrollArea* side =
        scrolling(column({m_headline, m_hint, m_localButtons, Item::space(), m_choices,
                          Label::quiet(tr("B base, +1 colonies, S station, P port, ☢ deposit, ✦ artifact, ! exposed"),
                                       TextSize::Small)}));
    side->setFixedWidth(270);
    setLayout(row({{m_view, 1}, side}));
    connect(m_view, &MapView::tapped, this, &MapTab::tap);
    connect(m_localButtons, &TapGrid::tapped, this, [this](int index) {
        const QJsonObject entry = m_local[index].entry;
        if (entry["type"] == "build" && !entry.contains("price"))
            playScreen().ask("build", entry);
        else
            playScreen().send(entry);
    });
}

void MapTab::refresh()
{
    m_selected = nowhere;
    m_tokens = 0;
    showSelection();
}

void MapTab::tap(Place place)
{
    const Universe& universe = universeOf(state());
    const Segment& segment = universe.board.segments[place];
    if (universe.phase == Phase::Place) {
        playScreen().send(entryOf(universe, "place", {{"segment", placeName(place)}}));
    } else if (universe.spareTokens > 0) {
        playScreen().send(entryOf(universe, "followUp", {{"to", placeName(place)}}));
    } else if (m_tokens > 0 && place != m_selected) {
        // With no route, the rules say why not.
        playScreen().send(moveEntry(universe, m_selected, m_routes.value(place, {{place}}), m_tokens));
    } else {
        const bool canMove =
            universe.phase == Phase::Actions && segment.holder == universe.player() && segment.tokens > 0;
        const int most = canMove ? universe.board.tokensIn(hexOf(place), universe.player()) : 0;
        const bool letsGo = place == m_selected && m_tokens == most;
        m_tokens = letsGo ? 0 : std::min(most, m_tokens + 1);
        m_selected = letsGo ? nowhere : place;
        showSelection();
    }
}

Text MapTab::describe(const Universe& universe) const
{
    Texts lines{Text::tr("%n token(s) from %1. Tap where to go; → is the cost in actions. Tap again for more tokens.",
                         "", m_tokens)
                    .with(placeName(m_selected))};
    constexpr int mostListed = 3;
    for (const auto [place, route] : m_routes.asKeyValueRange()) {
        const Segment& held = universe.board.segments[place];
        if (held.holder.value_or(universe.player()) != universe.player() && lines.size() <= mostListed &&
            route.steps.size() == 1)
            lines << Text::tr("%1: %2").with(
                placeName(place),
                chainText(universe, universe.player(), {*held.holder, held, place, m_selected, m_tokens}));
    }
    return Text::join(lines, "\n");
}

void MapTab::showSelection()
{
    const Universe& universe = universeOf(state());
    const Prompt prompt = playScreen().prompts().value(0);
    m_routes = m_tokens > 0 ? routesFrom(universe, universe.player(), {m_selected}, m_tokens) : QMap<Place, Route>();
    QMap<Place, QString> offers;
    for (const auto [place, route] : std::as_const(m_routes).asKeyValueRange()) {
        if (universe.settings.actions == 0 || route.actions <= universe.factions[universe.player()].actionsLeft)
            offers[place] = QString::number(route.actions);
    }
    for (const Place place :
         universe.spareTokens > 0 ? followUpTargets(universe, universe.player(), universe.spareAt) : QList<Place>())
        offers[place] = "0";
    m_view->showUniverse(universe, m_selected, offers);

    m_headline->setText(
        (prompt.player ? Text::tr("%1: %2").with(universe.name(*prompt.player), prompt.text) : prompt.text).toString());
    const Text usual =
        prompt.id == u"map"
            ? Text::join(Texts{Text::tr("Tap your tokens to move, or a segment to build.")} + prompt.notes, "\n")
            : Text();
    m_hint->showText((m_tokens > 0 ? describe(universe) : usual).toString());
    m_local = m_selected == nowhere ? QList<Choice>() : choicesAt(universe, m_selected);
    QList<Face> faces;
    for (const Choice& choice : std::as_const(m_local))
        faces << faceOf(choice, false);
    m_localButtons->setFaces(faces);
    offer(m_choices, prompt.id == u"place" ? QList<Choice>() : prompt.choices, prompt.likely);
}

} // namespace tableside::neutronium
