#include "ui/warhammer/attack/guide_panel.h"

#include "ui/common/button_grid.h"
#include "ui/common/count_strip.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/warhammer/attack/dice_pictures.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::warhammer {

GuidePanel::GuidePanel()
    : Panel(theme().deep)
    , m_steps(new StepRow)
    , m_roll(new Label({}, isLargeText() ? TextSize::Question : TextSize::Hero, true))
    , m_faces(new NeededFaces)
    , m_instruction(new Label({}, isLargeText() ? TextSize::Body : TextSize::Lead, true))
    , m_why(Label::quiet({}, TextSize::Caption))
    , m_dice(new DiceToRoll)
    , m_count(new Label({}, isLargeText() ? TextSize::Body : TextSize::Title, true))
    , m_strip(new CountStrip)
    , m_buttons(new ButtonGrid(TapGrid::Fit::Snug, {.size = isLargeText() ? TextSize::Caption : TextSize::Body}))
{
    setFocusPolicy(Qt::StrongFocus);

    QScrollArea* roll = scrolling(spaced(
        gap / 2, column({m_steps, row({{m_roll, 1}, m_faces}), m_instruction, m_why, {m_dice, 100}, Item::space()})));
    setLayout(column({{roll, 1}, m_count, m_strip, m_buttons}, panelGap));
    connect(m_strip, &CountStrip::given, this, [this](int number) { emit acted("count", number); });
    connect(m_buttons, &ButtonGrid::acted, this, &GuidePanel::acted);
}

void GuidePanel::showView(const DiceView& view)
{
    const qsizetype mostEarlier = isLargeText() ? 2 : 3;
    m_steps->showSteps(view.steps.last(std::min(mostEarlier, view.steps.size())), view.heading);
    m_roll->showText(view.dice > 0 ? tr("Roll %n dice", "", view.dice) : QString());
    m_faces->showNeed(view.need, view.critical);
    m_instruction->setFont(fontOf(view.dice == 0  ? TextSize::Question
                                  : isLargeText() ? TextSize::Caption
                                                  : TextSize::Lead,
                                  true));
    m_instruction->setText(view.instruction.toString());
    m_why->showText(view.why.toString());
    m_dice->showDice(view.dice);
    m_count->setText(view.countLabel.toString());
    m_strip->setVisible(!view.outcome);
    if (!view.outcome)
        m_strip->ask(view.count);
    m_buttons->showButtons(m_offered = view.buttons);
}

void GuidePanel::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    if (m_strip->isVisible() && m_strip->takeKey(key))
        return;
    if (const std::optional<Button> button = PromptView{.tools = m_offered}.buttonOn(key == escapeKey ? eraseKey : key))
        emit acted(button->id);
    else if (key != enterKey)
        Panel::keyPressEvent(event);
}

} // namespace tableside::warhammer
