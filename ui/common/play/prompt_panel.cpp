#include "ui/common/play/prompt_panel.h"

#include "ui/common/count_strip.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/choice_cards.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/play/side_dice.h"
#include "ui/common/play/statement_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace tableside {
namespace {

// The fewer the answers, the larger the style that they are set in.
TextSize answerSizeFor(const PromptView& view)
{
    qsizetype parts = view.numbers.size() + view.answers.size() + 2 * view.statement.rows.size() + view.notes.size() +
                      (view.count ? 4 : 0) + 9 * view.cards.size() + 3 * view.sides.size();
    for (const Field& field : view.fields)
        parts += field.kind == Field::Kind::List && !field.isDice ? field.parts.front().options.size() + 2 : 2;
    if (isLargeText())
        return TextSize::Body;
    return parts <= 9 ? TextSize::Title : parts <= 16 ? TextSize::Lead : TextSize::Body;
}

} // namespace

PromptPanel::PromptPanel(PlayPresenter& play, Shape shape, QWidget* extra)
    : Panel(theme().deep)
    , m_play(play)
    , m_shape(shape)
    , m_mark(new Badge(shape == Shape::Full && !isLargeText() ? 50 : 34))
    , m_name(Label::oneLine({},
                            shape == Shape::Narrow ? TextSize::Title
                            : isLargeText()        ? TextSize::Figure
                                                   : TextSize::Hero,
                            true))
    , m_title(new Label({},
                        shape == Shape::Narrow ? TextSize::Title
                        : isLargeText()        ? TextSize::Question
                                               : TextSize::Figure,
                        true))
    , m_ways(buttonsOf(play, TapGrid::Fit::Snug,
                       {.size = isLargeText() ? TextSize::Caption : TextSize::Body, .kind = Face::Kind::Tab}))
    , m_header(row({row({m_mark, {m_name, 1}, {m_title, 1}}), m_ways}))
    , m_question(new Label({},
                           shape == Shape::Narrow ? TextSize::Lead
                           : isLargeText()        ? TextSize::Lead
                                                  : TextSize::Question,
                           true))
    , m_notes(new Label({}, isLargeText() ? TextSize::Caption : TextSize::Body))
    , m_statement(new StatementView(play.players()))
    , m_numbers(buttonsOf(play, TapGrid::Fit::Dense, {.kind = Face::Kind::Answer}))
    , m_strip(new CountStrip)
    , m_answers(buttonsOf(play, TapGrid::Fit::Fill, {.kind = Face::Kind::Answer}))
    , m_cards(new ChoiceCards(play))
    , m_body(column({m_statement, m_numbers, m_strip, m_answers, m_cards, m_notes, Item::space()}))
    , m_scroll(scrolling(m_body))
    , m_preview(new Label({}, isLargeText() ? TextSize::Caption : TextSize::Lead))
    , m_tools(buttonsOf(play, TapGrid::Fit::Snug,
                        {.size = shape == Shape::Full && !isLargeText() ? TextSize::Lead : TextSize::Body}))
{
    m_answers->setObjectName("choices");
    m_preview->setObjectName("preview");
    m_tools->ignoreDoubleTaps();
    QBoxLayout* footer = row({{m_preview, 1}, m_tools});
    footer->setAlignment(m_tools, Qt::AlignBottom);
    QBoxLayout* page = column({m_header, m_question, {m_scroll, 1}, footer},
                              shape == Shape::Full && !isLargeText() ? panelPadding : panelGap);
    if (shape == Shape::Narrow) {
        // Beside a board, the answers stay in reach however much there is to read above them.
        m_body->removeWidget(m_answers);
        footer->removeWidget(m_tools);
        m_body->insertWidget(m_body->count() - 1, m_tools);
        page->addWidget(m_answers);
    }
    if (extra)
        m_body->insertWidget(0, extra);
    setLayout(page);
    connect(m_strip, &CountStrip::given, &play, [&play](int number) { play.act("count", number); });
}

void PromptPanel::showView(const PromptView& view)
{
    const QString asked = m_name->text() + m_question->text();
    const std::optional<Mark> mark = Mark::of(m_play.players(), view.player);
    m_mark->showMark(mark);
    m_name->showText(view.player && view.title.isEmpty() ? m_play.players().name(*view.player) : QString());
    // A name in another script can be taller than the line that the layout has measured.
    m_name->setMinimumHeight(m_name->minimumSizeHint().height());
    m_title->showText(view.title.toString());
    m_ways->showButtons(view.ways);
    m_question->showText(view.question.toString());
    m_notes->showText(Text::join(view.notes, "\n").toString());
    m_statement->showStatement(view.statement);
    for (ButtonGrid* grid : {m_numbers, m_answers})
        grid->setSize(m_shape == Shape::Narrow ? TextSize::Body : answerSizeFor(view));
    if (m_shape == Shape::Full && !isLargeText())
        setCrowded(answerSizeFor(view) == TextSize::Body);
    m_numbers->showButtons(view.numbers);
    m_answers->showButtons(m_cards->showCards(view));
    m_strip->setVisible(view.count.has_value());
    if (view.count)
        m_strip->ask(*view.count);
    showDice(view.sides);
    showForm(view);
    m_preview->setText(view.preview.toString());
    m_preview->setHidden(m_shape == Shape::Narrow && view.preview.isEmpty());
    m_preview->setColour(view.isPreviewWarning ? theme().warn : theme().text);
    m_tools->showButtons(view.tools);
    placeWays();
    if (asked != m_name->text() + m_question->text())
        m_scroll->verticalScrollBar()->setValue(0);
}

// A prompt with very many answers gives them some of its heading and its padding.
void PromptPanel::setCrowded(bool isCrowded)
{
    if (std::exchange(m_isCrowded, isCrowded) == isCrowded)
        return;
    const int padding = isCrowded ? panelGap : panelPadding;
    layout()->setContentsMargins(padding, padding, padding, padding);
    layout()->setSpacing(isCrowded ? gap / 2 : gap);
    m_body->setSpacing(layout()->spacing());
    m_name->setFont(fontOf(isCrowded ? TextSize::Figure : TextSize::Hero));
    m_question->setFont(fontOf(isCrowded ? TextSize::Title : TextSize::Question, true));
    m_preview->setFont(fontOf(isCrowded ? TextSize::Body : TextSize::Lead));
}

void PromptPanel::showDice(const QList<DiceSide>& sides)
{
    if (!m_dice && !sides.isEmpty()) {
        m_dice = widgetOf(row({{new SideDice(m_play.players()), 1}, {new SideDice(m_play.players()), 1}}));
        m_body->insertWidget(0, m_dice);
    }
    if (!m_dice)
        return;
    // At large text the notes say the same in less room.
    m_dice->setVisible(!sides.isEmpty() && !isLargeText());
    for (int index = 0; index < sides.size(); ++index)
        m_dice->findChildren<SideDice*>().at(index)->showSide(sides[index]);
}

void PromptPanel::showForm(const PromptView& view)
{
    QJsonArray fields;
    for (const Field& field : view.fields)
        fields << field.toJson();
    if (std::exchange(m_formFields, fields) != fields) {
        if (m_form) {
            m_form->hide();
            m_form->deleteLater();
        }
        m_form = fields.isEmpty() ? nullptr : new GroupEditor(view.fields, m_play.players());
        if (m_form) {
            m_body->insertWidget(m_body->indexOf(m_notes), m_form);
            m_form->show();
            connect(m_form, &Editor::edited, this, [this] { m_play.act("form", m_form->value()); });
            connect(m_form, &Editor::objected, this,
                    [this](const QJsonValue& values) { m_play.act("held-back", values); });
        }
    }
    if (!m_form)
        return;
    m_form->showValues(view.values);
    m_form->setObjection(
        [this](const QJsonValue& values) { return !m_play.prompt().objectionTo(values.toObject()).isEmpty(); });
}

bool PromptPanel::takeKey(const QString& key)
{
    if (m_strip->isVisible() && m_strip->takeKey(key))
        return true;
    if (!m_form || key.isEmpty())
        return false;
    return key == eraseKey ? m_form->erase() : key.front().isDigit() && m_form->typeDigit(key);
}

bool PromptPanel::startName(const QString& letter)
{
    const QList<Field>& fields = m_play.view().fields;
    if (!m_form || fields.size() != 1 || fields.front().kind != Field::Kind::Words || letter.isEmpty() ||
        !letter.front().isLetter())
        return false;
    auto* box = m_form->findChild<QLineEdit*>();
    box->setFocus(Qt::OtherFocusReason);
    box->insert(letter);
    return true;
}

int PromptPanel::wantedHeight(int width) const
{
    const QMargins margins = layout()->contentsMargins();
    const int inner = width - margins.left() - margins.right();
    const auto heightOf = [inner](const QLayoutItem* item) {
        return item->hasHeightForWidth() ? item->heightForWidth(inner) : item->sizeHint().height();
    };
    int height = margins.top() + margins.bottom() + heightOf(m_body);
    for (int index = 0; index < layout()->count(); ++index)
        height += layout()->itemAt(index)->widget() == m_scroll ? 0 : heightOf(layout()->itemAt(index)) + gap;
    return height;
}

// The other questions go under the name where they would crowd it.
void PromptPanel::placeWays()
{
    const Label* shown = m_name->isHidden() ? m_title : m_name;
    const int name = m_mark->width() + std::min(shown->sizeHint().width(), width() / 2);
    stackIf(name + m_ways->sizeHint().width() + 4 * panelPadding > width(), m_header);
    m_header->setStretch(0, 1);
    m_header->setAlignment(m_ways,
                           m_header->direction() == QBoxLayout::LeftToRight ? Qt::AlignVCenter : Qt::Alignment());
}

void PromptPanel::resizeEvent(QResizeEvent* /*event*/)
{
    placeWays();
}

} // namespace tableside
