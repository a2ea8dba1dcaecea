#include "files/input.h"
#include "journal/database.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/effects/odds_input.h"
#include "support/program.h"
#include "support/suite.h"

namespace tableside::warhammer {

class EffectsTest : public QObject
{
    Q_OBJECT

    static QJsonObject inputWith(const QString& ofAttacker, const QString& ofTarget, const QString& more)
    {
        const auto abilities = [](const QString& text) {
            return "'abilities': [{'name': 'Habit', 'text': '" + text + "'}]";
        };
        const QString numbers = "'A': 6, 'skill': 4, 'S': 4, 'D': 1";
        return json("{'weapons': [{'name': 'Spark', 'abilities': ['Psychic'], " + numbers +
                    "}, {'name': 'Club', 'melee': true, " + numbers + "}], 'attacker': {" + abilities(ofAttacker) +
                    "}, 'target': {'T': 4, 'keywords': ['Beast'], 'groups': [{'models': 30, 'W': 1, 'Sv': 7}], " +
                    abilities(ofTarget) + u'}' + more + u'}');
    }

private slots:
    void outsideCasesHold()
    {
        if (outsideCases("effects").isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : outsideCases("effects")) {
            const QJsonObject given = fromFile(file, parseObject);
            const Attack attack = OddsInput::read(Reader(given["input"].toObject())).attack;
            QCOMPARE(firstMismatch(oddsReport(attack, exactOdds(attack)), given["expect"],
                                   given["tolerance"].toDouble(), file),
                     "");
        }
    }

    // Each weapon makes 6 attacks that hit on 4+ and wound on 4+, against no save: 1.5 wounds each.
    void workedByHand_data()
    {
        QTest::addColumn<QString>("ofAttacker");
        QTest::addColumn<QString>("ofTarget");
        QTest::addColumn<QString>("more");
        QTest::addColumn<double>("woundsLost");
        const QString attacks = "Each time this model makes an attack";
        const QString nearby = attacks + " that targets a unit within 9”, add 1 to the Hit roll.";
        const QString all = ", 'switches': 'all'";
        QTest::newRow("no rule") << ""
                                 << ""
                                 << "" << 3.0;
        QTest::newRow("melee only") << "Each time this model makes a melee attack, add 1 to the Hit roll."
                                    << ""
                                    << "" << 2 + 1.5;
        QTest::newRow("a switch is off") << nearby << ""
                                         << "" << 3.0;
        QTest::newRow("a switch is on") << nearby << "" << all << 4.0;
        QTest::newRow("a keyword that fits") << attacks + " that targets a BEAST unit, you can re-roll the Wound roll."
                                             << ""
                                             << "" << 4.5;
        QTest::newRow("a keyword that does not")
            << attacks + " that targets a VEHICLE unit, you can re-roll the Wound roll."
            << "" << all << 3.0;
        QTest::newRow("a defence is idle in attack") << "This model has the Feel No Pain 4+ ability."
                                                     << ""
                                                     << "" << 3.0;
        QTest::newRow("a defence against one weapon")
            << ""
            << "Models in this unit have the Feel No Pain 4+ ability against Psychic Attacks."
            << "" << 0.75 + 1.5;
        QTest::newRow("a save against ranged attacks")
            << ""
            << "Models in this unit have a 5+ invulnerable save against ranged attacks."
            << "" << 1 + 1.5;
        QTest::newRow("Strength is judged after it is raised")
            << "Add 1 to the Strength characteristic of melee weapons equipped by this model."
            << "Each time an attack targets this unit, if the Strength characteristic of that attack is greater than "
               "the Toughness characteristic of this unit, subtract 1 from the Wound roll."
            << "" << 3.0;
        QTest::newRow("a penalty is ignored") << attacks + ", you can ignore any or all modifiers to the Hit roll."
                                              << "Each time an attack targets this unit, subtract 1 from the Hit roll."
                                              << "" << 3.0;
        QTest::newRow("instead replaces")
            << attacks + ", add 1 to the Attacks characteristic of that attack. If that attack targets a BEAST unit, "
                         "add 2 to the Attacks characteristic of that attack instead."
            << ""
            << "" << 4.0;
        QTest::newRow("one re-roll serves one weapon") << "Each time this model is selected to shoot or fight, you can "
                                                          "re-roll one Hit roll when resolving those attacks."
                                                       << ""
                                                       << "" << 3 + 63.0 / 64 / 4;
    }

    void workedByHand()
    {
        QFETCH(QString, ofAttacker);
        QFETCH(QString, ofTarget);
        QFETCH(QString, more);
        QFETCH(double, woundsLost);
        const double found =
            exactOdds(OddsInput::read(Reader(inputWith(ofAttacker, ofTarget, more))).attack).woundsLost.mean();
        QVERIFY2(std::abs(found - woundsLost) < 1e-9, qPrintable(QString::number(found)));
    }

    void theOutputNamesEachEffectAndItsIdSwitchesItOn()
    {
        const QString rules = "Each time this model makes an attack, re-roll a Wound roll of 1. Each time this model "
                              "makes an attack that targets a unit within 9”, add 1 to the Hit roll. While this model "
                              "is leading a unit, models in that unit have the [LETHAL HITS] ability on their weapons.";
        const auto effectsWith = [&](const QString& more) {
            return chipsJson(
                OddsInput::read(
                    Reader(inputWith(rules, "Each time this model makes an attack, add 1 to the Hit roll.", more)))
                    .chips);
        };
        const auto withSummary = [](const QJsonArray& all, const QString& summary, const QString& side) {
            for (const QJsonValue each : all) {
                if (each["summary"] == summary && each["id"].toString().startsWith(side))
                    return each.toObject();
            }
            return QJsonObject();
        };
        const QJsonArray effects = effectsWith({});
        QCOMPARE(firstMismatch(withSummary(effects, "Re-roll 1s to wound", "a"),
                               json("{'state': 'applied', 'source': 'Habit'}")),
                 "");
        QCOMPARE(withSummary(effects, "+1 to hit", "t")["state"], "idle");
        const QJsonObject nearby = withSummary(effects, "+1 to hit", "a");
        QCOMPARE(nearby["state"], "off");
        QCOMPARE(
            withSummary(effectsWith(", 'switches': ['" + nearby["id"].toString() + "']"), "+1 to hit", "a")["state"],
            "applied");
        VERIFY_REFUSED(effectsWith(", 'switches': ['nonesuch']"), "No effect has the id “nonesuch”");
        VERIFY_REFUSED(effectsWith(", 'switches': 'some'"), "switches");
    }

    void keywordsRunTogetherInAPhrase()
    {
        const QStringList keywords{"Infantry", "Faction: Lantern Guild", "Divers"};
        QVERIFY(fitsKeywords({"LANTERN GUILD INFANTRY"}, keywords));
        QVERIFY(fitsKeywords({"Vehicle", "Diver"}, keywords));
        QVERIFY(!fitsKeywords({"Lantern Guild Vehicle"}, keywords));
        QVERIFY(!fitsKeywords({"Lantern"}, keywords));
    }

    void aListOfAttacksGivesAList()
    {
        const QByteArray one = toStored(inputWith({}, {}, {})).toUtf8();
        const QJsonArray answers =
            QJsonDocument::fromJson(Program().run({"odds", "-", "--json"}, '[' + one + ',' + one + ']').out).array();
        QCOMPARE(answers.size(), 2);
        QCOMPARE(firstMismatch(answers[1], json("{'meanWoundsLost': 3, 'effects': []}"), 1e-9), "");
        VERIFY_CONTAINS(Program().run({"odds", "-"}, '[' + one + ", {}]").error, "attack 2");
    }

    void aRuleFindsWeaponsByAnyAbility()
    {
        for (const QString ability : {"Ignores Cover", "One Shot", "Conversion"}) {
            const QString rule = "Weapons with the [%1] ability equipped by this model have the [LETHAL HITS] ability.";
            const QString given =
                "{'weapons': [{'name': 'Spark', 'abilities': ['%1'], 'A': 6, 'skill': 4, 'S': 4, 'D': 1}], "
                "'attacker': {'abilities': [{'name': 'Habit', 'text': '%2'}]}, "
                "'target': {'T': 4, 'groups': [{'models': 30, 'W': 1, 'Sv': 7}]}}";
            const QJsonObject input = json(given.arg(ability, rule.arg(ability.toUpper())));
            QVERIFY(OddsInput::read(Reader(input)).attack.weapons.front().abilities.lethalHits);
        }
    }
};

TABLESIDE_SUITE(EffectsTest)

} // namespace tableside::warhammer

#include "effects_test.moc"
