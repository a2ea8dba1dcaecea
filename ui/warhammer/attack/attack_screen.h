#pragma once

#include "journal/journal.h"
#include "presenters/presenter.h"
#include "presenters/warhammer/attack_presenter.h"
#include "rules/warhammer/squad/matchup.h"
#include "ui/common/tool_screen.h"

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
class ProspectsModel;
class SquadPicker;

// Attacks between any two saved armies, with no battle set up.
class AttackScreen : public ToolScreen
{
    Q_OBJECT

public:
    explicit AttackScreen(Journal& journal);

    void openFile(const QByteArray& bytes, const QString& name) override;
    void showArmies();

private:
    enum class Page { Attack, Matrix, OtherRolls };

    QWidget* makeMatrixPage();
    void loadArmies(const QString& attackerUuid = {});
    void armiesChosen();
    void swapSides();
    void showAttack();
    void act(const QString& id, const QJsonValue& value);
    void redraw();
    void restoreDice();
    void showPage(Page page);
    void refresh();
    void showMatrix();
    void showOtherRolls();
    void readRules();
    Edition edition() const;

    Journal& m_journal;
    AttackPresenter m_presenter{rollDie};
    bool m_isMelee = false;
    bool m_isEleventh = false;
    ArmyRules m_attackerRules;
    ArmyRules m_targetRules;
    Squad m_survivors;     // of the last attack
    QString m_editionArmy; // the last army whose list set the edition
    QStackedWidget* m_screens;
    ArmiesScreen* m_armies = nullptr;
    TapGrid* m_pageButtons;
    TapGrid* m_kindButtons;
    TapGrid* m_editionButtons;
    QWidget* m_bar = nullptr;
    QWidget* m_sides = nullptr;
    Label* m_rollingTitle;
    QStackedWidget* m_pages;
    SquadPicker* m_attacker;
    SquadPicker* m_target;
    TapButton* m_keep;
    AttackPanel* m_attack;
    Label* m_noUnits;
    ProspectsModel* m_prospects;
    QBoxLayout* m_otherRolls;
};

} // namespace tableside::warhammer
