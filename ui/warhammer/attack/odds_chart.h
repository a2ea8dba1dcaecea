#pragma once

#include "rules/warhammer/attack/odds.h"
#include "ui/common/panel.h"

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
class OddsChart : public Panel
{
    Q_OBJECT

public:
    static constexpr int heightWithHistogram = 250;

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
    Label* m_problem;
    // These are the chance to destroy, the models slain and the wounds lost, each with its words.
    std::array<std::pair<Label*, Label*>, 3> m_figures;
    QWidget* m_headline = nullptr;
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
