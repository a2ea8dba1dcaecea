#include "ui/warhammer/attack/attack_screen.h"

#include "journal/datasheet_places.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/game.h"
#include "tables/grid_model.h"
#include "ui/common/flow_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/length_limit.h"
#include "ui/common/panel.h"
#include "ui/common/rules/rules_panel.h"
#include "ui/common/tap_grid.h"
#include "ui/common/title_bar.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/attack/attack_panel.h"
#include "ui/warhammer/attack/best_targets_page.h"
#include "ui/warhammer/attack/side_panel.h"
#include "ui/warhammer/datasheets/datasheets_dialog.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QShowEvent>
#include <QStackedWidget>

namespace tableside::warhammer {
namespace {

TapGrid* buttonsTitled(const QStringList& titles)
{
    auto* grid = new TapGrid(TapGrid::Fit::Snug);
    grid->setTabs(titles);
    return grid;
}

} // namespace

AttackScreen::AttackScreen(Journal& journal)
    : m_journal(journal)
    , m_screens(new QStackedWidget)
    , m_pageButtons(buttonsTitled({tr("Attack"), tr("Best targets"), tr("Other rolls")}))
    , m_kindButtons(buttonsTitled({tr("Shoot"), tr("Fight")}))
    , m_editionButtons(buttonsTitled({tr("10th"), tr("11th")}))
    , m_rollingTitle(new Label({}, TextSize::Title, true))
    , m_pages(new QStackedWidget)
    , m_sides{new SidePanel(tr("Attacker"), "20 3+ s4 ap1 d1"), new SidePanel(tr("Target"), "5x t4 3+ w2")}
    , m_swap(TapButton::make({.title = tr("Swap sides"), .icon = "swap"}, this, [this] { act("swap"); }))
    , m_keep(TapButton::make({.title = tr("Keep the losses")}, this, [this] { act("keep"); }))
    , m_save(TapButton::make({.title = tr("Save as a unit"), .icon = "save"}, this, &AttackScreen::saveAsUnit))
    , m_attack(new AttackPanel(m_presenter.attack(), new FlowRow({m_swap, m_save, m_keep,
                                                                  TapButton::make(Face::ofIcon("book", tr("Rules")),
                                                                                  this, &AttackScreen::showRules)})))
    , m_problem(new Label({}, TextSize::Lead, true))
    , m_datasheetsNote(Label::quiet())
    , m_bestTargets(new BestTargetsPage(m_presenter))
    , m_otherRolls(row({}))
{
    m_lines = new Panel(theme().deep, column({stacking({{m_sides[0], 1}, {m_sides[1], 1}})}, panelGap));
    m_waiting = makeWaitingPanel();
    m_pages->addWidget(widgetOf(column({m_lines, {m_attack, 1}, {m_waiting, 1}})));
    m_pages->addWidget(m_bestTargets);
    m_pages->addWidget(scrolling(m_otherRolls));
    for (QWidget* each : std::initializer_list<QWidget*>{m_attack, m_waiting, m_pages})
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_bar = titleBar(TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed), "warhammer",
                     tr("Quick attack"),
                     {m_pageButtons, m_kindButtons, m_editionButtons,
                      TapButton::make(isLargeText() ? Face::ofIcon("armies", tr("Armies…"))
                                                    : Face{.title = tr("Armies…"), .icon = "armies"},
                                      this, &AttackScreen::showArmies)});
    m_screens->addWidget(widgetOf(spaced(panelGap, column({m_bar, m_rollingTitle, {m_pages, 1}}, panelGap))));
    setLayout(row({m_screens}));

    connect(m_pageButtons, &TapGrid::tapped, this, [this](int index) { showPage(Page(index)); });
    for (const auto& [buttons, id] : {std::pair(m_kindButtons, "melee"), {m_editionButtons, "eleventh"}}) {
        connect(buttons, &TapGrid::tapped, this, [this, choice = id](int index) {
            act(choice, index == 1);
            if (m_pages->currentIndex() != int(Page::Attack))
                showPage(Page(m_pages->currentIndex()));
        });
    }
    connect(m_attack, &AttackPanel::acted, this, &AttackScreen::act);
    connect(m_bestTargets, &BestTargetsPage::chosen, this, [this](const UnitMatch& attacker, const UnitMatch& target) {
        pick(Role::Attacker, attacker);
        pick(Role::Target, target);
        showPage(Page::Attack);
    });
    connectSide(Role::Attacker);
    connectSide(Role::Target);
    m_sides[0]->tabTo(*m_sides[1]);
    m_oddsTimer.setSingleShot(true);
    connect(&m_oddsTimer, &QTimer::timeout, this, [this] { attempt([this] { m_presenter.recalculate(); }); });
    connect(&m_loader, &CatalogueLoader::finished, this, [this](const QString& place, const QString& failure) {
        m_datasheetsNote->setText(failure.isEmpty() ? tr("Names are also found in BSData’s datasheets.")
                                                    : tr("The datasheets were not read. %1").arg(failure));
        m_cataloguePlace = place;
        attempt([&] { m_presenter.setCatalogue(CatalogueLoader::loaded(place)); });
    });
    m_pageButtons->choose(int(Page::Attack));
    redraw();
}

// A line that loses the focus as the screen goes would otherwise call back into what is gone.
AttackScreen::~AttackScreen()
{
    for (const SidePanel* side : m_sides)
        side->disconnect(this);
}

QWidget* AttackScreen::makeWaitingPanel()
{
    const QString examples =
        tr("A weapon: 10x A2 BS3+ S4 AP-1 D1, sus 1, reroll wound 1s. Part several weapons with “;”.\n"
           "A target: 3x T6 2+ W3 4++ 6+++ cover.\nA unit: the first letters of its name, such as 10 lamp.");
    return new Panel(
        theme().panel,
        column({scrolling(column({m_problem, Label::quiet(examples), m_datasheetsNote,
                                  row({TapButton::make({.title = tr("Get datasheets…"), .icon = "download"}, this,
                                                       &AttackScreen::getDatasheets),
                                       Item::space()}),
                                  Item::space()}))},
               panelPadding));
}

void AttackScreen::connectSide(Role role)
{
    SidePanel* side = m_sides[size_t(role)];
    connect(side, &SidePanel::typed, this, [this, role, side](const QString& text, int cursor) {
        const bool isNew = text != m_presenter.side(role).line().text;
        m_presenter.type(role, text, cursor);
        side->showView(m_presenter.view(role));
        // What the key has found is drawn before the odds are worked out.
        if (isNew)
            m_oddsTimer.start(0);
    });
    connect(side, &SidePanel::entered, this, [this, role] { enter(role); });
    connect(side, &SidePanel::acted, this, [this, role](const QString& id, const QJsonValue& value) {
        attempt([&] { m_presenter.act(role, id, value); });
    });
}

void AttackScreen::showEvent(QShowEvent* event)
{
    // The window gives a new screen the focus after showing it.
    if (!event->spontaneous())
        QTimer::singleShot(0, this, [this] {
            if (m_presenter.attack().dice())
                m_attack->setFocus();
            else if (m_lines->isVisible())
                m_sides[0]->startTyping();
        });
}

void AttackScreen::attempt(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Refusal& refusal) {
        showWarning(this, refusal.cause().toString());
    }
    redraw();
}

void AttackScreen::act(const QString& id, const QJsonValue& value)
{
    attempt([&] { m_presenter.act(id, value); });
}

void AttackScreen::pick(Role role, const UnitMatch& unit)
{
    attempt([&] { m_presenter.act(role, "unit", QJsonArray{unit.id, unit.name}); });
}

// Enter goes from the attacker to the target, and on to the odds, where it rolls.
void AttackScreen::enter(Role role)
{
    attempt([&] { m_presenter.act(role, "settle"); });
    if (role == Role::Attacker)
        m_sides[1]->startTyping();
    else if (m_presenter.problem().isEmpty())
        m_attack->setFocus();
}

void AttackScreen::saveAsUnit()
{
    auto* dialog = new QDialog(this);
    auto* name = new QLineEdit;
    name->setAccessibleName(tr("Name"));
    limitLength(name, 60);
    auto* buttons = new FlowRow;
    for (const auto& [role, title] :
         {std::pair(Role::Attacker, tr("Save the attacker")), {Role::Target, tr("Save the target")}}) {
        if (m_presenter.canSave(role))
            buttons->add(TapButton::make({title}, dialog, [this, dialog, name, saved = role] {
                dialog->accept();
                attempt([&] { m_presenter.act(saved, "save", name->text()); });
            }));
    }
    buttons->add(TapButton::make({tr("Cancel")}, dialog, &QDialog::reject));
    dialog->setLayout(column({new Label(tr("Name"), TextSize::Lead, true), name, buttons}, panelPadding));
    dialog->setWindowTitle(tr("Save as a unit"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(scaledWithText(460));
    dialog->open();
}

void AttackScreen::showRules()
{
    const Game warhammer = game();
    auto* panel =
        new RulesPanel(Rulebook::usualPlay(warhammer, {{"edition", QString::number(m_presenter.edition().number)}}));
    panel->explain(m_presenter.subjects());
    auto* dialog = new QDialog(this);
    panel->hideSetupLink();
    dialog->setLayout(column({panel}));
    dialog->setWindowTitle(tr("Rules"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(scaledWithText(420), height() - 2 * panelPadding);
    connect(panel, &RulesPanel::closed, dialog, &QDialog::accept);
    dialog->open();
    panel->startTyping();
}

void AttackScreen::getDatasheets()
{
    auto* dialog = new DatasheetsDialog(m_journal, this);
    connect(dialog, &DatasheetsDialog::changed, this, [this] {
        m_cataloguePlace.clear();
        redraw();
    });
    dialog->open();
}

void AttackScreen::openCatalogue()
{
    const QString place = datasheetPlace(m_journal, m_presenter.edition().number);
    if (place.isEmpty())
        m_datasheetsNote->setText(
            tr("Names are found in your saved armies. With BSData’s datasheets, any unit can be found."));
    if (m_loader.isLoading() || std::exchange(m_cataloguePlace, place) == place || place.isEmpty())
        return;
    m_datasheetsNote->setText(tr("Reading the datasheets…"));
    m_loader.load(place);
}

void AttackScreen::showArmies()
{
    if (!m_armies) {
        m_screens->addWidget(m_armies = new ArmiesScreen(m_journal));
        const auto comeBack = [this](const QString& attackerUuid) {
            m_screens->setCurrentIndex(0);
            attempt([this] { m_presenter.loadArmies(); });
            if (const UnitMatches units = m_presenter.finder().ofArmy(attackerUuid); !units.isEmpty())
                pick(Role::Attacker, units.front());
            showPage(attackerUuid.isEmpty() ? Page(m_pages->currentIndex()) : Page::Attack);
        };
        connect(m_armies, &ArmiesScreen::closed, this, [comeBack] { comeBack({}); });
        connect(m_armies, &ArmiesScreen::attackWanted, this, comeBack);
    }
    // A unit may have been saved from here since the last visit.
    m_armies->reload();
    m_screens->setCurrentWidget(m_armies);
    m_armies->setFocus();
}

void AttackScreen::openFile(const QByteArray& bytes, const QString& name)
{
    showArmies();
    m_armies->openFile(bytes, name);
}

void AttackScreen::showPage(Page page)
{
    const bool isNew = m_pages->currentIndex() != int(page);
    m_pages->setCurrentIndex(int(page));
    m_pageButtons->choose(int(page));
    if (page == Page::OtherRolls) {
        showOtherRolls();
    } else if (page == Page::BestTargets) {
        if (isNew || sender() == m_armies)
            m_bestTargets->chooseArmies();
        m_bestTargets->showProspects();
    } else if (m_presenter.problem().isEmpty()) {
        m_attack->setFocus();
    } else {
        m_sides[m_presenter.side(Role::Attacker).problem().isEmpty() ? 1 : 0]->startTyping();
    }
}

// While the dice are out, whatever would start another attack is put away.
void AttackScreen::redraw()
{
    openCatalogue();
    const AttackPresenter& attack = m_presenter.attack();
    const bool isRolling = attack.dice().has_value();
    const bool hasOdds = m_presenter.problem().isEmpty();
    m_kindButtons->choose(m_presenter.isMelee() ? 1 : 0);
    m_editionButtons->choose(m_presenter.edition().number - 10);
    for (const Role role : {Role::Attacker, Role::Target})
        m_sides[size_t(role)]->showView(m_presenter.view(role));
    m_problem->setText(m_presenter.problem().toString());
    m_waiting->setHidden(hasOdds);
    m_attack->setVisible(hasOdds);
    m_keep->setVisible(m_presenter.canKeepLosses());
    m_save->setVisible(m_presenter.canSave(Role::Attacker) || m_presenter.canSave(Role::Target));
    m_swap->setVisible(m_presenter.side(Role::Attacker).match() && m_presenter.side(Role::Target).match());
    m_rollingTitle->setVisible(isRolling);
    if (hasOdds) {
        m_rollingTitle->setText(
            tr("%1 into %2").arg(attack.matchup().attacker.squad.name(), attack.matchup().defender.squad.name()));
        m_attack->redraw();
    }
    m_bar->setHidden(isRolling);
    m_lines->setHidden(isRolling);
}

void AttackScreen::showOtherRolls()
{
    qDeleteAll(m_otherRolls->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    stackIf(width() < scaledWithText(1100), m_otherRolls);
    for (const auto& [title, statement] : smallRollTables(m_presenter.edition())) {
        auto* table = new QWidget;
        auto* model = new GridModel(table);
        model->show(statement);
        auto* view = new GridView(model, {}, TextSize::Lead);
        view->setAccessibleName(title.toString());
        view->fitHeight();
        table->setLayout(column({new Label(title.toString(), TextSize::Lead, true), view, Item::space()}));
        m_otherRolls->addWidget(table, 1);
    }
}

} // namespace tableside::warhammer
