#pragma once

#include "rules/neutronium/phases.h"
#include "ui/common/play/game_tab.h"

namespace tableside {
class Label;
}

namespace tableside::neutronium {

class MapView;

// Tap your tokens to see where they can go and for how many actions, then tap there. Tap again to take more along.
class MapTab : public GameTab
{
    Q_OBJECT

public:
    explicit MapTab(PlayScreen& screen);

protected:
    void refresh() override;

private:
    void tap(Place place);
    void showSelection();
    Text describe(const Universe& universe) const;

    Place m_selected = nowhere;
    int m_tokens = 0;
    QMap<Place, Route> m_routes;
    QList<Choice> m_local;
    MapView* m_view;
    Label* m_headline;
    Label* m_hint;
    TapGrid* m_choices;
    TapGrid* m_localButtons;
};

} // namespace tableside::neutronium
