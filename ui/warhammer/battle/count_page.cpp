#include "ui/warhammer/battle/count_page.h"

#include "rules/core/prompt.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/number_pad.h"
#include "ui/common/tap_button.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tableside::warhammer {

CountPage::CountPage()
    : m_title(new Label({}, TextSize::Body, true))
    , m_question(new Label({}, TextSize::Display, true))
    , m_pad(new NumberPad)
{
    setFocusPolicy(Qt::StrongFocus);
    setLayout(column({m_title,
                      m_question,
                      {scrolling(column({m_pad, Item::space()})), 1},
                      row({TapButton::make({tr("Back")}, this, &CountPage::goBack), Item::space()})}));
    connect(m_pad, &NumberPad::given, this, [this](int number) {
        ask(merged(m_drafts.back(), {{m_field.key, number}}));
    });
}

void CountPage::start(const QString& title, const QJsonObject& entry, NextField next)
{
    m_title->setText(title);
    m_next = std::move(next);
    m_drafts.clear();
    ask(entry);
}

void CountPage::ask(const QJsonObject& entry)
{
    const std::optional<Field> field = m_next(entry);
    if (!field) {
        emit finished(entry);
        return;
    }
    m_drafts << entry;
    m_field = *field;
    m_question->setText(m_field.label.toString());
    m_pad->ask(m_field.least, m_field.most);
}

void CountPage::goBack()
{
    if (m_drafts.size() < 2) {
        emit abandoned();
        return;
    }
    m_drafts.removeLast();
    ask(m_drafts.takeLast());
}

void CountPage::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || m_pad->takeKey(event))
        return;
    if (event->key() == Qt::Key_Backspace)
        goBack();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tableside::warhammer
