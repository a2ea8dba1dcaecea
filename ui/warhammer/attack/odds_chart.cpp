#include "ui/warhammer/attack/odds_chart.h"

#include "presenters/warhammer/attack_words.h"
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

OddsChart::OddsChart()
    : m_problem(new Label({}, TextSize::Lead, true))
    , m_funnel(Label::quiet({}, TextSize::Caption))
    , m_comparison(Label::quiet({}, TextSize::Caption))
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
    , m_view(new ChartView(tr("Chances")))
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
    m_view->setFrameShape(QFrame::NoFrame);
    m_problem->setColour(theme().warn);
    QBoxLayout* figures = row({});
    for (auto& [figure, words] : m_figures) {
        figure = Label::oneLine({}, isLargeText() ? TextSize::Question : TextSize::Figure, true);
        words = Label::quiet({}, TextSize::Caption);
        figures->addWidget(figure);
        figures->addWidget(words, 1);
    }
    m_figures[0].first->setColour(theme().accent);
    m_headline = widgetOf(figures);
    m_headline->setObjectName("headline");
    m_histogram = widgetOf(row({{m_view, 1}, spaced(4, column({m_measure, m_cumulative, m_pin, Item::space()}))}));
    setLayout(spaced(2, column({m_problem, m_headline, m_funnel, m_comparison, {m_histogram, 1}}, panelGap)));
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
    m_funnel->setVisible(isShown);
    setSizePolicy(QSizePolicy::Ignored, isShown ? QSizePolicy::Ignored : QSizePolicy::Preferred);
}

void OddsChart::showProblem(const QString& problem)
{
    m_now.reset();
    redraw();
    m_problem->showText(problem);
}

void OddsChart::redraw()
{
    const auto toggle = [](const QString& title, bool isOn) {
        Face face = Face::ofSwitch(title, isOn);
        face.size = TextSize::Caption;
        return face;
    };
    m_measure->setFace(toggle(tr("Wounds"), m_showsWounds));
    m_cumulative->setFace(toggle(tr("At least"), m_showsAtLeast));
    m_pin->setFace(toggle(tr("Compare"), m_pinned.has_value()));
    m_bars->clear();
    m_problem->hide();
    m_headline->setVisible(m_now.has_value());
    m_funnel->setText(m_now ? funnelText(m_now->funnel).toString() : QString());
    m_comparison->showText(m_pinned ? tr("Pinned, %1: %2").arg(m_pinned->name, headlineOf(m_pinned->odds).toString())
                                    : QString());
    if (!m_now)
        return;
    const Odds& odds = m_now->odds;
    const std::array figures{percent(odds.destroyed()), decimal(odds.modelsSlain.mean()),
                             decimal(odds.woundsLost.mean())};
    const std::array words{tr("to destroy the unit"), tr("of %1 slain on average").arg(odds.modelsSlain.most()),
                           tr("wounds lost")};
    for (size_t index = 0; index < figures.size(); ++index) {
        m_figures[index].first->setText(figures[index].toString());
        m_figures[index].first->setMinimumWidth(m_figures[index].first->sizeHint().width());
        m_figures[index].second->setText(words[index]);
    }
    m_view->setAccessibleDescription(headlineOf(odds).toString());
    drawBars(m_pinned ? QList{*m_now, *m_pinned} : QList{*m_now});
}

void OddsChart::drawBars(const QList<Setup>& setups)
{
    constexpr double tooSmallToSee = 0.002;
    constexpr int mostBars = 12;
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
        bars->setBrush(isPinned ? QBrush(theme().warn, Qt::Dense4Pattern) : QBrush(theme().edge));
        // The bar that destroys the unit stands out.
        bars->setSelectedColor(theme().accent);
        if (!isPinned && last == shown(setup).most())
            bars->selectBar(bars->count() - 1);
        bars->setPen(Qt::NoPen);
        bars->setLabelFont(fontOf(TextSize::Caption, true));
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
    const double room = QFontMetricsF(fontOf(TextSize::Caption)).height() + 2 * gap;
    m_chances->setRange(0, m_highest / std::clamp(1 - room / std::max(height, 1.0), 0.25, 0.9) + 1);
}

} // namespace tableside::warhammer
