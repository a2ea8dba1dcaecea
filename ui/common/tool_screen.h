#pragma once

#include <QWidget>

namespace tableside {

// A game's own screen that needs no play, reached from the home screen.
class ToolScreen : public QWidget
{
    Q_OBJECT

public:
    // For a tool that says it takes files.
    virtual void openFile(const QByteArray& /*bytes*/, const QString& /*name*/) {}

signals:
    void closed();
};

} // namespace tableside
