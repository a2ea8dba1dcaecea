#pragma once

#include "presenters/view.h"
#include "ui/common/drawing.h"

namespace tableside {

// How the phase stands, under the prompt: the bids, the actions taken, or the order of play.
class PhaseCards : public Drawing
{
    Q_OBJECT

public:
    explicit PhaseCards(Players players);
    void showCards(const CardGroups& groups);
    // It is 0 if there are no cards, or too many for this width.
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    // Gives each group's place across a width.
    QList<QRect> groupsAcross(int width) const;
    void paintCard(QPainter& painter, const QRect& rect, const PhaseCard& card) const;

    Players m_players;
    CardGroups m_groups;
};

// The cards in words, for screen readers.
QString describeCards(const CardGroups& groups);

} // namespace tableside
