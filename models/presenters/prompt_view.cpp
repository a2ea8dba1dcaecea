#include "presenters/prompt_presenter.h"

#include "presenters/form_values.h"
#include "presenters/play_presenter.h"

namespace tableside {

// A lone number is a count, and a field whose every value is on a button would only repeat them.
bool PromptPresenter::hasForm() const
{
    if (m_prompt.fields.size() != 1)
        return !m_prompt.fields.isEmpty();
    const Field& field = m_prompt.fields.front();
    if (field.kind != Field::Kind::Choice && field.kind != Field::Kind::Player)
        return field.kind != Field::Kind::Number;
    const auto hasIt = [&](const Choice& choice) { return choice.entry.contains(field.key); };
    return std::ranges::count_if(m_prompt.choices, hasIt) < field.options.size();
}

bool PromptPresenter::isDraftNext() const
{
    return !m_typed.isEmpty() ||
           (hasForm() && (m_prompt.choices.isEmpty() || m_values != initialValues(m_prompt.fields)));
}

PromptView PromptPresenter::view() const
{
    PromptView view{.player = m_prompt.player,
                    .title = m_prompt.player ? Text() : m_prompt.title,
                    .question = m_prompt.text,
                    .notes = m_prompt.notes,
                    .statement = m_prompt.statement,
                    .reminder = m_prompt.reminder};
    for (const Prompt& way :
         play().ownPrompts().size() > 1 || !play().isAsked() ? play().ownPrompts() : QList<Prompt>())
        view.ways << Button{.id = "way", .value = way.id, .label = way.title, .isChosen = way.id == m_prompt.id};
    // The rules put whoever is due first, but a way that each player has must keep its place from turn to turn.
    for (qsizetype index = 1; index < view.ways.size(); ++index) {
        const QString left = view.ways[index - 1].value.toString();
        if (const QString right = view.ways[index].value.toString();
            left > right && left.chopped(1) == right.chopped(1))
            view.ways.swapItemsAt(index - 1, index);
    }
    addAnswers(view);
    view.cards = m_prompt.cards;
    view.sides = m_prompt.sides;
    if (hasForm()) {
        view.fields = m_prompt.fields;
        view.values = m_values;
        if (std::ranges::any_of(m_prompt.fields, &Field::isDice))
            view.tools << Button{.id = "roll", .label = Text::tr("Roll for us"), .key = "R", .icon = "dice"};
        view.tools << Button{.id = "confirm",
                             .label = Text::tr("Confirm"),
                             .isLit = isDraftNext(),
                             .isHeldBack = !isComplete(m_prompt.fields, m_values)};
    } else if (const Field* counted = countedField()) {
        addCounts(view, *counted);
    }
    addPreview(view);
    return view;
}

void PromptPresenter::addAnswers(PromptView& view) const
{
    const Field* counted = countedField();
    for (int index = 0; index < m_prompt.choices.size(); ++index) {
        const Choice& choice = m_prompt.choices[index];
        const QJsonObject entry = withForm(choice);
        if (m_prompt.choices.size() == 1 && isContradicted(choice))
            continue;
        Button button = buttonFor(choice, index == m_prompt.likely && !isDraftNext());
        if (entry != choice.entry && m_prompt.player && choice.result.toString().contains(u'→'))
            button.result = changesBy(entry);
        button.id = "choice";
        button.value = index;
        button.seat = play().players().find(choice.label.toString());
        if (!choice.caption.isEmpty()) {
            button.caption = choice.caption;
            button.result = choice.detail;
            button.isChosen = choice.isSuggested;
        }
        if (!counted || !choice.entry.contains(counted->key) || choice.entry["type"] != m_prompt.entry["type"]) {
            view.answers << button;
            continue;
        }
        button.caption = counted->label;
        button.figure = play().game().figure(counted->key, choice.entry[counted->key].toInt());
        view.numbers << button;
    }
}

// The form now says something else than the answer does.
bool PromptPresenter::isContradicted(const Choice& choice) const
{
    const QJsonObject initial = initialValues(m_prompt.fields);
    return choice.entry["type"] == m_prompt.entry["type"] &&
           std::ranges::any_of(m_values.keys(), [&](const QString& key) {
               return m_values[key] != initial[key] && choice.entry.contains(key) && choice.entry[key] != m_values[key];
           });
}

// What an answer says of itself does not count the form's values that go along with it.
Text PromptPresenter::changesBy(const QJsonObject& entry) const
{
    const Seat seat = m_prompt.player.value_or(0);
    try {
        const Standings before = state().standings();
        const Standings after = play().open().play().attempt(entry).state->standings();
        const auto change = [](const Text& label, int was, int now) {
            return was == now ? Text() : Text::tr("%1 %2").with(label, Text::tr("%1 → %2").with(was, now));
        };
        Texts changes;
        for (int index = 0; index < before.measures.size(); ++index)
            changes << change(before.measures[index].label, before.rows[seat].values[index],
                              after.rows[seat].values.value(index));
        const Text changed = Text::join(changes);
        return changed.isEmpty() ? change(Text::tr("Score"), before.rows[seat].score, after.rows[seat].score) : changed;
    } catch (const Refusal&) {
        return {};
    }
}

void PromptPresenter::addCounts(PromptView& view, const Field& field) const
{
    if (!m_typed.isEmpty()) {
        view.numbers = {{.id = "confirm",
                         .label = Text::tr("Confirm"),
                         .isLit = true,
                         .caption = field.label,
                         .figure = play().game().figure(field.key, m_typed.toInt())},
                        {.id = "erase", .label = Text::tr("Erase"), .key = eraseKey, .icon = "erase"}};
        view.answers.clear();
        return;
    }
    const auto saysMore = [](const Button& button) { return !button.result.isEmpty(); };
    const auto lit = std::ranges::find_if(view.numbers, &Button::isLit);
    if (m_showsEveryCount || view.numbers.size() < 2 || std::ranges::none_of(view.numbers, saysMore)) {
        view.count = {field.least, field.most, field.initial.toInt()};
        view.numbers = lit == view.numbers.end() || m_showsEveryCount ? Buttons() : Buttons{*lit};
        return;
    }
    // Enter, pressed from habit after a digit, must not take the next player out of the running.
    if (lit == view.numbers.end() && m_prompt.likely != noneLikely) {
        for (Button& answer : view.answers)
            answer.isLit = false;
        view.numbers.front().isLit = true;
    }
    constexpr int mostShown = 4;
    const int likely = int(std::ranges::find_if(view.numbers, &Button::isLit) - view.numbers.begin());
    const int first = std::clamp(likely - 2, 0, std::max(0, int(view.numbers.size()) - mostShown));
    view.numbers = view.numbers.mid(first, mostShown);
    if (view.numbers.size() <= field.most - field.least)
        view.numbers << Button{.id = "more",
                               .label = Text::tr("More"),
                               .result = Text::tr("up to %1").with(play().game().figure(field.key, field.most)),
                               .icon = "pad"};
}

void PromptPresenter::addPreview(PromptView& view) const
{
    if (!isDraftNext() || !isComplete(m_prompt.fields, m_values)) {
        view.preview = m_prompt.player ? state().outlook(*m_prompt.player) : Text();
        return;
    }
    try {
        const Play::Trial trial = play().open().play().attempt(entryWith(m_values));
        const Referee& outcome = trial.step.outcome;
        view.isPreviewWarning = trial.step.isOverride();
        const Text after = view.isPreviewWarning ? outcome.breaches().front()
                           : m_prompt.player     ? trial.state->outlook(*m_prompt.player)
                                                 : Text();
        view.preview = Text::join(
            {Text::join(Texts{Text::tr("%1.").with(outcome.summary())} + outcome.notes(), " "), after}, "\n");
    } catch (const Refusal& refusal) {
        const Text fault = faultOfForm();
        view.preview = fault.isEmpty() ? refusal.cause() : fault;
        view.isPreviewWarning = true;
    }
}

} // namespace tableside
