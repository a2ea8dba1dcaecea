#pragma once

#include "ui/common/forms/editor.h"

class QLineEdit;

namespace tableside {

class TapGrid;

// A number that is typed, or stepped with large − and + buttons.
class NumberEditor : public Editor
{
    Q_OBJECT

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
    // Offers the field's options that go on from what is typed.
    void suggest();

    QLineEdit* m_box;
    TapGrid* m_suggestions = nullptr;
    QList<Option> m_suggested;
};

} // namespace tableside
