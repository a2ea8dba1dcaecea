#include "ui/warhammer/armies/army_overview.h"

#include "rules/warhammer/army/reading_report.h"
#include "rules/warhammer/army/typed_values.h"
#include "rules/warhammer/battle/battle.h"
#include "tables/warhammer/shelf_models.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"
#include "ui/warhammer/armies/reading_list.h"
#include "ui/warhammer/armies/saved_line.h"

#include <QHeaderView>
#include <QScrollArea>

namespace tableside::warhammer {

ArmyOverview::ArmyOverview(ArmyShelf& shelf, bool offersAttack)
    : m_shelf(shelf)
    , m_offersAttack(offersAttack)
    , m_armies(new GridView(new SavedArmiesModel(shelf, this), {}))
    , m_units(new GridView(new SavedUnitsModel(shelf, this), {}))
    , m_name(new SavedLine(
          tr("Army name"),
          [this](const QString& text) { m_shelf.changeArmy([&](Army& army) { army.name = typed::name(text); }); }))
    , m_summary(Label::quiet())
    , m_report(new Label)
    , m_warnings(new Label)
    , m_rules(new ReadingList(shelf, tr("Army and detachment rules")))
    , m_unread(new ReadingList(shelf, tr("Not understood: tap one to say what it does")))
    , m_attack(TapButton::make({.title = tr("Try an attack"), .isLit = true}, this,
                               [this] { emit attackWanted(m_shelf.uuid()); }))
    , m_none(Label::quiet(tr("No armies are saved. Open a list, paste one or drop one here, or start a new army."),
                          TextSize::Lead))
{
    constexpr int twoLineRow = 54;
    m_armies->setAccessibleName(tr("Saved armies"));
    m_armies->horizontalHeader()->hide();
    m_armies->setRowHeight(twoLineRow);
    m_units->setAccessibleName(tr("Units"));
    m_units->setRowHeight(twoLineRow);
    m_name->setFont(fontOf(TextSize::Lead, true));
    m_warnings->setColour(theme().warn);
    m_none->setAlignment(Qt::AlignTop);
    connect(m_armies, &GridView::chosen, this,
            [this](const QModelIndex& index) { m_shelf.select(index.data(IdRole).toString()); });
    connect(m_units, &GridView::chosen, this, [this](const QModelIndex& index) { m_shelf.openUnit(index.row()); });

    m_army =
        widgetOf(column({row({{m_name, 1},
                              m_attack,
                              TapButton::make({tr("Add a unit")}, &shelf, &ArmyShelf::addUnit),
                              TapButton::make({tr("Delete army")}, &shelf, &ArmyShelf::removeArmy)}),
                         m_summary,
                         {scrolling(column({m_report, m_warnings, m_units, m_rules, m_unread, Item::space()})), 1}}));
    setLayout(row({stacking({{m_armies, 2}, {m_army, 6}, {m_none, 6}})}));
    connect(&shelf, &ArmyShelf::changed, this, &ArmyOverview::refresh);
    refresh();
}

void ArmyOverview::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void ArmyOverview::refresh()
{
    const Army* army = m_shelf.army();
    m_armies->setVisible(army != nullptr);
    m_army->setVisible(army != nullptr);
    m_none->setVisible(army == nullptr);
    if (!army)
        return;
    const bool hasUnits = !army->units.isEmpty();
    m_name->showStored(army->name);
    m_summary->setText(hasUnits ? tr("%1. Tap a unit to see or change it.").arg(armySummary(*army))
                                : tr("This army has no units yet."));
    m_warnings->showText(Text::join(army->warnings, "\n").toString());
    const ReadingReport report = reportReadings(*army, m_shelf.corrections());
    m_report->showText(report.summary().toString());
    m_rules->showAbilities(army->rules);
    // The army's own rules have their buttons already.
    QList<Ability> unread = report.unread;
    unread.removeIf([&](const Ability& ability) { return army->rules.contains(ability); });
    m_unread->showAbilities(unread);
    m_attack->setVisible(m_offersAttack && hasUnits);
    m_units->setVisible(hasUnits);
    m_units->fitHeight();
}

} // namespace tableside::warhammer
