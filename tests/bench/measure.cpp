#include "measure.h"

#include "resident_memory.h"

#include <QElapsedTimer>
#include <QMap>

#include <cstdio>

#include <forward_list>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tableside {
namespace {

QMap<QString, void (*)()>& benchmarks()
{
    static QMap<QString, void (*)()> all;
    return all;
}

QByteArray ratioText(double ratio)
{
    return (ratio < 0.1 ? QString("1/%1").arg(qRound(1 / ratio)) : QString::asprintf("%.2fx", ratio)).toUtf8();
}

} // namespace

double millisecondsOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double mebibytesOf(const Work& work)
{
#ifdef __GLIBC__
    malloc_trim(0);
    // Small work would fit into the heap's gaps unseen, so they are filled with blocks of the least size.
    const std::forward_list<char> filling(mallinfo2().fordblks / 32);
#endif
    QFile resetPeak("/proc/self/clear_refs");
    if (!resetPeak.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || resetPeak.write("5") != 1)
        qFatal("Peak memory cannot be measured here");
    const int before = residentKibibytes("VmRSS");
    work();
    return (residentKibibytes("VmHWM") - before) / 1024.0;
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::pair<double, double> timeByTurns(int turns, const Work& measured, const Work& baseline)
{
    QList<double> ours;
    QList<double> theirs;
    for (int turn = 0; turn < turns; ++turn) {
        ours << millisecondsOf(measured);
        theirs << millisecondsOf(baseline);
    }
    return {median(ours), median(theirs)};
}

void reportRatio(const QString& what, std::pair<double, double> measuredAndBaseline, double budget, const char* unit)
{
    const auto [measured, baseline] = measuredAndBaseline;
    const double ratio = measured / baseline;
    std::printf("%-58s %10.4g against %10.4g %-3s %8s", qPrintable(what), measured, baseline, unit,
                ratioText(ratio).constData());
    if (budget > 0)
        std::printf("  budget %s: %s", ratioText(budget).constData(), ratio <= budget ? "met" : "MISSED");
    std::puts("");
    std::fflush(stdout);
}

bool addBenchmark(const char* name, void (*run)())
{
    benchmarks()[name] = run;
    return true;
}

bool runBenchmarks(const QStringList& names)
{
    for (const QString& name : names.isEmpty() ? benchmarks().keys() : names) {
        if (!benchmarks().contains(name)) {
            std::fprintf(stderr, "The benchmarks are: %s\n", qPrintable(benchmarks().keys().join(u' ')));
            return false;
        }
        benchmarks()[name]();
    }
    return true;
}

} // namespace tableside
