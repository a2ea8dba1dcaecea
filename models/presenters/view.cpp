#include "presenters/view.h"

namespace tableside {

Button buttonFor(const Choice& choice, bool isLit)
{
    const QString key = choice.key == noKey ? QString()
                        : choice.key < 10   ? QString::number(choice.key)
                                            : QChar(choice.key);
    return {"send", choice.entry, choice.label, choice.result, key, isLit};
}

Buttons buttonsFor(const QList<Choice>& choices, int likely)
{
    Buttons buttons;
    for (const Choice& choice : choices)
        buttons << buttonFor(choice, buttons.size() == likely);
    return buttons;
}

Button buttonFor(const Prompt& prompt)
{
    return {"ask", prompt.id, Text::tr("%1…").with(prompt.title)};
}

Buttons numbered(Buttons buttons)
{
    int digit = 0;
    for (Button& button : buttons) {
        if (button.key.isEmpty() && ++digit < 10)
            button.key = QString::number(digit);
    }
    return buttons;
}

std::optional<Button> PromptView::buttonOn(const QString& key) const
{
    for (const Button& button : numbers + answers + tools) {
        if (key == enterKey ? button.isLit : !key.isEmpty() && button.key == key)
            return button;
    }
    return std::nullopt;
}

Highlights mostAtTheEnd(const QString& icon, const Text& title, const QList<int>& bySeat)
{
    const int most = std::ranges::max(bySeat);
    if (most == 0 || bySeat.count(most) > 1)
        return {};
    return {{icon, title, Seat(bySeat.indexOf(most)), Text::tr("%1 at the end").with(most)}};
}

} // namespace tableside
