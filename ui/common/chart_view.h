#pragma once

#include <QChartView>

class QAbstractAxis;
class QValueAxis;

namespace tableside {

// A chart in the app's look. Qt Charts reads every name and title as HTML, so pass users' text through asHtml().
class ChartView : public QChartView
{
public:
    explicit ChartView(const QString& name);

    // Styles an axis, and adds it.
    void addAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title = {});
    // Gives an axis round whole-number ticks that take in the range.
    static void fitAxis(QValueAxis* axis, double least, double most, int mostTicks = 8);
};

} // namespace tableside
