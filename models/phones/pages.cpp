#include "phones/pages.h"

#include "phones/play_page.h"
#include "tables/ledger_model.h"
#include "tables/standings_model.h"

#include <QRegularExpression>
#include <md4c-html.h>

namespace tableside {
namespace {

void addSeats(Screen& screen, const PhoneTable& table, const Phone& phone)
{
    const Players& players = table.open().play().players();
    const auto seatButton = [&](Seat seat) {
        const bool isOwn = phone.seats.contains(seat);
        const bool isOthers = !isOwn && table.seating().isTaken(seat);
        return Button{.id = "page:seat",
                      .value = seat,
                      .label = players.name(seat),
                      .result = isOwn      ? Text::tr("yours: tap to leave")
                                : isOthers ? Text::tr("taken")
                                           : Text(),
                      .isChosen = isOwn,
                      .isHeldBack = isOthers,
                      .seat = seat};
    };
    screen.add("banner", {{"title", Text::tr("Who are you?").toString()},
                          {"text", phone.seats.isEmpty()
                                       ? QString()
                                       : Text::tr("Tap another seat to play it on this phone too.").toString()}});
    screen.addButtons(mapped(players.seats(), seatButton), "answers");
    screen.addButtons({{.id = "page:play",
                        .label = phone.seats.isEmpty() ? Text::tr("Just watch") : Text::tr("Back to the game"),
                        .isLit = !phone.seats.isEmpty()}},
                      "tools");
    screen.add("languages", {});
}

void addStandings(Screen& screen, const PhoneTable& table, const Phone& phone)
{
    constexpr int mostLines = 100;
    constexpr int mostEntries = 20;
    const Play& play = table.open().play();
    StandingsModel standings;
    standings.showState(play.state(), table.open().prompts().value(0).player, table.game().presenters);
    screen.addTable(standings, "grid", [&](int row, int column, const Cell&) {
        return Button{"page:ledger", QJsonArray{standings.seatAt(row), QString(standings.fieldAt(column))}};
    });
    if (phone.ledgerSeat) {
        screen.addNote(play.players().name(*phone.ledgerSeat), "heading");
        return addLedger(screen, play, *phone.ledgerSeat, phone.ledgerField, mostLines);
    }
    screen.addNote(Text::tr("Tap a number to see how it came about."), "quiet");
    LedgerModel latest;
    latest.showLatest(play, mostEntries);
    screen.addTable(latest, "lines", [&](int, int, const Cell& cell) {
        return phone.seat == hostSeat ? Button{"edit", cell.id.toInt()} : Button();
    });
}

// A topic's own text holds no HTML, and what a user's text has in it stays text.
QString htmlOf(const QString& markdown)
{
    const QByteArray source = markdown.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    md_html(source.constData(), MD_SIZE(source.size()), append, &html, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    return html;
}

void addRules(Screen& screen, const RulesView& view, const QString& query)
{
    constexpr int mostListed = 30;
    screen.add("search", {{"id", "page:search"}, {"label", Text::tr("Search the rules").toString()}, {"text", query}});
    if (!view.topic)
        return screen.addNote(Text::tr("No topic has those words."));
    static const QRegularExpression link(R"(\]\(#([\w-]+)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(view.topic->text))
        screen.offer({"page:topic", match.captured(1)});
    screen.add("card", {{"title", view.topic->title},
                        {view.topic->isUsersOwn ? "text" : "html",
                         view.topic->isUsersOwn ? view.topic->text : htmlOf(view.topic->text)}});
    screen.addNote(Text::join(Texts{view.standing} + view.settings, "\n"), "quiet");
    if (view.canGoBack)
        screen.addButtons({{"page:topic", {}, Text::tr("Back")}}, "tools");
    screen.addButtons(mapped(view.others.mid(0, mostListed),
                             [](const Topic* topic) {
                                 return Button{"page:topic", topic->id, topic->title};
                             }),
                      "list");
}

Buttons tabsOf(const PhoneTable& table, const Phone& phone)
{
    const PlayPresenter* play = table.presenterOf(phone.seat);
    const bool isPlaying = phone.page == Phone::Page::Play;
    const bool showsBoard = play && play->showsBoard();
    Buttons tabs{{.id = "page:play",
                  .value = false,
                  .label = Text::tr("Turn"),
                  .isLit = phone.lastWanted && !showsBoard,
                  .isChosen = isPlaying && !showsBoard,
                  .icon = "turn"}};
    if (play && play->board())
        tabs << Button{.id = "page:play",
                       .value = true,
                       .label = table.game().boardTitle,
                       .isLit = phone.lastWanted && showsBoard,
                       .isChosen = isPlaying && showsBoard,
                       .icon = "board"};
    return tabs << Button{.id = "page:standings",
                          .label = Text::tr("Standings"),
                          .isChosen = phone.page == Phone::Page::Standings,
                          .icon = "standings"}
                << Button{.id = "page:rules",
                          .label = Text::tr("Rules"),
                          .isChosen = phone.page == Phone::Page::Rules,
                          .icon = "rules"};
}

} // namespace

QJsonObject pageWords()
{
    const std::initializer_list<std::pair<const char*, Text>> words{
        {"choose", Text::tr("Who are you?")},
        {"watch", Text::tr("Just watch")},
        {"leave", Text::tr("Change seat")},
        {"confirm", Text::tr("Confirm")},
        {"roll", Text::tr("Roll for us")},
        {"offline", Text::tr("Reconnecting…")},
        {"add", Text::tr("Add a line")},
        {"remove", Text::tr("Remove")},
        {"zoom", Text::tr("Zoom")},
        {"menu", Text::tr("Seats and language")},
        {"takeBack", Text::tr("Tap to take back")},
        {"unreachable", Text::tr("The host cannot be reached. Check that this phone is on the table’s Wi-Fi, and that "
                                 "the computer is awake and sharing. This page keeps trying.")},
        {"oldLink", Text::tr("This link no longer works. Scan the code on the host’s screen again.")},
        {"noStorage",
         Text::tr("This browser stores nothing, so keep this tab open. If you lose your seat, the host can free it.")}};
    QJsonObject json;
    for (const auto& [key, text] : words)
        json[key] = text.toString();
    return json;
}

RulesPresenter& turnToRules(const PhoneTable& table, Phone& phone)
{
    phone.page = Phone::Page::Rules;
    if (!phone.rules)
        phone.rules = std::make_unique<RulesPresenter>(
            table.open().play(), table.game().presenters.ownTopics(table.open().state()), phone.language);
    return *phone.rules;
}

QJsonObject frameOf(const PhoneTable& table)
{
    const State& state = table.open().state();
    const Agenda agenda = state.agenda();
    const PhaseLabel phase = state.moment().phase;
    const Players players = table.game().presenters.players(state);
    const auto isNow = [&](const PhaseLabel& each) { return qstrcmp(each.id, phase.id) == 0; };
    return {{"type", "screen"},
            {"revision", table.open().revision()},
            {"game", table.open().play().game().id},
            {"round", agenda.round.toString()},
            {"phase", phase.name.toString()},
            {"phases", agenda.phases.size()},
            {"phasesDone", std::ranges::find_if(agenda.phases, isNow) - agenda.phases.begin()},
            {"players", jsonArray(players.seats(), [&](Seat seat) {
                 return QJsonObject{{"name", players.name(seat)}, {"colour", players[seat].colour}};
             })}};
}

QJsonObject pageOf(const PhoneTable& table, Phone& phone)
{
    Screen screen(table.presenterOf(phone.seat));
    if (phone.page != Phone::Page::Standings)
        phone.ledgerSeat.reset();
    const QJsonArray tabs = screen.buttonsJson(tabsOf(table, phone));
    const QJsonValue menu = screen.offer({"page:seats"});
    if (phone.page == Phone::Page::Seats)
        addSeats(screen, table, phone);
    else if (phone.page == Phone::Page::Standings)
        addStandings(screen, table, phone);
    else if (phone.page == Phone::Page::Rules)
        addRules(screen, turnToRules(table, phone).view(), phone.query);
    else
        addPlay(screen, table, phone);
    phone.offers = screen.offers();
    return {{"seat", seatJson(phone.player())},
            {"keys", jsonArray(phone.seats, [&](Seat seat) { return table.seating().keyOf(seat); })},
            {"watches", phone.seats.isEmpty() && phone.page != Phone::Page::Seats},
            {"isTurn", phone.lastWanted.has_value()},
            {"heard", phone.heard},
            {"menu", menu},
            {"tabs", tabs},
            {"blocks", screen.blocks()}};
}

} // namespace tableside
