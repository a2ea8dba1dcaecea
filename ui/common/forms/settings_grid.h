#pragma once

#include "ui/common/forms/editor.h"

namespace tableside {

// Many small settings, most of which stay as they are: each under its caption, several to a line.
class SettingsGrid : public Editor
{
public:
    SettingsGrid(const QList<Field>& fields, int columns);

    // Only those that differ from their defaults.
    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

private:
    QList<Editor*> m_cells;
};

} // namespace tableside
