#include "ui/common/forms/switch_row.h"

namespace tableside {

SwitchRow::SwitchRow()
    : TapGrid(Fit::Snug)
{
    connect(this, &TapGrid::tapped, this, [this](int index) {
        m_on[m_flags[index].key] = !m_on[m_flags[index].key].toBool();
        offer(m_flags);
        emit edited();
    });
}

void SwitchRow::offer(QList<Field> flags)
{
    m_flags = std::move(flags);
    QList<Face> faces;
    for (const Field& flag : std::as_const(m_flags)) {
        faces << Face::ofSwitch(flag.label.toString(), m_on.value(flag.key).toBool());
    }
    setFaces(faces);
}

QJsonObject SwitchRow::value() const
{
    QJsonObject on;
    for (const Field& flag : m_flags) {
        if (m_on[flag.key].toBool())
            on[flag.key] = true;
    }
    return on;
}

void SwitchRow::setValue(const QJsonObject& on)
{
    m_on = on;
    offer(m_flags);
}

} // namespace tableside
