#include "phones/play_page.h"

#include "presenters/result_view.h"
#include "tables/ledger_model.h"

namespace tableside {
namespace {

void addSeatSwitch(Screen& screen, const PhoneTable& table, const Phone& phone)
{
    Buttons seats = mapped(phone.seats, [&](Seat seat) {
        return Button{.id = "page:as",
                      .value = seat,
                      .label = table.open().play().players().name(seat),
                      .isChosen = phone.seat == seat,
                      .seat = seat};
    });
    if (table.isHost(phone))
        seats << Button{
            .id = "page:as", .value = hostSeat, .label = Text::tr("Host"), .isChosen = phone.seat == hostSeat};
    if (seats.size() > 1)
        screen.addButtons(seats, "tabs");
}

Buttons statsOf(const PhoneTable& table, const Standings& standings, Seat seat)
{
    const auto stat = [seat](const char* field, const Text& label, const Text& figure) {
        return Button{.id = "page:ledger", .value = QJsonArray{seat, field}, .label = label, .figure = figure};
    };
    Buttons stats;
    for (int index = 0; const Measure& measure : standings.measures) {
        if (const int value = standings.rows[seat].values[index++]; measure.isKnown)
            stats << stat(measure.id, measure.label, table.game().presenters.figure(measure.id, value));
    }
    constexpr int mostAcross = 4;
    // A score that is only a guess gives way to the numbers that are sure.
    if (stats.size() < mostAcross || !standings.rows[seat].estimate)
        stats = stats.mid(0, mostAcross - 1) << stat("score", Text::tr("Score"), standings.rows[seat].bestGuess());
    return stats;
}

void addBanner(Screen& screen, const PhoneTable& table, const Phone& phone, const Buttons& stats)
{
    const Prompt now = table.open().prompts().value(0);
    const Players& players = table.open().play().players();
    const PlayPresenter* play = table.presenterOf(phone.seat);
    const bool isAwaited = phone.seat && table.awaiting(*phone.seat);
    const bool isTurn = phone.seat && table.isWanted(*phone.seat);
    const Text title = isAwaited                          ? Text::tr("Your roll")
                       : isTurn && phone.seats.size() > 1 ? Text::tr("Your turn, %1").with(players.name(*phone.seat))
                       : isTurn                           ? Text::tr("Your turn")
                       : now.player                       ? Text::tr("%1’s turn").with(players.name(*now.player))
                                                          : now.title;
    Text question;
    if (play && !isAwaited) {
        const PromptView& view = play->view();
        // A board's title names what is in hand, unless it only names the player or the question again.
        const bool isInHand = play->showsBoard() && view.player && view.title.toString() != players.name(*view.player);
        const bool isOwn = play->isAsked() || isInHand || !play->showsBoard();
        question = Text::join({isInHand ? view.title : Text(), isOwn ? view.question : Text()}, "\n");
    }
    // Under another player's name, the numbers would be taken for theirs.
    const bool isOthers = !isTurn && now.player;
    screen.add("banner", withoutEmpty({{"title", title.toString()},
                                       {"text", question.toString()},
                                       {"seat", isTurn ? QJsonValue() : seatJson(now.player)},
                                       {"style", QString(isTurn                    ? "turn"
                                                         : play && play->isAsked() ? "asked"
                                                                                   : "") +
                                                     (play && play->showsBoard() ? " compact" : "")},
                                       {"stats", screen.buttonsJson(isOthers ? Buttons() : stats)}}));
    screen.addButtons(isOthers ? stats : Buttons(), "stats");
}

void addNotice(Screen& screen, const PhoneTable& table, const Phone& phone)
{
    const Agreements& agreements = table.agreements();
    if (table.isHost(phone) && agreements.asker())
        screen.add("notice",
                   {{"text", agreements.request().toString()},
                    {"style", "warning"},
                    {"buttons", screen.buttonsJson({{.id = "agree", .label = Text::tr("Agree"), .isLit = true},
                                                    {"decline", {}, Text::tr("No")}})}});
    const PlayPresenter* play = table.presenterOf(phone.seat);
    const Play& log = table.open().play();
    const Notice notice =
        play ? play->notice() : Notice{log.count() > 0 ? log.steps().back().outcome.summary() : Text()};
    const Seat seat = phone.seat.value_or(hostSeat);
    // By the time that a slip is seen, the phone may have turned to its next seat.
    const auto mayUndo = [&](Seat own) { return agreements.mayUndo(own); };
    const bool isWarning = notice.kind == Notice::Kind::Warning;
    Buttons buttons;
    if (!notice.wayOut.isEmpty())
        buttons = {{.id = "way-out", .label = notice.wayOut, .isLit = true}, {"dismiss", {}, Text::tr("No")}};
    else if (play &&
             (seat == hostSeat ? !table.open().undoText().isEmpty() : std::ranges::any_of(phone.seats, mayUndo)))
        buttons << Button{.id = "undo", .label = Text::tr("Undo"), .icon = "undo"};
    else if (play && seat != hostSeat && agreements.lastEntryOf(seat))
        buttons << Button{.id = "ask-undo",
                          .label = agreements.asker() == seat ? Text::tr("Host asked") : Text::tr("Ask to undo"),
                          .isChosen = agreements.asker() == seat};
    if (!notice.text.isEmpty())
        screen.add("notice", {{"text", notice.text.toString()},
                              {"style", isWarning ? "warning dock" : ""},
                              {"buttons", screen.buttonsJson(buttons)}});
}

void addWaiting(Screen& screen, const PhoneTable& table, const Phone& phone, const Buttons& stats)
{
    constexpr int mostLines = 5;
    const Play& play = table.open().play();
    const auto phaseCards = table.game().presenters.phaseCards;
    for (const CardGroup& group : phaseCards ? phaseCards(play.state()) : CardGroups()) {
        const auto chip = [](const PhaseCard& card) {
            return Button{.label = card.name,
                          .result = Text::join({card.figure, card.detail}),
                          .isChosen = card.isLit,
                          .seat = card.seat};
        };
        screen.addNote(group.cards.isEmpty() ? Text() : group.title, "quiet");
        screen.addButtons(mapped(group.cards, chip), "order");
    }
    if (stats.isEmpty() || !phone.seat)
        return;
    screen.addNote(play.state().outlook(*phone.seat));
    addLedger(screen, play, *phone.seat, {}, mostLines);
}

void addResult(Screen& screen, const PhoneTable& table)
{
    const Play& play = table.open().play();
    const ResultView result = resultOf(play, table.game().presenters);
    screen.add("banner", withoutEmpty({{"title", result.headline.toString()},
                                       {"text", Text::join({result.margin, result.about}, "\n").toString()},
                                       {"seat", result.winners.size() == 1 ? result.winners.front() : QJsonValue()},
                                       {"style", "asked"}}));
    Statement scores{{Text::tr("Player"), Text::tr("Score")}};
    for (const ResultView::Row& row : result.rows)
        scores.rows << Statement::Row{row.seat, {play.players().name(row.seat), row.total}, row.itemised};
    screen.addStatement(scores);
    for (const Highlight& moment : result.highlights)
        screen.add("card", {{"title", moment.title.toString()},
                            {"seat", moment.seat},
                            {"text", Text::join({play.players().name(moment.seat), moment.detail}, " · ").toString()}});
}

void addCorrection(Screen& screen, const CorrectionView& view)
{
    screen.add("banner", {{"title", view.title.toString()}, {"style", "asked"}});
    screen.addForm("correct:form", view.fields, view.values);
    Buttons kinds;
    for (const Text& kind : view.kinds)
        kinds << Button{
            .id = "correct:kind", .value = kinds.size(), .label = kind, .isChosen = kinds.size() == view.kind};
    screen.addButtons(kinds, "chips");
    screen.addNote(view.effects, view.isWarning ? "warning dock" : "dock");
    screen.addButtons(
        {{"correct:cancel", {}, Text::tr("Cancel")},
         {.id = "correct:accept", .label = Text::tr("Confirm"), .isLit = true, .isHeldBack = !view.canAccept}},
        "tools dock");
}

} // namespace

void addLedger(Screen& screen, const Play& play, Seat seat, const QByteArray& field, int mostLines)
{
    LedgerModel ledger;
    ledger.showNumber(play, seat, field, mostLines);
    screen.addTable(ledger, "lines", [&](int, int column, const Cell& cell) {
        return column == ledger.columnCount() - 1 && cell.id.isValid() ? Button{"page:rules", cell.id.toString()}
                                                                       : Button();
    });
}

void addPlay(Screen& screen, const PhoneTable& table, const Phone& phone)
{
    if (phone.correction)
        return addCorrection(screen, phone.correction->view());
    const PlayPresenter* play = table.presenterOf(phone.seat);
    const Seat seat = phone.seat.value_or(hostSeat);
    addSeatSwitch(screen, table, phone);
    if (table.open().prompts().isEmpty() && !(play && play->showsBoard())) {
        addResult(screen, table);
        return addNotice(screen, table, phone);
    }
    const Buttons stats = seat == hostSeat ? Buttons() : statsOf(table, table.open().state().standings(), seat);
    addBanner(screen, table, phone, stats);
    if (const PlayPresenter* attacker = table.awaiting(seat)) {
        screen.answerFor("roll:");
        return table.game().addAwaited(screen, *attacker);
    }
    addNotice(screen, table, phone);
    if (play && play->showsBoard())
        return table.game().addBoard(screen, *play);
    if (play) {
        screen.addAbout(play->view());
        screen.addAnswers(play->view());
    }
    if (const Choice* common = play && seat != hostSeat ? table.agreements().commonChoice(seat) : nullptr)
        screen.addButtons({{.id = "vote",
                            .label = common->label,
                            .result = Text::tr("once everyone has tapped this"),
                            .isChosen = table.agreements().hasVoted(seat)}},
                          "answers");
    if (!play || play->prompt().isIdle())
        addWaiting(screen, table, phone, stats);
    if (play && seat == hostSeat)
        screen.addButtons({{"adjust", {}, Text::tr("Adjust…")},
                           {.id = "redo", .label = Text::tr("Redo"), .isHeldBack = table.open().redoText().isEmpty()}},
                          "tools");
}

} // namespace tableside
