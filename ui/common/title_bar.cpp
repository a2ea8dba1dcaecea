#include "ui/common/title_bar.h"

#include "ui/common/flow_row.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"

#include <QBoxLayout>

namespace tableside {

QWidget* titleBar(QWidget* wayOut, const QString& game, const QString& title, const QList<QWidget*>& buttons)
{
    QBoxLayout* lead = row({wayOut, new Badge(touchSize, "emblem/" + game),
                            Label::oneLine(title, isLargeText() ? TextSize::Body : TextSize::Title, true)});
    lead->addSpacing(gap);
    return new FlowRow(QList<QWidget*>{widgetOf(lead)} + buttons);
}

} // namespace tableside
