#include "ui/common/result/result_sheet.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/line_chart.h"
#include "ui/common/motif_panel.h"
#include "ui/common/result/score_table.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace tableside {
namespace {

QWidget* bannerOf(const ResultView& result, const Players& players, const QString& game)
{
    Label* about = Label::heading(result.about.toString());
    about->setColour(theme().accent);
    auto* score = Label::oneLine(result.score.toString(), TextSize::Hero);
    QFont large = score->font();
    large.setPixelSize(96);
    score->setFont(large);
    score->setColour(theme().accent);
    score->setMinimumWidth(score->sizeHint().width());
    QBoxLayout* words = spaced(0, column({Item::space(), about, new Label(result.headline.toString(), TextSize::Hero),
                                          new Label(result.margin.toString(), TextSize::Lead), Item::space()}));
    QBoxLayout* banner = spaced(panelPadding, row({{words, 1}}));
    banner->setContentsMargins(2 * panelGap, gap, 2 * panelGap, gap);
    if (result.winners.size() == 1) {
        constexpr int medalSize = 108;
        auto* mark = new Badge(60);
        mark->setMark(Mark::of(players, result.winners.front()));
        auto* medal = new Panel({}, row({mark}));
        medal->setPlate({theme().ground, medalSize / 2, theme().accent, 4});
        medal->setFixedSize(medalSize, medalSize);
        banner->insertWidget(0, medal);
    }
    if (!result.winners.isEmpty())
        banner->addWidget(new Badge(64, "icon/trophy"));
    banner->addWidget(score);
    return new MotifPanel(game, banner);
}

QWidget* titled(const QString& title, QWidget* note, QWidget* contents)
{
    QBoxLayout* heading = row({Label::heading(title), Item::space(), note});
    heading->setContentsMargins(gap, gap / 2, gap, 0);
    return new Panel(theme().panel, spaced(gap / 2, column({heading, {contents, 100}, Item::space()}, gap)));
}

// Two players, or a play with no chart, leave room to spell out what the bars show.
QWidget* scoresOf(const ResultView& result, const Players& players)
{
    QBoxLayout* scores = column({new ScoreTable(result, players)});
    const bool hasParts = result.legend.size() > 1 || !result.rounds.isEmpty();
    for (const ResultView::Row& each :
         (result.rows.size() == 2 || result.rounds.isEmpty()) && hasParts && !isLargeText()
             ? result.rows
             : QList<ResultView::Row>()) {
        auto* mark = new Badge(20);
        mark->setMark(Mark::of(players, each.seat));
        auto* words = new Label(Text::join({each.byRound, each.itemised}, "\n").toString(), TextSize::Caption);
        scores->addLayout(row({mark, {words, 1}}, gap / 2));
    }
    scores->addStretch();
    return widgetOf(scores);
}

QWidget* leadChartOf(const ResultView& result, const Players& players)
{
    QList<QList<QPointF>> lines(players.count());
    QMap<int, Seat> leaders;
    for (const ResultView::Round& round : result.rounds) {
        for (const Seat seat : players.seats()) {
            if (const std::optional<double> lead = round.leads[seat])
                lines[seat] << QPointF(round.number, *lead);
        }
        if (round.leader && &round != &result.rounds.front())
            leaders[round.number] = *round.leader;
    }
    auto* chart = new LineChart(ResultSheet::tr("The lead"), players);
    chart->setFrameShape(QFrame::NoFrame);
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    chart->showLines(lines, result.winners);
    chart->showLeaders(leaders);
    return chart;
}

QWidget* cardOf(const Highlight& highlight, const Players& players)
{
    auto* disc = new Panel({}, row({new Badge(30, "icon/" + highlight.icon)}));
    disc->setPlate({theme().deep, 26});
    disc->setFixedSize(52, 52);
    auto* mark = new Badge(20);
    mark->setMark(Mark::of(players, highlight.seat));
    QBoxLayout* words =
        spaced(0, column({Label::heading(highlight.title.toString()),
                          row({mark, {Label::oneLine(players.name(highlight.seat), TextSize::Title, true), 1}}),
                          new Label(highlight.detail.toString())}));
    return new Panel(theme().panel, spaced(panelGap, row({disc, {words, 1}}, panelGap)));
}

} // namespace

ResultSheet::ResultSheet(const ResultView& result, const Players& players, const QString& game, bool isStacked)
{
    QBoxLayout* panels =
        spaced(panelGap, row({{titled(tr("Final score"), scoreLegend(result), scoresOf(result, players)),
                               isStacked && !result.rounds.isEmpty() ? 0 : 4}}));
    if (!result.rounds.isEmpty())
        panels->addWidget(titled(tr("The lead"),
                                 Label::quiet(tr("Points ahead of the table’s average"), TextSize::Caption),
                                 leadChartOf(result, players)),
                          3);
    stackIf(isStacked, panels);
    auto* moments = new QGridLayout;
    moments->setSpacing(panelGap);
    const int columns = isStacked ? 2 : 4;
    for (int index = 0; index < result.highlights.size(); ++index) {
        moments->addWidget(cardOf(result.highlights[index], players), index / columns, index % columns);
        moments->setColumnStretch(index % columns, 1);
    }
    setLayout(spaced(panelGap, column({bannerOf(result, players, game), {panels, 1}, moments})));
}

} // namespace tableside
