#include "files/input.h"
#include "rules/core/prompt.h"
#include "rules/warhammer/attack/guide.h"
#include "rules/warhammer/attack/odds.h"
#include "support/random_attack.h"
#include "support/suite.h"

#include <QJsonArray>

namespace tableside::warhammer {

// What units' rules do to the dice, in cases that are small enough to work by hand.
class MechanicsTest : public QObject
{
    Q_OBJECT

    // Unless it is told otherwise, one attack hits on 4+ and wounds on 4+, and a 30-wound model saves it on 4+.
    static Attack attackWith(const QString& weapon, const QString& group = {}, const QString& rest = {})
    {
        QJsonObject attack = json(u'{' + rest + u'}');
        attack["weapons"] =
            QJsonArray{merged(json("{'A': 1, 'skill': 4, 'S': 4, 'D': 1}"), json(u'{' + weapon + u'}'))};
        const QJsonObject first = merged(json("{'models': 1, 'W': 30, 'Sv': 4}"), json(u'{' + group + u'}'));
        attack["target"] = QJsonObject{{"T", 4}, {"keywords", QJsonArray{"Infantry"}}, {"groups", QJsonArray{first}}};
        return readAttackWithRules(attack);
    }

    static Question next(const Attack& attack, const QList<Answer>& answers)
    {
        return std::get<Question>(guide(attack, answers));
    }

    static QString told(const Texts& reasons) { return Text::join(reasons, "; ").toString(); }

private slots:
    void outsideCasesHold()
    {
        if (outsideCases("effects").isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : outsideCases("effects")) {
            if (file.contains("/text-"))
                continue;
            const QJsonObject given = fromFile(file, parseObject);
            const Attack attack = Attack::read(Reader(given["input"].toObject()));
            QCOMPARE(firstMismatch(oddsReport(attack, exactOdds(attack)), given["expect"], 1e-6, file), "");
        }
    }

    void workedByHand_data()
    {
        QTest::addColumn<QString>("weapon");
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<double>("woundsLost");
        const auto row = [](const char* name, const QString& weapon, const QString& group, const QString& rest,
                            double lost) { QTest::newRow(name) << weapon << group << rest << lost; };
        const QString converts = "'abilities': ['Conversion', 'Lethal Hits']";
        const QString atRange = "'situation': {'longRange': true}";
        row("Conversion needs long range", converts, "", "", (1.0 / 6 + 1.0 / 6) / 2);
        row("Conversion on 4+", converts, "", atRange, 1.0 / 4);
        row("a miss does not convert", converts + ", 'hitModifier': -1", "", atRange, 1.0 / 6);

        row("critical AP", "'criticalWoundAP': 2", "", "", (2.0 / 6 / 2 + 1.0 / 6 * 5 / 6) / 2);
        row("Anti makes more criticals", "'criticalWoundDamage': 2, 'abilities': ['Anti-Infantry 3+']", "", "",
            1.0 / 2 * 2 / 3 / 2 * 3);
        row("an automatic wound is not critical",
            "'criticalWoundDamage': 2, 'criticalHitOn': 4, 'abilities': ['Lethal Hits']", "", "", 1.0 / 4);
        row("Devastating gains the damage", "'criticalWoundDamage': 2, 'abilities': ['Devastating Wounds']", "", "",
            (1.0 / 6 + 3.0 / 6) / 2);
        row("critical AP lets cover help a 3+", "'criticalWoundAP': 1", "'Sv': 3", "'situation': {'cover': true}",
            1.0 / 12);
        // Each die is plain 2/6 and critical 1/6. With one of each, the plain wound lands first and a point is wasted.
        row("criticals land last", "'A': 2, 'criticalWoundDamage': 1, 'abilities': ['Torrent']",
            "'models': 2, 'W': 2, 'Sv': 7", "", 2 * 4.0 / 6 - 2 * 2.0 / 36);

        row("saves of 1", "", "'rerollSaves': 'ones'", "", (2.0 / 6 + 1.0 / 12) / 4);
        row("failed saves in 11th", "", "'rerollSaves': 'failed'", "'edition': 11", 1.0 / 16);

        row("one hit of three", "'A': 3, 'rerollOne': ['hit']", "", "", (1.5 + 7.0 / 16) / 4);
        row("one hit and one wound", "'rerollOne': ['hit', 'wound']", "", "", 9.0 / 32);
        row("one wound of two", "'A': 2, 'rerollOne': ['wound']", "", "", (0.5 + 7.0 / 32) / 2);
        row("no die is re-rolled twice", "'rerollHits': 'ones', 'rerollOne': ['hit']", "", "", 3.0 / 16);
        row("11th's Overwatch allows no re-roll", "'rerollOne': ['hit']", "",
            "'edition': 11, 'situation': {'overwatch': true}", 1.0 / 24);
        // Each attack rolls a low D6 one time in 16, and the re-roll then adds 1.5.
        row("one damage of two", "'A': 2, 'D': 'D6', 'rerollOne': ['damage']", "", "", 7.0 / 8 + 31.0 / 256 * 1.5);

        const QString hidden = "'situation': {'stealth': true, 'stationary': true}";
        row("bonuses outlast ignored penalties",
            "'hitModifier': -1, 'abilities': ['Heavy'], 'byRules': {'ignoresHit': true}", "", hidden, 1.0 / 6);
        row("11th's cover is not a hit modifier", "'byRules': {'ignoresHit': true}", "", hidden + ", 'edition': 11",
            1.0 / 12);
        row("it is a skill modifier", "'byRules': {'ignoresSkill': true}", "", hidden + ", 'edition': 11", 1.0 / 8);
        row("an ignored wound penalty", "'woundModifier': -1, 'byRules': {'ignoresWound': true}", "", "", 1.0 / 8);

        row("Toughness stays at 1", "'S': 1, 'byRules': {'toughness': -9}", "", "", 1.0 / 8);
        row("cover and Stealth for one weapon", "'byRules': {'cover': true, 'stealth': true}", "", "", 1.0 / 18);
        row("defences for one weapon", "'byRules': {'groups': [{'models': 1, 'W': 30, 'Sv': 2, 'feelNoPain': 4}]}", "",
            "", 1.0 / 48);
        row("damage stays at 1", "'D': 'D3', 'damageModifier': -1", "", "", 4.0 / 3 / 8);
        row("damage 0 stays at 0", "'D': 0, 'damageModifier': -1", "", "", 0);
    }

    void workedByHand()
    {
        QFETCH(QString, weapon);
        QFETCH(QString, group);
        QFETCH(QString, rest);
        QFETCH(double, woundsLost);
        QCOMPARE(exactOdds(attackWith(weapon, group, rest)).woundsLost.mean(), woundsLost);
    }

    void eleventhPoolsOnlyWeaponsThatMeetTheSame()
    {
        Attack attack = attackWith("", "", "'edition': 11");
        attack.weapons.resize(2, attack.weapons.front());
        attack.weapons.back().sources = std::make_shared<Reasons>();
        QCOMPARE(poolsOf(attack).size(), 1);
        attack.weapons.back().groupsMet = attack.target.groups;
        attack.weapons.back().groupsMet.front().feelNoPain = 5;
        QCOMPARE(poolsOf(attack).size(), 2);
    }

    void everyReasonBeginsWithItsSources()
    {
        Attack attack =
            attackWith("'D': 'D6', 'hitModifier': -1, 'criticalWoundAP': 1, 'criticalWoundDamage': 1, "
                       "'rerollOne': ['wound'], 'abilities': ['Conversion'], 'byRules': {'ignoresHit': true}",
                       "'rerollSaves': 'ones'", "'situation': {'longRange': true}");
        const auto rule = [](const char* name) { return Texts{QString(name)}; };
        attack.weapons.front().sources =
            std::make_shared<Reasons>(Reasons{rule("Fury"), rule("Aim"), rule("Hate"), rule("Ward"), rule("Might")});
        Reasons why;
        poolOf(attack.weapons.front(), attack, &why);
        QCOMPARE(told(why.attacks), "Fury; 1 × A 1: 1");
        QCOMPARE(told(why.hit), "Aim; BS: 4+; −1 to hit: ignored; Conversion, critical on 4+: 4+");
        QCOMPARE(told(why.wound), "Hate; S4 against T4: 4+; One failed die is re-rolled");
        QCOMPARE(told(why.save),
                 "Ward; Sv 4+ against AP 0: 4+; Saves of 1 are re-rolled; A critical wound has AP −1: 5+");
        QCOMPARE(told(why.damage), "Might; D D6; Critical wounds: +1");
        VERIFY_CONTAINS(next(attack, {}).why.toString(), "Aim; ");
        VERIFY_CONTAINS(next(attack, {{1}}).why.toString(), "Hate; ");
        VERIFY_CONTAINS(next(attack, {{1}, {1, 0}}).why.toString(), "Ward; ");
        VERIFY_CONTAINS(next(attack, {{1}, {1, 0}, {1}}).why.toString(), "Might; ");
    }

    void criticalWoundsAreSavedAfterTheOthers()
    {
        const Attack attack = attackWith("'A': 9, 'criticalWoundAP': 2, 'rerollHits': 'ones', 'rerollOne': ['hit']",
                                         "'rerollSaves': 'failed'");
        QCOMPARE(next(attack, {}).instruction.toString(),
                 "Roll 9 dice. Hit on 4+. Re-roll 1s. Re-roll one other failure.");
        QCOMPARE(next(attack, {{7}}).instruction.toString(), "Roll 7 dice. Wound on 4+. Each 6 has AP −2.");
        QCOMPARE(next(attack, {{7}, {5, 2}}).instruction.toString(),
                 "Defender: roll 3 dice. Save on 4+. Re-roll failures.");
        QCOMPARE(next(attack, {{7}, {5, 2}, {1}}).instruction.toString(),
                 "Defender: roll 2 dice. Save on 6+. Re-roll failures.");
    }

    void theFirstLowDamageIsRerolled()
    {
        const Attack attack =
            attackWith("'A': 3, 'D': 'D6', 'abilities': ['Torrent'], 'rerollOne': ['damage']", "'Sv': 7");
        QCOMPARE(next(attack, {{3}, {5}, {2}}).instruction.toString(), "Re-roll the D6 for that attack’s damage.");
        QVERIFY(!secondChance(attack, {{3}, {5}, {2}, {1}}));
        QCOMPARE(std::get<Outcome>(guide(attack, {{3}, {5}, {2}, {1}, {3}})).casualties.totalLost(), 9);
    }

    void aCommandRerollAmendsTheLastAnswer()
    {
        const Attack attack = attackWith("'A': 'D6', 'D': 'D3', 'abilities': ['Sustained Hits 1']");
        using Answers = QList<Answer>;
        const auto after = [&](const Answers& answers, int face) {
            return secondChance(attack, answers).value().amended({face}).back();
        };
        QCOMPARE(after({{1}}, 5), Answer{5});
        QCOMPARE(after({{5}, {3, 1}}, 6), Answer({4, 2}));
        QCOMPARE(after({{5}, {3, 1}}, 3), Answer({3, 1}));
        QCOMPARE(after({{5}, {3, 1}, {2}}, 4), Answer{3});
        QCOMPARE(after({{5}, {3, 1}, {2}, {1}}, 4), Answer{0});
        QCOMPARE(after({{5}, {3, 1}, {2}, {1}, {1}}, 3), Answer{3});
        VERIFY_REFUSED(after({{5}, {3, 1}, {2}, {1}, {1}}, 4), "cannot give that result");
        QVERIFY(!secondChance(attack, {{5}, {3, 1}}).value().isDefenders);
        QVERIFY(secondChance(attack, {{5}, {3, 1}, {2}, {1}}).value().isDefenders);
    }

    void aCommandRerollTakesTheLowestOfMixedSaves()
    {
        Attack attack = attackWith("'A': 4, 'abilities': ['Torrent']", "'W': 1, 'Sv': 5", "'edition': 11");
        attack.target.groups.push_back({.wounds = 4, .save = 3});
        QCOMPARE(secondChance(attack, {{4}, {2, 1}}).value().amended({4}).back(), Answer({1, 2}));
        QCOMPARE(secondChance(attack, {{4}, {0, 1}}).value().amended({5}).back(), Answer({0, 0}));
        QVERIFY(!secondChance(attack, {{4}, {0, 0}}));
    }

    void aCommandRerollNeedsADieThatMayBeRerolled()
    {
        QVERIFY(!secondChance(attackWith(""), {}));
        QVERIFY(!secondChance(attackWith(""), {{1}}));
        QVERIFY(!secondChance(attackWith("'A': '2D6'"), {{2}}));
        QVERIFY(!secondChance(attackWith("'rerollHits': 'failed'"), {{0}}));
        QVERIFY(!secondChance(attackWith("'rerollHits': 'ones', 'skill': 2"), {{0}}));
        QVERIFY(!secondChance(attackWith("'rerollOne': ['hit']"), {{0}}));
        QVERIFY(!secondChance(attackWith("", "", "'edition': 11, 'situation': {'overwatch': true}"), {{0}}));
        QVERIFY(!secondChance(attackWith("", "'rerollSaves': 'failed'"), {{1}, {1}, {1}}));
        QVERIFY(!secondChance(attackWith("", "'feelNoPain': 5"), {{1}, {1}, {1}, {1}}));
    }

    void badFieldsAndTooManyWaitingRerollsAreRefused()
    {
        VERIFY_REFUSED(attackWith("'rerollOne': ['save']"), "rerollOne");
        VERIFY_REFUSED(attackWith("", "'rerollSaves': 'noncritical'"), "rerollSaves");
        Attack attack =
            attackWith("'D': 'D6', 'abilities': ['Devastating Wounds'], 'rerollOne': ['damage']", "'models': 2");
        attack.weapons.resize(40, Weapon(attack.weapons.front()));
        VERIFY_REFUSED(exactOdds(attack), "too large");
    }
};

TABLESIDE_SUITE(MechanicsTest)

} // namespace tableside::warhammer

#include "mechanics_test.moc"
