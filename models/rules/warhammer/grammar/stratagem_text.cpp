#include "rules/warhammer/grammar/stratagem_text.h"

#include "rules/warhammer/grammar/pattern.h"
#include "rules/warhammer/grammar/reader.h"

namespace tableside::warhammer {
namespace {

QString partOfStratagem(const QString& text, const QString& heading)
{
    return grammar::Pattern("\\b" + heading + " ?:(.*?)(?:\\b(?:when|target|effect|restrictions?) ?:|$)")
        .match(text)
        .captured(1);
}

} // namespace

StratagemText readStratagemText(const QString& text)
{
    StratagemText said;
    if (text.isEmpty())
        return said;
    const QString plain = plainText(text).simplified();
    // Each phase comes with whose it is, as in "your Shooting phase or the Fight phase".
    static const grammar::Pattern phase(R"((your opponent\S*|your|the) (command|movement|shooting|charge|fight)\b)");
    for (const QRegularExpressionMatch& match : phase.globalMatch(partOfStratagem(plain, "when").toLower())) {
        const Turn whose = match.captured(1) == u"your"  ? Turn::Own
                           : match.captured(1) == u"the" ? Turn::Any
                                                         : Turn::Enemy;
        said.turn = said.phases.isEmpty() || said.turn == whose ? whose : Turn::Any;
        if (const auto named = Phase(std::ranges::find(phaseIds, match.captured(2)) - phaseIds.begin());
            !said.phases.contains(named))
            said.phases << named;
    }
    QString effect = plain.contains(grammar::Pattern("\\beffect ?:")) ? partOfStratagem(plain, "effect") : plain;
    // Using the stratagem is all that its duration asks, so the grammar must not make a switch of it.
    static const grammar::Pattern duration(R"(until the end of the (phase|turn),? )");
    const bool lastsTheTurn = duration.match(effect).captured(1).toLower() == u"turn";
    said.reading = readAbility(effect.remove(duration).replace(grammar::Pattern(R"(\byour unit\b)"), "this unit"));
    for (Effect& each : said.reading.effects)
        each.lasts = std::max(each.lasts, lastsTheTurn ? Lasts::Turn : Lasts::Phase);
    return said;
}

} // namespace tableside::warhammer
