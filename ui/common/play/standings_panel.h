#pragma once

#include "ui/common/play/game_tab.h"

class QBoxLayout;

namespace tableside {

class GridView;
class Label;
class LedgerModel;
class StandingsModel;
class TapButton;

// The standings, and under them the last entries or the ledger lines behind the number that is chosen.
class StandingsPanel : public GameTab
{
    Q_OBJECT

public:
    // It stands beside the prompt, above it, or in its place.
    enum class Place { Beside, Above, Alone };

    // `extra` goes under the standings.
    StandingsPanel(PlayPresenter& play, QWidget* extra);

    void setPlace(Place place);
    int leastWidth() const;

signals:
    void closed();
    void ruleWanted(const QString& entryType);

protected:
    void refresh() override;

private:
    void choose(const QModelIndex& index);
    void showLedger();

    struct Chosen {
        Seat seat;
        int column;
        bool operator==(const Chosen&) const = default;
    };

    Place m_place = Place::Beside;
    int m_rowHeight = 0;
    std::optional<Chosen> m_chosen;
    int m_shownAt = -1; // This is the revision of the play.
    StandingsModel* m_standings;
    LedgerModel* m_ledger;
    GridView* m_view;
    Label* m_ledgerTitle;
    Label* m_ledgerHint;
    TapButton* m_adjust;
    TapButton* m_close;
    QWidget* m_ledgerPanel = nullptr;
    QBoxLayout* m_halves = nullptr;
};

} // namespace tableside
