#include "presenters/neutronium/map_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/neutronium/actions.h"
#include "rules/neutronium/advice.h"
#include "rules/neutronium/game.h"
#include "rules/neutronium/movement.h"

#include <QJsonArray>

namespace tableside::neutronium {

std::unique_ptr<Presenter> MapPresenter::make(PlayPresenter& play)
{
    return universeOf(play.open().state()).keepsMap ? std::make_unique<MapPresenter>(play) : nullptr;
}

const Universe& MapPresenter::universe() const
{
    return universeOf(state());
}

bool MapPresenter::serves(const QString& promptId) const
{
    return QStringList{"place", "tile", "map", "draw", "combat", "follow-up"}.contains(promptId);
}

void MapPresenter::follow(bool isOwnEntry)
{
    const Prompt before = std::exchange(m_prompt, play().prompts().value(0));
    const bool hasLostTokens =
        m_draft.tokens > 0 && m_draft.tokens > universe().board.tokensIn(hexOf(m_draft.selected), universe().player());
    if (isOwnEntry || hasLostTokens || before.id != m_prompt.id || before.player != m_prompt.player)
        m_draft = {};
}

QJsonObject MapPresenter::draft() const
{
    if (m_draft == Draft())
        return {};
    return {{"selected", m_draft.selected},
            {"tokens", m_draft.tokens},
            {"grounds", QJsonArray{m_draft.grounds[0], m_draft.grounds[1], m_draft.grounds[2]}},
            {"dice", QJsonArray{m_draft.dice[0], m_draft.dice[1]}}};
}

void MapPresenter::restore(const QJsonObject& draft)
{
    const auto item = [&](const char* list, int index, int most) {
        return Value(draft[list][index], list).toInt(0, most);
    };
    const int lastGround = int(groundIds.size()) - 1;
    const Place selected = Reader(draft)["selected"].toInt(nowhere, 3 * universe().board.hexes() - 1);
    m_draft = {selected,
               selected == nowhere ? 0 : draft["tokens"].toInt(),
               {item("grounds", 0, lastGround), item("grounds", 1, lastGround), item("grounds", 2, lastGround)},
               {item("dice", 0, 6), item("dice", 1, 6)}};
}

void MapPresenter::act(const QString& id, const QJsonValue& value)
{
    if (id == u"segment") {
        tap(value.toInt());
    } else if (id == u"die") {
        setDie(value[0].toInt(), value[1].toInt());
    } else if (id == u"roll") {
        m_draft.dice[0] = rollDie();
        setDie(1, rollDie());
    } else if (id == u"price") {
        m_draft = {};
        play().ask(value["type"].toString(), value.toObject());
    } else if (id == u"let-go") {
        m_draft = {};
    }
}

bool MapPresenter::press(const QString& key)
{
    if (const int face = key.toInt(); isAsking("combat") && face >= 1 && face <= 6)
        play().act("die", QJsonArray{m_draft.dice[0] == 0 ? 0 : 1, face});
    else if (key == escapeKey || key == eraseKey)
        play().act("let-go");
    else
        return Presenter::press(key);
    return true;
}

void MapPresenter::setDie(int side, int face)
{
    m_draft.dice[side] = face;
    if (const auto [attack, defence] = m_draft.dice; attack > 0 && defence > 0)
        play().send(merged(m_prompt.entry, {{"attack", QJsonArray{attack}}, {"defence", QJsonArray{defence}}}));
}

void MapPresenter::tap(Place place)
{
    if (isAsking("place")) {
        play().send(merged(m_prompt.entry, {{"segment", placeName(place)}}));
    } else if (isAsking("follow-up")) {
        play().send(merged(m_prompt.entry, {{"to", placeName(place)}}));
    } else if (isAsking("tile")) {
        if (hexOf(place) == hexOf(universe().toReveal))
            m_draft.grounds[place % 3] = (m_draft.grounds[place % 3] + 1) % int(groundIds.size());
    } else if (m_draft.tokens > 0 && place != m_draft.selected) {
        // With no route, the rules say why not.
        play().send(moveEntry(universe(), m_draft.selected, routes().value(place, {{place}}), m_draft.tokens));
    } else if (!universe().isBusy()) {
        pickUp(place);
    }
}

// Each tap takes one more token along, and one more than there are lets go.
void MapPresenter::pickUp(Place place)
{
    const Seat player = universe().player();
    const Segment& segment = universe().board.segments[place];
    const bool canMove = isAsking("map") && segment.holder == player && segment.tokens > 0;
    const int most = canMove ? universe().board.tokensIn(hexOf(place), player) : 0;
    const bool letsGo = place == m_draft.selected && m_draft.tokens == most;
    m_draft.tokens = letsGo ? 0 : std::min(most, m_draft.tokens + 1);
    m_draft.selected = letsGo ? nowhere : place;
}

QMap<Place, Route> MapPresenter::routes() const
{
    return m_draft.tokens > 0 ? routesFrom(universe(), universe().player(), {m_draft.selected}, m_draft.tokens)
                              : QMap<Place, Route>();
}

Place MapPresenter::likelyPlace() const
{
    if (universe().toReveal != nowhere)
        return universe().toReveal;
    if (universe().spareTokens > 0)
        return universe().spareAt;
    return m_draft.selected != nowhere ? m_draft.selected : largestStack(universe());
}

} // namespace tableside::neutronium
