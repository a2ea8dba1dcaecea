#pragma once

#include "rules/warhammer/attack/attack.h"
#include "ui/common/panel.h"

namespace tableside {
class Label;
} // namespace tableside

namespace tableside::warhammer {

class NeededFaces;

// The hit, wound and save rolls of an attack's first weapon, as the faces that pass.
class WhatToRoll : public Panel
{
    Q_OBJECT

public:
    WhatToRoll();
    // The attack must have a weapon.
    void showAttack(const Attack& attack);

private:
    struct Line {
        Label* why = nullptr;
        NeededFaces* faces = nullptr;
    };

    Label* m_title;
    std::array<Line, 3> m_lines;
};

} // namespace tableside::warhammer
