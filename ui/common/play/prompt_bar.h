#pragma once

#include "presenters/play_presenter.h"
#include "ui/common/panel.h"

class QBoxLayout;

namespace tableside {

class ButtonGrid;
class Label;
class StatementView;

// Draws a PromptView as a low bar under a board: the question at the left, and its answers at the right.
class PromptBar : public Panel
{
    Q_OBJECT

public:
    explicit PromptBar(PlayPresenter& play);
    void showView(const PromptView& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    PlayPresenter& m_play;
    Badge* m_mark;
    Label* m_title;
    ButtonGrid* m_ways;
    ButtonGrid* m_tools;
    Label* m_question;
    Label* m_reminder;
    StatementView* m_statement;
    ButtonGrid* m_answers;
    QBoxLayout* m_heading;
    QBoxLayout* m_halves;
};

} // namespace tableside
