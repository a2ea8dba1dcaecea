#pragma once

#include "rules/core/refusal.h"

#include <QJsonObject>
#include <QTest>

#include <functional>

namespace tableside {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);
int runSuite(const QString& name, const QStringList& arguments);

// Names a suite after its file: tests/rules/play_test.cpp is "rules/play".
#define TABLESIDE_SUITE(Class) const bool added##Class = addSuite(__FILE__, [] { return std::make_unique<Class>(); });

// What the work is refused with, in English; empty if it is not.
QString refusalOf(const std::function<void()>& work);
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto whole = QString(text);                                                                              \
        QVERIFY2(whole.contains(part), qPrintable("It says: " + whole));                                               \
    } while (false)
#define VERIFY_REFUSED(statement, part) VERIFY_CONTAINS(refusalOf([&] { statement; }), part)

// JSON written with single quotes, which keeps tests free of escapes.
QJsonObject json(const QString& text);
// The first place where `actual` lacks or contradicts `expected`; empty if there is none.
QString firstMismatch(const QJsonValue& actual, const QJsonValue& expected, double tolerance = 0,
                      const QString& path = {});

QString sourcePath(const QString& relative);
// The files of one folder of outside cases, which lie beside the project. None if they are absent.
QStringList outsideCases(const QString& folder, const QString& pattern = "*.json");

} // namespace tableside
