#pragma once

#include "presenters/warhammer/attack_presenter.h"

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

class ChipRow;
class GuidePanel;
class NeedsModel;
class OddsChart;

// Draws one attack: its weapons and target numbers, its odds as they change, and the way into its dice.
class AttackPanel : public QStackedWidget
{
    Q_OBJECT

public:
    // `extra` goes at the left of the bottom row.
    explicit AttackPanel(QWidget* extra);

    AttackPresenter& presenter() { return m_presenter; }
    // Call it after telling the presenter of a change.
    void redraw();
    bool isRolling() const { return currentIndex() > 0; }

signals:
    void resolved(const tableside::warhammer::Outcome& outcome, const std::array<bool, 2>& rerolls);
    void corrected(const tableside::warhammer::Ability& ability, const tableside::warhammer::Reading& reading);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void act(const QString& id, const QJsonValue& value = {});
    void choose(const QModelIndex& index);
    void correct();
    void showModifiers(bool areShown);
    void showFields();
    void shareRoom();

    AttackPresenter m_presenter;
    bool m_showsModifiers = false;
    bool m_prefersChart = false;
    QJsonObject m_modifierFields; // what m_modifiers was made for
    SwitchRow* m_switches;
    TapButton* m_clear;
    TapButton* m_more;
    TapButton* m_chartSwitch;
    NeedsModel* m_needs;
    GridView* m_needsView;
    QBoxLayout* m_modifierPlace;
    QScrollArea* m_modifierArea;
    SettingsGrid* m_modifiers = nullptr;
    ChipRow* m_chips;
    Label* m_why;
    TapButton* m_leaveOut;
    TapButton* m_correct;
    OddsChart* m_chart;
    Label* m_strengthQuestion;
    NumberPad* m_strengthPad;
    TapButton* m_roll;
    GuidePanel* m_guide;
};

} // namespace tableside::warhammer
