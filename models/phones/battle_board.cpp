#include "phones/battle_board.h"

#include "presenters/form_values.h"
#include "presenters/warhammer/attack_words.h"
#include "presenters/warhammer/battle_presenter.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/grammar/reader.h"
#include "tables/warhammer/needs_model.h"

#include <QDateTime>

namespace tableside::warhammer {
namespace {

const BattlePresenter& boardOf(const PlayPresenter& play)
{
    return static_cast<const BattlePresenter&>(*play.board());
}

void addArmy(Screen& screen, const PlayPresenter& play, Seat owner)
{
    static constexpr std::array roles{"", "ready", "target", "held", "faded"};
    const BattlePresenter& board = boardOf(play);
    const auto wordOf = [](const UnitTile::Tag& tag) { return (tag.icon == u"flag" ? "⚑ " : "") + tag.word; };
    const auto unitJson = [&](const UnitTile& kept) {
        // The presenter's tiles are in the host's language.
        const Piece& piece = *board.battle().find(kept.id);
        const UnitTile tile = tileOf(board.battle(), piece);
        const bool mayWound = piece.isAlive() && play.actsFor(owner) && !play.isOver();
        return withoutEmpty({{"name", tile.name},
                             {"left", tile.left + tile.total},
                             {"pips", jsonArray(tile.pips, &UnitTile::Pip::fill)},
                             {"tags", mapped(tile.tags, wordOf).join(" · ")},
                             {"style", roles[size_t(kept.role)]},
                             {"tap", screen.offer({"unit", tile.id})},
                             {"wound", mayWound ? screen.offer({"wound", tile.id}) : QJsonValue()}});
    };
    screen.add("units",
               {{"seat", owner},
                {"title", Text::join({play.players().name(owner), board.header(owner).army}, " · ").toString()},
                {"units", jsonArray(board.tiles(owner), unitJson)}});
}

void addArmies(Screen& screen, const PlayPresenter& play)
{
    const BattlePresenter& board = boardOf(play);
    PromptView view = board.view();
    const bool isHolding = board.datasheet().has_value();
    if (!isHolding && !play.isAsked())
        view = {.tools = view.tools};
    const Seat own = play.viewer().seat.value_or(board.armyInView());
    const ArmyHeader header = board.header(own);
    Buttons shortcuts{
        {.id = header.commandPoints.id, .value = header.commandPoints.value, .label = Text::tr("Stratagems")}};
    if (header.cardCount)
        shortcuts << Button{"ask", "cards", Text::tr("Cards")};
    if (const std::optional<Button> clock = clockButton(board.battle(), own, QDateTime::currentMSecsSinceEpoch()))
        shortcuts << *clock;
    screen.addButtons(shortcuts, "tools");
    screen.addAbout(view);
    if (board.battle().phase != Phase::Deploy)
        screen.addButtons(board.markers(), "faces");
    const Seat first = isHolding ? board.armyInView() : own;
    for (const Seat owner : {first, opponentOf(first)})
        addArmy(screen, play, owner);
    screen.addButtons(view.answers, "answers dock");
    screen.addButtons(view.tools, isHolding ? "tools dock" : "tools");
    screen.addNote(view.reminder, "quiet");
    if (!isHolding && !play.isOver())
        screen.addButtons({{"send-if-sure", entryOf(Concede{board.battle(), own}), Text::tr("Concede…")}}, "tools");
}

void addDatasheet(Screen& screen, const DatasheetView& sheet)
{
    screen.addNote(Text::join({sheet.name, sheet.about}, " · "), "heading");
    for (const DatasheetView::Models& models : sheet.models) {
        const auto stat = [](const DatasheetView::Stat& each) {
            return Button{.label = each.name, .figure = each.value};
        };
        screen.addNote(models.name, "quiet");
        screen.addButtons(mapped(models.stats, stat), "stats");
    }
    screen.addStatement(sheet.ranged);
    screen.addStatement(sheet.melee);
    screen.addNote(Text::join(sheet.reminders, "\n"));
    for (const Ability& ability : sheet.abilities)
        screen.add("card", {{"title", ability.name}, {"text", plainText(ability.text)}});
}

void addRoll(Screen& screen, const DiceView& dice)
{
    screen.add("dice", {{"title", Text::join({dice.heading, dice.instruction}, "\n").toString()},
                        {"count", dice.dice},
                        {"need", dice.need},
                        {"why", dice.why.toString()}});
    if (dice.outcome)
        screen.addNote(dice.countLabel);
    else
        screen.addCount("count", dice.countLabel, dice.count);
}

void addDice(Screen& screen, const PlayPresenter& play, DiceView dice)
{
    addRoll(screen, dice);
    // The defender's CP are theirs to spend, under their own stratagems.
    if (dice.isRerollDefenders && play.viewer().seat)
        dice.buttons.removeIf([](const Button& button) { return button.id == u"reroll"; });
    screen.addButtons(dice.buttons, "tools");
    screen.addNote(Text::join(mapped(dice.steps, &Step::summary), "\n"), "quiet");
}

void addAttack(Screen& screen, const PlayPresenter& play)
{
    const AttackPresenter& attack = boardOf(play).attack();
    const AttackView& view = attack.view();
    const PromptView frame = boardOf(play).view();
    screen.addNote(frame.preview, "warning");
    if (const std::optional<DicePresenter>& dice = attack.dice())
        return addDice(screen, play, dice->view());
    if (view.strengthDice)
        screen.addCount("strength", view.strengthQuestion, {view.strengthDice->least(), view.strengthDice->most()});
    screen.addNote(view.odds ? headlineOf(*view.odds) : view.problem, "heading");
    const QList<Field> situation = attack.matchup().situationFields();
    screen.addForm("situation", situation, merged(initialValues(situation), attack.situation()));
    screen.addButtons(mapped(view.chips, chipButton), "chips");
    NeedsModel needs;
    needs.showAttack(attack.matchup().available, view.attack.value_or(Attack()));
    screen.addTable(needs, "stacked weapons", [](int, int column, const Cell& cell) {
        return cell.id.isValid() ? Button{column > 1    ? "explain"
                                          : column == 0 ? "fewer"
                                                        : "weapon",
                                          cell.id.toString()}
                                 : Button();
    });
    screen.addNote(view.note, "dock");
    screen.addForm("modifiers", attack.modifierFields(),
                   merged(initialValues(attack.modifierFields()), attack.modifiers()), Text::tr("Modifiers"));
    Buttons tools = frame.answers + frame.tools.sliced(1);
    if (attack.matchup().available.size() > 1)
        tools << Button{"best-order", {}, Text::tr("Best order")};
    if (view.chosen && !view.chosen->isSwitch && view.chosen->state == Chip::State::Applied)
        tools << Button{"leave-out", {}, Text::tr("Leave out")};
    screen.addButtons(tools + Buttons{frame.ways.front()}, "tools");
    screen.addButtons(
        {frame.tools.front(),
         {.id = "roll", .label = Text::tr("Roll the dice"), .isLit = true, .isHeldBack = !view.canRoll()}},
        "tools dock");
}

} // namespace

void addBattle(Screen& screen, const PlayPresenter& play)
{
    const BattlePresenter& board = boardOf(play);
    if (board.page() == BattlePresenter::Page::Board)
        return addArmies(screen, play);
    if (board.page() == BattlePresenter::Page::Attack)
        return addAttack(screen, play);
    const PromptView view = board.view();
    screen.addAbout(view);
    screen.addAnswers(view);
    if (const std::optional<DatasheetView> sheet = board.datasheet();
        sheet && board.page() == BattlePresenter::Page::Sheet)
        addDatasheet(screen, *sheet);
}

void addDefendersRoll(Screen& screen, const PlayPresenter& attacker)
{
    const DiceView dice = boardOf(attacker).attack().dice().value().view();
    screen.addNote(boardOf(attacker).view().title, "heading");
    addRoll(screen, dice);
    screen.addButtons(filtered(dice.buttons, [](const Button& button) { return button.id == u"roll-step"; }), "tools");
}

} // namespace tableside::warhammer
