#pragma once

#include "presenters/warhammer/army_shelf.h"

#include <QWidget>

namespace tableside {
class GridView;
class Label;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class ReadingList;
class SavedLine;

// The saved armies, beside the units of the open one.
class ArmyOverview : public QWidget
{
    Q_OBJECT

public:
    ArmyOverview(ArmyShelf& shelf, bool offersAttack);

    void startRenaming();

signals:
    void attackWanted(const QString& armyUuid);

private:
    void refresh();

    ArmyShelf& m_shelf;
    bool m_offersAttack;
    GridView* m_armies;
    GridView* m_units;
    SavedLine* m_name;
    Label* m_summary;
    Label* m_report;
    Label* m_warnings;
    ReadingList* m_rules;
    ReadingList* m_unread;
    TapButton* m_attack;
    QWidget* m_army = nullptr;
    Label* m_none;
};

} // namespace tableside::warhammer
