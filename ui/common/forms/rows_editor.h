#pragma once

#include "ui/common/forms/editor.h"

class QBoxLayout;

namespace tableside {

// A list whose items are typed and not tapped, such as numbers. Each has a row with an editor of its own.
class RowsEditor : public Editor
{
public:
    RowsEditor(const Field& field, Players players);

    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

private:
    void addRow(const QJsonValue& value);

    Players m_players;
    QBoxLayout* m_rows;
    QList<Editor*> m_items;
};

} // namespace tableside
