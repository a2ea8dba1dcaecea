#include "ui/warhammer/attack/attack_screen.h"

#include "rules/warhammer/attack/small_rolls.h"
#include "tables/warhammer/prospects_model.h"
#include "tables/warhammer/stored_corrections.h"
#include "ui/common/flow_row.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"
#include "ui/common/title_bar.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/attack/attack_panel.h"
#include "ui/warhammer/attack/squad_picker.h"

#include <QHeaderView>
#include <QScrollArea>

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
    , m_attacker(new SquadPicker(tr("Attacker")))
    , m_target(new SquadPicker(tr("Target")))
    , m_keep(TapButton::make({.title = tr("Keep the losses")}, this, [this] { m_target->keep(m_survivors); }))
    , m_attack(new AttackPanel(m_presenter, new FlowRow({TapButton::make({.title = tr("Swap sides"), .icon = "swap"},
                                                                         this, &AttackScreen::swapSides),
                                                         m_keep})))
    , m_noUnits(Label::quiet(tr("One of these armies has no units. Add some under Armies."), TextSize::Lead))
    , m_prospects(new ProspectsModel(this))
    , m_otherRolls(row({}))
{
    m_sides = new Panel(theme().deep, row({{m_attacker, 1}, {m_target, 1}}, gap));
    m_sides->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(stacking({{m_sides, isLargeText() ? 5 : 4}, {m_attack, 7}, {m_noUnits, 7}}));
    m_pages->addWidget(makeMatrixPage());
    m_pages->addWidget(scrolling(m_otherRolls));
    m_attack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_bar = titleBar(TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed), "warhammer",
                     tr("Quick attack"),
                     {m_pageButtons, m_kindButtons, m_editionButtons,
                      TapButton::make({.title = tr("Armies…"), .icon = "armies"}, this, &AttackScreen::showArmies)});
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_screens->addWidget(widgetOf(spaced(panelGap, column({m_bar, m_rollingTitle, {m_pages, 1}}, panelGap))));
    m_rollingTitle->hide();
    setLayout(row({m_screens}));
    setFocusProxy(m_attack);

    connect(m_pageButtons, &TapGrid::tapped, this, [this](int index) { showPage(Page(index)); });
    for (const auto& [buttons, choice] : {std::pair(m_kindButtons, &m_isMelee), {m_editionButtons, &m_isEleventh}}) {
        connect(buttons, &TapGrid::tapped, this, [this, isSecond = choice](int index) {
            if (std::exchange(*isSecond, index == 1) != (index == 1))
                refresh();
        });
    }
    connect(m_attack, &AttackPanel::acted, this, &AttackScreen::act);
    for (const auto changed : {&SquadPicker::armyChanged, &SquadPicker::squadChanged})
        connect(m_target, changed, this, [this] { m_presenter.forgetTarget(); });
    for (const SquadPicker* picker : {m_attacker, m_target}) {
        connect(picker, &SquadPicker::armyChanged, this, &AttackScreen::armiesChosen);
        connect(picker, &SquadPicker::squadChanged, this, &AttackScreen::refresh);
        connect(picker, &SquadPicker::strengthChanged, this, &AttackScreen::refresh);
    }
    loadArmies();
    restoreDice();
}

QWidget* AttackScreen::makeMatrixPage()
{
    auto* view = new GridView(m_prospects, {}, TextSize::Body, -1);
    view->setAccessibleName(tr("Best targets"));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->verticalHeader()->setFixedWidth(scaledWithText(220));
    view->verticalHeader()->show();

    connect(view, &GridView::chosen, this, [this](const QModelIndex& index) {
        const int row = index.row();
        const int target = index.column();
        showPage(Page::Attack);
        m_attacker->choose(row);
        m_target->choose(target);
    });
    return widgetOf(
        column({Label::quiet(tr("The points that each unit can expect to destroy, in the open and at full range. A "
                                "target with no points counts as 100. Tap one to open that attack.")),
                {view, 1}}));
}

void AttackScreen::loadArmies(const QString& attackerUuid)
{
    const QList<SavedArmy> armies = ArmyStore(m_journal.database()).armies() << SavedArmy{"generic", genericTargets()};
    const QJsonArray last = m_journal.setting("attack-armies").toArray();
    const QString attacker = attackerUuid.isEmpty() ? last.at(0).toString() : attackerUuid;
    m_attacker->offer(armies, attacker, 0);
    // The army that was attacking until now is the likely target of a new one.
    const bool isNew = !attackerUuid.isEmpty() && last.at(0) != attacker;
    m_target->offer(armies, last.at(isNew ? 0 : 1).toString(), 1);
    m_presenter.forgetTarget();
    armiesChosen();
}

void AttackScreen::swapSides()
{
    m_attacker->swapWith(*m_target);
    m_editionArmy = m_attacker->army().uuid;
    m_presenter.forgetTarget();
    armiesChosen();
}

void AttackScreen::armiesChosen()
{
    const SavedArmy& attacker = m_attacker->army();
    if (std::exchange(m_editionArmy, attacker.uuid) != attacker.uuid && !attacker.army.edition.isEmpty())
        m_isEleventh = attacker.army.edition == u"11";
    try {
        m_journal.setSetting("attack-armies", QJsonArray{m_attacker->army().uuid, m_target->army().uuid});
    } catch (const Refusal&) {
        // Only a convenience: the odds need no disk.
    }
    readRules();
    refresh();
}

void AttackScreen::readRules()
{
    const Readings corrections = storedCorrections(m_journal);
    const auto rulesOf = [&](const Army& army) { return ArmyRules(army, readingsOf(army, corrections)); };
    m_attackerRules = rulesOf(m_attacker->army().army);
    m_targetRules = rulesOf(m_target->army().army);
}

void AttackScreen::showArmies()
{
    if (!m_armies) {
        m_screens->addWidget(m_armies = new ArmiesScreen(m_journal));
        const auto comeBack = [this](const QString& attackerUuid) {
            m_screens->setCurrentIndex(0);
            loadArmies(attackerUuid);
        };
        connect(m_armies, &ArmiesScreen::closed, this, [comeBack] { comeBack({}); });
        connect(m_armies, &ArmiesScreen::attackWanted, this, comeBack);
    }
    m_screens->setCurrentWidget(m_armies);
    m_armies->setFocus();
}

void AttackScreen::openFile(const QByteArray& bytes, const QString& name)
{
    showArmies();
    m_armies->openFile(bytes, name);
}

Edition AttackScreen::edition() const
{
    return EditionSettings{noContext, m_isEleventh ? 1 : 0}.edition();
}

void AttackScreen::showPage(Page page)
{
    m_pages->setCurrentIndex(int(page));
    m_pageButtons->choose(int(page));
    if (page == Page::OtherRolls)
        showOtherRolls();
    else if (page == Page::Attack)
        m_attack->setFocus();
    else
        showMatrix();
}

void AttackScreen::refresh()
{
    m_kindButtons->choose(m_isMelee ? 1 : 0);
    m_editionButtons->choose(m_isEleventh ? 1 : 0);
    showAttack();
    showPage(Page(m_pages->currentIndex()));
}

void AttackScreen::showAttack()
{
    const std::optional<Squad> attacker = m_attacker->squad();
    const std::optional<Squad> target = m_target->squad();
    m_keep->hide();
    m_attack->setVisible(attacker && target);
    m_noUnits->setVisible(!attacker || !target);
    if (!attacker || !target)
        return;
    Matchup matchup =
        Matchup::between(edition(), Fighter::of(*attacker, edition(), m_attackerRules, m_attacker->squads()),
                         Fighter::of(*target, edition(), m_targetRules, m_target->squads()), m_isMelee);
    matchup.standsAlone = true;
    m_rollingTitle->setText(tr("%1 into %2").arg(attacker->name(), target->name()));
    m_presenter.start(std::move(matchup));
    redraw();
}

// While the dice are out, whatever would start another attack is put away.
void AttackScreen::act(const QString& id, const QJsonValue& value)
{
    const std::optional<DicePresenter>& dice = m_presenter.dice();
    if (const std::optional<Outcome> outcome = dice && id == u"done" ? dice->view().outcome : std::nullopt) {
        m_survivors = m_presenter.matchup().defenderAfter(outcome->casualties, Reader(m_presenter.options()));
        m_keep->setVisible(outcome->casualties.totalLost() > 0);
    }
    try {
        if (const std::optional<Chip>& chip = m_presenter.view().chosen; chip && id == u"correct") {
            storeCorrection(m_journal, chip->rule.ability, read<Reading>(Reader(value.toObject()), noContext));
            readRules();
            return refresh();
        }
    } catch (const Refusal& refusal) {
        return showWarning(this, refusal.cause().toString());
    }
    m_presenter.act(id, value);
    redraw();
    try {
        m_journal.setSetting("draft-attack", !dice ? QJsonValue()
                                                   : QJsonObject{{"attacker", m_attacker->draft()},
                                                                 {"target", m_target->draft()},
                                                                 {"isMelee", m_isMelee},
                                                                 {"isEleventh", m_isEleventh},
                                                                 {"attack", m_presenter.draft()}});
    } catch (const Refusal&) {
        // The dice are still on the screen.
    }
}

// Dice that were half rolled when the program stopped come back.
void AttackScreen::restoreDice()
{
    const QJsonObject draft = m_journal.setting("draft-attack").toObject();
    if (draft.isEmpty())
        return;
    m_attacker->restore(draft["attacker"].toObject());
    m_target->restore(draft["target"].toObject());
    m_isMelee = draft["isMelee"].toBool();
    m_isEleventh = draft["isEleventh"].toBool();
    refresh();
    try {
        if (m_attacker->draft() == draft["attacker"] && m_target->draft() == draft["target"])
            m_presenter.restore(draft["attack"].toObject());
        redraw();
    } catch (const Refusal&) {
        // One of the armies has been edited since.
        refresh();
    }
}

// While the dice are out, whatever would start another attack is put away.
void AttackScreen::redraw()
{
    const bool isRolling = m_presenter.dice().has_value();
    m_bar->setHidden(isRolling);
    m_sides->setHidden(isRolling);
    m_rollingTitle->setVisible(isRolling);
    m_attack->redraw();
}

void AttackScreen::showMatrix()
{
    const QList<Squad> attackers = m_attacker->squads();
    const QList<Squad> targets = m_target->squads();
    m_prospects->showProspects(attackers, targets,
                               prospectsOf(fightersOf(attackers, edition(), m_attackerRules),
                                           fightersOf(targets, edition(), m_targetRules), m_isMelee, edition()));
}

void AttackScreen::showOtherRolls()
{
    qDeleteAll(m_otherRolls->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    stackIf(width() < scaledWithText(1100), m_otherRolls);
    for (const auto& [title, statement] : smallRollTables(edition())) {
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
