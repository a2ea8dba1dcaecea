#include "ui/neutronium/map_tab.h"

#include "rules/neutronium/actions.h"
#include "rules/neutronium/adjust.h"
#include "rules/neutronium/advice.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/game.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/odds.h"
#include "rules/neutronium/routes.h"
#include "ui/common/forms/editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/neutronium/combat_dice.h"
#include "ui/neutronium/map_view.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::neutronium {

MapTab::MapTab(PlayScreen& screen)
    : GameTab(screen)
    , m_view(new MapView(universe().board.hexes()))
    , m_mark(new QLabel)
    , m_name(Label::oneLine({}, TextSize::Heading, true))
    , m_question(new Label({}, TextSize::Large))
    , m_hint(new Label)
    , m_dice(new CombatDice)
    , m_extraButtons(new TapGrid(TapGrid::Fit::Snug))
    , m_choices(makeChoiceButtons())
    , m_advice(Label::quiet({}, TextSize::Small))
    , m_legend(Label::quiet({}, TextSize::Small))
{
    QScrollArea* side = scrolling(column(
        {row({m_mark, {m_name, 1}}), m_question, m_hint, m_dice, m_extraButtons, m_advice, Item::space(), m_legend}));
    side->setFocusPolicy(Qt::NoFocus);
    // The answers stay in reach however much there is to read above them.
    QWidget* panel = widgetOf(column({{side, 1}, m_choices}));
    panel->setFixedWidth(316);
    setLayout(row({{m_view, 1}, panel}));
    connect(m_view, &MapView::tapped, this, [this](Place place) {
        m_cursor = nowhere;
        tap(place);
    });
    // The work may replace the list that it is in.
    connect(m_extraButtons, &TapGrid::tapped, this, [this](int index) { Extra(m_extras[index]).work(); });
    connect(m_dice, &CombatDice::given, this, [this](int attack, int defence) {
        playScreen().send(merged(m_prompt.entry, {{"attack", QJsonArray{attack}}, {"defence", QJsonArray{defence}}}));
    });
}

QStringList MapTab::promptIds()
{
    return {"place", "tile", "map", "draw", "combat", "follow-up"};
}

const Universe& MapTab::universe() const
{
    return universeOf(state());
}

bool MapTab::isAsking(const char* promptId) const
{
    return m_prompt.id == QLatin1String(promptId);
}

void MapTab::refresh()
{
    const Prompt before = std::exchange(m_prompt, playScreen().prompts().value(0));
    m_grounds = {};
    if (m_cursor != nowhere && (before.player != m_prompt.player || isAsking("tile")))
        m_cursor = likelyPlace();
    const std::optional<Mark> mark = Mark::of(universe().players, m_prompt.player);
    m_mark->setVisible(mark.has_value());
    if (mark)
        m_mark->setPixmap(mark->pixmap(26, devicePixelRatio()));
    m_name->setText(mark ? universe().name(mark->seat) : nameOf(universe().phase).toString());
    m_question->showText(m_prompt.text.toString());
    // A button that is about to go must not take the keys with it.
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    m_dice->setVisible(isAsking("combat"));
    if (const std::optional<Combat>& combat = universe().combat)
        m_dice->ask(universe().name(universe().player()), universe().name(combat->defender));
    letGo();
}

void MapTab::tap(Place place)
{
    if (isAsking("place")) {
        playScreen().send(merged(m_prompt.entry, {{"segment", placeName(place)}}));
    } else if (isAsking("follow-up")) {
        playScreen().send(merged(m_prompt.entry, {{"to", placeName(place)}}));
    } else if (isAsking("tile")) {
        if (hexOf(place) == hexOf(universe().toReveal))
            m_grounds[place % 3] = (m_grounds[place % 3] + 1) % int(groundIds.size());
    } else if (m_tokens > 0 && place != m_selected) {
        // With no route, the rules say why not.
        playScreen().send(moveEntry(universe(), m_selected, m_routes.value(place, {{place}}), m_tokens));
    } else if (!universe().isBusy()) {
        pickUp(place);
    }
    showAll();
}

// Each tap takes one more token along, and one more than there are lets go.
void MapTab::pickUp(Place place)
{
    const Seat player = universe().player();
    const Segment& segment = universe().board.segments[place];
    const bool canMove = isAsking("map") && segment.holder == player && segment.tokens > 0;
    const int most = canMove ? universe().board.tokensIn(hexOf(place), player) : 0;
    const bool letsGo = place == m_selected && m_tokens == most;
    m_tokens = letsGo ? 0 : std::min(most, m_tokens + 1);
    m_selected = letsGo ? nowhere : place;
    m_routes = m_tokens > 0 ? routesFrom(universe(), player, {place}, m_tokens) : QMap<Place, Route>();
}

void MapTab::letGo()
{
    m_selected = nowhere;
    m_tokens = 0;
    m_routes.clear();
    showAll();
}

Place MapTab::likelyPlace() const
{
    if (universe().toReveal != nowhere)
        return universe().toReveal;
    if (universe().spareTokens > 0)
        return universe().spareAt;
    return m_selected != nowhere ? m_selected : largestStack(universe());
}

// The first press only shows where the cursor is.
void MapTab::moveCursor(QPointF direction)
{
    m_cursor = m_cursor == nowhere ? likelyPlace() : m_view->nextTo(m_cursor, direction);
    showAll();
}

void MapTab::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (arrows.contains(key))
        return moveCursor(arrows[key]);
    if (event->isAutoRepeat() || (isAsking("combat") && m_dice->takeKey(event)))
        return;
    if (key == Qt::Key_Space || (isEnter && (isAsking("place") || (m_tokens > 0 && m_cursor != nowhere))))
        return m_cursor == nowhere ? moveCursor({}) : tap(m_cursor);
    if (key == Qt::Key_Escape || key == Qt::Key_Backspace) {
        m_grounds = {};
        return letGo();
    }
    if (event->text().isEmpty() || !m_extraButtons->tapKey(event->text()))
        GameTab::keyPressEvent(event);
}

void MapTab::showAll()
{
    showMap();
    m_hint->showText(hint().toString());
    m_advice->showText(m_selected == nowhere ? adviceFor(universe(), universe().player()).toString() : QString());
    m_extras = extras();
    QList<Face> faces;
    for (const Extra& extra : std::as_const(m_extras))
        faces << extra.face;
    m_extraButtons->setFaces(faces);
    // Enter neither ends a turn with tokens in hand, nor decides a combat.
    offer(m_choices, choices(), m_tokens > 0 || isAsking("combat") ? noneLikely : m_prompt.likely);

    const QString underCursor =
        m_cursor == nowhere ? QString()
                            : Text::tr("%1: %2").with(placeName(m_cursor), contentsOf(universe(), m_cursor)).toString();
    const bool hasRoom = m_selected == nowhere && !isAsking("combat");
    m_view->setAccessibleDescription(underCursor);
    m_legend->showText(underCursor.isEmpty() && hasRoom
                           ? tr("B base, +1 colonies, S station, P port, ☢ deposit, ✦ artifact, α Core, "
                                "! exposed. Arrows and Space work too.")
                           : underCursor);
}

void MapTab::showMap()
{
    Universe shown = universe();
    QList<Place> selected{shown.combat ? shown.combat->place : isAsking("follow-up") ? shown.spareAt : m_selected};
    for (int segment = 0; segment < 3 && isAsking("tile"); ++segment) {
        selected << 3 * hexOf(shown.toReveal) + segment;
        shown.board.segments[selected.back()].ground = Segment::Ground(m_grounds[segment]);
    }
    QMap<Place, int> costs;
    for (const auto [place, route] : std::as_const(m_routes).asKeyValueRange()) {
        if (shown.canSpend(route.actions))
            costs[place] = route.actions;
    }
    for (const Place place : isAsking("follow-up") ? followUpTargets(shown, shown.spareAt) : QList<Place>())
        costs[place] = 0;
    m_view->showUniverse(shown, selected, costs);
    m_view->showCursor(m_cursor);
}

Text MapTab::hint() const
{
    if (isAsking("place"))
        return Text::tr("Tap its segment.");
    if (isAsking("tile"))
        return Text::tr("Tap a segment once for a deposit, twice for an artifact.");
    if (!promptIds().contains(m_prompt.id) && m_selected == nowhere)
        return Text::tr("Answer on the Turn tab.");
    if (m_selected == nowhere) {
        const bool invites = isAsking("map") && universe().canSpend(1);
        return Text::join(Texts{invites ? Text::tr("Tap your tokens to move, or a segment to build.") : Text()} +
                              m_prompt.notes,
                          "\n");
    }
    if (m_tokens == 0)
        return Text::tr("%1: %2").with(placeName(m_selected), contentsOf(universe(), m_selected));
    constexpr int mostListed = 4;
    const Texts attacks = attackPreviews(universe(), m_selected, m_routes, m_tokens).mid(0, mostListed);
    const Text heading = universe().settings.combat != u"dice" ? Text::tr("Your strength against theirs:")
                         : m_tokens > 1                        ? Text::tr("Chances of 1, 2… segments:")
                                                               : Text::tr("Chance to win:");
    return Text::join(
        {Text::tr("Tokens in hand: %1. Tap %2 for more, or where to go. The discs show the cost in actions.")
             .with(m_tokens, placeName(m_selected)),
         attacks.isEmpty() ? Text() : heading, Text::join(attacks, "\n")},
        "\n");
}

QList<Choice> MapTab::choices() const
{
    if (isAsking("place") || !promptIds().contains(m_prompt.id))
        return {};
    QList<Choice> all = m_prompt.choices;
    // Ending the turn keeps one place, and any further follow-ups are on the map.
    if (isAsking("map") || isAsking("follow-up"))
        return all.mid(0, isAsking("map") ? 1 : 6);
    if (isAsking("tile") && m_grounds != std::array<int, 3>{}) {
        all.front().label = Text::tr("As shown");
        for (Choice& choice : all)
            choice.entry = merged(
                choice.entry,
                {{"a", groundIds[m_grounds[0]]}, {"b", groundIds[m_grounds[1]]}, {"c", groundIds[m_grounds[2]]}});
    }
    return all;
}

// What needs an amount that no source gives goes to its form.
MapTab::Extra MapTab::extraFor(const Choice& choice)
{
    const QJsonObject entry = choice.entry;
    const bool needsAmount = (entry["type"] == "build" && !entry.contains("price")) || entry["what"] == "enrich";
    return {faceOf(choice, false), [=, this] {
                if (needsAmount)
                    playScreen().ask(entry["type"].toString(), entry);
                else
                    playScreen().send(entry);
            }};
}

QList<MapTab::Extra> MapTab::extras()
{
    QList<Extra> all;
    if (isAsking("combat"))
        all << Extra{{.title = tr("Roll for us"), .key = "R"}, [this] { m_dice->roll(); }};
    if (m_selected == nowhere) {
        for (const Choice& choice : isAsking("map") ? m_prompt.choices.mid(1) : QList<Choice>())
            all << extraFor(choice);
        for (const Prompt& way : isAsking("map") ? playScreen().prompts().mid(1) : QList<Prompt>())
            all << Extra{{tr("%1…").arg(way.title.toString())}, [this, id = way.id] { playScreen().ask(id); }};
        return all;
    }
    for (Choice choice : choicesAt(universe(), m_selected)) {
        choice.key = int(all.size()) + 1;
        all << extraFor(choice);
    }
    return all << Extra{{tr("Correct…")}, [this] { playScreen().compose(segmentAdjustment(universe(), m_selected)); }}
               << Extra{{tr("Let go")}, [this] { letGo(); }};
}

} // namespace tableside::neutronium
