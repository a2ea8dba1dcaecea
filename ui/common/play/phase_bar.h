#pragma once

#include "rules/core/game.h"
#include "ui/common/drawing.h"

namespace tableside {

// The round's phases as a checklist: done, now, to come.
class PhaseBar : public Drawing
{
    Q_OBJECT

public:
    PhaseBar();

    void showMoment(const Agenda& agenda, const Moment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_names;
    int m_current = -1; // This is past the last phase when the play is over.
};

} // namespace tableside
