#pragma once

#include <QList>
#include <QString>

namespace tableside {

// A file as an editor, a word processor or a chat program saves it again.
struct SavedForm {
    const char* name;
    QByteArray bytes;
    QString cause; // what it is refused with, where the format forbids this form
    QString extension = "txt";
};

QList<SavedForm> savedForms(const QString& text, const QString& upperCaseCause, const QString& curlyCause);

} // namespace tableside
