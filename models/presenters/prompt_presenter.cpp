#include "presenters/prompt_presenter.h"

#include "presenters/form_values.h"
#include "presenters/play_presenter.h"

#include <QJsonArray>

namespace tableside {
namespace {

bool asksTheSame(const Prompt& one, const Prompt& other)
{
    return one.id == other.id && one.player == other.player && one.entry == other.entry &&
           one.text.toString() == other.text.toString();
}

} // namespace

void PromptPresenter::follow(bool isOwnEntry)
{
    const QList<Prompt>& prompts = play().ownPrompts();
    const bool hasDraft = !isOwnEntry && !draft().isEmpty();
    const bool hasHabit = std::ranges::count(prompts, m_habitId, &Prompt::id) > 0;
    m_usualId = !play().isAsked() ? QString() : hasHabit ? m_habitId : prompts.front().id;
    const auto same = std::ranges::find(prompts, m_prompt.id, &Prompt::id);
    if (hasDraft && same != prompts.end() && asksTheSame(*same, m_prompt))
        m_prompt = *same;
    else
        choose(m_usualId);
}

void PromptPresenter::choose(const QString& id, const QJsonObject& values)
{
    const QList<Prompt>& prompts = play().ownPrompts();
    const auto found = std::ranges::find(prompts, id, &Prompt::id);
    m_prompt = found != prompts.end() ? *found : play().isAsked() ? prompts.front() : Prompt();
    m_values = initialValues(m_prompt.fields);
    for (const Field& field : std::as_const(m_prompt.fields)) {
        if (values.contains(field.key))
            m_values[field.key] = values[field.key];
    }
    m_typed.clear();
    m_showsEveryCount = false;
    m_mayBreakRules = false;
}

QJsonObject PromptPresenter::draft() const
{
    if (m_prompt.id == m_usualId && m_typed.isEmpty() && m_values == initialValues(m_prompt.fields))
        return {};
    return {{"prompt", m_prompt.id}, {"values", m_values}, {"typed", m_typed}, {"mayBreakRules", m_mayBreakRules}};
}

void PromptPresenter::restore(const QJsonObject& draft)
{
    if (std::ranges::count(play().ownPrompts(), draft["prompt"].toString(), &Prompt::id) == 0)
        return;
    choose(draft["prompt"].toString());
    m_values = draft["values"].toObject();
    m_typed = draft["typed"].toString();
    m_mayBreakRules = draft["mayBreakRules"].toBool();
}

void PromptPresenter::act(const QString& id, const QJsonValue& value)
{
    const Field* counted = countedField();
    if (id == u"way") {
        choose(value.toString());
        m_habitId = m_prompt.isHabit ? m_prompt.id : QString();
    } else if (id == u"choice" && value.toInt(-1) >= 0 && value.toInt() < m_prompt.choices.size()) {
        sendChoice(Choice(m_prompt.choices.at(value.toInt())));
    } else if (id == u"count" && counted) {
        play().send(entryWith(merged(m_values, {{counted->key, value}})));
    } else if (id == u"digit" && counted) {
        typeDigit(value.toString());
    } else if (id == u"erase" && counted) {
        setTyped(m_typed.left(m_typed.size() - 1));
    } else if (id == u"form") {
        m_values = withoutBlanks(value.toObject(), m_prompt.fields);
        m_typed.clear();
    } else if (id == u"held-back") {
        play().holdBack(objectionTo(value.toObject()), [this, value] {
            m_values = value.toObject();
            m_mayBreakRules = true;
        });
    } else if (const Text fault = id == u"confirm" ? faultOfForm() : Text(); !fault.isEmpty()) {
        play().warn(fault);
    } else if (id == u"confirm" && isComplete(m_prompt.fields, m_values)) {
        play().send(m_mayBreakRules ? merged(entryWith(m_values), {{"override", true}}) : entryWith(m_values));
    } else if (id == u"roll") {
        rollDice();
    } else if (id == u"more") {
        m_showsEveryCount = true;
    } else if (id == u"clear") {
        choose(QString(m_prompt.id));
    }
}

bool PromptPresenter::press(const QString& key)
{
    if (countedField() && key.size() == 1 && key.front().isDigit())
        play().act("digit", key);
    else if (key == eraseKey && !m_typed.isEmpty())
        play().act("erase");
    else if (key == escapeKey)
        play().act("clear");
    else
        return Presenter::press(key);
    return true;
}

const Field* PromptPresenter::countedField() const
{
    if (m_prompt.fields.isEmpty() || m_prompt.fields.front().kind != Field::Kind::Number)
        return nullptr;
    const Field& field = m_prompt.fields.front();
    const auto isOnItsDigit = [&](const Choice& choice) {
        return choice.entry[field.key] == choice.key && !choice.entry.contains(m_prompt.fields.back().key);
    };
    return m_prompt.fields.size() == 1 || std::ranges::any_of(m_prompt.choices, isOnItsDigit) ? &field : nullptr;
}

// A digit answers at once only if no legal number goes on from it. Any other number waits for Enter, so that its
// second digit can never answer the next question.
void PromptPresenter::typeDigit(const QString& digit)
{
    constexpr int mostDigits = 4;
    const int number = digit.toInt();
    const bool couldGoOn = number > 0 && number * 10 <= countedField()->most;
    const auto choice = std::ranges::find(std::as_const(m_prompt.choices), number, &Choice::key);
    if (m_typed.isEmpty() && !couldGoOn && choice != m_prompt.choices.cend())
        sendChoice(Choice(*choice));
    else if (m_typed.size() < mostDigits)
        setTyped(m_typed + digit);
}

void PromptPresenter::setTyped(const QString& typed)
{
    const Field& field = *countedField();
    m_typed = typed;
    m_values.insert(field.key, typed.isEmpty() ? initialValues(m_prompt.fields).value(field.key) : typed.toInt());
}

// A choice is sent with the fields that were already filled in, such as the bonus of a delivery.
QJsonObject PromptPresenter::withForm(const Choice& choice) const
{
    QJsonObject entry = choice.entry;
    const QJsonObject initial = initialValues(m_prompt.fields);
    for (const QString& key : entry.value("type") == m_prompt.entry.value("type") ? m_values.keys() : QStringList()) {
        if (!entry.contains(key) && m_values.value(key) != initial[key])
            entry[key] = m_values.value(key);
    }
    return entry;
}

void PromptPresenter::sendChoice(const Choice& choice)
{
    if (!choice.doubt.isEmpty() && play().viewer().isPhone)
        return play().propose(choice.doubt, choice.label, [this, choice] { play().send(choice.entry); });
    if (choice.sendsFormFirst && m_values != initialValues(m_prompt.fields) && !play().send(entryWith(m_values)))
        return;
    play().send(withForm(choice));
}

void PromptPresenter::rollDice()
{
    for (const Field& field : std::as_const(m_prompt.fields)) {
        QJsonArray dice;
        while (field.isDice && dice.size() < field.most)
            dice << rollDie();
        if (field.isDice)
            m_values[field.key] = dice;
    }
}

QJsonObject PromptPresenter::entryWith(const QJsonObject& values) const
{
    return merged(m_prompt.entry, values);
}

Text PromptPresenter::faultOfForm() const
{
    try {
        play().open().play().attempt(entryWith(m_values));
        return {};
    } catch (const Refusal&) {
        return outOfRange(m_prompt.fields, m_values);
    }
}

Text PromptPresenter::objectionTo(const QJsonObject& values) const
{
    try {
        return play().open().play().attempt(entryWith(values)).step.outcome.breaches().value(0);
    } catch (const Refusal&) {
        // The draft may only be unfinished.
        return {};
    }
}

} // namespace tableside
