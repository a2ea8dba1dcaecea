#include "app/stop_signals.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>
#include <csignal>

namespace tableside {
namespace {

std::atomic_flag isStopWanted;

void noteStopSignal(int /*number*/)
{
    isStopWanted.test_and_set();
}

} // namespace

void quitOnStopSignals()
{
    for (const int number : {SIGTERM, SIGINT})
        std::ignore = std::signal(number, noteStopSignal);
    // A portable handler may only set a flag, so a timer watches it.
    auto* watch = new QTimer(QCoreApplication::instance());
    QObject::connect(watch, &QTimer::timeout, [] {
        if (isStopWanted.test())
            QCoreApplication::exit(0);
    });
    watch->start(200);
}

} // namespace tableside
