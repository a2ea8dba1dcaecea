#pragma once

#include "ui/common/forms/editor.h"

class QLineEdit;

namespace tableside {

// A number that is typed, or stepped with large − and + buttons.
class NumberEditor : public Editor
{
public:
    NumberEditor(const Field& field, Room room);

    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

    bool typeDigit(const QString& digit) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step(int amount);
    void openPad();

    QLineEdit* m_box;
};

class WordsEditor : public Editor
{
public:
    explicit WordsEditor(const Field& field);

    QJsonValue value() const override;
    void setValue(const QJsonValue& value) override;

private:
    QLineEdit* m_box;
};

} // namespace tableside
