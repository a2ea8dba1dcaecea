#pragma once

#include "rules/core/game.h"
#include "ui/common/tap_button.h"

namespace tableside {

// A game on the home screen: its motif over its name. It starts a new play, and has the demo in its corner.
class GameCard : public TapButton
{
    Q_OBJECT

public:
    explicit GameCard(const Game& game);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void demoWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int wordsHeight(int width) const;

    QString m_game;
    TapButton* m_demo;
};

} // namespace tableside
