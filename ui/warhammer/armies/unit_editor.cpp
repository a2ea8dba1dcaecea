#include "ui/warhammer/armies/unit_editor.h"

#include "rules/warhammer/army/army_edits.h"
#include "rules/warhammer/army/loadout_edits.h"
#include "rules/warhammer/army/sheet_edits.h"
#include "rules/warhammer/army/typed_values.h"
#include "rules/warhammer/battle/battle.h"
#include "tables/warhammer/shelf_models.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/warhammer/armies/reading_list.h"
#include "ui/warhammer/armies/saved_line.h"
#include "ui/warhammer/armies/sheet_section.h"

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace tableside::warhammer {

UnitEditor::UnitEditor(ArmyShelf& shelf)
    : m_shelf(shelf)
{
    QLayout* head = makeHead();
    m_sheet = scrolling(makeSheet());
    setLayout(column({head, {m_sheet, 1}}));
    addLoadoutActions();
    connect(&shelf, &ArmyShelf::changed, this, &UnitEditor::refresh);
}

QLayout* UnitEditor::makeHead()
{
    m_name = new SavedLine(tr("Unit name"), [this](const QString& text) {
        m_shelf.changeUnit([&](Unit& unit) { unit.name = typed::name(text); });
    });
    m_name->setFont(fontOf(TextSize::Lead, true));
    m_points = new SavedLine(tr("Points"), [this](const QString& text) {
        m_shelf.changeUnit([&](Unit& unit) { unit.points = typed::number(text, 0, 9999); });
    });
    m_points->setFixedWidth(72);
    m_keywords = new SavedLine(tr("Keywords"), [this](const QString& text) {
        m_shelf.changeUnit([&](Unit& unit) { unit.keywords = typed::words(text); });
    });
    m_leads = new QComboBox;
    m_leads->setAccessibleName(tr("Leads"));
    m_leads->setFixedWidth(300);
    connect(m_leads, &QComboBox::activated, this, [this](int line) {
        const QVariant place = m_leads->itemData(line);
        const std::optional<int> led = place.isValid() ? std::optional(place.toInt()) : std::nullopt;
        if (!m_shelf.changeArmy([&](Army& army) { army.units[m_shelf.unitPlace()].leads = led; }))
            showLeads();
    });
    return column(
        {row({TapButton::make({.title = tr("Back to the army"), .isLit = true}, this, [this] { m_shelf.openUnit(-1); }),
              {m_name, 1},
              Label::oneLine(tr("Points")),
              m_points,
              TapButton::make({tr("Copy unit")}, &m_shelf, &ArmyShelf::copyUnit),
              TapButton::make({tr("Remove unit")}, &m_shelf, &ArmyShelf::removeUnit)}),
         row({Label::oneLine(tr("Keywords")), {m_keywords, 1}, Label::oneLine(tr("Leads")), m_leads})});
}

QLayout* UnitEditor::makeSheet()
{
    m_warnings = new Label;
    m_warnings->setColour(theme().warn);
    m_dismiss = TapButton::make({tr("Dismiss warnings")}, this,
                                [this] { m_shelf.changeUnit([](Unit& unit) { unit.warnings.clear(); }); });
    auto* profiles = new SheetSection(m_shelf, profilesPart(), tr("Profiles"), tr("Add a profile"), 0);
    auto* weapons = new SheetSection(m_shelf, weaponsPart(), tr("Weapons"), tr("Add a weapon"), 8);
    weapons->addLineAction(
        tr("Add a mode"), [this](int weapon) { m_shelf.changeUnit([&](Unit& unit) { edit::addMode(unit, weapon); }); });
    m_loadouts = new SheetSection(m_shelf, loadoutsPart(), tr("Who carries what"), {}, 2);
    m_carriedHint = Label::quiet();
    m_carried = new TapGrid(TapGrid::Fit::Snug);
    auto* abilities = new SheetSection(m_shelf, abilitiesPart(), tr("Abilities"), tr("Add an ability"), 1);
    m_readings = new ReadingList(m_shelf, tr("How they were read: tap one to correct it"));
    auto* saves = new SheetSection(m_shelf, conditionalSavesPart(), tr("Saves with a condition"), tr("Add a save"), 4);
    QBoxLayout* sheet = column({row({{m_warnings, 1}, m_dismiss}), profiles, weapons, m_loadouts, m_carriedHint,
                                m_carried, abilities, m_readings, saves, Item::space()});
    sheet->setContentsMargins(0, 0, gap, 0);
    return sheet;
}

void UnitEditor::addLoadoutActions()
{
    m_loadouts->addLineAction(tr("Split off a model"), [this](int line) {
        if (m_shelf.changeUnit([&](Unit& unit) { edit::splitOffModel(unit, line); }))
            m_loadouts->chooseLine(line + 1);
    });
    m_loadouts->addLineAction(tr("Dies sooner"), [this](int line) {
        if (line > 0 && m_shelf.changeUnit([&](Unit& unit) { unit.loadouts.swapItemsAt(line, line - 1); }))
            m_loadouts->chooseLine(line - 1);
    });
    connect(m_loadouts, &SheetSection::choiceChanged, this, &UnitEditor::showCarried);
    connect(m_carried, &TapGrid::tapped, this, [this](int button) {
        const int line = m_loadouts->chosenLine();
        const int weapon = m_weaponOfButton[button];
        m_shelf.changeUnit([&](Unit& unit) {
            edit::setCarried(unit, line, weapon, !unit.loadouts[line].weapons.contains(unit.weapons[weapon].name));
        });
    });
}

void UnitEditor::refresh()
{
    if (std::exchange(m_shownUnit, m_shelf.unitPlace()) != m_shelf.unitPlace()) {
        for (SheetSection* section : findChildren<SheetSection*>())
            section->chooseLine(-1);
        m_sheet->verticalScrollBar()->setValue(0);
    }
    const Unit* unit = m_shelf.unit();
    if (!unit)
        return;
    m_name->showStored(unit->name);
    m_points->showStored(QString::number(unit->points));
    m_keywords->showStored(unit->keywords.join(", "));
    m_warnings->showText(unitWarningLines(*unit).join(u'\n'));
    m_dismiss->setVisible(!unit->warnings.isEmpty());
    m_readings->showAbilities(unit->abilities);
    showLeads();
    showCarried();
}

void UnitEditor::showLeads()
{
    const QList<Unit>& units = m_shelf.army()->units;
    const std::optional<int> led = m_shelf.unit()->leads;
    m_leads->clear();
    m_leads->addItem(tr("No unit"));
    for (int place = 0; place < units.size(); ++place) {
        const QString& name = units[place].name;
        const bool hasTwin = std::ranges::count(units, name, &Unit::name) > 1;
        if (led == place || edit::canLead(*m_shelf.army(), m_shelf.unitPlace(), place))
            m_leads->addItem(hasTwin ? tr("%1 (unit %2)").arg(name, QString::number(place + 1)) : name, place);
    }
    m_leads->setEnabled(m_leads->count() > 1);
    m_leads->setCurrentIndex(led ? m_leads->findData(*led) : 0);
}

void UnitEditor::showCarried()
{
    const Unit* unit = m_shelf.unit();
    const int line = m_loadouts->chosenLine();
    const bool isChosen = unit && line >= 0 && line < unit->loadouts.size();
    QList<Face> faces;
    m_weaponOfButton.clear();
    for (int weapon = 0; isChosen && weapon < unit->weapons.size(); ++weapon) {
        const WeaponSheet& sheet = unit->weapons[weapon];
        const QString title = sheet.modeOf.isEmpty() ? sheet.name : sheet.modeOf;
        if (std::ranges::count(faces, title, &Face::title) == 0) {
            faces << Face{.title = title, .isLit = unit->loadouts[line].weapons.contains(sheet.name)};
            m_weaponOfButton << weapon;
        }
    }
    m_carried->setFaces(faces);
    m_carriedHint->setText(isChosen ? tr("Tap a weapon to give it to these models, or to take it away.")
                                    : tr("Models die from the top down. Tap a line to change its weapons."));
}

} // namespace tableside::warhammer
