#include "ui/warhammer/attack/attack_screen.h"

#include "rules/warhammer/attack/small_rolls.h"
#include "tables/warhammer/prospects_model.h"
#include "tables/warhammer/stored_corrections.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/attack/attack_panel.h"
#include "ui/warhammer/attack/squad_picker.h"

#include <QHeaderView>

namespace tableside::warhammer {
namespace {

TapGrid* buttonsTitled(const QStringList& titles)
{
    auto* grid = new TapGrid(TapGrid::Fit::Snug);
    QList<Face> faces;
    for (const QString& title : titles)
        faces << Face{title};
    grid->setFaces(faces);
    return grid;
}

} // namespace

AttackScreen::AttackScreen(Journal& journal)
    : m_journal(journal)
    , m_screens(new QStackedWidget)
    , m_pageButtons(buttonsTitled({tr("Attack"), tr("Best targets"), tr("Other rolls")}))
    , m_kindButtons(buttonsTitled({tr("Shoot"), tr("Fight")}))
    , m_editionButtons(buttonsTitled({tr("10th"), tr("11th")}))
    , m_rollingTitle(Label::quiet({}, TextSize::Large))
    , m_pages(new QStackedWidget)
    , m_attacker(new SquadPicker(tr("Attacker")))
    , m_target(new SquadPicker(tr("Target")))
    , m_keep(TapButton::make({.title = tr("Keep the losses"), .size = TextSize::Small}, this,
                             [this] { m_target->keep(m_survivors); }))
    , m_attack(new AttackPanel(widgetOf(
          row({TapButton::make({.title = tr("Swap sides"), .size = TextSize::Small}, this, &AttackScreen::swapSides),
               m_keep}))))
    , m_noUnits(Label::quiet(tr("One of these armies has no units. Add some under Armies."), TextSize::Large))
    , m_prospects(new ProspectsModel(this))
    , m_otherRolls(row({}))
{
    m_pages->addWidget(widgetOf(row({{m_attacker, 2}, {m_target, 2}, {m_attack, 7}, {m_noUnits, 7}})));
    m_pages->addWidget(makeMatrixPage());
    m_pages->addWidget(widgetOf(m_otherRolls));
    m_attack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* bar =
        row({TapButton::make({tr("Home")}, this, &ToolScreen::closed), m_pageButtons, Item::space(), m_kindButtons,
             m_editionButtons, TapButton::make({tr("Armies…")}, this, &AttackScreen::showArmies)});
    bar->setSpacing(3 * gap);
    m_bar = widgetOf(bar);
    m_screens->addWidget(widgetOf(column({m_bar, m_rollingTitle, {m_pages, 1}}, gap)));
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
    connect(m_attack, &QStackedWidget::currentChanged, this, &AttackScreen::showRolling);
    connect(m_attack, &AttackPanel::resolved, this, [this](const Outcome& outcome) {
        m_survivors =
            m_attack->presenter().matchup().defenderAfter(outcome.casualties, Reader(m_attack->presenter().options()));
        m_keep->setVisible(outcome.casualties.totalLost() > 0);
    });
    connect(m_attack, &AttackPanel::corrected, this, [this](const Ability& ability, const Reading& reading) {
        try {
            storeCorrection(m_journal, ability, reading);
        } catch (const Refusal& refusal) {
            showWarning(this, refusal.cause().toString());
        }
        readRules();
        refresh();
    });
    for (const auto changed : {&SquadPicker::armyChanged, &SquadPicker::squadChanged})
        connect(m_target, changed, this, [this] { m_attack->presenter().forgetTarget(); });
    for (const SquadPicker* picker : {m_attacker, m_target}) {
        connect(picker, &SquadPicker::armyChanged, this, &AttackScreen::armiesChosen);
        connect(picker, &SquadPicker::squadChanged, this, &AttackScreen::refresh);
        connect(picker, &SquadPicker::strengthChanged, this, &AttackScreen::refresh);
    }
    loadArmies();
}

QWidget* AttackScreen::makeMatrixPage()
{
    auto* view = new GridView(m_prospects, {}, TextSize::Body, -1);
    view->setAccessibleName(tr("Best targets"));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
    view->horizontalHeader()->setFixedHeight(scaledWithText(66));
    view->verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter | Qt::Alignment(Qt::TextWordWrap));
    view->verticalHeader()->setFixedWidth(scaledWithText(220));
    view->verticalHeader()->show();
    connect(m_prospects, &QAbstractItemModel::modelReset, view, [view] {
        view->horizontalHeader()->setMinimumSectionSize(scaledWithText(96));
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    });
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
    m_attack->presenter().forgetTarget();
    armiesChosen();
}

void AttackScreen::swapSides()
{
    m_attacker->swapWith(*m_target);
    m_editionArmy = m_attacker->army().uuid;
    m_attack->presenter().forgetTarget();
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
    m_pageButtons->light(int(page));
    if (page == Page::OtherRolls)
        showOtherRolls();
    else if (page == Page::Attack)
        m_attack->setFocus();
    else
        showMatrix();
}

void AttackScreen::refresh()
{
    m_kindButtons->light(m_isMelee ? 1 : 0);
    m_editionButtons->light(m_isEleventh ? 1 : 0);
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
    m_attack->presenter().start(std::move(matchup));
    m_attack->redraw();
}

// While the dice are out, whatever would start another attack is put away.
void AttackScreen::showRolling()
{
    for (QWidget* choice : std::initializer_list<QWidget*>{m_bar, m_attacker, m_target})
        choice->setVisible(!m_attack->isRolling());
    m_rollingTitle->setVisible(m_attack->isRolling());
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
    qDeleteAll(m_pages->currentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const auto& [title, statement] : smallRollTables(edition())) {
        auto* table = new QWidget;
        auto* model = new GridModel(table);
        model->show(statement);
        auto* view = new GridView(model, {}, TextSize::Large);
        view->setAccessibleName(title.toString());
        view->fitHeight();
        table->setLayout(column({new Label(title.toString(), TextSize::Large, true), view, Item::space()}));
        m_otherRolls->addWidget(table, 1);
    }
}

} // namespace tableside::warhammer
