#pragma once

#include "presenters/warhammer/side_view.h"

#include <QWidget>

namespace tableside {
class ButtonGrid;
class Label;
} // namespace tableside

namespace tableside::warhammer {

class TypedLineEdit;

// One side of a quick attack: its line, the boxes of what was understood, and the answers for the box that is open.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    SidePanel(const QString& title, const QString& example);

    void showView(const SideView& view);
    // The next key then starts a new line.
    void startTyping();
    // Tab goes from this line to that one, before their buttons.
    void tabTo(const SidePanel& next);

signals:
    void typed(const QString& text, int cursor);
    void entered();
    void acted(const QString& id, const QJsonValue& value = {});

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRow();
    void showAnswers();

    SideView m_view;

    Label* m_note;
    TypedLineEdit* m_line;
    ButtonGrid* m_row;
    Label* m_question;
    ButtonGrid* m_answers;
    QWidget* m_popup;
};

} // namespace tableside::warhammer
