#include "app/odds_command.h"

#include "app/terminal.h"
#include "files/input.h"
#include "rules/warhammer/attack/odds.h"

namespace tableside {
namespace {

QString exactPercent(double chance)
{
    return QString::number(100 * chance, 'f', 2) + u'%';
}

QString distributionTable(const Text& heading, const dice::Distribution& distribution)
{
    constexpr double tooSmallToShow = 0.00005;
    QList<QStringList> rows{{heading.toString(), Text::tr("Exactly").toString(), Text::tr("At least").toString()}};
    for (int value = 0; value <= distribution.most(); ++value) {
        if (distribution[value] >= tooSmallToShow)
            rows << QStringList{QString::number(value), exactPercent(distribution[value]),
                                exactPercent(distribution.atLeast(value))};
    }
    return tabulate(rows);
}

QString describeOdds(const warhammer::Attack& attack, const warhammer::Odds& odds)
{
    const warhammer::Funnel funnel = funnelOf(attack);
    const auto mean = [](const Text& label, double value) {
        return QStringList{label.toString(), QString::number(value, 'f', 2)};
    };
    QList<QStringList> rows{mean(Text::tr("Attacks"), funnel.attacks),
                            mean(Text::tr("Hits"), funnel.hits),
                            mean(Text::tr("Wounds"), funnel.wounds),
                            mean(Text::tr("Failed saves"), funnel.failedSaves),
                            mean(Text::tr("Damage"), funnel.damage),
                            mean(Text::tr("Wounds lost"), odds.woundsLost.mean()),
                            mean(Text::tr("Models slain"), odds.modelsSlain.mean()),
                            {Text::tr("Destroyed").toString(), exactPercent(odds.destroyed())}};
    if (const QStringList ignored = attack.ignoredAbilities() + attack.ignoredFields; !ignored.isEmpty())
        rows << QStringList{Text::tr("Ignored").toString(), ignored.join(", ")};
    return tabulate(rows) + u'\n' + distributionTable(Text::tr("Models slain"), odds.modelsSlain) + u'\n' +
           distributionTable(Text::tr("Wounds lost"), odds.woundsLost);
}

} // namespace

int oddsCommand(const Invocation& call)
{
    const auto [attack, odds] = fromFile(call.arguments[0], [](const QByteArray& bytes) {
        const auto given = warhammer::Attack::read(Reader(parseObject(bytes)));
        return std::pair(given, exactOdds(given));
    });
    if (call.wantsJson())
        printJson(oddsReport(attack, odds));
    else
        print(describeOdds(attack, odds));
    return 0;
}

} // namespace tableside
