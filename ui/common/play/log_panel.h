#pragma once

#include "journal/open_play.h"

#include <QWidget>

namespace tableside {

class GridView;

// Every entry of the play, and the way to correct one.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(OpenPlay& open);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void correct(Correction::Kind kind, int offset = 0);

    OpenPlay& m_open;
    GridView* m_view;
};

} // namespace tableside
