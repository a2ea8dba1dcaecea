#pragma once

#include "rules/core/text.h"

#include <QMap>
#include <QStringList>

#include <exception>

namespace tableside {

struct Invocation;

struct Command {
    QString name; // empty for the window
    QStringList arguments;
    QStringList options; // beyond those that every command takes, each with its value: "upto N"
    Text job;
    enum class Needs { Nothing, Widgets, Display } needs = Needs::Nothing;
    int (*run)(const Invocation&) = nullptr;
};

// The command line makes no sense: exit status 2.
struct UsageError : std::exception {
    explicit UsageError(Text cause)
        : cause(std::move(cause))
    {
    }
    Text cause;
};

// A command line, checked against its command.
struct Invocation {
    const Command* command = nullptr;
    QStringList arguments;
    QMap<QString, QString> options;

    static Invocation parse(const QStringList& words, const QList<Command>& commands);

    bool wantsJson() const { return options.contains("json"); }
    QString databasePath() const;
    std::optional<int> count(const QString& option) const;
};

QString usage(const QList<Command>& commands);

} // namespace tableside
