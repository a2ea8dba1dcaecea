#pragma once

#include "rules/warhammer/typed/typed_line.h"

#include <QLineEdit>

namespace tableside::warhammer {

// The box in which a line is typed. It underlines the words that were not understood.
class TypedLineEdit : public QLineEdit
{
    Q_OBJECT

public:
    TypedLineEdit();

    // The cursor stays where it is unless the text is new.
    void showLine(const QString& line, const QList<TypedWord>& marked);

signals:
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QList<TypedWord> m_marked;
};

} // namespace tableside::warhammer
