#include "ui/warhammer/attack/attack_panel.h"

#include "rules/warhammer/battle/battle.h"
#include "rules/warhammer/squad/advice.h"
#include "tables/warhammer/needs_model.h"
#include "ui/common/forms/settings_grid.h"
#include "ui/common/forms/switch_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/number_pad.h"
#include "ui/warhammer/attack/guide_panel.h"
#include "ui/warhammer/attack/odds_chart.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::warhammer {

AttackPanel::AttackPanel(QWidget* extra)
    : m_switches(new SwitchRow)
    , m_clear(TapButton::make({.title = tr("Clear"), .size = TextSize::Small}, this, &AttackPanel::clearModifiers))
    , m_more(TapButton::make({}, this, [this] { showModifiers(m_modifierArea->isHidden()); }))
    , m_needs(new NeedsModel(this))
    , m_needsView(new GridView(m_needs, {}, TextSize::Large, 1))
    , m_modifierPlace(column({Item::space()}))
    , m_modifierArea(scrolling(m_modifierPlace))
    , m_why(Label::quiet({}, TextSize::Small))
    , m_chart(new OddsChart)
    , m_strengthQuestion(new Label({}, TextSize::Large, true))
    , m_strengthPad(new NumberPad)
    , m_roll(
          TapButton::make({.title = tr("Roll the dice"), .key = "↵", .isLit = true}, this, &AttackPanel::startRolling))
    , m_guide(new GuidePanel)
{
    setFocusPolicy(Qt::StrongFocus);
    m_needsView->setAccessibleName(tr("Weapons"));
    for (QWidget* upper : std::initializer_list<QWidget*>{m_needsView, m_modifierArea, m_chart})
        upper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setMinimumHeight(195);
    m_roll->setMinimumWidth(170);
    m_modifierArea->hide();
    m_strengthQuestion->hide();
    m_strengthPad->hide();
    TapButton* order =
        TapButton::make({.title = tr("Best order"), .size = TextSize::Small}, this, &AttackPanel::useBestOrder);
    QBoxLayout* page = column({row({{m_switches, 1}, m_clear, m_more}),
                               {m_needsView, 1},
                               {m_modifierArea, 2},
                               m_why,
                               {m_chart, 1},
                               m_strengthQuestion,
                               m_strengthPad,
                               row({extra, Item::space(), order, m_roll})});
    page->setSpacing(gap / 2);
    addWidget(widgetOf(page));
    addWidget(m_guide);

    connect(m_switches, &SwitchRow::edited, this, &AttackPanel::recalculate);
    connect(m_needsView, &GridView::chosen, this, &AttackPanel::choose);
    connect(m_strengthPad, &NumberPad::given, this, &AttackPanel::takeStrength);
    const auto leaveGuide = [this] {
        setCurrentIndex(0);
        setFocus();
    };
    connect(m_guide, &GuidePanel::abandoned, this, leaveGuide);
    connect(m_guide, &GuidePanel::finished, this, leaveGuide);
    // One Enter too many must not take the result away.
    connect(m_guide, &GuidePanel::finished, this, [this](const Outcome& outcome) {
        const Texts result = outcome.casualties.instructions() << hazardText(m_matchup.edition, outcome.hazardsFailed);
        m_why->setText(tr("Last result: %1").arg(Text::join(result, " ").toString()));
    });
    connect(m_guide, &GuidePanel::finished, this, &AttackPanel::resolved);
}

void AttackPanel::showMatchup(Matchup matchup, const std::optional<QJsonObject>& known)
{
    m_matchup = std::move(matchup);
    m_known = known.value_or(QJsonObject());
    m_weapons.reset();
    m_strengths = {};
    m_switches->offer(m_matchup.situationFields());
    const QList<Field> fields = m_matchup.modifierFields();
    if (const QJsonObject described = Field::group({}, {}, fields).toJson(); described != m_modifierFields) {
        const QJsonValue kept = m_modifiers ? m_modifiers->value() : QJsonObject();
        delete m_modifiers;
        m_modifierFields = described;
        m_modifiers = new SettingsGrid(fields, 5);
        m_modifiers->setValue(kept);
        m_modifierPlace->insertWidget(0, m_modifiers);
        connect(m_modifiers, &Editor::edited, this, &AttackPanel::recalculate);
    }
    m_switches->setValue(known.value_or(m_switches->value()));
    if (known)
        m_modifiers->setValue(*known);
    setCurrentIndex(0);
    recalculate();
}

void AttackPanel::forgetTarget()
{
    if (!m_modifiers)
        return;
    QJsonObject kept = merged(m_switches->value(), m_modifiers->value().toObject());
    for (const QString& key : kept.keys()) {
        if (Matchup::isAboutTarget(key))
            kept.remove(key);
    }
    m_switches->setValue(kept);
    m_modifiers->setValue(kept);
}

QJsonObject AttackPanel::options() const
{
    QJsonObject all = merged(m_switches->value(), m_modifiers->value().toObject());
    // What the battle filled in must be said to be off, once the player has switched it off.
    for (const QString& key : m_known.keys()) {
        if (!all.contains(key) && m_known[key] != false)
            all[key] = QJsonValue();
    }
    if (m_weapons)
        all["weapons"] = *m_weapons;
    if (!m_strengths.isEmpty())
        all["strengths"] = m_strengths;
    return all;
}

void AttackPanel::showModifiers(bool areShown)
{
    showStrengthPad(false);
    m_needsView->setVisible(!areShown);
    m_modifierArea->setVisible(areShown);
    m_why->setVisible(!areShown);
    const int changed = int(m_modifiers->value().toObject().size());
    m_clear->setVisible(changed > 0);
    m_more->setFace({.title = changed > 0 ? tr("Modifiers (%1)").arg(changed) : tr("Modifiers"),
                     .isLit = areShown,
                     .size = TextSize::Small});
}

void AttackPanel::clearModifiers()
{
    m_modifiers->setValue(QJsonObject());
    recalculate();
}

// Modifiers outlast an attack, so those in force are spelt out.
QString AttackPanel::hint() const
{
    const QJsonObject changed = m_modifiers->value().toObject();
    Texts inForce;
    for (const Field& field : m_modifiers->field().parts) {
        const QJsonValue value = changed[field.key];
        if (value.isUndefined())
            continue;
        const Option* option = field.optionFor(value);
        inForce << (value.isBool() ? field.label
                                   : Text::tr("%1: %2").with(field.label, option ? option->label : value.toInt()));
    }
    return inForce.isEmpty() ? tr("Tap a weapon to leave it out, its count to use fewer, or a number to see why.")
                             : Text::join(inForce, " · ").toString();
}

void AttackPanel::recalculate()
{
    m_attack.reset();
    showModifiers(!m_modifierArea->isHidden());
    m_why->setText(hint());
    try {
        m_attack = m_matchup.prepare(Reader(options())).attack;
        m_needs->showAttack(m_matchup.available, *m_attack);
        if (m_attack->weapons.empty() && m_attack->mortalWounds.most() == 0)
            throw Refusal(m_matchup.whyUnarmed());
        m_chart->showOdds(tr("%1 into %2").arg(m_matchup.attacker.name(), m_matchup.defender.name()), *m_attack,
                          exactOdds(*m_attack, Effort::live));
    } catch (const Refusal& refusal) {
        if (!m_attack)
            m_needs->showAttack(m_matchup.available, {});
        m_chart->showProblem(refusal.cause().toString());
    }
    m_needsView->fitColumns();
    m_roll->setEnabled(m_attack && (!m_attack->weapons.empty() || m_attack->mortalWounds.most() > 0));
}

void AttackPanel::choose(const QModelIndex& index)
{
    const QString id = index.data(IdRole).toString();
    if (index.column() > 1)
        return m_why->setText(id.isEmpty() ? hint() : id);
    const CarriedWeapon& carried = *std::ranges::find(std::as_const(m_matchup.available), id, &CarriedWeapon::key);
    if (!m_attack || !carried.weapon)
        return m_why->setText(carried.barred.toString());

    std::vector<Weapon> weapons = m_attack->weapons;
    if (const auto used = std::ranges::find(weapons, id, &Weapon::name); used != weapons.end())
        used->models = index.column() == 0 ? used->models - 1 : 0;
    else if (carried.strengthDice)
        return askForStrength(carried);
    else
        weapons = afterPicking(carried, std::move(weapons), m_matchup.attacker, m_matchup.available);
    m_weapons = weaponsJson(weapons);
    recalculate();
}

void AttackPanel::askForStrength(const CarriedWeapon& carried)
{
    m_awaitsStrength = carried.key;
    m_strengthQuestion->setText(tr("Roll %1 for the Strength of %2. What is the total?")
                                    .arg(textOf(*carried.strengthDice).toString(), carried.key));
    m_strengthPad->ask(carried.strengthDice->least(), carried.strengthDice->most());
    showStrengthPad(true);
    setFocus();
}

void AttackPanel::showStrengthPad(bool isShown)
{
    m_chart->setHidden(isShown);
    m_strengthQuestion->setVisible(isShown);
    m_strengthPad->setVisible(isShown);
}

void AttackPanel::takeStrength(int rolled)
{
    const CarriedWeapon& carried =
        *std::ranges::find(std::as_const(m_matchup.available), m_awaitsStrength, &CarriedWeapon::key);
    m_strengths[carried.key] = rolled;
    m_weapons = weaponsJson(afterPicking(carried, m_attack.value().weapons, m_matchup.attacker, m_matchup.available));
    recalculate();
}

void AttackPanel::useBestOrder()
{
    if (!m_attack)
        return;
    showModifiers(false);
    try {
        const QJsonArray best = weaponsJson(bestOrder(*m_attack));
        if (best == weaponsJson(m_attack->weapons))
            return m_why->setText(tr("No other order slays more."));
        m_weapons = best;
        recalculate();
        m_why->setText(tr("The weapons are now in the order that slays most."));
    } catch (const Refusal& refusal) {
        m_why->setText(refusal.cause().toString());
    }
}

void AttackPanel::startRolling()
{
    showModifiers(false);
    setCurrentWidget(m_guide);
    m_attack.value().holdsHazards = m_holdsHazards;
    m_guide->start(*m_attack);
}

void AttackPanel::keyPressEvent(QKeyEvent* event)
{
    if (m_strengthPad->isVisible() && event->key() == Qt::Key_Escape)
        return showStrengthPad(false);
    if (m_strengthPad->isVisible() && m_strengthPad->takeKey(event))
        return;
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_roll->click();
    else
        QStackedWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
