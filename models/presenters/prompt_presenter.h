#pragma once

#include "presenters/presenter.h"

namespace tableside {

// Any game's prompts: one question at a time, answered by a button, a count or a form.
class PromptPresenter : public Presenter
{
public:
    using Presenter::Presenter;

    void follow(bool isOwnEntry) override;
    // "way" takes a prompt's id, "choice" a place among its choices, "count" a number and "digit" a digit. "form" and
    // "held-back" take the form's values. "confirm", "roll", "more", "erase" and "clear" take nothing.
    void act(const QString& id, const QJsonValue& value) override;
    bool press(const QString& key) override;
    PromptView view() const override;
    bool isIdle() const { return m_prompt.id.isEmpty(); }
    QStringList subjects() const override { return {m_prompt.id, m_prompt.entry["type"].toString()}; }
    QJsonObject draft() const override;
    void restore(const QJsonObject& draft) override;

    // Switches to the prompt with this id, or else to the first, and fills in what is known of its fields.
    void choose(const QString& id, const QJsonObject& values = {});
    // Names the rule that the form would break with these values, if there is one.
    Text objectionTo(const QJsonObject& values) const;

private:
    // This is the number that digits type, if the prompt has one.
    const Field* countedField() const;
    bool hasForm() const;
    bool isDraftNext() const;
    // Names a number that the rules refuse, in the form's words and not by its key.
    Text faultOfForm() const;
    QJsonObject entryWith(const QJsonObject& values) const;
    void typeDigit(const QString& digit);
    void setTyped(const QString& typed);
    QJsonObject withForm(const Choice& choice) const;
    bool isContradicted(const Choice& choice) const;
    Text changesBy(const QJsonObject& entry) const;
    void sendChoice(const Choice& choice);
    void rollDice();
    void addAnswers(PromptView& view) const;
    void addCounts(PromptView& view, const Field& field) const;
    void addPreview(PromptView& view) const;

    Prompt m_prompt;
    QString m_usualId; // It is the prompt that comes up by itself.
    QString m_habitId; // A table that bids aloud once will do so again.
    QJsonObject m_values;
    QString m_typed;
    bool m_showsEveryCount = false;
    bool m_mayBreakRules = false;
};

} // namespace tableside
