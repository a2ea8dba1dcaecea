#pragma once

#include "presenters/play_presenter.h"

#include <QWidget>

namespace tableside {

// A prompt's cards, each with its text beside the answers that belong to it.
class ChoiceCards : public QWidget
{
    Q_OBJECT

public:
    explicit ChoiceCards(PlayPresenter& play);

    // Returns the answers that are on no card.
    Buttons showCards(const PromptView& view);

private:
    QWidget* widgetFor(const ChoiceCard& card, const Buttons& answers);

    PlayPresenter& m_play;
    QList<QWidget*> m_cards;
};

} // namespace tableside
