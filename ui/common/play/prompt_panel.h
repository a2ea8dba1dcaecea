#pragma once

#include "rules/core/play.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace tableside {

class GridModel;
class GridView;
class GroupEditor;
class Label;
class TapButton;
class TapGrid;

// The centre of the play screen: one question and its answers, for any game. Enter sends the likely answer, or the
// draft once a field has been touched; digits pick the rest.
class PromptPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PromptPanel(const Play& play);

    void showPrompts(QList<Prompt> prompts);
    // Switches to the prompt with this id, and fills in what is known of its fields.
    bool choosePrompt(const QString& id, const QJsonObject& values = {});
    const Prompt& prompt() const { return m_prompt; }

signals:
    void answered(const QJsonObject& entry);
    void objected(const QString& rule, const std::function<void()>& goAhead);
    void draftEdited();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPrompt(int index);
    void showChoices();
    void showForm();
    void showDraft();
    QJsonObject entryWith(const QJsonValue& values) const;
    bool isDraftNext() const;
    void sendChoice(int index);
    void sendDraft();

    const Play& m_play;
    QList<Prompt> m_prompts;
    Prompt m_prompt;
    QString m_preferredId; // A table that bids aloud once will do so again.
    bool m_isTouched = false;
    bool m_mayBreakRules = false;

    QLabel* m_mark;
    Label* m_name;
    Label* m_question;
    TapGrid* m_ways;
    Label* m_notes;
    GridModel* m_statement;
    GridView* m_statementView;
    TapGrid* m_choices;
    QBoxLayout* m_body;
    QScrollArea* m_scroll;
    GroupEditor* m_form = nullptr;
    QJsonArray m_formFields; // what m_form was made for
    Label* m_preview;
    TapButton* m_roll;
    TapButton* m_confirm;
    Label* m_reminder;
};

} // namespace tableside
