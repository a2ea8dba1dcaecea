#pragma once

#include "rules/warhammer/battle/unit_actions.h"
#include "ui/common/play/game_tab.h"
#include "ui/warhammer/battle/count_page.h"

class QBoxLayout;
class QStackedWidget;

namespace tableside {
class GridView;
class Label;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class ArmyLists;
class AttackPage;
class SheetPage;

// Both armies. Tap a unit for what it can do, then a second one to attack, charge, lead or board it.
class BoardTab : public GameTab
{
    Q_OBJECT

public:
    explicit BoardTab(PlayScreen& screen);

protected:
    void refresh() override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Battle& battle() const;
    void tap(const QString& id);
    void choose(const QString& first, const QString& second = {});
    void showBar(const Piece* first, const Piece* second);
    void showQuestion();
    void showActions(UnitActions actions);
    void showMarkers(const Piece* piece);
    void showChargeChances(bool areShown);
    void perform(const UnitAction& action);
    void sendAndKeepUnit(const QJsonObject& entry);

    // The other pages are made when they are first needed.
    void showPage(QWidget* page);
    void openAttack();
    void openSheet();
    void askFor(const QString& title, const QJsonObject& entry, CountPage::NextField next);

    QString m_first;
    QString m_second;
    UnitActions m_offered;
    bool m_keepsUnit = false; // through the entry that is being sent
    int m_shownAt = -1;       // the revision of the play
    QString m_revealedFor;    // the prompt and its player
    QStackedWidget* m_pages;
    ArmyLists* m_lists;
    Label* m_hint;
    TapGrid* m_markers;
    TapGrid* m_answers;
    TapGrid* m_actions;
    TapButton* m_anyway;
    TapButton* m_more;
    TapButton* m_cancel;
    QBoxLayout* m_hintRow;
    GridView* m_chargeChances = nullptr;
    AttackPage* m_attack = nullptr;
    SheetPage* m_sheet = nullptr;
    CountPage* m_count = nullptr;
    QWidget* m_beforeCount = nullptr;
};

} // namespace tableside::warhammer
