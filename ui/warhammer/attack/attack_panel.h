#pragma once

#include "presenters/warhammer/attack_presenter.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace tableside {
class GridView;
class Label;
class CountStrip;
class Pages;
class SettingsGrid;
class SwitchRow;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class ChipRow;
class GuidePanel;
class NeedsModel;
class OddsChart;
class WhatToRoll;

// Draws one attack: its weapons and target numbers, its odds as they change, and the way into its dice.
class AttackPanel : public QWidget
{
    Q_OBJECT

public:
    // `extra` goes at the left of the bottom row.
    AttackPanel(const AttackPresenter& presenter, QWidget* extra);

    // Call it after telling the presenter of a change.
    void redraw();

signals:
    // Besides the presenter's own actions there is "correct", with a reading for the chosen chip's rule.
    void acted(const QString& id, const QJsonValue& value = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void choose(const QModelIndex& index);
    void correct();
    void showModifiers(bool areShown);
    void showFields();
    void shareRoom();

    const AttackPresenter& m_presenter;
    bool m_showsModifiers = false;
    bool m_prefersChart = false;
    QJsonObject m_modifierFields; // what m_modifiers was made for
    SwitchRow* m_switches;
    TapButton* m_clear;
    TapButton* m_more;
    TapButton* m_order;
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
    CountStrip* m_strengthPad;
    TapButton* m_roll;
    WhatToRoll* m_faces;
    GuidePanel* m_guide;
    QBoxLayout* m_halves = nullptr;
    QWidget* m_odds = nullptr;
    Pages* m_pages;
};

} // namespace tableside::warhammer
