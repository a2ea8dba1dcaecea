#pragma once

#include "rules/neutronium/routes.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/tap_button.h"

class QLabel;

namespace tableside::neutronium {

class CombatDice;
class MapView;

// A whole turn beside the map: bases, moves, tiles, cards, combat and follow-ups. Arrows and Space stand in for taps.
class MapTab : public GameTab
{
    Q_OBJECT

public:
    explicit MapTab(PlayScreen& screen);

    // The prompts that are answered here.
    static QStringList promptIds();

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // A button that is not one of the prompt's own choices.
    struct Extra {
        Face face;
        std::function<void()> work;
    };

    const Universe& universe() const;
    bool isAsking(const char* promptId) const;
    void tap(Place place);
    void pickUp(Place place);
    void letGo();
    void moveCursor(QPointF direction);
    Place likelyPlace() const;

    void showAll();
    void showMap();
    Text hint() const;
    QList<Choice> choices() const;
    QList<Extra> extras();
    Extra extraFor(const Choice& choice);

    Prompt m_prompt;
    Place m_selected = nowhere;
    int m_tokens = 0;
    QMap<Place, Route> m_routes;
    std::array<int, 3> m_grounds{}; // of the tile that is being turned over
    Place m_cursor = nowhere;       // until an arrow key is pressed
    QList<Extra> m_extras;

    MapView* m_view;
    QLabel* m_mark;
    Label* m_name;
    Label* m_question;
    Label* m_hint;
    CombatDice* m_dice;
    TapGrid* m_extraButtons;
    TapGrid* m_choices;
    Label* m_advice;
    Label* m_legend;
};

} // namespace tableside::neutronium
