#include "ui/warhammer/attack/attack_panel.h"

#include "tables/warhammer/needs_model.h"
#include "ui/common/button_grid.h"
#include "ui/common/count_strip.h"
#include "ui/common/forms/settings_grid.h"
#include "ui/common/forms/switch_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/pages.h"
#include "ui/warhammer/armies/reading_dialog.h"
#include "ui/warhammer/attack/chip_row.h"
#include "ui/warhammer/attack/guide_panel.h"
#include "ui/warhammer/attack/odds_chart.h"
#include "ui/warhammer/attack/what_to_roll.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::warhammer {

AttackPanel::AttackPanel(const AttackPresenter& presenter, QWidget* extra)
    : m_presenter(presenter)
    , m_switches(new SwitchRow)
    , m_clear(
          TapButton::make({.title = tr("Clear"), .size = TextSize::Caption}, this, [this] { emit acted("modifiers"); }))
    , m_more(TapButton::make({}, this, [this] { showModifiers(!m_showsModifiers); }))
    , m_order(TapButton::make({.title = tr("Best order"), .size = TextSize::Caption}, this,
                              [this] {
                                  m_showsModifiers = false;
                                  emit acted("best-order");
                              }))
    , m_chartSwitch(TapButton::make({}, this,
                                    [this] {
                                        m_prefersChart = !m_prefersChart;
                                        shareRoom();
                                    }))
    , m_needs(new NeedsModel(this))
    , m_needsView(new GridView(m_needs, {}, isLargeText() ? TextSize::Body : TextSize::Lead, 1))
    , m_modifierPlace(column({Item::space()}))
    , m_modifierArea(scrolling(m_modifierPlace))
    , m_chips(new ChipRow)
    , m_why(Label::quiet({}, TextSize::Caption))
    , m_leaveOut(TapButton::make({.title = tr("Leave out"), .size = TextSize::Caption}, this,
                                 [this] { emit acted("leave-out"); }))
    , m_correct(TapButton::make({.title = tr("Correct…"), .size = TextSize::Caption}, this, &AttackPanel::correct))
    , m_chart(new OddsChart)
    , m_strengthQuestion(new Label({}, TextSize::Lead, true))
    , m_strengthPad(new CountStrip)
    , m_roll(TapButton::make({.title = tr("Roll the dice"),
                              .key = enterKey,
                              .isLit = true,
                              .size = isLargeText() ? TextSize::Body : TextSize::Lead,
                              .icon = "dice"},
                             this, [this] { emit acted("roll"); }))
    , m_faces(new WhatToRoll)
    , m_guide(new GuidePanel)
    , m_pages(new Pages)
{
    setFocusPolicy(Qt::StrongFocus);
    m_needsView->setAccessibleName(tr("Weapons"));
    for (QWidget* upper : std::initializer_list<QWidget*>{m_needsView, m_modifierArea, m_chart})
        upper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_roll->setMinimumSize(m_roll->sizeHint().width(), mainButtonHeight);
    for (QWidget* later :
         std::initializer_list<QWidget*>{m_modifierArea, m_strengthQuestion, m_strengthPad, m_leaveOut, m_correct})
        later->hide();

    m_halves = row({{column({{m_needsView, 1}, {m_modifierArea, 2}, m_faces}), 5}, {m_chart, 4}});
    m_odds = widgetOf(
        spaced(6, column({row({{m_switches, 1}, m_clear, m_chartSwitch, m_order, m_more}),
                          m_chips,
                          {m_halves, 1},
                          row({{scrollingPast(scaledWithText(56), column({m_why})), 1}, m_leaveOut, m_correct}),
                          m_strengthQuestion,
                          m_strengthPad,
                          row({{extra, 1}, m_roll})})));
    m_odds->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_pages->showPage(m_guide);
    m_pages->showPage(m_odds);
    setLayout(column({m_pages}));

    connect(m_switches, &SwitchRow::edited, this, [this] { emit acted("situation", m_switches->value()); });
    connect(m_chips, &ChipRow::tapped, this, [this](const QString& id) { emit acted("chip", id); });
    connect(m_needsView, &GridView::chosen, this, &AttackPanel::choose);
    connect(m_strengthPad, &CountStrip::given, this, [this](int rolled) { emit acted("strength", rolled); });
    connect(m_guide, &GuidePanel::acted, this, &AttackPanel::acted);
}

void AttackPanel::choose(const QModelIndex& index)
{
    emit acted(index.column() > 1    ? "explain"
               : index.column() == 0 ? "fewer"
                                     : "weapon",
               index.data(IdRole).toString());
}

void AttackPanel::correct()
{
    const HeldRule rule = m_presenter.view().chosen.value().rule;
    if (const std::optional<Reading> reading = askForReading(this, rule.ability, rule.reading))
        emit acted("correct", write(*reading, noContext));
}

void AttackPanel::showModifiers(bool areShown)
{
    m_showsModifiers = areShown;
    emit acted("explain");
}

void AttackPanel::showFields()
{
    m_switches->offer(m_presenter.matchup().situationFields());
    m_switches->setValue(m_presenter.situation());
    const QList<Field> fields = m_presenter.modifierFields();
    if (const QJsonObject described = Field::group({}, {}, fields).toJson(); described != m_modifierFields) {
        delete m_modifiers;
        m_modifierFields = described;
        m_modifiers = new SettingsGrid(fields, isLargeText() || isPortrait(this) ? 3 : 4);
        m_modifierPlace->insertWidget(0, m_modifiers);
        connect(m_modifiers, &Editor::edited, this, [this] { emit acted("modifiers", m_modifiers->value()); });
    }
    if (const QSignalBlocker quiet(m_modifiers); m_modifiers->value() != m_presenter.modifiers())
        m_modifiers->setValue(m_presenter.modifiers());
    const int changed = m_presenter.modifierCount();
    m_clear->setVisible(changed > 0);
    m_more->setFace({.title = changed > 0 ? tr("Modifiers (%1)").arg(changed) : tr("Modifiers"),
                     .size = TextSize::Caption,
                     .isChosen = m_showsModifiers});
    m_modifierArea->setVisible(m_showsModifiers);
}

void AttackPanel::redraw()
{
    const bool wasRolling = m_pages->current() == m_guide;
    m_pages->showPage(m_presenter.dice() ? m_guide : m_odds);
    if (const std::optional<DicePresenter>& dice = m_presenter.dice()) {
        m_showsModifiers = false;
        return m_guide->showView(dice->view());
    }
    const AttackView& view = m_presenter.view();
    const Matchup& matchup = m_presenter.matchup();
    showFields();
    m_chips->showChips(m_showsModifiers ? Chips() : view.chips);
    m_needs->showAttack(matchup.available, view.attack.value_or(Attack()));
    if (view.attack && !view.attack->weapons.empty())
        m_faces->showAttack(*view.attack);
    m_why->setText(view.note.toString());

    m_leaveOut->setVisible(view.chosen && !view.chosen->isSwitch && view.chosen->state == Chip::State::Applied);
    m_correct->setVisible(view.chosen && !view.chosen->rule.ability.name.isEmpty());
    if (view.attack && view.odds)
        m_chart->showOdds(tr("%1 into %2").arg(matchup.attacker.squad.name(), matchup.defender.squad.name()),
                          *view.attack, *view.odds);
    else
        m_chart->showProblem(view.problem.toString());

    m_strengthQuestion->showText(view.strengthQuestion.toString());
    m_strengthPad->setVisible(view.strengthDice.has_value());
    if (view.strengthDice)
        m_strengthPad->ask({view.strengthDice->least(), view.strengthDice->most()});
    m_roll->setEnabled(view.canRoll());
    m_order->setVisible(matchup.available.size() > 1);
    shareRoom();
    if (wasRolling || view.strengthDice)
        setFocus();
}

// The weapons and the odds go side by side, or one over the other, and where neither fits they take turns.
void AttackPanel::shareRoom()
{
    constexpr int mostWeaponsInView = 3;
    const AttackView& view = m_presenter.view();
    const bool isWide = width() >= scaledWithText(1050);
    const int chips = m_chips->isHidden() ? 0 : m_chips->heightForWidth(width());
    const int room = height() - chips - m_switches->heightForWidth(width() / 2) - scaledWithText(100);
    const int weapons =
        scaledWithText(40 + 48 * std::min(m_needs->rowCount(), isWide ? m_needs->rowCount() : mostWeaponsInView));
    const bool takesTurns = !isWide && room < weapons + scaledWithText(OddsChart::heightWithHistogram);
    const bool showsChart = !view.strengthDice && (!takesTurns || (m_prefersChart && !m_showsModifiers));
    stackIf(!isWide, m_halves);
    m_chartSwitch->setFace({.title = tr("Chart"), .size = TextSize::Caption, .isChosen = m_prefersChart});
    m_chartSwitch->setVisible(takesTurns && !m_showsModifiers);
    m_chart->setHidden(view.strengthDice.has_value());
    m_chart->showHistogram(showsChart);
    m_halves->setStretch(0, takesTurns && showsChart ? 0 : 5);
    m_halves->setStretch(1, showsChart ? 4 : 0);
    const int spare = room - (isWide ? 0 : scaledWithText(OddsChart::heightWithHistogram)) -
                      m_faces->heightForWidth(isWide ? width() / 2 : width());
    const bool showsWeapons = !m_showsModifiers && !(takesTurns && showsChart);

    const bool showsFaces = showsWeapons && view.attack && !view.attack->weapons.empty() &&
                            spare >= (m_presenter.isOneTypedWeapon() ? 0 : weapons);
    m_faces->setVisible(showsFaces);
    m_needsView->setVisible(showsWeapons && (!showsFaces || spare >= weapons));
}

void AttackPanel::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_pages->current() == m_guide)
        m_guide->setFocus();
}

void AttackPanel::resizeEvent(QResizeEvent* /*event*/)
{
    shareRoom();
}

void AttackPanel::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    if (m_strengthPad->isVisible() && key == escapeKey)
        emit acted("strength");
    else if (m_strengthPad->isVisible() && m_strengthPad->takeKey(key))
        return;
    else if (key == enterKey)
        m_roll->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
