#include "ui/common/drawing.h"

#include <QAccessibleWidget>

namespace tableside {
namespace {

QAccessibleInterface* interfaceOfDrawing(const QString& className, QObject* object)
{
    if (className != QLatin1String(Drawing::staticMetaObject.className()))
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Graphic);
}

} // namespace

Drawing::Drawing(const QString& name)
{
    // Qt keeps each factory once, however often it is given.
    QAccessible::installFactory(interfaceOfDrawing);
    setAccessibleName(name);
}

} // namespace tableside
