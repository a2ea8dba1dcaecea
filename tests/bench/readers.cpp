#include "files/input.h"
#include "journal/record.h"
#include "measure.h"
#include "rosters/document.h"
#include "rosters/roster.h"
#include "support/oversized.h"
#include "support/program.h"
#include "support/roster_xml.h"
#include "support/sample_lists.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace tableside {
namespace {

// `make(1)` is the small input, and `make(10)` the large one.
void reportGrowth(const QString& what, const std::function<QByteArray(int)>& make,
                  const std::function<void(const QByteArray&)>& read)
{
    const Work large = [&, input = make(10)] { read(input); };
    const Work small = [&, input = make(1)] { read(input); };
    reportRatio("Ten times the " + what + ": time", timeByTurns(7, large, small), 12);
    reportRatio("Ten times the " + what + ": memory", {mebibytesOf(large), mebibytesOf(small)}, 12, "MiB");
}

void benchmarkGrowth()
{
    using namespace warhammer;
    const auto record = [](int times) { return steamRecordOf(cashEntries(10'000 * times)); };
    reportGrowth("record, read", record, [](const QByteArray& bytes) { Record::read(bytes); });
    reportGrowth("record, read and folded", record, [](const QByteArray& bytes) { Record::read(bytes).replay(); });

    const auto readList = [](const QByteArray& bytes) { readRoster(bytes); };
    const auto roster = [](int times) {
        QString abilities;
        for (int number = 0; number < 20; ++number)
            abilities += xml::ability("Drill " + QString::number(number), QString("It marches on. ").repeated(30));
        return xml::roster(wardens(abilities).repeated(20 * times));
    };
    reportGrowth("XML roster", roster, readList);
    reportGrowth(
        "zipped roster", [&](int times) { return zipOf(roster(times)); }, readList);
    reportGrowth(
        "JSON roster",
        [&](int times) { return QJsonDocument(parseDocument(QString::fromUtf8(roster(times)))).toJson(); }, readList);
    reportGrowth(
        "text list",
        [](int times) {
            QByteArray unit = "Wardens (80 points)\n";
            for (int number = 0; number < 20; ++number)
                unit += "  • 1x Warden " + QByteArray::number(number) + "\n    • 1x Rifle " +
                        QByteArray::number(number) + '\n';
            return unit.repeated(20 * times);
        },
        readList);
}

void benchmarkLimits()
{
    Program program;
    program.beforeStart = capMemoryAt512MiB;
    for (const Oversized& input : oversizedInputs()) {
        writeFile(program.path("input"), input.make());
        Program::Result result;
        const double time = millisecondsOf([&] { result = program.run({input.command, program.path("input")}); });
        if (!result.error.contains(input.cause))
            qFatal("%s: %s", input.name, qPrintable(result.error));
        reportRatio(QString("Refusing ") + input.name, {time, 1000}, 1);
    }
    // A pattern that ran away on one of these would take far longer than a second.
    const auto reading = [](const QByteArray& mark) {
        const QByteArray line = mark.repeated(1900 / mark.size());
        const QByteArray lines = line + "a\n• " + line + "a\n1 a" + line + " (5 pts)\n";
        return
            [list = "Wardens (80 points)\n" + lines.repeated(20)] { refusalOf([&] { warhammer::readRoster(list); }); };
    };
    for (const QByteArray mark : {"-", "(", "[1", ". ", "1 ", "a and ", " with ", "*", "+", "a: ", "1x ", " [a]"})
        reportRatio("Long lines of “" + mark + "” in a list", {millisecondsOf(reading(mark)), 1000}, 1);
}

const bool hasReaders = addBenchmark("growth", benchmarkGrowth) && addBenchmark("limits", benchmarkLimits);

} // namespace
} // namespace tableside
