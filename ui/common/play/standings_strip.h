#pragma once

#include "presenters/play_presenter.h"

#include <QAbstractButton>

namespace tableside {

// The standings folded to one line of names and scores. A tap opens the table.
class StandingsStrip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit StandingsStrip(const PlayPresenter& play);
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PlayPresenter& m_play;
    QList<std::pair<Seat, QString>> m_scores;
};

} // namespace tableside
