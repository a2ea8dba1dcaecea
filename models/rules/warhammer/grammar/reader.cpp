#include "rules/warhammer/grammar/reader.h"

#include "rules/warhammer/grammar/conditions.h"
#include "rules/warhammer/grammar/layout.h"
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
    static const Pattern offer = part(R"(\b(?:select|choose) (?:either|one of))");
    static const Pattern ability = part(R"(\[ ?([^\[\]]{1,40}?) ?\])");
    QStringList offered;
    if (const qsizetype from = plain.indexOf(offer); from >= 0) {
        for (const Match& match : ability.globalMatch(plain, from))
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
                readLine(line, isOption);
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
    };

    static bool isHeading(const QString& words)
    {
        static const Pattern heading = whole(R"((?:(?:\d(?:-\d|\+)?|N/A) ?[-.:] )?(?-i:[A-Z])[^.:\[\]+]{2,50}:?)");
        static const Pattern prose = part(
            R"(\b(?-i:<verb>|<opener>|<order>|only|attacks|weapons|makes?|unit|model)|^(?:<opener>|<order>|until|in (?:your|the)|at the|once)\b)");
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
        } else {
            context.ask(name);
        }
        context.isChoice = false;
        return context;
    }

    void openSection(const QString& name)
    {
        Context blank;
        blank.keywords = m_section.keywords;
        blank.offered = m_section.offered;
        blank.self = m_section.self;
        blank.effect.lasts = m_lasts;
        m_section = named(name, blank);
        m_previous = {{}, m_section, m_section, m_section};
        m_leads.clear();
    }

    bool readStratagemLine(const QString& words)
    {
        static const Pattern label = whole(R"((when|target): ?(.+?)\.?)");
        const Match match = label.match(words);
        if (!match.hasMatch())
            return false;
        Context said = m_section;
        if (match.captured(1).toLower() == u"when") {
            readTiming(match.captured(2).section(u',', 0, 0), said);
            m_section.effect.phases = said.effect.phases;
            m_section.effect.turn = said.effect.turn;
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

    Context inherited(const QString& words, const Context& base) const
    {
        static const Pattern ownAttack = part(R"(\b(?:each time|whenever)\b)");
        static const Pattern sameAttack =
            part(R"(\b(?:(?:that|the) (?:attack|target)\b(?!s)|(?:hit|wound|damage) roll|instead|as well))");
        static const Pattern sameSetting = part(
            R"(^(?:in addition,? |then,? )?(?:until|then|on an? \d|otherwise|to do so|when doing so|in either case|for the rest|(?:it|its|they)\b)"
            R"(|(?:if|when|each time|once) (?:it|you|they|this \w+|the bearer) do(?:es)?\b|while (?:a unit |a model |this unit )?(?:is )?[\w-]+(?:ed|ing|en),|if (?:that|the) (?:test|result|roll))"
            R"(|(?:if|while) (?:an? |an enemy |that )(?:unit|model) is (?!within|leading|below))|\b(?:instead|as well)\b)");
        static const Pattern refersBack = part(
            R"(\b(?:that|those|selected|chosen|such an?) (?:[\w'-]+ ){0,4}?(?:unit|model|weapon|objective|abilit)|\b(?:your|its) [\w' ]+ target\b|\btargets (?:your|its) )");
        static const Pattern ownAnchor = part(
            R"(^(?:in addition, )?(?:while (?:this model|the bearer) is leading|(?:while|when|each time) an? (?:friendly|enemy) [^,]* (?:is|are) |once per|at the (?:start|end)|in (?:your|the) ))");
        Context context = base;
        if (!words.contains(ownAttack) && m_previous.attack.role && words.contains(sameAttack) &&
            !words.contains(ownAnchor))
            context = words.contains(" also ") ? m_previous.last : m_previous.attack;
        else if (words.contains(sameSetting) || (words.contains(refersBack) && !words.contains(ownAnchor)))
            context = m_previous.setting;
        context.self = base.self ? base.self : context.self;
        context.isInstead = words.contains("instead");
        context.isChoice = false;
        return context;
    }

    void readLine(const Line& line, bool isOption)
    {
        static const Pattern label = whole(R"(([^:.,]{1,50}): (.+))");
        static const Pattern bearer = whole(R"([^,]*\bonly(?: \(.*\))?|.* (?:models?|units?) only)");
        static const Pattern fragment = part(R"(^(?:\[|[+-]\d))");
        // A list may have no bullets, and then its items are bare abilities or modifiers.
        const int depth = line.depth == 0 && line.words.contains(fragment) ? 1 : line.depth;
        while (!m_leads.isEmpty() && m_leads.last().depth >= depth && !(m_isListOpen && depth == m_leads.last().depth))
            m_leads.removeLast();
        Context base = m_leads.isEmpty() ? m_section : m_leads.last().context;
        QString words = line.words;
        const Match match = label.match(words);
        if (match.captured(1).toLower() == u"effect") {
            words = match.captured(2);
        } else if (match.hasMatch() && isHeading(match.captured(1))) {
            words = match.captured(2);
            if (m_hasRead)
                base = named(match.captured(1), base);
        } else if (isOption || (base.isChoice && depth > 0)) {
            static const Pattern marks = part(R"([\[\]]|\.$)");
            const QString name = QString(words).remove(marks);
            base.effect.option = name == name.toUpper() && words.startsWith(u'[') ? titleCase(name) : name;
        }
        bool isFirst = !m_leads.isEmpty() || match.hasMatch();
        for (const QString& sentence : sentencesOf(words)) {
            if (sentence.contains(bearer) && !mayChangeSomething(sentence))
                continue;
            Context context = std::exchange(isFirst, false) && (depth > 0 || m_isListOpen) && !m_leads.isEmpty()
                                  ? base
                                  : inherited(sentence, base);
            if (!base.effect.option.isEmpty())
                context.effect.option = base.effect.option;
            keep(sentence, readSentence(sentence, context));
        }
        m_isListOpen = words.endsWith(u':');
        if (m_isListOpen || (m_previous.last.isChoice && depth == 0))
            m_leads << Lead{depth, m_previous.last};
    }

    void keep(const QString& words, const Sentence& sentence)
    {
        // The abilities on offer are read where the text says who gains them.
        static const Pattern bareOffer = whole(R"((?:.*\b(?:select|choose) .*)?(?:\[[^\]]+\][;,]? ?(?:or )?)+)");
        m_reading.effects << sentence.reading.effects;
        m_reading.isUnread |= sentence.reading.isUnread &&
                              !(m_choice.has_value() + sentence.last.isChoice > 0 && words.contains(bareOffer));
        m_previous = sentence;
        m_hasRead = true;
        if (sentence.last.self)
            m_section.self = sentence.last.self;
        else if (!m_section.self && words.contains("unit with this ability"))
            m_section.self = Party::of(Reach::Army);
        if (sentence.last.effect.lasts != Lasts::Always && m_section.asks.isEmpty())
            m_lasts = sentence.last.effect.lasts;
        if (sentence.last.isChoice && sentence.last.effect.option.isEmpty())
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
    bool m_hasRead = false;
};

} // namespace
} // namespace grammar

Reading readAbility(const QString& text)
{
    using namespace grammar;
    const QString plain = withoutMarkup(QString::fromUtf8(text.toUtf8()));
    if (plain.size() > longestText)
        return {{}, {}, mentionsDice(plain)};
    const QList<Line> lines = linesOf(plain);
    if (std::ranges::none_of(lines, [](const Line& line) { return mayChangeSomething(line.words); }))
        return {};
    Context blank;
    blank.keywords = markedKeywords(text);
    blank.offered = offeredAbilities(plain);
    return TextReader(blank).read(lines);
}

QString plainText(const QString& text)
{
    return grammar::withoutMarkup(text);
}

} // namespace tableside::warhammer
