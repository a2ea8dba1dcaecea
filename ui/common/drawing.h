#pragma once

#include <QWidget>

namespace tableside {

// Anything that is painted by hand and takes no input. Screen readers get it as a picture with a name, and with its
// contents in words as its accessible description.
class Drawing : public QWidget
{
    Q_OBJECT

protected:
    explicit Drawing(const QString& name);
};

} // namespace tableside
