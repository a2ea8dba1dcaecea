#pragma once

#include <QStringList>

class QWidget;

namespace tableside {

// Paints a window into a recorder, and lists what a player could not read, hit or hear: text that is clipped, cut
// short, overlapping or too small, targets that are too small, and whatever a screen reader has no name or role for.
// Only a name may be cut short, and `names` is a text that holds every name in use.
QStringList faultsOnScreen(QWidget* window, const QString& names = {});

} // namespace tableside
