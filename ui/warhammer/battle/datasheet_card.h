#pragma once

#include "presenters/warhammer/datasheet.h"
#include "ui/common/panel.h"

class QBoxLayout;

namespace tableside::warhammer {

// A unit's datasheet: boxed characteristics, its weapons as tables, and its abilities folded to a line each.
class DatasheetCard : public Panel
{
    Q_OBJECT

public:
    explicit DatasheetCard(Players players);
    void showSheet(const DatasheetView& sheet);

private:
    Players m_players;
    QBoxLayout* m_place;
    QWidget* m_contents = nullptr;
    QString m_shown; // The card is made again only when these words change.
};

} // namespace tableside::warhammer
