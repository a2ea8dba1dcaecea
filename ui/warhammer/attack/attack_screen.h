#pragma once

#include "presenters/presenter.h"
#include "presenters/warhammer/catalogue_loader.h"
#include "presenters/warhammer/quick_attack.h"
#include "ui/common/tool_screen.h"

#include <QTimer>

class QBoxLayout;
class QStackedWidget;

namespace tableside {
class Label;
class TapButton;
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

class ArmiesScreen;
class AttackPanel;
class BestTargetsPage;
class SidePanel;

// Quick attack: the odds and the dice for two typed lines or two units, with no battle set up.
class AttackScreen : public ToolScreen
{
    Q_OBJECT

public:
    explicit AttackScreen(Journal& journal);
    ~AttackScreen() override;

    void openFile(const QByteArray& bytes, const QString& name) override;
    void showArmies();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Page { Attack, BestTargets, OtherRolls };

    QWidget* makeWaitingPanel();
    void connectSide(Role role);
    // Shows the refusal if the presenter gives one, and then how things stand.
    void attempt(const std::function<void()>& action);
    void act(const QString& id, const QJsonValue& value = {});
    void pick(Role role, const UnitMatch& unit);
    void enter(Role role);
    void saveAsUnit();
    void showRules();
    void getDatasheets();
    void openCatalogue();
    void redraw();
    void showPage(Page page);
    void showOtherRolls();

    Journal& m_journal;
    QuickAttack m_presenter{m_journal, rollDie};
    CatalogueLoader m_loader;
    QString m_cataloguePlace; // This is the last that was asked for.
    QTimer m_oddsTimer;
    QStackedWidget* m_screens;
    ArmiesScreen* m_armies = nullptr;
    TapGrid* m_pageButtons;
    TapGrid* m_kindButtons;
    TapGrid* m_editionButtons;
    QWidget* m_bar = nullptr;
    QWidget* m_lines = nullptr;
    Label* m_rollingTitle;
    QStackedWidget* m_pages;
    std::array<SidePanel*, 2> m_sides;
    TapButton* m_swap;
    TapButton* m_keep;
    TapButton* m_save;
    AttackPanel* m_attack;
    Label* m_problem;
    Label* m_datasheetsNote;
    QWidget* m_waiting = nullptr;
    BestTargetsPage* m_bestTargets;
    QBoxLayout* m_otherRolls;
};

} // namespace tableside::warhammer
