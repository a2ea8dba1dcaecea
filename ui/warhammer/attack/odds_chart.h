#pragma once

#include "rules/warhammer/attack/odds.h"

#include <QWidget>

class QBarCategoryAxis;
class QBarSeries;
class QValueAxis;

namespace tableside {
class ChartView;
class Label;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

// The histogram of an attack with its headline figures and funnel, beside those of one that was pinned.
class OddsChart : public QWidget
{
    Q_OBJECT

public:
    static constexpr int heightWithHistogram = 195;

    OddsChart();

    void showOdds(const QString& name, const Attack& attack, const Odds& odds);
    void showProblem(const QString& problem);
    // Without the histogram, only the figures are left.
    void showHistogram(bool isShown);

private:
    struct Setup {
        QString name;
        Odds odds;
        Funnel funnel;
    };
    void redraw();
    void leaveRoomForLabels();
    void drawBars(const QList<Setup>& setups);

    std::optional<Setup> m_now;
    std::optional<Setup> m_pinned;
    double m_highest = 0; // the tallest bar
    bool m_showsWounds = false;
    bool m_showsAtLeast = false;
    Label* m_headline;
    Label* m_funnel;
    Label* m_comparison;
    TapButton* m_measure;
    TapButton* m_cumulative;
    TapButton* m_pin;
    QWidget* m_histogram = nullptr;
    ChartView* m_view;
    QBarSeries* m_bars;
    QBarCategoryAxis* m_counts;
    QValueAxis* m_chances;
};

} // namespace tableside::warhammer
