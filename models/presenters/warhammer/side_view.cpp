#include "presenters/warhammer/side_view.h"

#include "presenters/warhammer/word_choices.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/typed/typed_attack.h"

namespace tableside::warhammer {
namespace {

constexpr int longestInRow = 18;
constexpr int longestInList = 60;

Text strengthOfSquad(const Squad& squad)
{
    if (squad.woundsLeft() == squad.startingWounds())
        return Text::tr("Full strength");
    return squad.models() == 0 ? Text::tr("Destroyed")
                               : Text::tr("Models %1, wounds %2").with(squad.models(), squad.woundsLeft());
}

Buttons matchButtons(const AttackSide& side, const UnitMatches& matches)
{
    return mapped(matches, [&](const UnitMatch& match) {
        return Button{.id = "unit",
                      .value = QJsonArray{match.id, match.name},
                      .label = excerpt(match.title),
                      .result = excerpt(match.source),
                      .isChosen = side.match() && side.match()->id == match.id};
    });
}

Buttons recentButtons(const AttackSide& side, const QJsonArray& recent, int longest)
{
    Buttons buttons;
    for (const QJsonValue each : recent) {
        if (const QString text = each["text"].toString(); text != side.line().text)
            buttons << Button{.id = "recent",
                              .value = each,
                              .label = text,
                              .icon = "recent",
                              .caption = text.size() > longest ? firstCharacters(text, longest - 1) + u'…' : text};
    }
    return buttons;
}

Buttons unitBoxes(const AttackSide& side)
{
    const AttackSide::Mustered& unit = side.mustered();
    const auto box = [](const char* key, const Text& label, const Text& value) {
        return Button{.id = "ask", .value = key, .label = label, .figure = value};
    };
    Buttons boxes{box("models", Text::tr("Models"), unit.fresh.firstUnit().models),
                  box("losses", Text::tr("Wounds left"), unit.squad.woundsLeft())};
    if (!side.finder().leadersFor(*side.match()).isEmpty())
        boxes << box("leader", Text::tr("Leader"), unit.fresh.units().size() > 1 ? QString("✓") : QString("–"));
    if (!unit.wargear.isEmpty())
        boxes << box("wargear", Text::tr("Wargear"), int(filtered(unit.wargear, &Wargear::taken).size()));
    return boxes;
}

// Losses are taken in the order in which attacks reach the models. A large unit loses them a model at a time.
Buttons lossAnswers(const AttackSide::Mustered& unit)
{
    constexpr int mostAnswers = 60;
    Buttons answers;
    Squad hurt = unit.fresh;
    const int whole = hurt.startingWounds();
    for (int lost = 0, models = -1; lost <= whole && answers.size() < 4 * mostAnswers; ++lost, hurt.takeWounds(1)) {
        if (std::exchange(models, hurt.models()) != hurt.models() || whole <= mostAnswers)
            answers << Button{.id = "losses",
                              .value = lost,
                              .label = strengthOfSquad(hurt),
                              .isChosen = hurt.woundsLeft() == unit.squad.woundsLeft()};
    }
    return answers;
}

Buttons leaderAnswers(const AttackSide& side)
{
    const QString chosen = side.extras().leaderId;
    Buttons answers{{.id = "leader", .value = "", .label = Text::tr("No added leader"), .isChosen = chosen.isEmpty()}};
    for (const UnitMatch& leader : side.finder().leadersFor(*side.match()))
        answers << Button{.id = "leader", .value = leader.id, .label = leader.title, .isChosen = leader.id == chosen};
    return answers;
}

// With no name, it lists the wargear. An item that only one model can take is switched in one tap.
Buttons wargearAnswers(const QList<Wargear>& wargear, const QString& name)
{
    Buttons answers;
    for (const Wargear& item : wargear) {
        if (name.isEmpty())
            answers << Button{.id = item.most > 1 ? "ask" : "wargear",
                              .value = item.most > 1 ? QJsonValue("wargear/" + item.name)
                                                     : QJsonArray{item.name, item.taken > 0 ? 0 : 1},
                              .label = item.name,
                              .result = Text::tr("%1 of %2").with(item.taken, item.most),
                              .isChosen = item.taken > 0};
        for (int count = 0; item.name == name && count <= std::min(item.most, 100); ++count)
            answers << Button{
                .id = "wargear", .value = QJsonArray{name, count}, .label = count, .isChosen = count == item.taken};
    }
    return answers;
}

void askAbout(SideView& view, const AttackSide& side, int weapon, const QString& asked, const QJsonArray& recent)
{
    constexpr int mostUnitsListed = 200;
    const bool isWhole = side.problem().isEmpty();
    const Button* box = firstWith(view.boxes, asked, &Button::value);
    view.question = box ? box->label : Text();
    if (asked == u"units") {
        const bool isSearching = side.match() && !side.isPicked();
        view.question = Text::tr("Units and recent lines");
        view.answers = isSearching ? matchButtons(side, side.matches())
                                   : recentButtons(side, recent, longestInList) +
                                         matchButtons(side, side.finder().find({}, mostUnitsListed));
    } else if (asked == u"losses" && isWhole) {
        view.answers = lossAnswers(side.mustered());
    } else if (asked == u"leader" && side.match()) {
        view.answers = leaderAnswers(side);
    } else if (asked.startsWith(u"wargear") && isWhole) {
        const QString name = asked.section(u'/', 1);
        view.question = name.isEmpty() ? view.question : name;
        view.answers = wargearAnswers(side.mustered().wargear, name);
    } else {
        view.answers = wordAnswers(side.line(), weapon, asked, side.keywords(),
                                   side.match() && isWhole ? side.mustered().sizes : QList<int>());
    }
}

Text noteOn(const AttackSide& side)
{
    const TypedLine& line = side.line();
    try {
        checkAllPlaced(line);
    } catch (const Refusal& refusal) {
        return Text::tr("%1 Left out of the odds.").with(refusal.cause());
    }
    if (side.isPicked() && side.problem().isEmpty()) {
        const Squad& squad = side.mustered().squad;
        const QStringList leaders = squad.leaderNames();
        return Text::join({excerpt(side.match()->source),
                           leaders.isEmpty() ? Text() : Text::tr("with %1").with(excerpt(leaders.join(", "))),
                           side.extras().woundsLost > 0 ? strengthOfSquad(squad) : Text(),
                           side.match()->datasheet ? squad.firstUnit().warnings.value(0) : Text()},
                          " · ");
    }
    return line.notes.isEmpty() ? Text::tr("Type numbers, or a unit’s name") : Text::join(line.notes, " ");
}

} // namespace

SideView viewOf(const AttackSide& side, int weapon, const QString& asked, const QJsonArray& recent)
{
    const TypedLine& line = side.line();
    SideView view{line.text, line.unplaced, noteOn(side), !line.unplaced.isEmpty()};
    if (!line.name.isEmpty() && !side.match())
        view.marked = {{0, line.text.size()}};
    const bool isSearching = side.match() && !side.isPicked();
    if (side.isPicked() && side.problem().isEmpty())
        view.boxes = unitBoxes(side);
    else if (!isSearching)
        view.boxes = wordBoxes(line, weapon);
    view.offers = isSearching ? matchButtons(side, side.matches()) : recentButtons(side, recent, longestInRow);
    if (!side.match() && side.extras().woundsLost > 0)
        view.boxes << Button{.id = "ask",
                             .value = "losses",
                             .label = Text::tr("Wounds left"),
                             .figure = side.mustered().squad.woundsLeft()};
    if (!asked.isEmpty())
        askAbout(view, side, weapon, asked, recent);
    return view;
}

} // namespace tableside::warhammer
