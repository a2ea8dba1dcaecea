#pragma once

#include "presenters/play_presenter.h"
#include "ui/common/panel.h"

#include <QJsonArray>

class QBoxLayout;
class QScrollArea;

namespace tableside {

class ButtonGrid;
class ChoiceCards;
class CountStrip;
class GroupEditor;
class Label;
class StatementView;

// Draws a PromptView on the game's deep colour: who, one question, and its answers.
class PromptPanel : public Panel
{
    Q_OBJECT

public:
    // A narrow panel stands beside a board, which then has the lead.
    enum class Shape { Full, Narrow };

    // `extra` goes under the question.
    PromptPanel(PlayPresenter& play, Shape shape, QWidget* extra = nullptr);

    void showView(const PromptView& view);
    // Gives a key that the presenter had no use for to the strip or the form. Returns whether one took it.
    bool takeKey(const QString& key);
    // Where only a name is asked for, a letter starts it. Returns whether it did.
    bool startName(const QString& letter);
    // At this height nothing scrolls.
    int wantedHeight(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setCrowded(bool isCrowded);
    void showDice(const QList<DiceSide>& sides);
    void showForm(const PromptView& view);
    void placeWays();

    PlayPresenter& m_play;
    Shape m_shape;
    bool m_isCrowded = false;
    Badge* m_mark;
    Label* m_name;
    Label* m_title;
    ButtonGrid* m_ways;
    QBoxLayout* m_header;
    Label* m_question;
    Label* m_notes;
    StatementView* m_statement;
    ButtonGrid* m_numbers;
    CountStrip* m_strip;
    ButtonGrid* m_answers;
    ChoiceCards* m_cards;
    QBoxLayout* m_body;
    QScrollArea* m_scroll;
    QWidget* m_dice = nullptr; // It is made for the first battle.
    GroupEditor* m_form = nullptr;
    QJsonArray m_formFields; // The form was made for these.
    Label* m_preview;
    ButtonGrid* m_tools;
};

} // namespace tableside
