#include "support/list_cases.h"

#include "support/program.h"
#include "support/suite.h"

#include <QJsonArray>

namespace tableside {
namespace {

// Each expected item in turn takes the first that matches it, or else the first that is left.
QJsonArray matchedUp(QJsonArray actual, const QJsonArray& expected)
{
    QJsonArray ordered;
    for (qsizetype place = 0; place < expected.size() && !actual.isEmpty(); ++place) {
        const auto match = std::find_if(actual.begin(), actual.end(), [&](const QJsonValue& item) {
            return firstMismatch(item, expected[place]).isEmpty();
        });
        ordered << actual.takeAt(match == actual.end() ? 0 : match - actual.begin());
    }
    for (const auto& rest : std::as_const(actual))
        ordered << rest;
    return ordered;
}

// Units keep the file's order. Profiles, weapons and rules may come in any.
QJsonValue inExpectedOrder(const QJsonValue& actual, const QJsonValue& expected, const QString& key)
{
    if (actual.isObject()) {
        QJsonObject object = actual.toObject();
        for (const QString& name : object.keys())
            object[name] = inExpectedOrder(actual[name], expected[name], name);
        return object;
    }
    if (!actual.isArray())
        return actual;
    if (QStringList{"profiles", "weapons", "rules"}.contains(key))
        return matchedUp(actual.toArray(), expected.toArray());
    QJsonArray items;
    for (qsizetype place = 0; place < actual.toArray().size(); ++place)
        items << inExpectedOrder(actual[place], expected[place], {});
    return items;
}

} // namespace

QString faultOfListCase(const QString& folder, const QJsonObject& listCase)
{
    QStringList arguments{"roster", folder + u'/' + listCase["file"].toString(), "--json"};
    if (listCase.contains("catalogue"))
        arguments << "--catalogue" << folder + u'/' + listCase["catalogue"].toString();
    const Program::Result result = Program().run(arguments);
    if (result.status != 0)
        return "It is refused: " + result.error;
    return firstMismatch(inExpectedOrder(result.json(), listCase["expect"], {}), listCase["expect"]);
}

} // namespace tableside
