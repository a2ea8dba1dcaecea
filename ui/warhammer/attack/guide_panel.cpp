#include "ui/warhammer/attack/guide_panel.h"

#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/number_pad.h"
#include "ui/common/tap_button.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::warhammer {

GuidePanel::GuidePanel()
    : m_heading(new Label({}, TextSize::Large, true))
    , m_instruction(new Label({}, TextSize::Display, true))
    , m_why(Label::quiet({}, TextSize::Large))
    , m_count(new Label({}, TextSize::Heading))
    , m_pad(new NumberPad)
    , m_trail(new GridModel(this))
    , m_reroll(buttonFor("reroll", {}))
    , m_roll(buttonFor("roll-step", {.title = tr("Roll for us"), .key = "R"}))
    , m_rollAll(buttonFor("roll-rest", {tr("Roll all the rest")}))
    , m_done(buttonFor("done", {.title = tr("Done"), .key = "↵", .isLit = true}))
{
    setFocusPolicy(Qt::StrongFocus);
    m_heading->setColour(theme().accent);
    m_done->setMinimumWidth(150);
    auto* trail = new GridView(m_trail, {});
    trail->setAccessibleName(tr("Rolled so far"));
    trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QScrollArea* step = scrolling(column({m_heading, m_instruction, m_why, m_count, m_pad, Item::space()}));
    setLayout(column({{row({{step, 3}, {column({m_reroll, {trail, 1}}), 1}}), 1},
                      row({buttonFor("back", {tr("Back")}), buttonFor("cancel", {tr("Cancel")}), Item::space(),
                           m_rollAll, m_roll, m_done})}));
    connect(m_pad, &NumberPad::given, this, [this](int number) { emit acted("count", number); });
}

TapButton* GuidePanel::buttonFor(const QString& id, const Face& face)
{
    return TapButton::make(face, this, [this, id] { emit acted(id); });
}

void GuidePanel::showView(const DiceView& view)
{
    for (QWidget* asking : std::initializer_list<QWidget*>{m_pad, m_roll, m_rollAll})
        asking->setVisible(!view.outcome);
    m_done->setVisible(view.outcome.has_value());
    m_reroll->setFace(
        {.title = tr("Command Re-roll"), .detail = view.rerollOffer.toString(), .key = "X", .size = TextSize::Small});
    m_reroll->setVisible(!view.rerollOffer.isEmpty());
    m_heading->setText(view.heading.toString());
    m_instruction->setText(view.instruction.toString());
    m_why->showText(view.why.toString());
    m_count->setText(view.countLabel.toString());
    if (!view.outcome)
        m_pad->ask(view.least, view.most);
    QList<Cells> rows;
    for (const Step& step : view.steps)
        rows.prepend({Cell{step.summary.toString(), step.heading.toString()}});
    m_trail->show({tr("Rolled so far")}, rows);
    setFocus();
}

void GuidePanel::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QString> actions{{Qt::Key_Return, "done"},    {Qt::Key_Enter, "done"},
                                             {Qt::Key_R, "roll-step"},    {Qt::Key_X, "reroll"},
                                             {Qt::Key_Backspace, "back"}, {Qt::Key_Escape, "back"}};
    if (event->isAutoRepeat() || (m_pad->isVisible() && m_pad->takeKey(event)))
        return;
    if (actions.contains(event->key()))
        emit acted(actions[event->key()]);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
