#include "ui/warhammer/attack/guide_panel.h"

#include "rules/core/chance.h"
#include "rules/warhammer/attack/odds.h"
#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/number_pad.h"
#include "ui/common/tap_button.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScrollArea>

namespace tableside::warhammer {

GuidePanel::GuidePanel()
    : m_heading(new Label({}, TextSize::Large, true))
    , m_instruction(new Label({}, TextSize::Display, true))
    , m_why(Label::quiet({}, TextSize::Large))
    , m_count(new Label({}, TextSize::Heading))
    , m_pad(new NumberPad)
    , m_trail(new GridModel(this))
    , m_roll(TapButton::make({.title = tr("Roll for us"), .key = "R"}, this, [this] { roll(false); }))
    , m_rollAll(TapButton::make({tr("Roll all the rest")}, this, [this] { roll(true); }))
    , m_done(TapButton::make({.title = tr("Done"), .key = "↵", .isLit = true}, this,
                             [this] { emit finished(std::get<Outcome>(guide(m_attack, m_answers))); }))
{
    setFocusPolicy(Qt::StrongFocus);
    m_heading->setColour(theme().accent);
    m_done->setMinimumWidth(150);
    auto* trail = new GridView(m_trail, {});
    trail->setAccessibleName(tr("Rolled so far"));
    trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QScrollArea* step = scrolling(column({m_heading, m_instruction, m_why, m_count, m_pad, Item::space()}));
    setLayout(column({{row({{step, 3}, {trail, 1}}), 1},
                      row({TapButton::make({tr("Back")}, this, &GuidePanel::back),
                           TapButton::make({tr("Cancel")}, this, &GuidePanel::abandoned), Item::space(), m_rollAll,
                           m_roll, m_done})}));
    connect(m_pad, &NumberPad::given, this, &GuidePanel::give);
}

void GuidePanel::start(Attack attack)
{
    m_attack = std::move(attack);
    m_answers.clear();
    m_partial.clear();
    showStep();
}

void GuidePanel::give(int number)
{
    const Question question = std::get<Question>(guide(m_attack, m_answers));
    m_partial << number;
    while (m_partial.size() < question.counts.size() && question.mostFor(m_partial) == 0)
        m_partial << 0;
    if (m_partial.size() == question.counts.size())
        m_answers << std::exchange(m_partial, {});
    showStep();
}

void GuidePanel::roll(bool toTheEnd)
{
    m_partial.clear();
    do {
        const auto step = guide(m_attack, m_answers);
        if (!std::holds_alternative<Question>(step))
            break;
        QList<int> faces;
        m_answers << std::get<Question>(step).roll(
            [&] { return faces.emplace_back(QRandomGenerator::global()->bounded(1, 7)); });
        std::ranges::sort(faces);
        QStringList shown;
        for (const int face : faces.mid(0, 120))
            shown << QString::number(face);
        m_lastRoll =
            toTheEnd || faces.isEmpty() ? QString() : tr("The last roll, with any re-rolls: %1").arg(shown.join(u' '));
    } while (toTheEnd);
    showStep();
}

void GuidePanel::back()
{
    if (!m_partial.isEmpty())
        m_partial.clear();
    else if (!m_answers.isEmpty())
        m_answers.removeLast();
    else
        return abandoned();
    showStep();
}

void GuidePanel::showStep()
{
    const auto step = guide(m_attack, m_answers);
    const auto* question = std::get_if<Question>(&step);
    for (QWidget* asking : std::initializer_list<QWidget*>{m_pad, m_roll, m_rollAll})
        asking->setVisible(question != nullptr);
    m_done->setVisible(question == nullptr);
    setFocus();
    showTrail();
    const Text lastRoll = std::exchange(m_lastRoll, {});
    if (!question) {
        m_why->showText(lastRoll.toString());
        return showOutcome(std::get<Outcome>(step));
    }
    const Question::Count& count = question->counts[m_partial.size()];
    m_heading->setText(question->heading.toString());
    m_instruction->setText(question->instruction.toString());
    m_why->showText(Text::join({question->why, lastRoll}, "\n").toString());
    m_count->setText(count.label.toString());
    m_pad->ask(count.least, question->mostFor(m_partial));
}

void GuidePanel::showTrail()
{
    QList<Cells> rows;
    for (const Step& step : stepsOf(m_attack, m_answers))
        rows.prepend({Cell{step.summary.toString(), step.heading.toString()}});
    m_trail->show({tr("Rolled so far")}, rows);
}

void GuidePanel::showOutcome(const Outcome& outcome)
{
    const int lost = outcome.casualties.totalLost();
    Text luck;
    try {
        const Odds odds = exactOdds(m_attack, Effort::live);
        luck = Text::tr("%n wound(s) lost, against %1 expected: luckier than %2 of rolls.", "", lost)
                   .with(decimal(odds.woundsLost.mean()), percent(odds.luckOf(lost)));
    } catch (const Refusal& tooLarge) {
        luck = tooLarge.cause();
    }
    m_heading->setText(tr("The result"));
    m_instruction->setText(Text::join(outcome.casualties.instructions(), "\n").toString());
    const bool noneFailed = outcome.hazardsFailed == 0 && hazardousTests(m_attack) > 0;
    const Text hazards = !noneFailed             ? hazardText(m_attack.edition, outcome.hazardsFailed)
                         : m_attack.holdsHazards ? Text::tr("Hazardous is tested after the unit’s last attack.")
                                                 : Text::tr("Hazardous: all safe.");
    m_count->setText(Text::join({hazards, luck}, "\n").toString());
}

void GuidePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || (m_pad->isVisible() && m_pad->takeKey(event)))
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_done->click();
    else if (event->key() == Qt::Key_R)
        roll(false);
    else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Escape)
        back();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
