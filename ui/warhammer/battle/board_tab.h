#pragma once

#include "rules/warhammer/attack/guide.h"
#include "rules/warhammer/battle/battle.h"
#include "ui/common/play/game_tab.h"

class QStackedWidget;

namespace tableside {
class GridView;
class Label;
class SwitchRow;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class AttackPanel;
class BoardModel;

// Both armies. Tap a unit for what it can do, then a second one to attack, charge, lead or board it.
class BoardTab : public GameTab
{
    Q_OBJECT

public:
    explicit BoardTab(PlayScreen& screen);

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Battle& battle() const;
    void choose(const QModelIndex& index);
    void choose(const QString& first, const QString& second);
    void showSelection();
    void openAttack();
    void sendAttack(QJsonObject result);

    QString m_first;
    QString m_second;
    bool m_showsUpkeep = false;
    int m_shownAt = -1; // the revision of the play
    QStackedWidget* m_pages;
    std::array<BoardModel*, 2> m_models{};
    std::array<GridView*, 2> m_views{};
    Label* m_hint;
    TapGrid* m_actions;
    TapButton* m_more;
    TapButton* m_remind;
    TapButton* m_cancel;
    Label* m_attackTitle = nullptr;
    AttackPanel* m_attack = nullptr;
    SwitchRow* m_split = nullptr;
};

} // namespace tableside::warhammer
