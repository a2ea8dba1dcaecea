#include "ui/warhammer/attack/attack_panel.h"

#include "tables/warhammer/needs_model.h"
#include "ui/common/forms/settings_grid.h"
#include "ui/common/forms/switch_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/number_pad.h"
#include "ui/warhammer/armies/reading_dialog.h"
#include "ui/warhammer/attack/chip_row.h"
#include "ui/warhammer/attack/guide_panel.h"
#include "ui/warhammer/attack/odds_chart.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScrollArea>

namespace tableside::warhammer {

AttackPanel::AttackPanel(QWidget* extra)
    : m_presenter([] { return QRandomGenerator::global()->bounded(1, 7); })
    , m_switches(new SwitchRow)
    , m_clear(TapButton::make({.title = tr("Clear"), .size = TextSize::Small}, this, [this] { act("modifiers"); }))
    , m_more(TapButton::make({}, this, [this] { showModifiers(!m_showsModifiers); }))
    , m_chartSwitch(TapButton::make({}, this,
                                    [this] {
                                        m_prefersChart = !m_prefersChart;
                                        shareRoom();
                                    }))
    , m_needs(new NeedsModel(this))
    , m_needsView(new GridView(m_needs, {}, TextSize::Large, 1))
    , m_modifierPlace(column({Item::space()}))
    , m_modifierArea(scrolling(m_modifierPlace))
    , m_chips(new ChipRow)
    , m_why(Label::quiet({}, TextSize::Small))
    , m_leaveOut(
          TapButton::make({.title = tr("Leave out"), .size = TextSize::Small}, this, [this] { act("leave-out"); }))
    , m_correct(TapButton::make({.title = tr("Correct…"), .size = TextSize::Small}, this, &AttackPanel::correct))
    , m_chart(new OddsChart)
    , m_strengthQuestion(new Label({}, TextSize::Large, true))
    , m_strengthPad(new NumberPad)
    , m_roll(TapButton::make({.title = tr("Roll the dice"), .key = "↵", .isLit = true}, this, [this] { act("roll"); }))
    , m_guide(new GuidePanel)
{
    setFocusPolicy(Qt::StrongFocus);
    m_needsView->setAccessibleName(tr("Weapons"));
    for (QWidget* upper : std::initializer_list<QWidget*>{m_needsView, m_modifierArea, m_chart})
        upper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->showHistogram(true);
    m_why->setMaximumHeight(scaledWithText(76));
    m_why->setAlignment(Qt::AlignTop);
    m_roll->setMinimumWidth(170);
    for (QWidget* later :
         std::initializer_list<QWidget*>{m_modifierArea, m_strengthQuestion, m_strengthPad, m_leaveOut, m_correct})
        later->hide();
    TapButton* order = TapButton::make({.title = tr("Best order"), .size = TextSize::Small}, this, [this] {
        m_showsModifiers = false;
        act("best-order");
    });
    QBoxLayout* page = column({row({{m_switches, 1}, m_clear, m_chartSwitch, m_more}),
                               m_chips,
                               {m_needsView, 1},
                               {m_modifierArea, 2},
                               row({{m_why, 1}, m_leaveOut, m_correct}),
                               {m_chart, 1},
                               m_strengthQuestion,
                               m_strengthPad,
                               row({extra, Item::space(), order, m_roll})});
    page->setSpacing(gap / 2);
    addWidget(widgetOf(page));
    addWidget(m_guide);

    connect(m_switches, &SwitchRow::edited, this, [this] { act("situation", m_switches->value()); });
    connect(m_chips, &ChipRow::tapped, this, [this](const QString& id) { act("chip", id); });
    connect(m_needsView, &GridView::chosen, this, &AttackPanel::choose);
    connect(m_strengthPad, &NumberPad::given, this, [this](int rolled) { act("strength", rolled); });
    connect(m_guide, &GuidePanel::acted, this, &AttackPanel::act);
}

void AttackPanel::act(const QString& id, const QJsonValue& value)
{
    const std::optional<DicePresenter>& dice = m_presenter.dice();
    const std::optional<Outcome> outcome = dice && id == u"done" ? dice->view().outcome : std::nullopt;
    const std::array<bool, 2> rerolls = dice ? dice->rerollsUsed() : std::array<bool, 2>();
    m_presenter.act(id, value);
    redraw();
    if (outcome)
        emit resolved(*outcome, rerolls);
}

void AttackPanel::choose(const QModelIndex& index)
{
    act(index.column() > 1 ? "explain" : index.column() == 0 ? "fewer" : "weapon", index.data(IdRole).toString());
}

void AttackPanel::correct()
{
    const HeldRule rule = m_presenter.view().chosen.value().rule;
    if (const std::optional<Reading> reading = askForReading(this, rule.ability, rule.reading))
        emit corrected(rule.ability, *reading);
}

void AttackPanel::showModifiers(bool areShown)
{
    m_showsModifiers = areShown;
    act("explain");
}

void AttackPanel::showFields()
{
    m_switches->offer(m_presenter.matchup().situationFields());
    m_switches->setValue(m_presenter.situation());
    const QList<Field> fields = m_presenter.matchup().modifierFields();
    if (const QJsonObject described = Field::group({}, {}, fields).toJson(); described != m_modifierFields) {
        delete m_modifiers;
        m_modifierFields = described;
        m_modifiers = new SettingsGrid(fields, 5);
        m_modifierPlace->insertWidget(0, m_modifiers);
        connect(m_modifiers, &Editor::edited, this, [this] { act("modifiers", m_modifiers->value()); });
    }
    if (const QSignalBlocker quiet(m_modifiers); m_modifiers->value() != m_presenter.modifiers())
        m_modifiers->setValue(m_presenter.modifiers());
    const int changed = int(m_presenter.modifiers().size());
    m_clear->setVisible(changed > 0);
    m_more->setFace({.title = changed > 0 ? tr("Modifiers (%1)").arg(changed) : tr("Modifiers"),
                     .isLit = m_showsModifiers,
                     .size = TextSize::Small});
    m_modifierArea->setVisible(m_showsModifiers);
    for (QWidget* other : std::initializer_list<QWidget*>{m_chips, m_why})
        other->setHidden(m_showsModifiers);
}

void AttackPanel::redraw()
{
    const bool wasRolling = isRolling();
    setCurrentIndex(m_presenter.dice() ? 1 : 0);
    if (const std::optional<DicePresenter>& dice = m_presenter.dice()) {
        m_showsModifiers = false;
        return m_guide->showView(dice->view());
    }
    const AttackView& view = m_presenter.view();
    const Matchup& matchup = m_presenter.matchup();
    showFields();
    m_chips->showChips(view.chips);
    m_needs->showAttack(matchup.available, view.attack.value_or(Attack()));
    m_needsView->fitColumns();
    m_why->setText(view.note.toString());
    m_why->setToolTip(asHtml(m_why->text()));
    m_leaveOut->setVisible(view.chosen && !view.chosen->isSwitch && view.chosen->state == Chip::State::Applied);
    m_correct->setVisible(view.chosen && !view.chosen->rule.ability.name.isEmpty());
    if (view.attack && view.odds)
        m_chart->showOdds(tr("%1 into %2").arg(matchup.attacker.squad.name(), matchup.defender.squad.name()),
                          *view.attack, *view.odds);
    else
        m_chart->showProblem(view.problem.toString());
    m_chart->setHidden(view.strengthDice.has_value());
    m_strengthQuestion->showText(view.strengthQuestion.toString());
    m_strengthPad->setVisible(view.strengthDice.has_value());
    if (view.strengthDice)
        m_strengthPad->ask(view.strengthDice->least(), view.strengthDice->most());
    m_roll->setEnabled(view.canRoll());
    shareRoom();
    if (wasRolling || view.strengthDice)
        setFocus();
}

// Where the chips leave too little room for both, the weapons and the histogram take turns.
void AttackPanel::shareRoom()
{
    constexpr int mostWeaponsInView = 3;
    const int chips = m_chips->minimumHeight();
    const int weapons = scaledWithText(24 + 44 * std::min(m_needs->rowCount(), mostWeaponsInView));
    const int buttonsAndNote = scaledWithText(140);
    const bool isTight =
        chips > 0 && !m_showsModifiers && height() < chips + weapons + buttonsAndNote + OddsChart::heightWithHistogram;
    m_chartSwitch->setFace({.title = tr("Chart"), .isLit = m_prefersChart, .size = TextSize::Small});
    m_chartSwitch->setVisible(isTight);
    m_chart->showHistogram(!isTight || m_prefersChart);
    m_needsView->setHidden(m_showsModifiers || (isTight && m_prefersChart));
}

void AttackPanel::resizeEvent(QResizeEvent* /*event*/)
{
    shareRoom();
}

void AttackPanel::keyPressEvent(QKeyEvent* event)
{
    if (m_strengthPad->isVisible() && event->key() == Qt::Key_Escape)
        return act("strength");
    if (m_strengthPad->isVisible() && m_strengthPad->takeKey(event))
        return;
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_roll->click();
    else
        QStackedWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
