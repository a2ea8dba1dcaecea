#include "rules/warhammer/typed/vocabulary.h"

namespace tableside::warhammer {
namespace {

// In a pattern, "#" is a number, "@" is dice, "~" is either, and a space is any spacing or none. It ends with its word.
QRegularExpression wordPattern(QString pattern)
{
    pattern.replace(u'~', "(?:@|#)");
    // The "+1" of "D6 +1 to hit" is not part of the dice.
    pattern.replace(u'@', R"([0-9]{0,3}d[36](?:\+#| \+ #(?![0-9+]| (?:to )?(?:hit|wound)))?)");
    pattern.replace(u'#', "[0-9]{1,6}").replace(u' ', R"(\s*)");
    return QRegularExpression("(?:" + pattern + R"()(?=$|[\s,;\[\]()|]|\.(?![0-9])))");
}

using enum Spelling::Kind;

Spelling spelt(Spelling::Kind kind, const char* key, const QString& pattern, const QString& value = "$1")
{
    return {kind, key, wordPattern(pattern), value};
}

QList<Spelling> eitherSpellings()
{
    return {spelt(Extra, "models", "(#) (?:x|models?)"),
            spelt(Extra, "models", "x(#)"),
            spelt(Extra, "hitModifier", "([+-]#) (?:to )?(?:be )?hit"),
            spelt(Extra, "woundModifier", "([+-]#) (?:to )?wound"),
            spelt(Extra, "halfRange", "half -?range", "true"),
            spelt(Extra, "charged", "charged|charging", "true"),
            spelt(Extra, "stationary", "stationary", "true"),
            spelt(Extra, "cover", "(?:in )?cover", "true"),
            spelt(AlsoAName, "stealth", "stealth", "true")};
}

QList<Spelling> rerollSpellings()
{
    const QString reroll = "(?:re-? roll(?:s|ing)?|rr) ";
    QList<Spelling> all;
    for (const auto& [key, roll] :
         {std::pair("rerollHits", QString("hit")), {"rerollWounds", "wound"}, {"rerollDamage", "(?:damage|dmg)"}}) {
        all << spelt(Extra, key, reroll + roll + "s? (?:rolls? )?(?:of )?(?:1'?s|ones|1(?! (?:x|attack|shot)))", "ones")
            << spelt(Extra, key, reroll + "(?:1'?s?|ones) (?:to |for )" + roll, "ones")
            << spelt(Extra, key, reroll + "(?:all |failed |to )?" + roll + "(?:s| rolls?)?", "failed");
    }
    return all;
}

QList<Spelling> abilitySpellings()
{
    const auto ability = [](Spelling::Kind kind, const QString& pattern, const QString& printed) {
        return spelt(kind, "abilities", pattern, printed);
    };
    QList<Spelling> all{
        ability(Extra, "lethals?(?: hits?)?", "Lethal Hits"),
        ability(Extra, R"((?:sus|sustained)(?: hits?)? (~))", "Sustained Hits $1"),
        ability(Extra, "devastating(?: wounds?)?|dev wounds?", "Devastating Wounds"),
        ability(AlsoAName, "devs?", "Devastating Wounds"),
        ability(AlsoAName, "twin(?: -?linked)?|tl", "Twin-linked"),
        ability(Extra, "(?:rapid(?: -?fire)?|rf) (~)", "Rapid Fire $1"),
        ability(Extra, "melta (~)", "Melta $1"),
        ability(Extra, "cleave (#)", "Cleave $1"),
        ability(Extra, R"(blast (#)(?! (?:"|[xa]\b|attack|shot|model|d(?:amage|mg)\b(?! d?[0-9]))))", "Blast $1"),
        ability(Extra, R"(anti[\s-]+(\p{L}[\p{L}\s/'-]{0,60}?) ([2-6])\+?)", "Anti-$1 $2+"),
        ability(Extra, "ignores? cover", "Ignores Cover"),
        ability(Extra, "indirect(?: fire)?", "Indirect Fire"),
        ability(Extra, "extra attacks", "Extra Attacks"),
        ability(Extra, "one -?shot", "One Shot"),
        ability(Extra, "close -?quarters", "Close-quarters")};
    for (const QString name :
         {"Assault", "Blast", "Conversion", "Hazardous", "Heavy", "Lance", "Pistol", "Precision", "Psychic", "Torrent"})
        all << ability(AlsoAName, name.toLower(), name);
    return all;
}

// In "2 attacks 3+" the label follows its number, and in "S4 attacks 2" it leads it.
QList<Spelling> attackerSpellings()
{
    return rerollSpellings() + abilitySpellings() + eitherSpellings() +
           QList<Spelling>{spelt(Extra, "criticalWoundOn", R"(crit(?:ical)? wounds? (?:on )?(#)\+?)"),
                           spelt(Extra, "criticalHitOn", R"(crit(?:ical|s)? (?:hits? )?(?:on )?(#)\+?)"),
                           spelt(Extra, "damageModifier", R"((\+#) (?:d|dmg|damage))"),
                           spelt(Characteristic, "A", "(~)(?:a| attacks?| shots?| a(?! ~(?![0-9+])))"),
                           spelt(Characteristic, "A", "(?:a|attacks?|shots?) :? (~)"),
                           spelt(Characteristic, "WS", R"(ws :? (#)\+?)"),
                           spelt(Characteristic, "BS", R"(bs :? (#)\+?)"),
                           spelt(Characteristic, "skill", R"((?:hit(?:s|ting)? on |skill )?(#)\+)"),
                           spelt(Characteristic, "S", "(?:s|str|strength) :? (#)"),
                           spelt(Characteristic, "AP", "ap :? -? (#)"),
                           spelt(Characteristic, "AP", "-(#) ap"),
                           spelt(Characteristic, "D", "(?:dmg|dam|damage|d) :? (@)"),
                           spelt(Characteristic, "D", R"((?!d3(?! \+ #(?! (?:to )?(?:hit|wound))))(@))"),
                           spelt(Characteristic, "D", "(?:dmg|dam|damage|d) :? (#)"),
                           spelt(Characteristic, "D", "(#) (?:dmg|damage)(?! ~(?![0-9+]))"),
                           spelt(Extra, "melee", "melee", "true")};
}

QList<Spelling> targetSpellings()
{
    return QList<Spelling>{spelt(Extra, "damageReduction", "-(#) (?:to )?(?:d|dmg|damage)"),
                           spelt(Extra, "halveDamage", "hal(?:f|ves?) (?:dmg|damage)", "true"),
                           spelt(Extra, "feelNoPain", R"((?:fnp|feel no pain) :? (#)\+{0,3})"),
                           spelt(Extra, "feelNoPain", R"((#)(?:\+\+\+|\+ fnp(?! [0-9]\+)))"),
                           spelt(Extra, "invulnerable", R"((?:inv|invuln|invulnerable)(?: save)? :? (#)\+{0,2})"),
                           spelt(Extra, "invulnerable", R"((#)(?:\+\+|\+ inv(?:uln(?:erable)?)?(?! [0-9]\+)))"),
                           spelt(Characteristic, "T", "(?:t|toughness) :? (#)"),
                           spelt(Characteristic, "Sv", R"((?:sv|save) :? (#)\+?)"),
                           spelt(Characteristic, "Sv", R"((#)\+(?: save)?)"),
                           spelt(Characteristic, "W", "(?:w|wounds?) :? (#)"),
                           spelt(Characteristic, "W", "(#)(?:w| (?:w|wounds?)(?! #(?![0-9+x])))")} +
           eitherSpellings() + mapped(coreKeywords(), spellingOfKeyword);
}

} // namespace

const QList<Spelling>& spellingsFor(Role role)
{
    static const QList<Spelling> ofAttacker = attackerSpellings();
    static const QList<Spelling> ofTarget = targetSpellings();
    return role == Role::Attacker ? ofAttacker : ofTarget;
}

const QRegularExpression& datasheetRow(Role role)
{
    const auto rowOf = [](const QStringList& cells) { return wordPattern(R"((?<!\w))" + cells.join(R"([\s,|]+)")); };
    static const QRegularExpression weapon = rowOf({R"((?:(?<range>#) (?:"|'')|(?<melee>melee)))", "(?<A>~)",
                                                    R"((?:(?<skill>#)\+|n/a|-))", "(?<S>#)", "-?(?<AP>#)", "(?<D>~)"});
    static const QRegularExpression model =
        rowOf({R"((?:#\+? (?:"|'')\+?))", "(?<T>#)", R"((?<Sv>#)\+)", "(?<W>#)", R"(#\+)", "#"});
    return role == Role::Attacker ? weapon : model;
}

const QRegularExpression& bareAmount()
{
    static const QRegularExpression pattern = wordPattern("(~)");
    return pattern;
}

const QStringList& coreKeywords()
{
    static const QStringList all{
        "Infantry", "Vehicle",   "Monster",    "Character", "Psyker",        "Fly",
        "Mounted",  "Beast",     "Swarm",      "Walker",    "Titanic",       "Towering",
        "Aircraft", "Transport", "Battleline", "Epic Hero", "Fortification", "Dedicated Transport",
        "Grenades", "Smoke"};
    return all;
}

QStringList keywordsNamedBy(const QStringList& abilities)
{
    static const QRegularExpression anti(R"(^anti\W+(?:non\W+)?(.*\w)\W+[2-6]\+?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList keywords;
    for (const QString& ability : abilities)
        keywords += anti.match(ability).captured(1).split(u'/', Qt::SkipEmptyParts);
    return mapped(keywords, [](const QString& keyword) { return keyword.trimmed(); });
}

Spelling spellingOfKeyword(const QString& keyword)
{
    QString letters = keyword.toLower();
    letters.removeIf([](QChar each) { return !each.isLetter() && each != u' ' && each != u'\'' && each != u'-'; });
    return spelt(AlsoAName, "keywords", letters + "s?", keyword);
}

} // namespace tableside::warhammer
