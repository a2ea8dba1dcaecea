#include "ui/warhammer/attack/side_panel.h"

#include "ui/common/button_grid.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/warhammer/attack/typed_line_edit.h"

#include <QEvent>
#include <QScrollArea>

namespace tableside::warhammer {
namespace {

const Face inSideRow{.size = TextSize::Caption, .kind = Face::Kind::Box};

} // namespace

SidePanel::SidePanel(const QString& title, const QString& example)
    : m_note(Label::oneLine({}, TextSize::Caption))
    , m_line(new TypedLineEdit)
    , m_row(new ButtonGrid(TapGrid::Fit::Snug, inSideRow))
    , m_question(new Label({}, TextSize::Lead, true))
    , m_answers(new ButtonGrid(TapGrid::Fit::Fill, {}))
    , m_popup(new Panel(theme().panel))
{
    setObjectName(title);
    m_line->setAccessibleName(title);
    m_line->setPlaceholderText(tr("Try %1").arg(example));

    m_row->setSizePolicy(QSizePolicy::Ignored, m_row->sizePolicy().verticalPolicy());
    m_note->setColour(theme().quiet);
    Label* heading = Label::heading(title);
    heading->setColour(theme().accent);
    const auto clear = [this] {
        emit acted("edit", "");
        startTyping();
    };
    setLayout(
        spaced(6, column({row({heading, {m_note, 1}}),
                          spaced(6, row({{m_line, 1},
                                         TapButton::make(Face::ofIcon("close", tr("Clear the line")), this, clear),
                                         TapButton::make(Face::ofIcon("search", tr("Units and recent lines")), this,
                                                         [this] { emit acted("ask", "units"); })})),
                          m_row, Item::space()})));

    m_popup->setParent(this, Qt::Popup);
    m_popup->setLayout(column({row({{m_question, 1}, TapButton::make({tr("Done")}, m_popup, &QWidget::hide)}),
                               {scrolling(column({m_answers, Item::space()})), 1}},
                              panelGap));
    m_popup->installEventFilter(this);

    const auto sendText = [this] { emit typed(m_line->text(), m_line->cursorPosition()); };
    connect(m_line, &QLineEdit::textEdited, this, sendText);
    // The boxes are those of the weapon that the cursor is in.
    connect(m_line, &QLineEdit::cursorPositionChanged, this, [this, sendText] {
        if (m_line->text() == m_view.text)
            sendText();
    });
    connect(m_line, &QLineEdit::returnPressed, this, &SidePanel::entered);
    connect(m_line, &TypedLineEdit::left, this, [this] { emit acted("settle"); });
    for (const ButtonGrid* grid : {m_row, m_answers})
        connect(grid, &ButtonGrid::acted, this, &SidePanel::acted);
}

void SidePanel::startTyping()
{
    m_line->setFocus();
    m_line->selectAll();
}

void SidePanel::tabTo(const SidePanel& next)
{
    setTabOrder(m_line, next.m_line);
}

void SidePanel::showView(const SideView& view)
{
    if (view.isWarning != m_view.isWarning)
        m_note->setColour(view.isWarning ? theme().warn : theme().quiet);
    m_view = view;
    m_line->showLine(view.text, view.marked);
    m_line->setAccessibleDescription(view.note.toString());
    m_note->setText(view.note.toString());
    showRow();
    showAnswers();
}

// Offers take only the room that the boxes leave, so that nothing moves while a player types.
void SidePanel::showRow()
{
    const auto roomFor = [](const Button& button) { return Face::of(button, {}, inSideRow).naturalWidth() + gap; };
    Buttons shown = m_view.boxes;
    int room = width() - sumOf(shown, roomFor);
    for (const Button& offer : std::as_const(m_view.offers)) {
        if ((room -= roomFor(offer)) < 0 && !shown.isEmpty())
            break;
        shown << offer;
    }
    m_row->showButtons(shown);
}

void SidePanel::showAnswers()
{
    if (m_view.answers.isEmpty())
        return m_popup->hide();
    m_question->setText(m_view.question.toString());
    m_answers->showButtons(m_view.answers);
    // It opens under the boxes, and reaches at most to the bottom of the window.
    const QPoint corner(0, m_row->geometry().bottom() + gap);
    const int room = window()->height() - mapTo(window(), corner).y() - gap;
    const int wanted = m_answers->heightForWidth(width() - 2 * panelGap) + scaledWithText(touchSize) + 3 * panelGap;
    m_popup->setGeometry({mapToGlobal(corner), QSize(width(), std::min(wanted, room))});
    m_popup->show();
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/)
{
    showRow();
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Hide && !m_view.answers.isEmpty())
        emit acted("ask");
    return false;
}

} // namespace tableside::warhammer
