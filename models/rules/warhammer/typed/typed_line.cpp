#include "rules/warhammer/typed/typed_line.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/grammar/pattern.h"
#include "rules/warhammer/typed/vocabulary.h"

namespace tableside::warhammer {
namespace {

// Each character keeps its place, so that a word can be marked where it was typed.
QString foldedInPlace(QString text)
{
    for (QChar& each : text) {
        if (each.category() == QChar::Punctuation_Dash || each == u'−')
            each = u'-';
        else if (each.isSpace() || each.category() == QChar::Other_Format)
            each = u' ';
        else if (const qsizetype mark = QStringView(u"“”″‘’×、").indexOf(each); mark >= 0)
            each = QStringView(u"\"\"\"''x,")[mark];
        else if (each.isDigit())
            each = QChar(u'0' + each.digitValue());
        else if (each.decompositionTag() == QChar::Wide)
            each = each.decomposition().front().toLower();
        else
            each = each.toLower();
    }
    return text;
}

bool partsWords(QChar each)
{
    return QStringView(u" ,;[]()|").contains(each);
}

QString placeOf(const QString& key)
{
    return key == u"BS" || key == u"WS" ? "skill" : key;
}

// "d6 + 1" is printed "D6+1", and "monster/vehicle" is printed "Monster/Vehicle".
QString asPrinted(QString group)
{
    if (std::ranges::any_of(group, [](QChar each) { return each.isDigit(); }))
        return group.remove(u' ').toUpper();
    return grammar::titleCase(group).simplified();
}

// Reads the words of one weapon, or of the target.
struct WordReader {
    TypedLine& line;
    const QList<Spelling>& spellings;
    QString text; // It ends where the weapon does.
    int weapon = 0;
    bool hasCharacteristics = false;
    std::optional<TypedWord> opening;

    QRegularExpressionMatch matchAt(const QRegularExpression& pattern, qsizetype at) const
    {
        return pattern.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    }

    void add(const TypedWord& word)
    {
        const bool mayRepeat = word.key == u"abilities" || word.key == u"keywords";
        (word.key.isEmpty() || (!mayRepeat && line.word(placeOf(word.key), weapon)) ? line.unplaced : line.words)
            << word;
    }

    TypedWord wordAt(qsizetype at, bool isInName)
    {
        for (const Spelling& spelling : spellings) {
            if (isInName && spelling.kind != Spelling::Kind::Extra)
                continue;
            if (const QRegularExpressionMatch match = matchAt(spelling.pattern, at); match.capturedLength() > 0) {
                QString value = spelling.value;
                value.replace("$1", asPrinted(match.captured(1))).replace("$2", match.captured(2));
                return {at, match.capturedLength(), weapon, spelling.key, value};
            }
        }
        const auto rest = QStringView(text).mid(at);
        return {at, std::ranges::find_if(rest, partsWords) - rest.begin(), weapon};
    }

    // A bare amount that opens the line, or follows its count of models, is held back until the rest is known.
    void read(qsizetype at, qsizetype end, bool isInName)
    {
        for (bool mayOpen = !hasCharacteristics; at < end; ++at) {
            if (partsWords(text[at]) || (text[at] == u'.' && at > 0 && text[at - 1] != u' '))
                continue;
            TypedWord word = wordAt(at, isInName);
            const QRegularExpressionMatch amount = mayOpen ? matchAt(bareAmount(), at) : QRegularExpressionMatch();
            if (amount.hasMatch() && amount.capturedLength() >= word.length) {
                word.length = amount.capturedLength();
                opening = word;
            } else {
                add(word);
                hasCharacteristics = hasCharacteristics || std::ranges::any_of(spellings, [&](const Spelling& each) {
                                         return each.key == word.key && each.kind == Spelling::Kind::Characteristic;
                                     });
            }
            mayOpen = mayOpen && word.key == u"models";
            at += word.length - 1;
        }
    }

    void placeOpening(bool countsModels)
    {
        if (!opening)
            return;
        const QString amount = asPrinted(text.mid(opening->from, opening->length));
        if (!countsModels && !line.word("A", weapon)) {
            add({opening->from, opening->length, weapon, "A", amount});
        } else if (amount.contains(u'D')) {
            add(*opening);
        } else {
            if (!countsModels && !line.word("models", weapon))
                line.notes << Text::tr("The opening %1 is taken as the number of models.").with(amount);
            add({opening->from, opening->length, weapon, "models", amount});
        }
    }

    // What was not placed since `first` is a name.
    QString takeName(qsizetype first)
    {
        const QList<TypedWord> parts =
            filtered(line.unplaced.mid(first), [](const TypedWord& each) { return each.key.isEmpty(); });
        line.unplaced.removeIf([&](const TypedWord& each) { return firstWith(parts, each.from, &TypedWord::from); });
        return mapped(parts, [&](const TypedWord& each) { return line.asTyped(each); }).join(u' ');
    }

    void readRow(qsizetype start, const QRegularExpressionMatch& row)
    {
        const qsizetype bracket = std::min(row.capturedStart(), (text + u'[').indexOf(u'[', start));
        const qsizetype known = line.unplaced.size();
        read(start, bracket, true);
        placeOpening(true);
        if (const QString name = takeName(known); !name.isEmpty())
            add({start, 0, weapon, "name", name});
        for (const QString& key : row.regularExpression().namedCaptureGroups()) {
            if (!key.isEmpty() && row.capturedLength(key) > 0)
                add({row.capturedStart(key), row.capturedLength(key), weapon, key,
                     key == u"melee" ? "true" : asPrinted(row.captured(key)), true});
        }
        hasCharacteristics = true;
        read(bracket, row.capturedStart(), false);
        read(row.capturedEnd(), text.size(), false);
    }

    void readProfile(qsizetype start)
    {
        if (const QRegularExpressionMatch row = datasheetRow(line.role).match(text, start); row.hasMatch())
            return readRow(start, row);
        read(start, text.size(), false);
        placeOpening(line.role == Role::Target);
        const TypedWord* damage = line.word("D", weapon);
        const QString typed = damage ? text.mid(damage->from, damage->length) : QString();
        if (typed == u"d3")
            line.notes << Text::tr("“D3” is taken as Damage 3. For the die, type “Dmg D3”.");
        else if (typed == u"d6")
            line.notes << Text::tr("“D6” is taken as a die. For Damage 6, type “Dmg 6”.");
    }
};

// Gives where each weapon's words start and end. A target is all one part.
QList<std::pair<qsizetype, qsizetype>> partsOfLine(const QString& folded, Role role)
{
    QList<std::pair<qsizetype, qsizetype>> parts;
    qsizetype start = 0;
    for (const QString& part : role == Role::Attacker ? folded.split(u';') : QStringList{folded}) {
        if (!std::ranges::all_of(part, partsWords))
            parts.emplace_back(start, start + part.size());
        start += part.size() + 1;
    }
    return parts;
}

} // namespace

TypedLine TypedLine::read(const QString& text, Role role, const QStringList& keywords)
{
    if (text.size() > longest)
        throw Refusal(Text::tr("A typed line may have %1 characters at most.").with(longest));
    const QString folded = foldedInPlace(text);
    const QList<Spelling> spellings = spellingsFor(role) + mapped(keywords, spellingOfKeyword);
    TypedLine line{text, role};
    bool isProfile = false;
    for (int weapon = 0; const auto& [start, end] : partsOfLine(folded, role)) {
        WordReader reader{line, spellings, folded.first(end), weapon};
        reader.readProfile(start);
        isProfile = isProfile || reader.hasCharacteristics;
        line.weapons = ++weapon;
    }
    if (isProfile)
        return line;
    TypedLine named{text, role};
    WordReader reader{named, spellings, folded};
    reader.read(0, folded.size(), true);
    reader.placeOpening(true);
    named.name = reader.takeName(0);
    const bool hasName = std::ranges::any_of(named.name, [](QChar each) { return each.isLetter(); });
    // Dice before a word, as in "2D6 torrent", are the start of a profile.
    return hasName && !line.value("A").contains(u'D') ? named : line;
}

const TypedWord* TypedLine::word(const QString& key, int weapon) const
{
    return firstWhere(words, [&](const TypedWord& each) { return each.weapon == weapon && placeOf(each.key) == key; });
}

QString TypedLine::value(const QString& key, int weapon) const
{
    const TypedWord* found = word(key, weapon);
    return found ? found->value : QString();
}

QStringList TypedLine::values(const QString& key, int weapon) const
{
    const auto fits = [&](const TypedWord& each) { return each.key == key && (weapon < 0 || each.weapon == weapon); };
    return mapped(filtered(words, fits), &TypedWord::value);
}

QStringList TypedLine::missing(int weapon) const
{
    QStringList needed = role == Role::Attacker ? QStringList{"A", "skill", "S", "D"} : QStringList{"T", "Sv", "W"};
    if (values("abilities", weapon).contains("Torrent"))
        needed.removeOne("skill");
    return filtered(needed, [&](const QString& key) { return !word(key, weapon); });
}

int TypedLine::weaponAt(qsizetype position) const
{
    const auto isReached = [&](const auto& part) { return part.first <= position; };
    return std::max(0, int(std::ranges::count_if(partsOfLine(foldedInPlace(text), role), isReached)) - 1);
}

QString TypedLine::with(const QString& spelling, const TypedWord* old, int weapon) const
{
    const QString folded = foldedInPlace(text);
    const auto [start, end] = partsOfLine(folded, role).value(weapon, {0, text.size()});
    if (old)
        return QString(text).replace(old->from, old->length, spelling).simplified();
    // A count of models reads best in front.
    const bool isCount = spelling.endsWith(u'x') && spelling.front().isDigit();
    return QString(text).insert(isCount ? start : end, u' ' + spelling + u' ').simplified().replace(" ;", ";");
}

} // namespace tableside::warhammer
