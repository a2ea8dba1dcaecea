#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

namespace tableside {

// Input past one of the stated limits, in a shape that costs a careless reader dearly.
struct Oversized {
    const char* name;
    const char* command;
    const char* cause; // part of the refusal
    std::function<QByteArray()> make;
};

const QList<Oversized>& oversizedInputs();
// For Program::beforeStart. It does nothing under the sanitizers, which reserve terabytes.
void capMemoryAt512MiB();

// A record of Age of Steam with these entries, each followed by a comma.
QByteArray steamRecordOf(const QByteArray& entries);
QByteArray cashEntries(int count);

} // namespace tableside
