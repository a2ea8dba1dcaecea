#pragma once

#include "tables/history/cards_model.h"
#include "ui/common/play/game_tab.h"

namespace tableside::history {

// The cards that the table has entered from its box, to check and to mend.
class CardsTab : public GameTab
{
    Q_OBJECT

public:
    explicit CardsTab(PlayPresenter& play);

protected:
    void refresh() override;

private:
    int m_epoch;
    CardsModel* m_model;
    TapGrid* m_epochs;
};

} // namespace tableside::history
