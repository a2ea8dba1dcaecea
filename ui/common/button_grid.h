#pragma once

#include "ui/common/tap_grid.h"

namespace tableside {

// A presenter's buttons. It takes no room while there are none.
class ButtonGrid : public TapGrid
{
    Q_OBJECT

public:
    // `style` gives the kind and the size of every button.
    ButtonGrid(Fit fit, Face style, Players players = {});

    void showButtons(const Buttons& buttons);
    void setKind(Face::Kind kind);
    void setSize(TextSize size) { m_style.size = size; }

signals:
    void acted(const QString& id, const QJsonValue& value);

private:
    Face m_style;
    Players m_players;
    Buttons m_shown;
};

// Names a key as presenters do. It is empty for a key that is held down, which must not answer a second question.
QString keyNameOf(const QKeyEvent* event);

} // namespace tableside
