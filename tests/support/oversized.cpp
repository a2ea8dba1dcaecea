#include "support/oversized.h"

#include "support/sample_lists.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace tableside {
namespace {

QByteArray mebibytesOf(int count, const QByteArray& piece)
{
    return piece.repeated((count << 20) / piece.size());
}

std::function<QByteArray()> attackOf(const QByteArray& weapon, const QByteArray& groups)
{
    return [=] {
        return R"({"weapons": [{"skill": 3, "D": 1, )" + weapon + R"(}], "target": {"T": 4, "groups": [)" + groups +
               "]}}";
    };
}

} // namespace

QByteArray steamRecordOf(const QByteArray& entries)
{
    return R"({"format": "tableside-record", "version": 1, "game": "steam", "setup": {"players": ["R", "B", "G"]},)"
           R"( "entries": [)" +
           entries.chopped(1) + "]}";
}

QByteArray cashEntries(int count)
{
    return QByteArray(R"({"type": "adjust", "player": "R", "field": "cash", "value": 5},)").repeated(count);
}

const QList<Oversized>& oversizedInputs()
{
    using warhammer::zipOf;
    static const QByteArray squad = R"({"models": 5, "W": 1, "Sv": 3})";
    static const QList<Oversized> all{
        {"a record of 17 MiB", "replay", "16 MiB", [] { return steamRecordOf(mebibytesOf(17, cashEntries(1))); }},
        {"an attack of 17 MiB", "odds", "16 MiB", [] { return mebibytesOf(17, " "); }},
        {"a list of 17 MiB", "roster", "16 MiB", [] { return mebibytesOf(17, "Wardens (80 points)\n"); }},
        {"65 MiB unzipped", "roster", "64 MiB", [] { return zipOf(mebibytesOf(65, " ")); }},
        {"JSON that nests at its end", "replay", "64 levels",
         [] { return steamRecordOf(mebibytesOf(15, cashEntries(1)) + QByteArray(70, '[')); }},
        {"XML that nests at its end", "roster", "64 levels",
         [] {
             return QByteArray("<roster><forces>" + mebibytesOf(15, "<force name='one of very many'/>") +
                               QByteArray("<a>").repeated(70));
         }},
        {"zipped XML that nests at its end", "roster", "64 levels",
         [] { return zipOf("<roster>" + mebibytesOf(63, " ") + QByteArray("<a>").repeated(70)); }},
        {"zipped JSON that nests at its end", "roster", "64 levels",
         [] { return zipOf(R"({"roster": [)" + mebibytesOf(63, "0,") + QByteArray(70, '[')); }},
        {"millions of zipped elements", "roster", "limit of 750000",
         [] { return zipOf("<roster><forces>" + mebibytesOf(63, "<a b='1'/>") + "</forces></roster>"); }},
        {"100,001 entries", "replay", "limit is 100000", [] { return steamRecordOf(cashEntries(100'001)); }},
        {"700,000 small entries", "import", "limit is 100000",
         [] { return steamRecordOf(QByteArray(R"({"type": "settle"},)").repeated(700'000)); }},
        {"millions of small entries", "replay", "limit of 750000",
         [] { return steamRecordOf(mebibytesOf(15, "[1],")); }},
        {"millions of numbers for entries", "replay", "limit is 100000",
         [] { return steamRecordOf(mebibytesOf(15, "0,")); }},
        {"1,001 attackers", "odds", "1000", attackOf(R"("models": 1001, "A": 1, "S": 4)", squad)},
        {"1,001 defenders", "odds", "1000",
         attackOf(R"("A": 1, "S": 4)", R"({"models": 996, "W": 1, "Sv": 3},)" + squad)},
        {"5,100 attack dice", "odds", "5000", attackOf(R"("models": 850, "A": "D6", "S": 4)", squad)},
        {"2,001 wounds", "odds", "2000", attackOf(R"("A": 1, "S": 4)", R"({"models": 667, "W": 3, "Sv": 3})")},
        {"a Strength of 201", "odds", "200", attackOf(R"("A": 1, "S": 201)", squad)}};
    return all;
}

void capMemoryAt512MiB()
{
#if defined(Q_OS_UNIX) && !defined(TABLESIDE_SANITIZE)
    const rlimit cap{512 << 20, 512 << 20};
    setrlimit(RLIMIT_AS, &cap);
#endif
}

} // namespace tableside
