#pragma once

#include "presenters/neutronium/map_presenter.h"
#include "ui/common/play/game_tab.h"

namespace tableside {
class Label;
class PromptPanel;
} // namespace tableside

namespace tableside::neutronium {

class MapView;

// The map, with the question beside it. Arrows and Space stand in for taps.
class MapTab : public AnswerTab
{
    Q_OBJECT

public:
    explicit MapTab(PlayPresenter& play);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCursor(QPointF direction);

    const MapPresenter& m_map;
    Place m_cursor = nowhere; // There is none until an arrow key is pressed.
    QString m_asked;
    MapView* m_view;
    std::array<Label*, 2> m_dieTitles{};
    std::array<ButtonGrid*, 2> m_dieFaces{};
    PromptPanel* m_panel = nullptr;
};

} // namespace tableside::neutronium
