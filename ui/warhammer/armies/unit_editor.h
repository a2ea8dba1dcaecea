#pragma once

#include "presenters/warhammer/army_shelf.h"

#include <QWidget>

class QComboBox;
class QScrollArea;

namespace tableside {
class Label;
class TapButton;
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

class ReadingList;
class SavedLine;
class SheetSection;

// The datasheet of the shelf's open unit, to type in.
class UnitEditor : public QWidget
{
    Q_OBJECT

public:
    explicit UnitEditor(ArmyShelf& shelf);

private:
    QLayout* makeHead();
    QLayout* makeSheet();
    void addLoadoutActions();
    void refresh();
    void showLeads();
    void showCarried();

    ArmyShelf& m_shelf;
    SavedLine* m_name = nullptr;
    SavedLine* m_points = nullptr;
    SavedLine* m_keywords = nullptr;
    QComboBox* m_leads = nullptr;
    Label* m_warnings = nullptr;
    TapButton* m_dismiss = nullptr;
    SheetSection* m_loadouts = nullptr;
    Label* m_carriedHint = nullptr;
    TapGrid* m_carried = nullptr;
    ReadingList* m_readings = nullptr;
    QScrollArea* m_sheet = nullptr;
    QList<int> m_weaponOfButton;
    int m_shownUnit = -1;
};

} // namespace tableside::warhammer
