#pragma once

#include "presenters/warhammer/battle_presenter.h"

#include <QWidget>

class QBoxLayout;

namespace tableside {
class ButtonGrid;
class PromptBar;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class ArmyHeaderPanel;
class UnitList;

// Both armies with the markers between them, and the question beneath. Large text shows one army at a time.
class BoardPage : public QWidget
{
    Q_OBJECT

public:
    explicit BoardPage(PlayPresenter& play);
    void showBoard(const BattlePresenter& board, const PromptView& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showArmy(Seat seat);
    void fitTiles();

    std::array<ArmyHeaderPanel*, 2> m_headers{};
    std::array<UnitList*, 2> m_lists{};
    ButtonGrid* m_markers;
    TapButton* m_otherArmy;
    QWidget* m_cardRow = nullptr;
    QBoxLayout* m_armies = nullptr;
    QBoxLayout* m_markerRow = nullptr;
    PromptBar* m_bar;
    int m_mostUnits = 0;
    QString m_revealedFor;
};

} // namespace tableside::warhammer
