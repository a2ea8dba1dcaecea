#pragma once

#include "presenters/result_view.h"

#include <QWidget>

namespace tableside {

// The winner first, then the score in its parts, the lead over time and a few moments. It is also the picture to share.
class ResultSheet : public QWidget
{
    Q_OBJECT

public:
    ResultSheet(const ResultView& result, const Players& players, const QString& game, bool isStacked);
};

} // namespace tableside
