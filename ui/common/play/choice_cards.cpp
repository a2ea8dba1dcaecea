#include "ui/common/play/choice_cards.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/play/game_tab.h"

namespace tableside {

ChoiceCards::ChoiceCards(PlayPresenter& play)
    : m_play(play)
{
    setLayout(column({}));
    hide();
}

Buttons ChoiceCards::showCards(const PromptView& view)
{
    // The button that was tapped is still in use.
    for (QWidget* card : std::exchange(m_cards, {})) {
        card->hide();
        card->deleteLater();
    }
    QList<int> onCards;
    for (const ChoiceCard& card : view.cards) {
        layout()->addWidget(m_cards.emplace_back(widgetFor(card, view.answers)));
        m_cards.back()->show();
        for (const ChoiceCard::Row& line : card.rows)
            onCards += line.choices;
    }
    setVisible(!m_cards.isEmpty());
    Buttons others;
    for (int index = 0; index < view.answers.size(); ++index) {
        if (!onCards.contains(index))
            others << view.answers[index];
    }
    return others;
}

QWidget* ChoiceCards::widgetFor(const ChoiceCard& card, const Buttons& answers)
{
    auto* mark = new Badge(22);
    mark->setMark(Mark::of(m_play.players(), card.seat));
    QBoxLayout* words = spaced(2, column({row({mark, {new Label(card.title.toString(), TextSize::Lead, true), 1}}),
                                          Label::quiet(card.text.toString(), TextSize::Caption), Item::space()}));
    QBoxLayout* awards = spaced(gap / 2, column({}));
    for (const ChoiceCard::Row& line : card.rows) {
        const bool isAward = !line.label.isEmpty();
        ButtonGrid* buttons =
            buttonsOf(m_play, TapGrid::Fit::Snug, {.size = isAward ? TextSize::Lead : TextSize::Caption});
        buttons->ignoreDoubleTaps();
        auto* label = new Label(line.label.toString(), TextSize::Caption, true);
        QBoxLayout* pair =
            isAward && line.choices.size() == 1 ? row({buttons, {label, 1}}) : spaced(2, column({label, buttons}));
        // The ways to part with a card go under its text, away from the awards.
        QWidget* whole = widgetOf(pair);
        (isAward || card.rows.size() == 1 ? awards : words)->addWidget(whole);
        label->setVisible(isAward);
        buttons->showButtons(mapped(line.choices, [&](int index) { return answers.value(index); }));
        if (isAward && line.choices.size() == 1)
            buttons->setFixedWidth(buttons->sizeHint().width());
    }
    awards->addStretch();
    auto* panel = new Panel(theme().panel,
                            spaced(panelGap, row({{words, 1}, {awards, card.rows.isEmpty() ? 0 : 1}}, panelGap - 2)));
    panel->setObjectName(card.title.toString());
    return panel;
}

} // namespace tableside
