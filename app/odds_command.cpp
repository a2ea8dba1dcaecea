#include "app/odds_command.h"

#include "app/terminal.h"
#include "files/input.h"
#include "journal/stored_corrections.h"
#include "presenters/warhammer/attack_of_lines.h"
#include "rosters/catalogue.h"
#include "rosters/roster.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/effects/odds_input.h"
#include "rules/warhammer/typed/typed_line.h"
#include <QFileInfo>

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

QString describeEffects(const warhammer::Chips& chips)
{
    const std::array states{Text::tr("applied"), Text::tr("off"), Text::tr("unread"), Text::tr("idle")};
    QList<QStringList> rows{{Text::tr("Rule").toString(), Text::tr("Effect").toString(), Text::tr("State").toString(),
                             Text::tr("Id").toString()}};
    for (const warhammer::Chip& chip : chips)
        rows << QStringList{excerpt(chip.rule.name.toString()), chip.summary().toString(),
                            states[size_t(chip.state)].toString(), chip.id};
    return chips.isEmpty() ? QString() : tabulate(rows) + u'\n';
}

struct Answered {
    warhammer::OddsInput input;
    warhammer::Odds odds;
};

Answered answer(const Reader& fields)
{
    auto input = warhammer::OddsInput::read(fields);
    warhammer::Odds odds = exactOdds(input.attack);
    return {std::move(input), std::move(odds)};
}

} // namespace

int oddsCommand(const Invocation& call)
{
    constexpr int mostAttacks = 1000;
    bool isList = false;
    const std::vector<Answered> answers = fromFile(call.arguments[0], [&](const QByteArray& bytes) {
        const QJsonDocument given = parseObjectOrList(bytes);
        isList = given.isArray();
        if (!isList)
            return std::vector{answer(Reader(given.object()))};
        std::vector<Answered> all;
        for (const Value& each : Value(given.array(), {}).toList(mostAttacks)) {
            try {
                all.push_back(answer(Reader(each.toObject().json())));
            } catch (const Refusal& refusal) {
                throw refusal.within(Text::tr("attack %1").with(int(all.size()) + 1));
            }
        }
        return all;
    });
    QJsonArray reports;
    QStringList texts;
    for (const auto& [input, odds] : answers) {
        if (call.wantsJson())
            reports << merged(oddsReport(input.attack, odds), {{"effects", chipsJson(input.chips)}});
        else
            texts << describeEffects(input.chips) + describeOdds(input.attack, odds);
    }
    if (!call.wantsJson())
        print(texts.join(u'\n'));
    else if (isList)
        printJson(reports);
    else
        printJson(reports.first().toObject());
    return 0;
}

int attackCommand(const Invocation& call)
{
    using namespace warhammer;
    QString number = call.options.value("edition", "10");
    if (number != u"10" && number != u"11")
        throw UsageError(Text::tr("--edition takes 10 or 11."));
    UnitFinder finder;
    finder.setArmies({}, {});
    // Only a name needs the saved armies, and asking for odds never makes a database.
    const auto hasName = [&](Role role) { return !TypedLine::read(call.arguments[int(role)], role).name.isEmpty(); };
    const bool searches = hasName(Role::Attacker) || hasName(Role::Target);
    if (searches && QFileInfo::exists(call.databasePath())) {
        Journal journal(call.databasePath());
        finder.setArmies(ArmyStore(journal.database()).armies(), storedCorrections(journal));
    }
    if (searches && call.options.contains("catalogue")) {
        const auto catalogue = loadCatalogue(call.options["catalogue"], catalogueCacheFolder());
        // A datasheet must not meet the other edition's rules unasked.
        const auto has = [&](const QString& wanted) {
            return std::ranges::any_of(catalogue->index().files,
                                       [&](const auto& file) { return file.edition == wanted; });
        };
        if (!call.options.contains("edition") && has("11") && !has("10"))
            number = "11";
        finder.setCatalogue(catalogue, number.toInt());
    }
    const Edition edition = EditionSettings{noContext, number.toInt() - 10}.edition();
    const auto [input, understood, notes] = AttackOfLines::read(call.arguments[0], call.arguments[1], edition, finder);
    const Odds odds = exactOdds(input.attack);
    const QStringList said = mapped(notes, &Text::toString);
    if (call.wantsJson())
        printJson(merged(oddsReport(input.attack, odds), {{"effects", chipsJson(input.chips)},
                                                          {"attack", understood},
                                                          {"notes", QJsonArray::fromStringList(said)}}));
    else
        print((said + QStringList{describeEffects(input.chips) + describeOdds(input.attack, odds)}).join(u'\n'));
    return 0;
}

} // namespace tableside
