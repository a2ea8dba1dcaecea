#pragma once

#include <QWidget>

namespace tableside {

// The top of a tool: the way out, the game's emblem and the title, and then its buttons, which wrap if they must.
QWidget* titleBar(QWidget* wayOut, const QString& game, const QString& title, const QList<QWidget*>& buttons);

} // namespace tableside
