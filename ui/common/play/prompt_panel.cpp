#include "ui/common/play/prompt_panel.h"

#include "rules/core/report.h"
#include "tables/grid_model.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace tableside {
namespace {

// A field whose every value is on a button already would only repeat them.
bool choicesCoverFields(const Prompt& prompt)
{
    if (prompt.fields.size() != 1)
        return prompt.fields.isEmpty();
    const Field& field = prompt.fields.front();
    const auto offered =
        std::ranges::count_if(prompt.choices, [&](const Choice& choice) { return choice.entry.contains(field.key); });
    if (field.kind == Field::Kind::Number)
        return offered > field.most - field.least;
    return (field.kind == Field::Kind::Choice || field.kind == Field::Kind::Player) && offered >= field.options.size();
}

bool asksForOneNumber(const Prompt& prompt)
{
    return prompt.fields.size() == 1 && prompt.fields.front().kind == Field::Kind::Number;
}

// Returns the largest text size at which the answers still fit.
TextSize roomFor(const Prompt& prompt)
{
    qsizetype buttons = prompt.choices.size() + 2 * prompt.statement.rows.size() + prompt.notes.size();
    for (const Field& field : choicesCoverFields(prompt) ? QList<Field>() : prompt.fields)
        buttons += field.kind == Field::Kind::List && !field.isDice ? field.parts.front().options.size() + 2 : 2;
    return buttons <= 8 ? TextSize::Heading : buttons <= 13 ? TextSize::Large : TextSize::Body;
}

} // namespace

PromptPanel::PromptPanel(const Play& play)
    : m_play(play)
    , m_mark(new QLabel)
    , m_name(Label::oneLine({}, TextSize::Display, true))
    , m_question(new Label({}, TextSize::Heading))
    , m_ways(new TapGrid(TapGrid::Fit::Snug))
    , m_notes(new Label)
    , m_statement(new GridModel(this))
    , m_statementView(new GridView(m_statement, play.players(), TextSize::Large))
    , m_choices(new TapGrid)
    , m_body(column({m_notes, m_statementView, m_choices, Item::space()}))
    , m_scroll(scrolling(m_body))
    , m_preview(new Label)
    , m_roll(TapButton::make({.title = tr("Roll for us"), .key = "R"}, this, [this] { m_form->rollDice(); }))
    , m_confirm(TapButton::make({}, this, &PromptPanel::sendDraft))
    , m_reminder(Label::quiet({}, TextSize::Small))
{
    setFocusPolicy(Qt::StrongFocus);
    m_body->setSpacing(gap - 2);
    m_name->setMinimumHeight(touchSize + 2);
    m_choices->setObjectName("choices");
    m_choices->ignoreDoubleTaps();
    m_confirm->ignoreDoubleTaps();
    m_statementView->squeezeToFit();
    m_preview->setObjectName("preview");
    m_confirm->setMinimumWidth(150);
    m_statementView->setFocusPolicy(Qt::NoFocus);
    setLayout(column({row({m_mark, {m_name, 1}, m_ways}),
                      m_question,
                      {m_scroll, 1},
                      row({{m_preview, 1}, m_roll, m_confirm}),
                      m_reminder}));
    layout()->setSpacing(gap / 2);

    connect(m_choices, &TapGrid::tapped, this, &PromptPanel::sendChoice);
    connect(m_ways, &TapGrid::tapped, this, [this](int index) {
        m_preferredId = m_prompts[index].isHabit ? m_prompts[index].id : QString();
        showPrompt(index);
    });
}

void PromptPanel::showPrompts(QList<Prompt> prompts)
{
    m_prompts = prompts.isEmpty() ? QList{finalResult(m_play.state())} : std::move(prompts);
    QList<Face> ways;
    for (const Prompt& prompt : std::as_const(m_prompts))
        ways << Face{.title = prompt.title.toString(), .size = TextSize::Small};
    m_ways->setFaces(ways.size() > 1 ? ways : QList<Face>());
    if (!choosePrompt(m_preferredId))
        showPrompt(0);
}

bool PromptPanel::choosePrompt(const QString& id, const QJsonObject& values)
{
    const auto found = std::ranges::find(m_prompts, id, &Prompt::id);
    if (id.isEmpty() || found == m_prompts.end())
        return false;
    showPrompt(int(found - m_prompts.begin()));
    if (m_form && !values.isEmpty()) {
        m_form->setValue(values);
        emit m_form->edited();
    }
    return true;
}

void PromptPanel::showPrompt(int index)
{
    m_prompt = m_prompts[index];
    m_isTouched = false;
    m_mayBreakRules = false;
    m_ways->light(index);

    const std::optional<Mark> mark = Mark::of(m_play.players(), m_prompt.player);
    m_mark->setVisible(mark.has_value());
    if (mark)
        m_mark->setPixmap(mark->pixmap(34, devicePixelRatio()));
    m_name->setText(mark ? m_play.players().name(mark->seat) : m_prompt.title.toString());
    m_question->setText(m_prompt.text.toString());
    m_notes->showText(Text::join(m_prompt.notes, "\n").toString());
    m_reminder->showText(m_prompt.reminder.toString());

    m_statementView->setVisible(!m_prompt.statement.rows.isEmpty());
    if (!m_prompt.statement.rows.isEmpty()) {
        m_statement->show(m_prompt.statement);
        m_statementView->fitColumns();
        m_statementView->fitHeight();
    }
    if (isVisible())
        setFocus();
    showForm();
    m_preview->setFont(fontOf(roomFor(m_prompt) == TextSize::Body ? TextSize::Body : TextSize::Large));
    showDraft();
    m_scroll->verticalScrollBar()->setValue(0);
}

void PromptPanel::showChoices()
{
    const TextSize size = roomFor(m_prompt);
    QList<Face> faces;
    for (const Choice& choice : std::as_const(m_prompt.choices))
        faces << faceOf(choice, faces.size() == m_prompt.likely && !isDraftNext(), size);
    m_choices->setFaces(faces);
}

void PromptPanel::showForm()
{
    QJsonArray fields;
    for (const Field& field : choicesCoverFields(m_prompt) ? QList<Field>() : m_prompt.fields)
        fields << field.toJson();
    if (fields != m_formFields) {
        if (m_form) {
            m_form->hide();
            m_form->deleteLater();
        }
        m_form = fields.isEmpty() ? nullptr : new GroupEditor(m_prompt.fields, m_play.players());
        m_formFields = fields;
        if (!m_form)
            return;
        m_body->insertWidget(m_body->indexOf(m_choices) + 1, m_form);
        m_form->show();
        connect(m_form, &Editor::edited, this, [this] {
            // A number that was typed is meant, even if it is the one that was there.
            m_isTouched = asksForOneNumber(m_prompt) || m_form->value() != m_form->field().initial;
            showDraft();
            emit draftEdited();
        });
        connect(m_form, &Editor::objected, this, [this](const QString& rule, const std::function<void()>& goAhead) {
            emit objected(rule, [this, goAhead] {
                m_mayBreakRules = true;
                goAhead();
            });
        });
    } else if (m_form) {
        m_form->reset();
    }
    if (!m_form)
        return;
    m_form->setObjection([this](const QJsonValue& values) {
        try {
            return m_play.attempt(entryWith(values)).step.outcome.breaches().value(0).toString();
        } catch (const Refusal&) {
            // The draft may only be unfinished.
            return QString();
        }
    });
}

QJsonObject PromptPanel::entryWith(const QJsonValue& values) const
{
    return merged(m_prompt.entry, values.toObject());
}

bool PromptPanel::isDraftNext() const
{
    return m_form && (m_isTouched || m_prompt.choices.isEmpty());
}

void PromptPanel::showDraft()
{
    const bool isReady = m_form && m_form->isComplete();
    Texts lines;
    bool isWrong = false;
    if (isDraftNext() && isReady) {
        try {
            const Play::Trial trial = m_play.attempt(entryWith(m_form->value()));
            const Referee& outcome = trial.step.outcome;
            isWrong = trial.step.isOverride();
            lines << Text::join({Text::tr("%1.").with(outcome.summary()), Text::join(outcome.notes(), " ")}, " ");
            if (isWrong)
                lines << outcome.breaches().front();
            else if (m_prompt.player)
                lines << trial.state->outlook(*m_prompt.player);
        } catch (const Refusal& refusal) {
            lines << refusal.cause();
            isWrong = true;
        }
    } else if (m_prompt.player) {
        lines << m_play.state().outlook(*m_prompt.player);
    }
    m_preview->setText(Text::join(lines, "\n").toString());
    m_preview->setColour(isWrong ? theme().warning : theme().text);

    showChoices();
    m_roll->setVisible(m_form && m_form->hasDice());
    m_confirm->setVisible(m_form != nullptr);
    m_confirm->setEnabled(isReady);
    m_confirm->setFace({.title = tr("Confirm"), .key = isDraftNext() ? enterKey : QString(), .isLit = isDraftNext()});
}

// A choice is sent with the fields that were already filled in, such as the bonus of a delivery.
void PromptPanel::sendChoice(int index)
{
    QJsonObject entry = m_prompt.choices[index].entry;
    const QJsonObject filled =
        m_form && entry.value("type") == m_prompt.entry.value("type") ? m_form->value().toObject() : QJsonObject();
    for (const QString& key : filled.keys()) {
        if (!entry.contains(key) && filled[key] != m_form->field().initial[key])
            entry[key] = filled[key];
    }
    emit answered(entry);
}

void PromptPanel::sendDraft()
{
    if (!m_form || !m_form->isComplete())
        return;
    QJsonObject entry = entryWith(m_form->value());
    if (m_mayBreakRules)
        entry["override"] = true;
    emit answered(entry);
}

void PromptPanel::keyPressEvent(QKeyEvent* event)
{
    // A key held down must not answer the next player's question too.
    if (event->isAutoRepeat())
        return;
    const QString typed = event->text();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (isDraftNext())
            sendDraft();
        else
            m_choices->tapKey(enterKey);
    } else if (typed.size() == 1 && typed.front().isDigit()) {
        const QString digit = QString::number(typed.front().digitValue());
        if (!m_choices->tapKey(digit) && m_form)
            m_form->typeDigit(digit);
    } else if (event->key() == Qt::Key_Backspace && m_form) {
        m_form->erase();
    } else if (event->key() == Qt::Key_R && m_form) {
        m_form->rollDice();
    } else if (event->key() == Qt::Key_Escape) {
        choosePrompt(m_prompt.id);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tableside
