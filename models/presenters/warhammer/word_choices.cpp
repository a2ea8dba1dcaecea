#include "presenters/warhammer/word_choices.h"

#include "rules/warhammer/typed/typed_attack.h"
#include "rules/warhammer/typed/vocabulary.h"

namespace tableside::warhammer {
namespace {

struct WordBox {
    QString key;
    Text label;
    QString prefix; // It goes before the value in the line.
    QString values;
    QString unset = "?";
};

QList<WordBox> boxesFor(const TypedLine& line, int weapon)
{
    const WordBox models{"models", Text::tr("Models"), {}, "1 2 3 4 5 6 7 8 9 10 11 12 15 20 30", "1"};
    if (line.role == Role::Target)
        return {models,
                {"T", Text::tr("T"), "T", "2 3 4 5 6 7 8 9 10 11 12 13 14 16"},
                {"Sv", Text::tr("Sv"), "Sv", "2+ 3+ 4+ 5+ 6+ 7+"},
                {"W", Text::tr("W"), "W", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 18 20 22 24 26 28 30"}};
    const std::optional<bool> isMelee = saysMelee(line, weapon);
    const QString skill = !isMelee ? "" : *isMelee ? "WS" : "BS";
    return {models,
            {"A", Text::tr("A"), "A",
             "1 2 3 4 5 6 7 8 9 10 12 14 15 16 18 20 24 30 40 D3 D3+3 D6 D6+1 D6+2 D6+3 D6+6 2D6 3D6"},
            {"skill", isMelee.value_or(false) ? Text::tr("WS") : Text::tr("BS"), skill, "2+ 3+ 4+ 5+ 6+",
             line.missing(weapon).contains("skill") ? "?" : "–"},
            {"S", Text::tr("S"), "S", "2 3 4 5 6 7 8 9 10 11 12 14 16 18 20 24"},
            {"AP", Text::tr("AP"), "AP", "0 -1 -2 -3 -4 -5 -6", "0"},
            {"D", Text::tr("D"), "D", "1 2 3 4 5 6 8 12 D3 D3+1 D3+3 D6 D6+1 D6+2 D6+3 D6+4 D6+6 2D6"}};
}

QString shownValue(const TypedLine& line, int weapon, const WordBox& box)
{
    const QString value = line.value(box.key, weapon);
    if (value.isEmpty())
        return box.unset;
    return box.key == u"skill" || box.key == u"Sv" ? value + u'+'
           : box.key == u"AP" && value != u"0"     ? u'-' + value
                                                   : value;
}

// Each answer adds its word, or takes it away again.
Buttons extraAnswers(const TypedLine& line, int weapon, const QStringList& keywords)
{
    const QString ofAttacker =
        "Lethal Hits,Sustained Hits 1,Sustained Hits 2,Devastating Wounds,Twin-linked,Torrent,Blast,Heavy,Lance,"
        "Ignores Cover,Rapid Fire 1,Rapid Fire 2,Melta 2,Anti-Infantry 4+,Anti-Vehicle 4+,Anti-Monster 4+,+1 to hit,-1 "
        "to hit,"
        "+1 to wound,-1 to wound,reroll hits,reroll hit 1s,reroll wounds,reroll wound 1s,crit 5+";
    const QString ofTarget = "4++,5++,6++,FNP 4+,FNP 5+,FNP 6+,stealth,-1 damage,half damage,-1 to hit,-1 to wound";
    QStringList spellings = line.role == Role::Attacker ? ofAttacker.split(u',')
                                                        : ofTarget.split(u',') + coreKeywords().first(6) + keywords;
    spellings.removeDuplicates();
    return mapped(spellings, [&](const QString& spelling) {
        const TypedWord word = TypedLine::read("3+ " + spelling, line.role, keywords).words.back();
        const bool mayRepeat = word.key == u"abilities" || word.key == u"keywords";
        const TypedWord* old = firstWhere(line.words, [&](const TypedWord& each) {
            return each.weapon == weapon && each.key == word.key && (!mayRepeat || each.value == word.value);
        });
        const bool isThere = old && old->value == word.value;
        return Button{.id = "edit",
                      .value = line.with(isThere ? QString() : spelling, old, weapon),
                      .label = spelling,
                      .isChosen = isThere};
    });
}

} // namespace

Buttons wordBoxes(const TypedLine& line, int weapon)
{
    return mapped(boxesFor(line, weapon),
                  [&](const WordBox& box) {
                      return Button{.id = "ask",
                                    .value = box.key,
                                    .label = box.label,
                                    .figure = shownValue(line, weapon, box).replace(u'-', u'−')};
                  })
           << Button{.id = "ask", .value = "more", .label = Text::tr("More"), .figure = QString("+")};
}

Buttons wordAnswers(const TypedLine& line, int weapon, const QString& key, const QStringList& keywords,
                    const QList<int>& sizes)
{
    const QList<WordBox> boxes = boxesFor(line, weapon);
    const WordBox* box = firstWith(boxes, key, &WordBox::key);
    if (!box)
        return extraAnswers(line, weapon, keywords);
    const TypedWord* old = line.word(key, weapon);
    const QStringList values = key == u"models" && !sizes.isEmpty()
                                   ? mapped(sizes, [](int size) { return QString::number(size); })
                                   : box->values.split(u' ');
    return mapped(values, [&](const QString& value) {
        // A bare "D3" or "D6" has two meanings.
        const bool needsLongLabel = key == u"D" && (value == u"3" || value == u"6" || value.contains(u'D'));
        const QString spelling = old && old->isInRow ? value
                                 : key == u"models"  ? value + u'x'
                                                     : (needsLongLabel ? "Dmg " : box->prefix) + value;
        return Button{.id = "edit",
                      .value = line.with(spelling, old, weapon),
                      .label = QString(value).replace(u'-', u'−'),
                      .isChosen = (old || line.name.isEmpty()) && value == shownValue(line, weapon, *box)};
    });
}

} // namespace tableside::warhammer
