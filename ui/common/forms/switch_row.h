#pragma once

#include "rules/core/field.h"
#include "ui/common/tap_grid.h"

namespace tableside {

// Flags as a line of buttons. What was switched on stays on when the flags on offer change.
class SwitchRow : public TapGrid
{
    Q_OBJECT

public:
    SwitchRow();

    void offer(QList<Field> flags);
    // Those on offer that are on.
    QJsonObject value() const;
    void setValue(const QJsonObject& on);

signals:
    void edited();

private:
    QList<Field> m_flags;
    QJsonObject m_on;
};

} // namespace tableside
