#pragma once

#include <QWidget>

namespace tableside {

// A game's own screen that needs no play, reached from the home screen.
class ToolScreen : public QWidget
{
    Q_OBJECT

public:
    // The window calls this only on a tool that says it takes files.
    virtual void openFile(const QByteArray& /*bytes*/, const QString& /*name*/) {}

signals:
    void closed();
};

} // namespace tableside
