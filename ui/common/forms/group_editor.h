#pragma once

#include "ui/common/forms/editor.h"

namespace tableside {

// Several fields that make one object: the form of a prompt, or a part of one.
class GroupEditor : public Editor
{
public:
    GroupEditor(const Field& field, const Players& players);
    GroupEditor(const QList<Field>& fields, const Players& players);

    // Optional fields that are empty are left out.
    QJsonValue value() const override;
    // Keys that it lacks leave their fields alone.
    void setValue(const QJsonValue& value) override;
    // Keys that it lacks go back to how their fields start.
    void showValues(const QJsonObject& values);

    bool typeDigit(const QString& digit) override;
    bool erase() override;
    void setObjection(const Objection& objection) override;

private:
    QLayout* layOutParts();

    QList<Editor*> m_parts;
    Editor* m_switch = nullptr; // for a group that may be left out
    QWidget* m_body;
};

} // namespace tableside
