#include "ui/common/wake_lock.h"

#include <QGuiApplication>
#include <QTimer>

#if defined(TABLESIDE_HAS_DBUS)
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace tableside {
namespace {

#if defined(TABLESIDE_HAS_DBUS)
QDBusPendingCall callScreenSaver(const char* method, const QVariantList& arguments)
{
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                                       "org.freedesktop.ScreenSaver", method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}
#endif

} // namespace

WakeLock::WakeLock(QObject* parent)
    : QObject(parent)
{
    // The request is put off, so that the launch does not wait for the desktop's answer.
    if (QGuiApplication::platformName() != u"offscreen")
        QTimer::singleShot(2000, this, &WakeLock::take);
}

void WakeLock::take()
{
#if defined(TABLESIDE_HAS_DBUS)
    auto* answer =
        new QDBusPendingCallWatcher(callScreenSaver("Inhibit", {"Tableside", tr("A game is being played")}), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        if (const QDBusPendingReply<uint> reply = *answer; reply.isValid())
            m_cookie = reply.value();
    });
#elif defined(Q_OS_WIN)
    m_cookie = SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
#endif
}

WakeLock::~WakeLock()
{
#if defined(TABLESIDE_HAS_DBUS)
    if (m_cookie)
        callScreenSaver("UnInhibit", {*m_cookie});
#elif defined(Q_OS_WIN)
    SetThreadExecutionState(ES_CONTINUOUS);
#endif
}

} // namespace tableside
