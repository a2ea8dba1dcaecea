#include "ui/warhammer/battle/board_tab.h"

#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/game.h"
#include "tables/warhammer/board_model.h"
#include "ui/common/forms/switch_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/warhammer/attack/attack_panel.h"

#include <QKeyEvent>

namespace tableside::warhammer {

BoardTab::BoardTab(PlayScreen& screen)
    : GameTab(screen)
    , m_pages(new QStackedWidget)
    , m_hint(new Label)
    , m_actions(makeChoiceButtons())
    , m_more(TapButton::make({tr("More")}, this,
                             [this] {
                                 m_showsUpkeep = !m_showsUpkeep;
                                 showSelection();
                             }))
    , m_remind(TapButton::make({tr("Pin a note…")}, this,
                               [this] {
                                   playScreen().compose({{"type", "remind"},
                                                         {"unit", m_first},
                                                         {"player", battle().name(battle().find(m_first)->owner)}});
                               }))
    , m_cancel(TapButton::make({"✕"}, this, [this] { choose({}, {}); }))
{
    QBoxLayout* armies = row({});
    for (const Seat seat : {0, 1}) {
        m_models[seat] = new BoardModel(this);
        m_views[seat] = new GridView(m_models[seat], state().players());
        m_views[seat]->setAccessibleName(tr("%1’s units").arg(battle().name(seat)));
        m_views[seat]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(m_views[seat], &GridView::chosen, this, qOverload<const QModelIndex&>(&BoardTab::choose));
        armies->addWidget(m_views[seat], 1);
    }
    m_cancel->setAccessibleName(tr("Let go of the unit"));
    // A fixed height, so that the units do not move under a finger.
    m_hint->keepLines(3);
    m_hint->setAlignment(Qt::AlignTop);
    m_pages->addWidget(widgetOf(column({{armies, 1}, m_hint, row({{m_actions, 1}, m_remind, m_more, m_cancel})})));
    setLayout(row({m_pages}));
}

const Battle& BoardTab::battle() const
{
    return battleOf(state());
}

void BoardTab::refresh()
{
    for (const Seat seat : {0, 1})
        m_models[seat]->showArmy(battle(), seat);
    if (std::exchange(m_shownAt, playScreen().open().revision()) != playScreen().open().revision()) {
        // A unit that has just been given a shot or a charge is about to use it.
        const Piece* piece = battle().find(m_first);
        const bool goesOn = piece && piece->isAlive() &&
                            (m_showsUpkeep || piece->is(Status::Overwatching) || piece->is(Status::Intervening));
        choose(goesOn ? m_first : QString(), {});
    }
}

void BoardTab::choose(const QModelIndex& index)
{
    const QString id = index.data(IdRole).toString();
    const Piece* first = battle().find(m_first);
    const Piece& tapped = *battle().find(id);
    if (BoardModel::Column(index.column()) == BoardModel::Column::TakeWound)
        playScreen().send(entryFor(tapped, "wounds", {{"count", 1}}));
    else if (first && (meansAttack(battle(), *first, tapped) || !pairActions(battle(), *first, tapped).isEmpty()) &&
             m_second != id)
        choose(m_first, id);
    else
        choose(id == m_first ? QString() : id, {});
}

void BoardTab::choose(const QString& first, const QString& second)
{
    m_showsUpkeep = m_showsUpkeep && first == m_first;
    m_first = first;
    m_second = second;
    m_pages->setCurrentIndex(0);
    setFocus();
    showSelection();
    if (!m_second.isEmpty() && meansAttack(battle(), *battle().find(m_first), *battle().find(m_second)))
        openAttack();
}

void BoardTab::showSelection()
{
    for (GridView* view : m_views) {
        QItemSelection selection;
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            if (const QModelIndex index = view->model()->index(row, 0);
                QStringList{m_first, m_second}.contains(index.data(IdRole).toString()))
                selection.select(index, index.siblingAtColumn(1));
        }
        view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    const Piece* first = battle().find(m_first);
    const Piece* second = battle().find(m_second);
    m_more->setVisible(first && !second);
    m_more->setLit(m_showsUpkeep);
    m_remind->setVisible(first && m_showsUpkeep);
    m_cancel->setVisible(first != nullptr);
    const Prompt prompt = playScreen().prompts().value(0);
    if (!first) {
        const Text question =
            prompt.player ? Text::tr("%1: %2").with(battle().name(*prompt.player), prompt.text) : prompt.text;
        m_hint->setText(
            Text::join(Texts{question} + (prompt.notes.isEmpty() ? Texts{prompt.reminder} : prompt.notes), "\n")
                .toString());
        offer(m_actions, prompt.choices, prompt.likely);
    } else if (second) {
        const Text pair = Text::tr("%1 and %2.").with(first->label(), second->label());
        m_hint->setText(
            Text::join({pair, battle().phase == Phase::Charge ? chargeChances(battle().edition) : Text()}, "\n")
                .toString());
        offer(m_actions, pairActions(battle(), *first, *second), 0);
    } else {
        m_hint->setText(hintFor(battle(), *first).toString());
        offer(m_actions, (m_showsUpkeep ? upkeepActions : unitActions)(battle(), *first));
    }
    m_hint->setToolTip(asHtml(m_hint->text()));
}

void BoardTab::openAttack()
{
    if (!m_attack) {
        m_split = new SwitchRow;
        m_split->offer({Field::flag("split", Text::tr("More targets"))});
        TapButton* byHand = TapButton::make({.title = tr("Casualties only"), .size = TextSize::Small}, this, [this] {
            playScreen().compose(entryFor(*battle().find(m_first), "attack", {{"target", m_second}}));
        });
        m_attack = new AttackPanel(
            widgetOf(row({TapButton::make({tr("Back")}, this, [this] { choose(m_first, {}); }), byHand, m_split})));
        m_attackTitle = new Label({}, TextSize::Body, true);
        m_pages->addWidget(widgetOf(column({m_attackTitle, {m_attack, 1}})));
        connect(m_attack, &AttackPanel::resolved, this, [this](const Outcome& outcome) {
            QJsonArray losses;
            for (size_t group = 0; group < outcome.casualties.target().groups.size(); ++group)
                losses << outcome.casualties.lostBy(int(group));
            sendAttack({{"losses", losses}, {"hazards", outcome.hazardsFailed}, {"options", m_attack->options()}});
        });
    }
    const Piece& piece = *battle().find(m_first);
    const Piece& target = *battle().find(m_second);
    const Text barred = Text::join({whyNotAttack(battle(), piece), whyNotTarget(battle(), piece, target)}, " ");
    m_attackTitle->setText((tr("%1 into %2.").arg(piece.label(), target.label()) + u' ' + barred.toString()).trimmed());
    m_attackTitle->setColour(barred.isEmpty() ? theme().text : theme().warning);
    m_split->setValue({});
    m_attack->showClash(clashIn(battle(), piece, target), knownOptions(battle(), piece, target));
    m_pages->setCurrentIndex(1);
    m_attack->setFocus();
}

void BoardTab::sendAttack(QJsonObject result)
{
    result["target"] = m_second;
    playScreen().send(entryFor(*battle().find(m_first), "attack", merged(result, m_split->value())));
}

void BoardTab::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        choose({}, {});
    else
        GameTab::keyPressEvent(event);
}

} // namespace tableside::warhammer
