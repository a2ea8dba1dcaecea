#pragma once

#include "rules/core/prompt.h"
#include "ui/common/tap_button.h"

#include <functional>

namespace tableside {

// Edits the value of one Field.
class Editor : public QWidget
{
    Q_OBJECT

public:
    // A cell of a table has room for a small box only.
    enum class Room { Ample, Cell };
    static Editor* create(const Field& field, const Players& players, Room room = Room::Ample);

    const Field& field() const { return m_field; }
    virtual QJsonValue value() const = 0;
    virtual void setValue(const QJsonValue& value) = 0;

    // Each returns whether it took the key.
    virtual bool typeDigit(const QString& /*digit*/) { return false; }
    virtual bool erase() { return false; }

    // Says whether a value would break a rule. Editors that add one thing at a time ask before they do.
    using Objection = std::function<bool(const QJsonValue&)>;
    virtual void setObjection(const Objection& /*objection*/) {}

signals:
    void edited();
    // A tap was held back, which would have given this value.
    void objected(const QJsonValue& value);

protected:
    explicit Editor(Field field);

private:
    Field m_field;
};

Face faceOf(const Option& option, const Players& players);

} // namespace tableside
