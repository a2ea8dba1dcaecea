#pragma once

#include "ui/common/forms/editor.h"

namespace tableside {

class Badge;

// A value for each player. Typed numbers go two players to a line, and anything else takes a line each.
class PlayerTableEditor : public Editor
{
    Q_OBJECT

public:
    PlayerTableEditor(const Field& field, const Players& players);

    void showColoursOf(const Players& players);
    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;
    bool typeDigit(const QString& digit) override;

private:
    bool holdsGroups() const { return field().parts.front().kind == Field::Kind::Group; }

    QList<Badge*> m_marks;
    QList<QList<Editor*>> m_cells; // by option, then by part
};

} // namespace tableside
