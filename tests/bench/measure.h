#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace tableside {

using Work = std::function<void()>;

double millisecondsOf(const Work& work);
// How far the work raises the process's resident memory at its peak.
double mebibytesOf(const Work& work);
double median(QList<double> values);
// The median times of two pieces of work, run by turns so that both meet the same load.
std::pair<double, double> timeByTurns(int turns, const Work& measured, const Work& baseline);
// Prints one line. `budget` is the highest ratio allowed, or 0 where there is none.
void reportRatio(const QString& what, std::pair<double, double> measuredAndBaseline, double budget,
                 const char* unit = "ms");

bool addBenchmark(const char* name, void (*run)());
// Runs those that are named, or all. Returns whether every name was known.
bool runBenchmarks(const QStringList& names);

} // namespace tableside
