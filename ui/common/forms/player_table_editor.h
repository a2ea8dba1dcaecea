#pragma once

#include "ui/common/forms/editor.h"

namespace tableside {

// A value for each player. A single number goes three players to a line; a group of values takes a line each.
class PlayerTableEditor : public Editor
{
public:
    PlayerTableEditor(const Field& field, const Players& players);

    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

private:
    bool holdsGroups() const { return field().parts.front().kind == Field::Kind::Group; }

    QList<QList<Editor*>> m_cells; // by option, then by part
};

} // namespace tableside
