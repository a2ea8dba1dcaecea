#pragma once

#include "ui/common/forms/editor.h"

namespace tableside {

class Label;
class TapGrid;

// A list built tap by tap: each option adds itself, and each item takes itself back.
class ListEditor : public Editor
{
public:
    ListEditor(const Field& field, Players players);

    QJsonValue value() const override { return m_items; }
    void setValue(const QJsonValue& value) override;

    bool typeDigit(const QString& digit) override;
    bool erase() override;
    void setObjection(const Objection& objection) override;

private:
    const Field& item() const { return field().parts.front(); }
    bool isObjectedTo(const Option& option) const;
    bool hasRoomFor(const Option& option) const;
    void tap(int index);
    void change(const QJsonArray& items);
    void showItems();

    Players m_players;
    QJsonArray m_items;
    Objection m_objection;
    TapGrid* m_options;
    TapGrid* m_chosen;
    Label* m_hint;
};

} // namespace tableside
