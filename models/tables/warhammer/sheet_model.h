#pragma once

#include "presenters/warhammer/army_shelf.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// One table of a datasheet: how it reads, and what typing in it does. The edits refuse by throwing.
struct SheetPart {
    Texts headings;
    QList<Cells> (*rows)(const Unit& unit) = nullptr;
    void (*write)(Unit& unit, int row, int column, const QString& text) = nullptr;
    void (*add)(Unit& unit) = nullptr;
    void (*remove)(Unit& unit, int row) = nullptr;
    int onlyEditableColumn = -1;
};

SheetPart profilesPart();
SheetPart weaponsPart();
SheetPart loadoutsPart();
SheetPart abilitiesPart();
SheetPart conditionalSavesPart();

// An editable table of the shelf's open unit.
class SheetModel : public GridModel
{
public:
    SheetModel(ArmyShelf& shelf, SheetPart part, QObject* parent = nullptr);

    bool addLine();
    bool removeLine(int row);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();

    ArmyShelf& m_shelf;
    SheetPart m_part;
};

} // namespace tableside::warhammer
