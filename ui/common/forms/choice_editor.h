#pragma once

#include "ui/common/forms/editor.h"

class QComboBox;

namespace tableside {

class TapGrid;

// One of a few options, each on a button.
class ChoiceEditor : public Editor
{
public:
    ChoiceEditor(const Field& field, const Players& players);

    QJsonValue value() const override { return m_value; }
    void setValue(const QJsonValue& value) override;
    bool typeDigit(const QString& digit) override;

private:
    TapGrid* m_buttons;
    QJsonValue m_value;
};

// One of many options, or one in a table's cell.
class DropDownEditor : public Editor
{
public:
    explicit DropDownEditor(const Field& field);

    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

private:
    QComboBox* m_box;
};

class FlagEditor : public Editor
{
public:
    FlagEditor(const Field& field, Room room);

    QJsonValue value() const override { return m_button->face().isChosen; }
    void setValue(const QJsonValue& value) override;

private:
    Room m_room;
    TapButton* m_button;
};

} // namespace tableside
