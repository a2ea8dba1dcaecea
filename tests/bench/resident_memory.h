#pragma once

#include <QFile>

namespace tableside {

// A figure of this process's from Linux, such as "VmHWM" for its peak. Inline, since the bare program links nothing.
inline int residentKibibytes(const QString& field)
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section(field + u':', 1).simplified().section(u' ', 0, 0).toInt();
}

} // namespace tableside
