#pragma once

#include "rules/core/play.h"

#include <QWidget>

namespace tableside {

class GridView;
class Label;
class LedgerModel;
class StandingsModel;
class TapButton;

// The side of the play screen: the standings, and the ledger lines behind the number that is chosen.
class StandingsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StandingsPanel(const Play& play);

    void addBelowStandings(QWidget* widget);
    void refresh(std::optional<Seat> due);

signals:
    void adjustWanted(Seat seat, const QString& field);

private:
    void choose(const QModelIndex& index);
    void showLedger();

    struct Number {
        Seat seat;
        int column;
        bool operator==(const Number&) const = default;
    };

    const Play& m_play;
    std::optional<Number> m_chosen;
    StandingsModel* m_standings;
    LedgerModel* m_ledger;
    GridView* m_view;
    Label* m_ledgerTitle;
    TapButton* m_adjust;
};

} // namespace tableside
