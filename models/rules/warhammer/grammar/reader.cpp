#include "rules/warhammer/grammar/reader.h"

#include "rules/warhammer/grammar/conditions.h"
#include "rules/warhammer/grammar/inheritance.h"
#include "rules/warhammer/grammar/layout.h"
#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"
#include "rules/warhammer/grammar/sentence.h"

namespace tableside::warhammer {
namespace grammar {
namespace {

// The longest army rule is less than half as long.
constexpr qsizetype longestText = 12'000;
constexpr qsizetype mostEffects = 60;

// The bracketed abilities after a "select" are what "the selected ability" may stand for.
QStringList offeredAbilities(const QString& plain)
{
    static const Pattern offer = part(R"(\b(?:select|choose) (?:either|one of|the(?= \[)))");
    static const Pattern ability = part(R"(\[ ?([^\[\]]{1,40}?) ?\])");
    QStringList offered;
    if (const qsizetype from = plain.indexOf(offer); from >= 0) {
        for (const auto& match : ability.globalMatch(plain, from))
            offered << match.captured(1);
    }
    offered.removeDuplicates();
    return offered;
}

// Walks through a text's lines, and decides what each sentence inherits from those before it.
class TextReader
{
public:
    explicit TextReader(const Context& blank)
        : m_section(blank)
        , m_previous{{}, blank, blank, blank}
    {
    }

    Reading read(const QList<Line>& lines)
    {
        static const Pattern alternative = part(R"(^or\b:? ?)");
        static const Pattern note = part(R"(^(?:designer'?s'? notes?|example|restrictions?)\b)");
        for (qsizetype i = 0; i < lines.size(); ++i) {
            Line line = lines[i];
            if (line.words.contains(note))
                continue;
            const bool isOption =
                line.words.contains(alternative) || (i + 1 < lines.size() && lines[i + 1].words.contains(alternative));
            line.words.remove(alternative);
            if (i + 1 < lines.size() && isHeading(line.words) &&
                (line.depth == 0 || lines[i + 1].depth != line.depth)) {
                if (i > 0)
                    openSection(line.words);
            } else if (!readStratagemLine(line.words)) {
                readLine(line, lines.value(i + 1), isOption);
            }
        }
        m_reading.isUnread |=
            m_reading.effects.size() > mostEffects || (m_reading.effects.isEmpty() && !m_section.offered.isEmpty());
        m_reading.effects = m_reading.effects.mid(0, mostEffects);
        return m_reading;
    }

private:
    // The words that open a list, which hold for each of its items.
    struct Lead {
        int depth;
        Context context;
        bool isFlat; // Its items have no bullets, so nothing but a heading ends it.
    };

    static bool isHeading(const QString& words)
    {
        static const Pattern heading = whole(R"((?:(?:\d(?:-\d|\+)?|N/A) ?[-.:] )?(?-i:[A-Z])[^.:\[\]+]{2,50}:?)");
        static const Pattern prose =
            part(R"(\b(?-i:<verb>|<opener>|<order>|only|attacks|weapons|makes?|unit|model)|^(?:<opener>|<order>)"
                 R"(|until|in (?:your|the)|at the|once)\b)");
        return words.contains(heading) && !words.contains(prose) && !mayChangeSomething(words);
    }

    // What stands under a name is one of the options that the text offered, or else is in force only at times.
    Context named(QString name, Context context) const
    {
        static const Pattern noise = part(R"(^(?:\d(?:-\d|\+)?|N/A) ?[-.:] | ?\((?:aura|psychic)\)|:$)");
        name.remove(noise);
        if (m_choice) {
            context.effect.lasts = m_choice->effect.lasts;
            context.effect.phases = m_choice->effect.phases;
            context.effect.turn = m_choice->effect.turn;
            context.effect.isOnce = m_choice->effect.isOnce;
            context.asks = m_choice->asks;
            context.effect.option = name;
            if (m_choice->ally && m_choice->ally->isPicked) {
                context.self = m_choice->ally;
                context.asks.clear();
            }
        } else {
            context.ask(name);
        }
        context.isChoice = false;
        return context;
    }

    void openSection(const QString& name)
    {
        Context blank{.keywords = m_section.keywords, .offered = m_section.offered, .self = m_section.self};
        blank.effect.lasts = m_lasts;
        m_section = named(name, blank);
        m_previous = {{}, m_section, m_section, m_section};
        m_leads.clear();
    }

    bool readStratagemLine(const QString& words)
    {
        static const Pattern label = whole(R"((when|target): ?(.+?)\.?)");
        const Match match = label.match(words);
        if (!match)
            return false;
        Context said = m_section;
        if (match.captured(1).toLower() == u"when") {
            readTiming(match.captured(2).section(u',', 0, 0), said);
            m_section.effect.phases = said.effect.phases;
            m_section.effect.turn = said.effect.turn;
            m_section.effect.lasts = Lasts::Phase;
            m_section.weakAsk = match.captured(2);
        } else if (readDecision("select " + match.captured(2).left(400), said) && said.that) {
            for (std::optional<Party>* party : {&said.that, &said.ally, &said.enemy}) {
                if (*party)
                    (*party)->asks = match.captured(2);
            }
            said.asks = m_section.asks;
            m_section = said;
        }
        m_previous = {{}, m_section, m_section, m_section};
        return true;
    }

    void readLine(const Line& line, const Line& next, bool isOption)
    {
        static const Pattern label = whole(R"(([^:.,]{1,50}): (.+))");
        static const Pattern bearer = whole(R"([^,]*\bonly(?: \(.*\))?|.* (?:models?|units?) only)");
        static const Pattern fragment = part(R"(^(?:\[|[+-]\d))");
        // A list may have no bullets, and then its items are bare abilities or modifiers.
        const int depth = line.depth == 0 && line.words.contains(fragment) ? 1 : line.depth;
        while (!m_leads.isEmpty() && m_leads.last().depth >= depth &&
               !((m_isListOpen || m_leads.last().isFlat) && depth == m_leads.last().depth))
            m_leads.removeLast();
        Context base = m_leads.isEmpty() ? m_section : m_leads.last().context;
        QString words = line.words;
        const Match match = label.match(words);
        if (match.captured(1).toLower() == u"effect") {
            words = match.captured(2);
        } else if (match && isHeading(match.captured(1))) {
            words = match.captured(2);
            if (m_hasRead && !m_isGiven)
                base = named(match.captured(1), base);
            m_previous = {{}, base, base, base};
        } else if (isOption || (base.isChoice && !m_leads.isEmpty())) {
            static const Pattern marks = part(R"([\[\]]|\.$)");
            const QString name = QString(words).remove(marks);
            base.effect.option = name == name.toUpper() && words.startsWith(u'[') ? titleCase(name) : name;
        }
        bool offersChoice = false;
        bool isFirst = !m_leads.isEmpty() || match;
        for (const QString& sentence : sentencesOf(words)) {
            if (sentence.contains(bearer) && !mayChangeSomething(sentence))
                continue;
            Context context =
                std::exchange(isFirst, false) && !m_leads.isEmpty() ? base : inheritedBy(sentence, base, m_previous);
            if (!base.effect.option.isEmpty())
                context.effect.option = base.effect.option;
            keep(sentence, readSentence(sentence, context));
            offersChoice |= m_previous.last.isChoice;
        }
        m_isListOpen = words.endsWith(u':');
        static const Pattern giving = part("(?:ha(?:s|ve)|gains?) the following (?:the )?ability:$");
        m_isGiven = words.contains(giving);
        static const Pattern pointsDown = part(R"(\b(?:below|following)\b)");
        if (m_isListOpen || (depth == 0 && (offersChoice || words.contains(pointsDown)))) {
            m_leads << Lead{depth, m_previous.last,
                            m_isListOpen && !m_isGiven && next.depth == depth && !next.words.contains(fragment)};
            m_leads.last().context.isChoice |= offersChoice;
        }
    }

    // A list may spell out the abilities that the sentence before it has offered already.
    bool repeatsOption(const Effect& effect) const
    {
        return !effect.option.isEmpty() && std::ranges::any_of(m_reading.effects, [&](const Effect& had) {
            return had.option == effect.option && had.changes.first().words == effect.option &&
                   effect.changes.first().words == effect.option;
        });
    }

    // These shapes come of a text that is narrower than an effect can say, or of mistaking whose attack is meant.
    static bool saysTooMuch(const Effect& effect, const QString& words)
    {
        static const Pattern oneWeapon = part(R"(\bselect one (?:of \w+ \w+'s )?(?:ranged |melee )?weapons?\b)");
        static const Pattern choice = part("one of the following");
        const auto hinders = [](const Change& change) { return change.what == Change::What::Hit && change.amount < 0; };
        return (effect.weapons.isEmpty() && effect.asks.contains(oneWeapon)) ||
               (effect.option.isEmpty() && words.contains(choice) &&
                std::ranges::count(effect.changes, Change::What::Ability, &Change::what) > 1) ||
               (effect.role == Role::Attacker && effect.reach == Reach::Friend &&
                std::ranges::all_of(effect.changes, hinders));
    }

    // A later sentence may take back what an earlier one gave without conditions.
    void askOfAll(const QString& words)
    {
        for (Effect& effect : m_reading.effects) {
            if (!effect.isSwitch())
                effect.asks = words.left(200);
        }
    }

    void keep(const QString& words, const Sentence& sentence)
    {
        // The abilities on offer are read where the text says who gains them.
        static const Pattern bareOffer = whole(R"((?:.*\b(?:select|choose) .*)?(?:\[[^\]]+\][;,]? ?(?:or )?)+)");
        static const Pattern afterthought =
            part(R"(^(?:however,? )?(?:this|that)(?: (?:ability|rule|bonus|effect|enhancement|modifier))? (?:)"
                 R"((?:can )?only (?:appl|work|be used|ha)|does not (?:apply|work)|has no effect|cannot be used )"
                 R"((?:if|while|against))|\bloses this ability)");
        if (words.contains(afterthought))
            askOfAll(words);
        const QList<Effect> all = m_reading.effects.mid(0, mostEffects) + sentence.reading.effects;
        const bool isReplacing = std::ranges::any_of(sentence.reading.effects, [&](const Effect& effect) {
            return effect.isInstead && canReplace(effect, all);
        });
        for (const Effect& effect : sentence.reading.effects) {
            if ((effect.isInstead && !isReplacing) || saysTooMuch(effect, words))
                m_reading.isUnread = true;
            else if (!repeatsOption(effect))
                m_reading.effects << effect;
        }
        m_reading.isUnread |=
            sentence.reading.isUnread && !((m_choice || sentence.last.isChoice) && words.contains(bareOffer));
        m_previous = sentence;
        m_hasRead = true;
        static const Pattern army =
            part(R"(^each time an? (?:unit with this ability|[\w' ]+ unit from your army) is selected)");
        if (sentence.last.self)
            m_section.self = sentence.last.self;
        else if (!m_section.self && words.contains(army))
            m_section.self = sentence.last.ally.value_or(Party::of(Reach::Army));
        static const Pattern receivers =
            part(R"(\b(?:appl(?:y|ies) to|active for) (?:all )?(.+ (?:units|models) from your army))");
        if (const Match match = receivers.match(words); match && words.size() < 400)
            m_section.self = readParty(match.captured(1), m_section).value_or(Party::of(Reach::Army));
        if (sentence.last.effect.lasts != Lasts::Always && m_section.asks.isEmpty())
            m_lasts = sentence.last.effect.lasts;
        static const Pattern occasion = part(R"(\bcan .*\b(in your <phase> phase))");
        if (const Match match = occasion.match(words); match && m_choice && m_choice->effect.phases.isEmpty())
            readTiming(match.captured(1), *m_choice);
        if (sentence.last.isChoice && sentence.last.effect.option.isEmpty() && !words.contains(u'['))
            m_choice = sentence.last;
        else if (m_choice && m_choice->effect.lasts == Lasts::Always)
            m_choice->effect.lasts = sentence.last.effect.lasts;
    }

    Reading m_reading;
    Context m_section; // It holds for everything under the last heading.
    Sentence m_previous;
    QList<Lead> m_leads;
    std::optional<Context> m_choice; // It held where the text offered a choice.
    Lasts m_lasts = Lasts::Always;   // The text last gave this duration, which holds for its named parts.
    bool m_isListOpen = false;       // The last line ended in a colon.
    bool m_isGiven = false;          // The last line gave some units the ability that follows.
    bool m_hasRead = false;
};

} // namespace
} // namespace grammar

Reading readAbility(const QString& text)
{
    using namespace grammar;
    const QString plain = withPlainMarks(withoutMarkup(text));
    if (plain.size() > longestText)
        return {{}, {}, mentionsDice(plain)};
    if (!mayChangeSomething(plain))
        return {};
    Context blank;
    // A note such as "+1 to hit" has no subject, and speaks of the unit.
    static const Pattern subject = part(R"(\b(?:units?|models?|bearer|attacks?|weapons?|<verb>|<opener>)\b|[\n:])");
    if (plain.size() < 80 && !plain.contains(subject))
        blank.holder = "this unit";
    blank.keywords = markedKeywords(withPlainMarks(text));
    blank.offered = offeredAbilities(plain);
    return TextReader(blank).read(linesOf(plain));
}

QString plainText(const QString& text)
{
    return grammar::withoutMarkup(text);
}

} // namespace tableside::warhammer
