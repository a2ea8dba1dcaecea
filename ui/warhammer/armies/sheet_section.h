#pragma once

#include "tables/warhammer/sheet_model.h"

#include <QWidget>

class QBoxLayout;

namespace tableside {
class GridView;
class Label;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

// One table of a datasheet under its title and buttons. A tap on a cell starts typing in it.
class SheetSection : public QWidget
{
    Q_OBJECT

public:
    // With no `addTitle` its lines cannot be added or removed.
    SheetSection(ArmyShelf& shelf, const SheetPart& part, const QString& title, const QString& addTitle, int wide);

    // A button that works on the chosen line, and shows only while there is one.
    void addLineAction(const QString& title, const std::function<void(int row)>& action);
    // -1 for none.
    int chosenLine() const;
    void chooseLine(int row);

signals:
    void choiceChanged();

private:
    void addLine();
    void refresh();

    SheetModel* m_model;
    GridView* m_view;
    QBoxLayout* m_head;
    QList<TapButton*> m_lineButtons;
};

} // namespace tableside::warhammer
