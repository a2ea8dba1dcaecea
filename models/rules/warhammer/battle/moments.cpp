#include "rules/warhammer/battle/moments.h"

#include "rules/warhammer/grammar/sheet_phrases.h"

namespace tableside::warhammer {
namespace {

using When = PhaseAbility::When;

When whenOf(const QString& edge)
{
    return edge.isEmpty() ? When::During : edge == u"end" ? When::End : When::Start;
}

// "Your Shooting phase" is the owner's turn, "your opponent's" the other, and "the" is both.
Turn turnOf(const QString& whose)
{
    return whose.contains(u"opponent") || whose.contains(u"enemy") ? Turn::Enemy
           : whose.contains(u"your")                               ? Turn::Own
                                                                   : Turn::Any;
}

// These words name a phase, but say how long something lasts or what it is like.
QString withoutDurations(const QString& text)
{
    static const grammar::Pattern duration =
        grammar::part(R"(\b(?:until|as if it were|for the (?:rest|remainder) of) [^,.]*?\b(?:phase|turn|round)\b)");
    return grammar::plainWords(text).toLower().remove(duration);
}

QList<PhaseAbility> momentsIn(const QString& text)
{
    static const grammar::Pattern named = grammar::part(
        R"((?:\b(start|beginning|end) of (?:each of )?)?\b((?:your |the |an? |each |any |either )(?:\w+'s |enemy )?)?)"
        R"((?:next )?(?:(<phase>)(?: (?:or|and) (<phase>))? phase|(phase|turn|battle round))s?\b)");
    static const grammar::Pattern deployment = grammar::part(
        "declare battle formations|deploy armies|have deployed|start of the (?:first battle round|battle(?! round))");
    QList<PhaseAbility> moments;
    if (text.contains(deployment))
        moments << PhaseAbility{.phase = Phase::Deploy};
    for (const QRegularExpressionMatch& match : named.globalMatch(text)) {
        const When when = whenOf(match.captured(1));
        const QString whose = match.captured(2);
        const QString span = match.captured(5);
        for (int index = int(Phase::Command); index <= int(Phase::Fight); ++index) {
            const QLatin1String id(phaseIds[index]);
            const bool isEdge = Phase(index) == (when == When::End ? Phase::Fight : Phase::Command);
            // "The phase" and "the turn" look back to one that was named before.
            const bool isGeneral =
                when != When::During && !whose.isEmpty() && (whose != u"the " || span == u"battle round");
            if (match.captured(3) == id || match.captured(4) == id ||
                (isGeneral && !span.isEmpty() && (span == u"phase" || isEdge)))
                moments << PhaseAbility{
                    .phase = Phase(index), .turn = turnOf(whose), .when = when, .isOfRound = span == u"battle round"};
        }
    }
    return moments;
}

} // namespace

QList<PhaseAbility> momentsOf(const QList<Ability>& abilities)
{
    QList<PhaseAbility> all;
    for (int index = 0; index < abilities.size(); ++index) {
        const Ability& ability = abilities[index];
        // The battle applies the other core rules by itself.
        const bool isOfDeployment = ability.name.startsWith(u"Scouts") || ability.name.startsWith(u"Infiltrators");
        QList<PhaseAbility> moments;
        if (isOfDeployment)
            moments << PhaseAbility{.phase = Phase::Deploy};
        else if (!isCoreRule(ability))
            moments = momentsIn(withoutDurations(ability.text));
        for (PhaseAbility& moment : moments) {
            moment.ability = index;
            moment.key = textKey(ability);
        }
        all += moments;
    }
    return all;
}

} // namespace tableside::warhammer
