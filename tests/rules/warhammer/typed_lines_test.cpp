#include "files/input.h"
#include "presenters/warhammer/attack_of_lines.h"
#include "presenters/warhammer/attack_side.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/typed/typed_attack.h"
#include "support/program.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace tableside::warhammer {

class TypedLinesTest : public QObject
{
    Q_OBJECT

    static AttackOfLines typed(const QString& attacker, const QString& target = "t4 3+ w2", const Edition& edition = {})
    {
        UnitFinder finder;
        finder.setArmies({}, {});
        return AttackOfLines::read(attacker, target, edition, finder);
    }

private slots:
    void aWeaponIsReadHoweverItIsSpelt_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("weapon");
        const QString rifle = "{'models': 10, 'A': 2, 'skill': 3, 'S': 4, 'AP': -1, 'D': 2}";
        for (const QString line :
             {"10x A2 BS3+ S4 AP-1 D2", "d2 ap1 s4 3+ 2A 10x", "10 models, 2 shots, 3+, Str 4, AP -1, Dmg 2",
              "10x a 2 bs 3+ s 4 ap 1 d 2", "10 a2 3+ s4 -1 ap 2 damage", "10x 2 3+ s4 ap1 d2",
              "x10 2 attacks 3+ S4 AP−1 D2.", "１０×　Ａ２　３＋　Ｓ４　ＡＰ－１　Ｄ２",
              "\ufeff10x\u00a0A2\t3+ S4 AP–1 D2;\r\n", "10x Heavy rifle 24” 2 3+ 4 -1 2"})
            QTest::newRow(qPrintable(line)) << line << rifle;
        const auto row = [](const char* line, const char* weapon) { QTest::newRow(line) << line << weapon; };
        row("1 3+ s4 d3", "{'D': 3, 'AP': 0, 'melee': false}");
        row("1 3+ s4 d6", "{'D': 'D6'}");
        row("1 3+ s4 d 6", "{'D': 6}");
        row("1 3+ s4 dd3", "{'D': 'D3'}");
        row("1 3+ s4 d3+1", "{'D': 'D3+1'}");
        row("1 3+ s4 d6 + 2", "{'D': 'D6+2'}");
        row("1 3+ s4 d6 +1 to hit", "{'D': 'D6', 'hitModifier': 1}");
        row("1 s4 d6 2+", "{'D': 'D6', 'skill': 2}");
        row("d3 3+ s4 d3", "{'A': 'D3', 'D': 3}");
        row("D6+1 S8 4 shots 3+", "{'A': 4, 'D': 'D6+1'}");
        row("2d6 torrent s5 d1", "{'A': '2D6', 'skill': null, 'abilities': ['Torrent']}");
        row("3 ws2+ s5 d1 -1 to wound crit 5+", "{'melee': true, 'woundModifier': -1, 'criticalHitOn': 5}");
        row("3 2+ s5 d1 re-roll hit 1s reroll wounds", "{'rerollHits': 'ones', 'rerollWounds': 'failed'}");
        row("3 2+ s5 d1 sus d3 dev twin blast ap2",
            "{'AP': -2, 'abilities': ['Sustained Hits D3', 'Devastating Wounds', 'Twin-linked', 'Blast']}");
        row("Claw [Lance, Anti-Monster/Vehicle 4+] Melee 4 2+ 8 -2 D3",
            "{'name': 'Claw', 'melee': true, 'D': 'D3', 'abilities': ['Lance', 'Anti-Monster/Vehicle 4+']}");
        row("Heavy flamer [TORRENT] 12\" D6 N/A 5 -1 1 reroll wounds",
            "{'name': 'Heavy flamer', 'abilities': ['Torrent'], 'rerollWounds': 'failed'}");
    }

    void aWeaponIsReadHoweverItIsSpelt()
    {
        QFETCH(QString, line);
        QFETCH(QString, weapon);
        QCOMPARE(firstMismatch(typed(line).understood.value("weapons"), QJsonArray{json(weapon)}), "");
    }

    void aTargetIsReadHoweverItIsSpelt()
    {
        const QJsonObject expected =
            json("{'target': {'T': 5, 'damageReduction': 1, 'keywords': ['Infantry', 'Daemon'], 'groups': "
                 "[{'models': 3, 'W': 3, 'Sv': 2, 'invulnerable': 4, 'feelNoPain': 5}]}, 'situation': {'cover': true, "
                 "'halfRange': true}}");
        for (const QString line : {"3x T5 2+ W3 4++ 5+++", "FNP 5+, 3W, 4++, Sv2+, T 5, 3x",
                                   "3 t5 sv 2+ w 3 invuln 4+ feel no pain 5+", "3x Warden 5\" 5 2+ 3 6+ 1 4++ fnp 5+"})
            QCOMPARE(
                firstMismatch(
                    typed("1 3+ s4 d1 anti-daemon 2+ half range", line + " INFANTRY daemon -1 damage cover").understood,
                    expected),
                "");
    }

    // Six shots hit on 3+, wound on 4+ and pass a 4+ save: 6 × 2/3 × 1/2 × 1/2 is 1.
    void theOddsAreThoseOfTheRules()
    {
        QCOMPARE(exactOdds(typed("6 3+ s4 ap1 d1", "10x t4 3+ w1").input.attack).modelsSlain.mean(), 1.0);
        QCOMPARE(exactOdds(typed("6 3+ s4 ap1 d1", "10x t4 3+ w1 -1 to hit").input.attack).modelsSlain.mean(), 0.75);
    }

    void aWordWithTwoMeaningsGetsANote()
    {
        VERIFY_CONTAINS(typed("1 3+ s4 d3").notes.value(0).toString(), "Damage 3");
        VERIFY_CONTAINS(typed("1 3+ s4 D6").notes.value(0).toString(), "a die");
        VERIFY_CONTAINS(typed("5 a2 3+ s4 d1").notes.value(0).toString(), "number of models");
        QVERIFY(typed("d6 3+ s4 dmg 3").notes.isEmpty());
    }

    void whatCannotBePlacedIsRefusedByName()
    {
        VERIFY_REFUSED(typed("1 3+ s4 d1 Gloom"), "“Gloom” is not understood");
        VERIFY_REFUSED(typed("1 3+ s4 d1 7"), "“7” is not understood");
        VERIFY_REFUSED(typed("1 3+ s4 d1 sus"), "“sus”");
        VERIFY_REFUSED(typed("1 3+ s4 S5 d1"), "“S5” says again");
        VERIFY_REFUSED(typed("1 3+ s4 d1", "t4 3+ w2 daemon"), "“daemon”");
        VERIFY_REFUSED(typed("1 3+ s4 d1", "t4 3+ w2 lethal"), "“lethal”");
        VERIFY_REFUSED(typed("1 s4"), "still needs BS/WS, D");
        VERIFY_REFUSED(typed("1 3+ s4 d1; 3+ s4 d1"), "Weapon 2 still needs A");
        VERIFY_REFUSED(typed("1 3+ s4 d1", "5x t4"), "still needs Sv, W");
        VERIFY_REFUSED(typed("1 3+ s201 d1"), "“s201” needs a number from 1 to 200");
        VERIFY_REFUSED(typed("1000x a6 3+ s4 d1"), "5000");
        VERIFY_REFUSED(typed("zzyzx"), "No unit is called “zzyzx”");
        VERIFY_REFUSED(typed(QString("3+ ").repeated(200)), "500 characters");
    }

    // The window makes a unit of a line, and the command makes the input of `odds`.
    void aUnitMadeOfALineHasTheSameOdds()
    {
        QRandomGenerator random(5);
        const auto some = [&](const QString& words) {
            return filtered(words.split(u','), [&](const QString&) { return random.bounded(4) == 0; }).join(u' ');
        };
        const auto weapon = [&] {
            return QString("%1x a2 %2+ s5 ap%3 d2 ")
                       .arg(random.bounded(1, 4))
                       .arg(random.bounded(2, 6))
                       .arg(random.bounded(3)) +
                   some("lethal,sus 1,dev,twin,torrent,blast,heavy,melta 2,rf 1,anti-fly 3+,ignores cover,+1 to hit,-1 "
                        "to wound,"
                        "reroll hits,reroll wound 1s,crit 5+,half range,stationary");
        };
        UnitFinder finder;
        for (int turn = 0; turn < 150; ++turn) {
            const Edition edition = EditionSettings{noContext, turn % 2}.edition();
            AttackSide attacker(Role::Attacker, finder);
            AttackSide target(Role::Target, finder);
            attacker.type(turn % 3 == 0 ? weapon() + "; " + weapon() : weapon());
            target.type("6x t4 3+ w3 " + some("4++,5+++,cover,stealth,-1 damage,half damage,fly,-1 to hit"));
            const AttackOfLines lines = typed(attacker.line().text, target.line().text, edition);
            const Attack ofUnits = matchupOf(attacker, target, edition, false)
                                       .prepare(Reader(lines.understood["situation"].toObject()))
                                       .attack;
            QVERIFY2(
                std::abs(exactOdds(ofUnits).woundsLost.mean() - exactOdds(lines.input.attack).woundsLost.mean()) < 1e-9,
                qPrintable(QString("%1 | %2 | %3").arg(attacker.line().text, target.line().text).arg(edition.number)));
        }
    }

    void theCommandPrintsWhatOddsPrintsForWhatItUnderstood()
    {
        const Program program;
        program.newPlay();
        for (const auto& [attacker, target] :
             {std::pair("-1 to hit a4 2+ s9 ap3 d6", "t9 3+ w10"), {"3 cinder div half range", "4 mudskit cover"}}) {
            const QJsonValue printed = program.run({"attack", attacker, target, "--edition", "11", "--json"}).json();
            QCOMPARE(printed["attack"]["edition"], "11");
            QCOMPARE(printed["notes"].toArray().size(), attacker[0] == '-' ? 1 : 2);
            const QJsonValue odds = program.run({"odds", "-", "--json"}, toStored(printed["attack"]).toUtf8()).json();
            QVERIFY(odds["meanWoundsLost"].toDouble() > 0);
            QCOMPARE(firstMismatch(printed["woundsLost"], odds["woundsLost"], 1e-9), "");
        }
        QCOMPARE(program.run({"attack", "1 3+ s4 d1 gloom", "t4 3+ w1"}).status, 1);
        QCOMPARE(program.run({"attack", "1 3+ s4 d1", "t4 3+ w1", "--edition", "9"}).status, 2);
    }

    void theOutsideCasesPass()
    {
        const QStringList files = outsideCases(".", "typed-attacks.json");
        if (files.isEmpty())
            QSKIP("The outside cases are absent.");
        const Program program;
        for (const QJsonValue each : QJsonDocument::fromJson(readFile(files.front())).array()) {
            const Program::Result result =
                program.run({"attack", each["attacker"].toString(), each["target"].toString(), "--json"});
            if (each["same"].isObject())
                QCOMPARE(firstMismatch(result.json(),
                                       program.run({"odds", "-", "--json"}, toStored(each["same"]).toUtf8()).json(),
                                       1e-12),
                         "");
            else
                VERIFY_CONTAINS(result.error, each["refusalNames"].toString());
        }
    }
};

TABLESIDE_SUITE(TypedLinesTest)

} // namespace tableside::warhammer

#include "typed_lines_test.moc"
