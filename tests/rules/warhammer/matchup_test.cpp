#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/squad/matchup.h"
#include "support/suite.h"

namespace tableside::warhammer {

class MatchupTest : public QObject
{
    Q_OBJECT

    // Four wardens and a reeve, led by a marshal whose arc gun is his own.
    static Fighter wardens(const QString& abilities = {})
    {
        const auto weapon = [](const QString& name, const QString& more) {
            return "{'name': '" + name + "', 'A': '1', 'skill': 3, 'D': '1', " + more + u'}';
        };
        const QString arcGun =
            weapon("Low", "'S': 6, 'modeOf': 'Arc'") + u',' + weapon("High", "'S': 5, 'modeOf': 'Arc'");
        const QString weapons =
            QStringList{arcGun, weapon("Mortar", "'S': 4, 'abilities': ['Indirect Fire']"),
                        weapon("Pistol", "'S': 2, 'abilities': ['Pistol']"), weapon("Knife", "'S': 3, 'melee': true"),
                        weapon("Maul", "'S': 6, 'melee': true")}
                .join(u',');
        const QString shared =
            "'abilities': [" + abilities +
            "], 'conditionalSaves': [{'kind': 'invulnerable', 'value': 5, 'source': 'War cry'}], 'profiles': [{'name': "
            "'Warden', 'T': 4, 'Sv': 4, 'W': 2}], ";
        const QString army =
            "{'units': [{'name': 'Wardens', " + shared + "'weapons': [" + weapons +
            "], 'loadouts': [{'models': 4, 'weapons': ['Low', 'High', 'Pistol', 'Knife']}, {'models': 1, 'weapons': "
            "['Mortar', 'Knife', 'Maul']}]}, {'name': 'Marshal', 'leads': 'Wardens', " +
            shared + "'weapons': [" + arcGun + "], 'loadouts': [{'weapons': ['Low', 'High']}]}]}";
        return Fighter::of(Squad::allOf(std::make_shared<Army>(readArmy(Reader(json(army))))).front(), {});
    }

    static Matchup matchup(bool isMelee) { return Matchup::between({}, wardens(), wardens(), isMelee); }

    static QString inUse(const Matchup& matchup, const QJsonObject& options = {})
    {
        QStringList used;
        for (const Weapon& weapon : matchup.prepare(Reader(options)).attack.weapons)
            used << QString::number(weapon.models) + u' ' + weapon.name;
        return used.join(", ");
    }

    static QString picking(const QString& key, const Matchup& matchup, const QJsonObject& options = {})
    {
        const std::vector<Weapon> weapons =
            afterPicking(*std::ranges::find(matchup.available, key, &CarriedWeapon::key),
                         matchup.prepare(Reader(options)).attack.weapons, matchup.attacker.squad, matchup.available);
        return inUse(matchup, {{"weapons", weaponsJson(weapons)}});
    }

private slots:
    void aPickedWeaponPutsAwayOnlyItsBearersOthers()
    {
        QCOMPARE(inUse(matchup(false)), "4 Low, 1 Mortar, 1 Low (Marshal)");
        QCOMPARE(picking("High", matchup(false)), "1 Mortar, 1 Low (Marshal), 4 High");
        QCOMPARE(picking("Pistol", matchup(false)), "1 Mortar, 1 Low (Marshal), 4 Pistol");
        QCOMPARE(inUse(matchup(true)), "4 Knife, 1 Maul");
        QCOMPARE(picking("Maul", matchup(true), json("{'weapons': [{'name': 'Knife'}]}")), "4 Knife, 1 Maul");
        QCOMPARE(picking("Knife", matchup(true), json("{'weapons': [{'name': 'Maul'}]}")), "5 Knife");
    }

    void bearersCanSplitBetweenModes()
    {
        QCOMPARE(picking("High", matchup(false), json("{'weapons': [{'name': 'Low', 'count': 3}]}")), "3 Low, 1 High");
    }

    void onlyIndirectFireReachesAnUnseenTarget()
    {
        QCOMPARE(inUse(matchup(false), {{"notVisible", true}}), "1 Mortar");
    }

    void stealthIsNamedAndItsNamesakesAreNot()
    {
        const auto whyHit = [](const QString& ability) {
            const Attack attack = Matchup::between({}, wardens(), wardens(ability), false).prepare(Reader({})).attack;
            Reasons why;
            poolOf(attack.weapons.front(), attack, &why);
            return Text::join(why.hit, "; ").toString();
        };
        QCOMPARE(whyHit("'STEALTH'"), "BS: 3+; Stealth: 4+");
        QCOMPARE(whyHit("'Stealthy Hunters', 'Stealth Drones'"), "BS: 3+");
        QVERIFY(wardens("'Deadly Demise D6+2'").squad.allHave("Deadly Demise"));
    }

    void aRuleThatLeaderAndBodyguardShareIsOneSwitch()
    {
        const QList<Field> switches = matchup(true).situationFields();
        QCOMPARE(switches.size(), 2);
        QCOMPARE(switches.back().label.toString(), "War cry: 5+ invulnerable");
        const Target target = matchup(true).prepare(Reader({{switches.back().key, true}})).attack.target;
        QCOMPARE(target.groups.front().invulnerable, 5);
        QCOMPARE(target.groups.back().invulnerable, 5);
    }
};

TABLESIDE_SUITE(MatchupTest)

} // namespace tableside::warhammer

#include "matchup_test.moc"
