#pragma once

#include "rules/warhammer/attack/guide.h"
#include "rules/warhammer/squad/matchup.h"

#include <QStackedWidget>

class QBoxLayout;
class QScrollArea;

namespace tableside {
class GridView;
class Label;
class NumberPad;
class SettingsGrid;
class SwitchRow;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class GuidePanel;
class NeedsModel;
class OddsChart;

// One attack: its weapons and target numbers, its odds as they change, and the way into its dice.
class AttackPanel : public QStackedWidget
{
    Q_OBJECT

public:
    // `extra` goes at the left of the bottom row.
    explicit AttackPanel(QWidget* extra);

    // `known` are switches and modifiers to start from. Without them, those of the last attack stay.
    void showMatchup(Matchup matchup, const std::optional<QJsonObject>& known = {});
    // Drops what was said of the target, such as its cover.
    void forgetTarget();
    // Leaves Hazardous out of the guided dice.
    void holdHazards(bool areHeld) { m_holdsHazards = areHeld; }
    const Matchup& matchup() const { return m_matchup; }
    bool isRolling() const { return currentIndex() > 0; }
    // As Matchup::prepare() takes them.
    QJsonObject options() const;

signals:
    void resolved(const tableside::warhammer::Outcome& outcome);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void recalculate();
    void choose(const QModelIndex& index);
    void askForStrength(const CarriedWeapon& carried);
    void showStrengthPad(bool isShown);
    void takeStrength(int rolled);
    void useBestOrder();
    void startRolling();
    void showModifiers(bool areShown);
    void clearModifiers();
    QString hint() const;

    Matchup m_matchup;
    QJsonObject m_known;
    std::optional<QJsonArray> m_weapons; // once the player has chosen them
    QJsonObject m_strengths;             // as rolled, by weapon
    QString m_awaitsStrength;            // the weapon that m_strengthPad asks about
    bool m_holdsHazards = false;
    std::optional<Attack> m_attack;
    QJsonObject m_modifierFields; // what m_modifiers was made for
    SwitchRow* m_switches;
    TapButton* m_clear;
    TapButton* m_more;
    NeedsModel* m_needs;
    GridView* m_needsView;
    QBoxLayout* m_modifierPlace;
    QScrollArea* m_modifierArea;
    SettingsGrid* m_modifiers = nullptr;
    Label* m_why;
    OddsChart* m_chart;
    Label* m_strengthQuestion;
    NumberPad* m_strengthPad;
    TapButton* m_roll;
    GuidePanel* m_guide;
};

} // namespace tableside::warhammer
