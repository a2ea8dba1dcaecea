#include "ui/warhammer/attack/odds_chart.h"

#include "rules/core/chance.h"
#include "ui/common/chart_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QValueAxis>

namespace tableside::warhammer {
namespace {

Text headlineOf(const Odds& odds)
{
    return Text::tr("%1 slain · %2 wounds · %3 to destroy")
        .with(decimal(odds.modelsSlain.mean()), decimal(odds.woundsLost.mean()), percent(odds.destroyed()));
}

Text funnelText(const Funnel& funnel)
{
    return Text::tr("%1 attacks → %2 hits → %3 wounds → %4 failed saves → %5 damage")
        .with(decimal(funnel.attacks), decimal(funnel.hits), decimal(funnel.wounds), decimal(funnel.failedSaves),
              decimal(funnel.damage));
}

} // namespace

OddsChart::OddsChart()
    : m_headline(new Label({}, TextSize::Large, true))
    , m_funnel(Label::quiet({}, TextSize::Small))
    , m_comparison(Label::quiet({}, TextSize::Small))
    , m_measure(TapButton::make({}, this,
                                [this] {
                                    m_showsWounds = !m_showsWounds;
                                    redraw();
                                }))
    , m_cumulative(TapButton::make({}, this,
                                   [this] {
                                       m_showsAtLeast = !m_showsAtLeast;
                                       redraw();
                                   }))
    , m_pin(TapButton::make({}, this,
                            [this] {
                                m_pinned = m_pinned ? std::nullopt : m_now;
                                redraw();
                            }))
    , m_view(new ChartView)
    , m_bars(new QBarSeries)
    , m_counts(new QBarCategoryAxis)
    , m_chances(new QValueAxis)
{
    m_view->chart()->addSeries(m_bars);
    m_view->chart()->legend()->setAlignment(Qt::AlignRight);
    m_view->addAxis(m_counts, Qt::AlignBottom);
    m_view->addAxis(m_chances, Qt::AlignLeft);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_counts->setGridLineVisible(false);
    m_bars->attachAxis(m_counts);
    m_bars->attachAxis(m_chances);
    m_bars->setBarWidth(0.85);
    m_bars->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    connect(m_view->chart(), &QChart::plotAreaChanged, this, &OddsChart::leaveRoomForLabels, Qt::QueuedConnection);
    QBoxLayout* figures = column({m_headline, m_funnel, m_comparison});
    figures->setSpacing(0);
    QBoxLayout* switches = column({m_measure, m_cumulative, m_pin, Item::space()});
    switches->setSpacing(2);
    m_histogram = widgetOf(row({{m_view, 1}, switches}));
    setLayout(column({figures, {m_histogram, 1}}));
    layout()->setSpacing(gap / 2);
}

void OddsChart::showOdds(const QString& name, const Attack& attack, const Odds& odds)
{
    // One bar for "slain" would say little about a single model.
    const bool wasSingle = m_now && m_now->odds.modelsSlain.most() == 1;
    if (wasSingle != (odds.modelsSlain.most() == 1))
        m_showsWounds = !wasSingle;
    m_now = {name, odds, funnelOf(attack)};
    redraw();
}

void OddsChart::showHistogram(bool isShown)
{
    m_histogram->setVisible(isShown);
    setMinimumHeight(isShown ? heightWithHistogram : 0);
    setSizePolicy(QSizePolicy::Ignored, isShown ? QSizePolicy::Ignored : QSizePolicy::Maximum);
}

void OddsChart::showProblem(const QString& problem)
{
    m_now.reset();
    redraw();
    m_headline->setText(problem);
}

void OddsChart::redraw()
{
    const auto toggle = [](const QString& title, bool isOn) {
        return Face{.title = (isOn ? "☑ " : "☐ ") + title, .isLit = isOn, .size = TextSize::Small};
    };
    m_measure->setFace(toggle(tr("Wounds"), m_showsWounds));
    m_cumulative->setFace(toggle(tr("At least"), m_showsAtLeast));
    m_pin->setFace(toggle(tr("Compare"), m_pinned.has_value()));
    m_bars->clear();
    m_headline->setColour(m_now ? theme().text : theme().warning);
    m_funnel->showText(m_now ? funnelText(m_now->funnel).toString() : QString());
    m_comparison->showText(m_pinned ? tr("Pinned, %1: %2").arg(m_pinned->name, headlineOf(m_pinned->odds).toString())
                                    : QString());
    if (!m_now)
        return;
    m_headline->setText(headlineOf(m_now->odds).toString());
    drawBars(m_pinned ? QList{*m_now, *m_pinned} : QList{*m_now});
}

void OddsChart::drawBars(const QList<Setup>& setups)
{
    constexpr double tooSmallToSee = 0.002;
    constexpr int mostBars = 20;
    const auto shown = [this](const Setup& setup) -> const Distribution& {
        return m_showsWounds ? setup.odds.woundsLost : setup.odds.modelsSlain;
    };
    int first = std::numeric_limits<int>::max();
    int last = 1;
    for (const Setup& setup : setups) {
        for (int value = 0; value <= shown(setup).most(); ++value) {
            if (shown(setup)[value] >= tooSmallToSee) {
                first = std::min(first, value);
                last = std::max(last, value);
            }
        }
    }
    first = std::min(first, last);
    const int width = (last - first) / (mostBars / int(setups.size())) + 1;

    QStringList names;
    for (int value = first; value <= last; value += width)
        names << (m_showsAtLeast ? QString::number(value) + u'+'
                  : width > 1    ? QString::number(value) + u'…'
                                 : QString::number(value));
    double highest = 0;
    for (const Setup& setup : setups) {
        const bool isPinned = m_bars->count() > 0;
        auto* bars = new QBarSet(isPinned ? tr("Pinned") : tr("Now"));
        for (int value = first; value <= last; value += width) {
            bars->append(qRound(
                100 * (shown(setup).atLeast(value) - (m_showsAtLeast ? 0 : shown(setup).atLeast(value + width)))));
            highest = std::max(highest, bars->at(bars->count() - 1));
        }
        m_bars->append(bars);
        bars->setBrush(isPinned ? QBrush(theme().warning, Qt::Dense4Pattern) : QBrush(theme().accent));
        bars->setPen(Qt::NoPen);
        bars->setLabelFont(fontOf(TextSize::Small));
        bars->setLabelColor(theme().text);
    }
    m_bars->setLabelsVisible(true);
    m_counts->setCategories(names);
    m_counts->setTitleText(m_showsWounds ? tr("Wounds lost (chance in %)") : tr("Models slain (chance in %)"));
    m_chances->setVisible(false);
    m_highest = highest;
    leaveRoomForLabels();
    m_view->chart()->legend()->setVisible(setups.size() > 1);
}

// A label that does not fit above its bar is drawn on it, where it cannot be read.
void OddsChart::leaveRoomForLabels()
{
    const double height = m_view->chart()->plotArea().height();
    const double room = QFontMetricsF(fontOf(TextSize::Small)).height() + 2 * gap;
    m_chances->setRange(0, m_highest / std::clamp(1 - room / std::max(height, 1.0), 0.25, 0.9) + 1);
}

} // namespace tableside::warhammer
