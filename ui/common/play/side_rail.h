#pragma once

#include "ui/common/play/game_views.h"

#include <QWidget>

class QBoxLayout;

namespace tableside {

class TapButton;

// The game's emblem, the tabs, and the ways out. In a tall window it lies along the bottom.
class SideRail : public QWidget
{
    Q_OBJECT

public:
    SideRail(QString game, const QList<PlayTab>& tabs);

    void choose(int tab);
    void setUpright(bool isUpright);

signals:
    void tabWanted(int tab);
    void rulesWanted();
    void sharingWanted();
    void homeWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TapButton* addButton(const QString& title, const QString& icon);

    QString m_game;
    QBoxLayout* m_buttons;
    QList<TapButton*> m_tabs;
};

} // namespace tableside
