#pragma once

#include "rules/core/field.h"

#include <QWidget>

#include <functional>

namespace tableside {
class Label;
class NumberPad;
} // namespace tableside

namespace tableside::warhammer {

// Asks for the numbers that an entry still lacks, one tap each.
class CountPage : public QWidget
{
    Q_OBJECT

public:
    using NextField = std::function<std::optional<Field>(const QJsonObject& entry)>;

    CountPage();
    void start(const QString& title, const QJsonObject& entry, NextField next);

signals:
    void finished(const QJsonObject& entry);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void ask(const QJsonObject& entry);
    void goBack();

    NextField m_next;
    QList<QJsonObject> m_drafts; // the entry before each question so far
    Field m_field;
    Label* m_title;
    Label* m_question;
    NumberPad* m_pad;
};

} // namespace tableside::warhammer
