#include "ui/warhammer/attack/attack_screen.h"

#include "rules/warhammer/attack/small_rolls.h"
#include "tables/warhammer/prospects_model.h"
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
    , m_pages(new QStackedWidget)
    , m_attacker(new SquadPicker(tr("Attacker")))
    , m_target(new SquadPicker(tr("Target")))
    , m_attack(new AttackPanel(new QWidget))
    , m_prospects(new ProspectsModel(this))
    , m_otherRolls(row({}))
{
    m_pages->addWidget(widgetOf(row({{m_attacker, 2}, {m_target, 2}, {m_attack, 7}})));
    m_pages->addWidget(makeMatrixPage());
    m_pages->addWidget(widgetOf(m_otherRolls));
    m_attack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* bar =
        row({TapButton::make({tr("Home")}, this, &ToolScreen::closed), m_pageButtons, Item::space(), m_kindButtons,
             m_editionButtons, TapButton::make({tr("Armies…")}, this, &AttackScreen::showArmies)});
    bar->setSpacing(3 * gap);
    m_screens->addWidget(widgetOf(column({bar, {m_pages, 1}}, gap)));
    setLayout(row({m_screens}));
    setFocusProxy(m_attack);

    connect(m_pageButtons, &TapGrid::tapped, this, [this](int index) { showPage(Page(index)); });
    for (const auto& [buttons, choice] : {std::pair(m_kindButtons, &m_isMelee), {m_editionButtons, &m_isEleventh}}) {
        connect(buttons, &TapGrid::tapped, this, [this, isSecond = choice](int index) {
            *isSecond = index == 1;
            refresh();
        });
    }
    for (const SquadPicker* picker : {m_attacker, m_target}) {
        connect(picker, &SquadPicker::armyChanged, this, &AttackScreen::armiesChosen);
        connect(picker, &SquadPicker::squadChanged, this, &AttackScreen::refresh);
    }
    loadArmies();
}

QWidget* AttackScreen::makeMatrixPage()
{
    auto* view = new GridView(m_prospects, {}, TextSize::Body, -1);
    view->setAccessibleName(tr("Best targets"));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
    view->horizontalHeader()->setFixedHeight(66);
    connect(m_prospects, &QAbstractItemModel::modelReset, view, [view] {
        view->horizontalHeader()->setMinimumSectionSize(96);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
        view->setColumnWidth(0, 250);
    });
    connect(view, &GridView::chosen, this, [this](const QModelIndex& index) {
        const int row = index.row();
        const int target = std::max(0, index.column() - 1);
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
    armiesChosen();
}

void AttackScreen::armiesChosen()
{
    if (const QString edition = m_attacker->army().army.edition; !edition.isEmpty())
        m_isEleventh = edition == u"11";
    try {
        m_journal.setSetting("attack-armies", QJsonArray{m_attacker->army().uuid, m_target->army().uuid});
    } catch (const Refusal&) {
        // Only a convenience: the odds need no disk.
    }
    refresh();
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
    m_armies->importBytes(bytes, name);
}

Edition AttackScreen::edition() const
{
    return Edition::read(Reader({{"edition", m_isEleventh ? 11 : 10}}));
}

void AttackScreen::showPage(Page page)
{
    m_pages->setCurrentIndex(int(page));
    refresh();
}

void AttackScreen::refresh()
{
    m_pageButtons->light(m_pages->currentIndex());
    m_kindButtons->light(m_isMelee ? 1 : 0);
    m_editionButtons->light(m_isEleventh ? 1 : 0);
    if (Page(m_pages->currentIndex()) == Page::OtherRolls)
        return showOtherRolls();
    if (Page(m_pages->currentIndex()) == Page::Matrix) {
        return m_prospects->showProspects(
            m_attacker->squads(), m_target->squads(),
            prospectsOf(m_attacker->squads(), m_target->squads(), m_isMelee, edition(), {}));
    }
    const std::optional<Squad> attacker = m_attacker->squad();
    const std::optional<Squad> target = m_target->squad();
    m_attack->setEnabled(attacker && target);
    if (!attacker || !target)
        return;
    Clash clash = Clash::between(edition(), *attacker, *target, m_isMelee);
    clash.standsAlone = true;
    m_attack->showClash(std::move(clash));
    m_attack->setFocus();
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
