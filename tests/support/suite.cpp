#include "support/suite.h"

#include "files/input.h"
#include "journal/database.h"

#include <QDir>
#include <QJsonArray>

namespace tableside {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    suites()[QString(file).section("/tests/", -1).remove("_test.cpp")] = std::move(make);
    return true;
}

int runSuite(const QString& name, const QStringList& arguments)
{
    if (!suites().contains(name)) {
        qWarning().noquote() << "Name one of these suites:" << suites().keys().join(u' ');
        return 2;
    }
    try {
        return QTest::qExec(suites()[name]().get(), arguments);
    } catch (const Refusal& refusal) {
        qWarning().noquote() << "Refused:" << refusal.cause().toString();
        return 1;
    }
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.cause().toString();
    }
}

QJsonObject json(const QString& text)
{
    return parseObject(QString(text).replace(u'\'', u'"').toUtf8());
}

QString firstMismatch(const QJsonValue& actual, const QJsonValue& expected, double tolerance, const QString& path)
{
    QString found;
    if (expected.isObject()) {
        for (const QString& key : expected.toObject().keys()) {
            if (found.isEmpty())
                found = firstMismatch(actual[key], expected[key], tolerance, path + u'.' + key);
        }
    } else if (expected.isArray() && actual.isArray() && actual.toArray().size() == expected.toArray().size()) {
        for (int index = 0; index < expected.toArray().size() && found.isEmpty(); ++index)
            found = firstMismatch(actual[index], expected[index], tolerance, path + u'.' + QString::number(index));
    } else if (actual.isDouble() && expected.isDouble() ? std::abs(actual.toDouble() - expected.toDouble()) > tolerance
                                                        : actual != expected) {
        found = path + ": found and expected are " + toStored(QJsonArray{actual, expected});
    }
    return found;
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(TABLESIDE_SOURCE_DIR "/" + relative);
}

QStringList outsideCases(const QString& folder, const QString& pattern)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(sourcePath("../shared/cases/" + folder)).entryInfoList({pattern}, QDir::Files))
        paths << file.filePath();
    return paths;
}

} // namespace tableside
