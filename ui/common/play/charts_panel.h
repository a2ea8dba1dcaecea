#pragma once

#include "journal/open_play.h"

#include <QWidget>

class QLineSeries;
class QValueAxis;

namespace tableside {

class SeriesModel;
class TapGrid;

// Charts each measure by round, with a line for each player.
class ChartsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChartsPanel(const OpenPlay& open);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void redraw();

    const Play& m_play;
    QList<int> m_measures; // Each button charts one of these.
    int m_chosen = 0;
    SeriesModel* m_model;
    TapGrid* m_buttons;
    QValueAxis* m_rounds;
    QValueAxis* m_values;
    QList<QLineSeries*> m_lines;
};

} // namespace tableside
