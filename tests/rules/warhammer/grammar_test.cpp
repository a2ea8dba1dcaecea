#include "rules/warhammer/grammar/reader.h"
#include "support/suite.h"

#include <QRandomGenerator>

namespace tableside::warhammer {

// Every text here is invented.
class GrammarTest : public QObject
{
    Q_OBJECT

    static QString idsOf(const OneOf& type, const QList<int>& indices)
    {
        QStringList ids;
        for (const int index : indices)
            ids << type.write(index).toString();
        return ids.join(u'/');
    }

    // Says all of an effect in one line, such as "attacker model: hit 1, if melee".
    static QString lineOf(const Effect& effect)
    {
        QStringList parts;
        for (const Change& change : effect.changes) {
            const QString amount = change.amount != 0 ? QString::number(change.amount) : QString();
            const QString id = change.what == Change::What::Ability ? "" : idsOf(Change::kinds(), {int(change.what)});
            parts << (id + u' ' + amount + change.words).trimmed();
        }
        const auto say = [&](const QString& label, const QString& value) {
            if (!value.isEmpty())
                parts << (label + u' ' + value).trimmed();
        };
        say("if", idsOf(Effect::facts(), effect.needs));
        say("not", idsOf(Effect::facts(), effect.forbids));
        say("against", effect.foeAny.join(u'/'));
        say("not against", effect.foeNone.join(u'/'));
        say("for", effect.ownAny.join(u'/'));
        say("not for", effect.ownNone.join(u'/'));
        say("with", effect.weapons.join(u'/'));
        say("not with", effect.notWeapons.join(u'/'));
        say("wounds", effect.woundsLeftAtMost > 0 ? QString::number(effect.woundsLeftAtMost) : "");
        say("asks", effect.asks);
        say("option", effect.option);
        say("lasts", effect.lasts != Lasts::Always ? idsOf(Effect::durations(), {int(effect.lasts)}) : "");
        say("in", idsOf(Effect::phaseKinds(), effect.phases));
        say("turn", effect.turn != Turn::Any ? idsOf(Effect::turns(), {int(effect.turn)}) : "");
        say({}, effect.isInstead ? "instead" : "");
        say({}, effect.isOnce ? "once" : "");
        say({}, effect.marksEnemy ? "marks" : "");
        return idsOf(Effect::roles(), {int(effect.role)}) + u' ' + idsOf(Effect::reaches(), {int(effect.reach)}) +
               ": " + parts.join(", ");
    }

    static QString linesOf(const Reading& reading)
    {
        QStringList lines;
        for (const Effect& effect : reading.effects)
            lines << lineOf(effect);
        if (reading.isUnread)
            lines << "unread";
        return lines.join(" | ");
    }

    static bool survivesStorage(const Reading& reading)
    {
        reading.check();
        return linesOf(ObjectOf<Reading>().read(Value(ObjectOf<Reading>().write(reading), "reading"))) ==
               linesOf(reading);
    }

    static void columns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void row(const char* name, const QString& text, const QString& expected)
    {
        QTest::newRow(name) << text << expected;
    }

    static void compareRow()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Reading reading = readAbility(text);
        QCOMPARE(linesOf(reading), expected);
        QVERIFY(survivesStorage(reading));
    }

private slots:
    void changes_data()
    {
        columns();
        row("a named weapon",
            "Each time this model makes an attack with its salt lance that targets a **^^Beast^^** or WALKER unit, add "
            "2 to the Wound roll.",
            "attacker model: wound 2, against Beast/Walker, with salt lance");
        row("a list of characteristics",
            "Improve the Damage, Armour Penetration and Attacks characteristics of brine guns equipped by models in "
            "this unit by 2.",
            "attacker unit: damage 2, ap 2, attacks 2, with brine guns");
        row("set values and dice",
            "This model’s salt lance has a Damage characteristic of D6+1 and the [TWIN‑LINKED] ability.",
            "attacker model: set-damage D6+1, Twin-linked, with salt lance");
        row("a critical wound",
            "Each time the bearer makes an attack, on a Critical Wound, add 3 to the Damage characteristic of that "
            "attack.",
            "attacker model: critical-damage 3");
        row("a critical threshold",
            "Each time the bearer makes a Psychic Attack, an unmodified Wound roll of 3+ scores a Critical Wound.",
            "attacker model: critical-wound 3, with Psychic");
        row("single re-rolls", "Each time the bearer fights, you can re-roll one Damage roll and one Hit roll.",
            "attacker model: reroll-one-damage, reroll-one-hit, if melee");
        row("ignored modifiers", "The bearer's attacks can ignore modifiers to:\n- WS.\n- Wound rolls.",
            "attacker model: ignore-skill-modifiers, ignore-wound-modifiers");
        row("re-rolled saves", "Each time a melee attack targets the bearer, re-roll a saving throw of 1.",
            "target model: reroll-save-ones, if melee");
        row("less damage", "Melee attacks allocated to this model have -2 D.",
            "target model: damage-reduction 2, if melee");
        row("two kinds of Feel No Pain", "The bearer has Feel No Pain 2+ against mortal wounds and Psychic Attacks.",
            "target model: feel-no-pain-mortal 2 | target model: feel-no-pain 2, with Psychic");
        row("a Damaged profile",
            "While this model has 1-19 wounds remaining, halve its Objective Control characteristic and each time this "
            "model makes an attack, subtract 2 from the Hit roll.",
            "neither model: halve-control, wounds 19 | attacker model: hit -2, wounds 19");
        row("a list of bullets",
            "FEN REAVER unit only. This unit’s melee attacks:\n- Have +3 **S**.\n- Can re‑roll **damage rolls**.",
            "attacker unit: strength 3, if melee | attacker unit: reroll-damage, if melee");
        row("a bare note", "+1 to hit", "attacker unit: hit 1");
    }
    void changes() { compareRow(); }

    void conditions_data()
    {
        columns();
        row("a leader",
            "While this model is leading a unit, models in that unit have a 2+ invulnerable save against melee "
            "attacks.",
            "target unit: invulnerable 2, if led/melee");
        row("a charge",
            "Each time the bearer ends a Charge move, until the end of the turn, its salt lance has [CLEAVE 3].",
            "attacker model: Cleave 3, if charged, with salt lance");
        row("the target's own move is not known",
            "Each time an attack targets the bearer, if the bearer Remained Stationary this turn, subtract 2 from the "
            "Hit roll.",
            "target model: hit -2, asks Remained Stationary this turn");
        row("an exclusion",
            "Each time the bearer makes an attack that targets a unit (excluding SWARMS and BEASTS), add 2 to the Hit "
            "roll.",
            "attacker model: hit 2, not against Swarm/Beast");
        row("a state is no keyword",
            "Each time the bearer makes an attack that targets a Sodden unit, add 2 to the Hit roll.",
            "attacker model: hit 2, asks targets a Sodden unit");
        row("instead",
            "Each time the bearer makes a ranged attack, add 2 to the Hit roll. If the target is Battle-shocked, add 3 "
            "to the Hit roll instead.",
            "attacker model: hit 2, not melee | attacker model: hit 3, if foe-shocked, not melee, instead");
        row("a last condition binds both changes",
            "Each time the bearer makes an attack, add 2 to the Hit roll and add 2 to the Wound roll if it is raining.",
            "attacker model: hit 2, wound 2, asks it is raining");
        row("a condition in brackets", "The bearer has Stealth (if it is raining).",
            "target model: stealth, asks it is raining");
        row("an afterthought", "The bearer has Stealth. This only applies at night.",
            "target model: stealth, asks This only applies at night");
        row("an aura",
            "While a friendly RIDGE unit (excluding WALKER units) is within 5\" of the bearer, that unit has +2 T.",
            "target aura: toughness 2, for Ridge, not for Walker, asks within 5\" of the bearer");
    }
    void conditions() { compareRow(); }

    void declarations_data()
    {
        columns();
        row("once a battle",
            "Once per battle, in your Shooting phase, the bearer can use its horn. If it does, until the end of the "
            "phase, its weapons have [MELTA 3].",
            "attacker model: Melta 3, not melee, asks Once per battle, lasts phase, in shooting, turn own, once");
        row("a marked enemy",
            "If your Army Faction is RIDGE, in your Command phase, select one enemy unit. Until your next turn, that "
            "unit is your Grudge. Each time a model with this ability makes an attack that targets your Grudge, "
            "re-roll a Damage roll of 1.",
            "attacker army: reroll-damage-ones, asks select one enemy unit, lasts next-turn, in command, turn own, "
            "marks");
        row("a weakened enemy",
            "In your Charge phase, select one enemy unit. Until the end of the turn, that unit is sodden. While a unit "
            "is sodden, each time a model in that unit makes an attack, subtract 2 from the Wound roll.",
            "target army: wound -2, asks select one enemy unit, lasts turn, in charge, turn own, marks");
        row("named options",
            "If your Army Faction is RIDGE, at the start of each battle round, select one of the Tides below. It lasts "
            "until the end of the battle round.\n\nEBB\nThis unit has Stealth.\n\nFLOOD\nThis unit's attacks have +2 "
            "S.",
            "target army: stealth, option EBB, lasts round, in command | attacker army: strength 2, option FLOOD, "
            "lasts round, in command");
        row("a choice of re-rolls",
            "Each time the bearer makes an attack, you can re-roll one Wound roll or one Damage roll.",
            "attacker model: reroll-one-wound, option one Wound roll | attacker model: reroll-one-damage, option one "
            "Damage roll");
        row("a choice of abilities",
            "When the bearer fights, select either the [LANCE] or [CLEAVE 2] ability. Until the end of the phase, the "
            "bearer's weapons have that ability.",
            "attacker model: Lance, if melee, option Lance, lasts phase, in fight | attacker model: Cleave 2, if "
            "melee, option Cleave 2, lasts phase, in fight");
        row("a stratagem",
            "WHEN: Your opponent's Shooting phase.\nTARGET: One RIDGE unit from your army.\nEFFECT: Until the end of "
            "the phase, models in your unit have a 3+ invulnerable save.",
            "target friend: invulnerable 3, not melee, for Ridge, asks One RIDGE unit from your army, lasts phase, in "
            "shooting, turn enemy");
        row("a stratagem without labels",
            "Until the end of the turn, each time a model in your unit makes an attack, add 2 to the Hit roll.",
            "attacker friend: hit 2, asks your unit, lasts turn");
    }
    void declarations() { compareRow(); }

    void leftAlone_data()
    {
        columns();
        row("movement", "Add 5\" to the bearer's Move characteristic, and you can re-roll its Charge rolls.", "");
        row("mortal wounds outside an attack",
            "When the bearer sinks, roll one D6: on a 3+, each unit in the bog suffers 2 mortal wounds.", "");
        row("unknown words", "The bearer has a 4+ invulnerable save on market days.", "unread");
        row("a denial", "Models in this unit do not have the Stealth ability.", "unread");
        row("an amount that is counted",
            "Add 1 to the Attacks characteristic of the bearer's weapons for each reed it carries.", "unread");
        row("one attack of many",
            "Once per turn, when an attack is allocated to the bearer, change the Damage characteristic of that attack "
            "to 1.",
            "unread");
        row("half a sentence", "The bearer has Stealth and its Wound rolls count twice. The bearer has +2 W.",
            "target model: wounds 2 | unread");
        row("one weapon that the player picks",
            "Select one ranged weapon equipped by the bearer. Add 1 to the Strength characteristic of that weapon.",
            "unread");
        row("an unknown weapon ability", "The bearer's weapons have the [SOGGY] ability.", "unread");
        row("the meaning of a weapon ability",
            "Each time an attack is made with a [HEAVY] weapon, add 2 to the Wound roll.", "unread");
    }
    void leftAlone() { compareRow(); }

    void anAttackRollThatScoresAHitIsAHitRoll()
    {
        QCOMPARE(linesOf(readAbility(
                     "Each time the bearer makes an attack, an unmodified attack roll of 4+ scores a Critical Hit.")),
                 "attacker model: critical-hit 4");
    }

    void markupIsRemoved()
    {
        QCOMPARE(plainText("**^^Fen Reaver^^**  model <ins>only</ins>.\n- Wades."), "Fen Reaver model only.\n- Wades.");
    }

    void hostileTextsGiveSoundReadings_data()
    {
        QTest::addColumn<QString>("text");
        const QString rule = "Each time this model makes an attack, add 2 to the Hit roll. ";
        QTest::newRow("one long word") << QString(100'000, u'a');
        QTest::newRow("deep brackets") << QString(5'000, u'(') + rule + QString(5'000, u')');
        QTest::newRow("square brackets") << QString("[a").repeated(5'000);
        QTest::newRow("one long clause") << QString("this unit and ").repeated(800) + "has Stealth";
        QTest::newRow("a list of names") << QString("Fen, ").repeated(2'000) + rule;
        QTest::newRow("many conditions") << QString("if it is a Walker or Beast unit, ").repeated(300) + rule;
        QTest::newRow("nested units") << QString("a model in ").repeated(30) + "this unit has Stealth";
        QTest::newRow("many effects") << rule.repeated(190);
        QTest::newRow("many bullets") << "This unit has:" + QString("\n- +1 T:").repeated(1'400);
        QTest::newRow("broken characters") << rule + QChar(0xd800) + QChar(0) + rule;
        QTest::newRow("huge numbers") << "This unit has +99 T and a 9+ invulnerable save and [MELTA 99999999999].";
    }
    void hostileTextsGiveSoundReadings()
    {
        QFETCH(QString, text);
        QVERIFY(survivesStorage(readAbility(text)));
    }

    void shuffledPhrasesGiveSoundReadings()
    {
        const QStringList phrases =
            QString("each time|this model|that unit|an enemy unit|makes a melee attack|that targets|a WALKER "
                    "unit|,|.|:|\n- |"
                    "and|or|instead|if|while|select one of the following|has|[LANCE]|+1 AP|add 2 to the Hit roll|(|)|"
                    "that weapon|its salt lance|until the end of the turn|once per battle|Stealth|in your Fight phase")
                .split(u'|');
        QRandomGenerator random(1);
        for (int i = 0; i < 500; ++i) {
            QString text;
            for (int left = random.bounded(2, 20); left > 0; --left)
                text += phrases[random.bounded(int(phrases.size()))] + u' ';
            QVERIFY2(survivesStorage(readAbility(text)), qPrintable(text));
        }
    }
};

TABLESIDE_SUITE(GrammarTest)

} // namespace tableside::warhammer

#include "grammar_test.moc"
