#include "ui/warhammer/battle/board_tab.h"

#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/battle/unit_words.h"
#include "rules/warhammer/game.h"
#include "tables/warhammer/board_model.h"
#include "ui/common/forms/editor.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/warhammer/battle/army_lists.h"
#include "ui/warhammer/battle/attack_page.h"
#include "ui/warhammer/battle/sheet_page.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace tableside::warhammer {

BoardTab::BoardTab(PlayScreen& screen)
    : GameTab(screen)
    , m_pages(new QStackedWidget)
    , m_lists(new ArmyLists(state().players()))
    , m_hint(new Label)
    , m_markers(new TapGrid(TapGrid::Fit::Snug))
    , m_answers(makeChoiceButtons())
    , m_actions(new TapGrid(TapGrid::Fit::Snug))
    , m_anyway(TapButton::make({tr("Attack anyway")}, this, &BoardTab::openAttack))
    , m_more(TapButton::make({tr("More")}, this, &BoardTab::openSheet))
    , m_cancel(TapButton::make({"✕"}, this, [this] { choose({}); }))
    , m_hintRow(row({{m_hint, 1}, m_markers}))
{
    m_cancel->setAccessibleName(tr("Let go of the unit"));
    m_markers->setObjectName("markers");
    // A fixed height, so that the units do not move under a finger.
    m_hint->keepLines(3);
    m_hint->setAlignment(Qt::AlignTop);
    m_pages->addWidget(
        widgetOf(column({{m_lists, 1}, m_hintRow, row({{m_answers, 1}, {m_actions, 1}, m_anyway, m_more, m_cancel})})));
    setLayout(row({m_pages}));

    connect(m_lists, &ArmyLists::unitTapped, this, &BoardTab::tap);
    connect(m_lists, &ArmyLists::woundTapped, this, [this](const QString& id) {
        if (const Piece& piece = *battle().find(id); piece.isAlive())
            playScreen().send(entryOf(LoseWounds{battle(), piece.id}));
    });
    connect(m_actions, &TapGrid::tapped, this, [this](int index) { perform(UnitAction(m_offered[index])); });
    connect(m_markers, &TapGrid::tapped, this,
            [this](int marker) { sendAndKeepUnit(markerEntry(battle(), *battle().find(m_first), marker)); });
}

const Battle& BoardTab::battle() const
{
    return battleOf(state());
}

void BoardTab::refresh()
{
    if (std::exchange(m_shownAt, playScreen().open().revision()) == playScreen().open().revision())
        return;
    if (m_attack && m_pages->currentWidget() == m_attack && m_attack->follow(battle()))
        return;
    if (m_sheet && m_pages->currentWidget() == m_sheet && m_keepsUnit)
        return openSheet();
    const Piece* inHand = m_keepsUnit ? battle().find(m_first) : unitInHand(battle());
    choose(inHand ? inHand->id : QString());
}

void BoardTab::tap(const QString& id)
{
    const Piece* first = battle().find(m_first);
    const Piece& tapped = *battle().find(id);
    if (first && id != m_second &&
        (meansAttack(battle(), *first, tapped) || !pairActions(battle(), *first, tapped).isEmpty()))
        choose(m_first, id);
    else
        choose(id == m_first ? QString() : id);
}

void BoardTab::choose(const QString& firstId, const QString& secondId)
{
    const Piece* first = battle().find(firstId);
    const Piece* second = battle().find(secondId);
    m_first = first ? first->id : QString();
    m_second = second ? second->id : QString();
    if (second && meansAttack(battle(), *first, *second) && whyNotGoFor(battle(), *first, *second).isEmpty())
        return openAttack();
    m_lists->showBattle(battle(), first, second);
    if (first && !second && isReady(battle(), *first))
        m_lists->reveal(opponentOf(first->owner));
    showBar(first, second);
    showPage(m_pages->widget(0));
}

void BoardTab::showBar(const Piece* first, const Piece* second)
{
    m_answers->setVisible(!first);
    m_actions->setVisible(first != nullptr);
    m_anyway->setVisible(second && meansAttack(battle(), *first, *second));
    m_more->setVisible(!second);
    m_cancel->setVisible(first != nullptr);
    showMarkers(first && !second && first->isOnTable() ? first : nullptr);
    const bool isBarred = second && !whyNotGoFor(battle(), *first, *second).isEmpty();
    showChargeChances(second && !isBarred && meansCharge(battle(), *first, *second));
    m_hint->setColour(isBarred ? theme().warning : theme().text);
    if (!first) {
        showQuestion();
    } else {
        m_hint->setText((second ? hintFor(battle(), *first, *second) : hintFor(battle(), *first)).toString());
        showActions(second ? pairActions(battle(), *first, *second) : unitActions(battle(), *first));
    }
    m_hint->setToolTip(asHtml(m_hint->text()));
}

void BoardTab::showQuestion()
{
    const Prompt prompt = playScreen().prompts().value(0, {.text = Text::tr("The game is over.")});
    const Text question =
        prompt.player ? Text::tr("%1: %2").with(battle().name(*prompt.player), prompt.text) : prompt.text;
    m_hint->setText(Text::join(Texts{question} + prompt.notes + Texts{prompt.reminder}, "\n").toString());
    offer(m_answers, prompt.choices, prompt.likely);
    // Not after every entry: a list must stay put under a finger that is taking wounds.
    const QString asked = prompt.id + QString::number(prompt.player.value_or(-1));
    if (std::exchange(m_revealedFor, asked) != asked && prompt.player)
        m_lists->reveal(*prompt.player);
}

void BoardTab::showActions(UnitActions actions)
{
    constexpr int lastDigit = 9;
    m_offered = std::move(actions);
    QList<Face> faces;
    for (const UnitAction& action : std::as_const(m_offered))
        faces << faceOf(
            Choice{action.label, action.result, {}, faces.size() < lastDigit ? int(faces.size()) + 1 : noKey},
            action.isLikely);
    m_actions->setFaces(faces);
}

void BoardTab::showMarkers(const Piece* piece)
{
    m_markers->setVisible(piece != nullptr);
    if (!piece)
        return;
    QList<Face> faces;
    for (int marker = 0; marker < battle().mission.markers; ++marker)
        faces << Face{.title = markerFlag(marker), .isLit = piece->inRange.contains(marker)};
    m_markers->setFaces(faces);
}

void BoardTab::showChargeChances(bool areShown)
{
    if (areShown && !m_chargeChances) {
        m_chargeChances = new GridView(new ChargeModel(battle().edition, this), {});
        m_chargeChances->setAccessibleName(tr("Charge chances"));
        m_chargeChances->setFocusPolicy(Qt::NoFocus);
        m_chargeChances->fitHeight();
        m_hintRow->addWidget(m_chargeChances, 1);
    }
    m_hint->setVisible(!areShown);
    if (m_chargeChances)
        m_chargeChances->setVisible(areShown);
}

void BoardTab::perform(const UnitAction& action)
{
    if (!action.count) {
        playScreen().send(action.entry);
        return;
    }
    QJsonObject entry = action.entry;
    entry.remove(action.count->key);
    askFor(battle().find(m_first)->label(), entry, [count = action.count](const QJsonObject& draft) {
        return draft.contains(count->key) ? std::nullopt : count;
    });
}

void BoardTab::sendAndKeepUnit(const QJsonObject& entry)
{
    const QScopedValueRollback keeping(m_keepsUnit, true);
    playScreen().send(entry);
}

void BoardTab::showPage(QWidget* page)
{
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    (page == m_pages->widget(0) ? this : page)->setFocus();
}

void BoardTab::openAttack()
{
    const Piece& piece = *battle().find(m_first);
    const Piece& target = *battle().find(m_second);
    const MakeAttack attack{battle(), piece.id, target.id};
    QJsonObject draft = entryOf(attack);
    if (!whyNotGoFor(battle(), piece, target).isEmpty())
        draft["override"] = true;
    const auto askForCasualties = [this](const QJsonObject& entry) {
        askFor(tr("%1 into %2.").arg(battle().find(m_first)->label(), battle().find(m_second)->label()), entry,
               [at = battle()](const QJsonObject& sofar) {
                   return nextCasualtyField(read<MakeAttack>(Reader(sofar), at));
               });
    };
    if (piece.squad.weapons().isEmpty() || !preparedAttack(attack))
        return askForCasualties(draft);
    if (!m_attack) {
        m_attack = new AttackPage;
        connect(m_attack, &AttackPage::entered, &playScreen(), &PlayScreen::send);
        connect(m_attack, &AttackPage::rolledByHand, this, askForCasualties);
        connect(m_attack, &AttackPage::abandoned, this, [this] { choose(m_first); });
    }
    m_attack->start(battle(), draft);
    showPage(m_attack);
}

void BoardTab::openSheet()
{
    if (!m_sheet) {
        m_sheet = new SheetPage;
        connect(m_sheet, &SheetPage::chosen, this, [this](const UnitAction& action) {
            if (action.count)
                perform(action);
            else
                sendAndKeepUnit(action.entry);
        });
        connect(m_sheet, &SheetPage::closed, this, [this] { choose(m_first); });
        connect(m_sheet, &SheetPage::noteWanted, this, [this] {
            const Piece* piece = battle().find(m_first);
            playScreen().compose(entryOf(piece ? Remind{battle(), {}, battle().phase, piece->id, piece->owner}
                                               : Remind{battle(), {}, battle().phase, {}, battle().active}));
        });
    }
    m_sheet->showSheet(battle(), battle().find(m_first));
    showPage(m_sheet);
}

void BoardTab::askFor(const QString& title, const QJsonObject& entry, CountPage::NextField next)
{
    if (!m_count) {
        m_count = new CountPage;
        connect(m_count, &CountPage::finished, &playScreen(), &PlayScreen::send);
        connect(m_count, &CountPage::abandoned, this, [this] {
            if (m_beforeCount == m_pages->widget(0))
                choose(m_first);
            else
                showPage(m_beforeCount);
        });
    }
    m_beforeCount = m_pages->currentWidget();
    showPage(m_count);
    m_count->start(title, entry, std::move(next));
}

void BoardTab::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_pages->currentIndex() > 0)
        m_pages->currentWidget()->setFocus();
}

void BoardTab::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        return choose({});
    if (!m_actions->isVisible() || event->isAutoRepeat() || (!isEnter && event->text().isEmpty()))
        return GameTab::keyPressEvent(event);
    // With nothing lit, Enter lets go of the unit, and so shows the button that it presses next.
    if (!m_actions->tapKey(isEnter ? enterKey : event->text()) && isEnter)
        choose({});
}

} // namespace tableside::warhammer
