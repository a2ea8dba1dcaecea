#include "rosters/roster.h"
#include "support/program.h"
#include "support/roster_xml.h"
#include "support/sample_lists.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace tableside::warhammer {

class RosterFileTest : public QObject
{
    Q_OBJECT

private slots:
    void aSquadKeepsWhoCarriesWhat()
    {
        const Unit unit =
            readRoster(xml::roster(wardens({}, "<rules><rule name='Stealth'/><rule name='Heavy'/></rules>"))).units[0];
        QCOMPARE(unit.points, 80);
        QCOMPARE(unit.models, 5);
        QCOMPARE(unit.keywords, QStringList{"Guard"});
        QCOMPARE(xml::loadoutsOf(unit), "3 Rifle; 1 Arc gun - high+Arc gun - low; 1 Rifle");
        QCOMPARE(unit.weapons[0].models, 4);
        QCOMPARE(unit.weapons[0].ap, "0");
        QCOMPARE(unit.weapons[1].modeOf, "Arc gun");
        QCOMPARE(unit.profiles[0].invulnerable, std::nullopt);
        QCOMPARE(unit.profiles[1].invulnerable, 4);
        QVERIFY(unit.ability("Stealth") && !unit.ability("Heavy") && unit.warnings.isEmpty());
    }

    void onlyASaveThatAlwaysHoldsIsApplied_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isApplied");
        QTest::newRow("bare") << "Invulnerable Save"
                              << "5+" << true;
        QTest::newRow("prose") << "Grit"
                               << "Models in this unit have the **Feel\u00a0No Pain 5+** ability." << true;
        QTest::newRow("ranged") << "Invulnerable Save"
                                << "This model has a 5+ invulnerable save against ranged attacks." << false;
        QTest::newRow("aura") << "Banner"
                              << "While a unit is near, it has a 5+ invulnerable save." << false;
        QTest::newRow("once") << "Smoke"
                              << "Once per battle, pop it. This unit has a 5+ invulnerable save." << false;
        QTest::newRow("mortal") << "Charm"
                                << "This unit has the Feel No Pain 5+ ability against mortal wounds." << false;
    }

    void onlyASaveThatAlwaysHoldsIsApplied()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(bool, isApplied);
        const Unit unit = readRoster(xml::roster(wardens(xml::ability(name, text)))).units[0];
        QCOMPARE(unit.profiles[0].invulnerable == 5 || unit.profiles[0].feelNoPain == 5, isApplied);
        QCOMPARE(unit.conditionalSaves.size(), isApplied ? 0 : 1);
    }

    void aLeadersOwnSaveIsTiedToHimAndHisGiftIsNot()
    {
        const QString abilities =
            xml::ability("Dodge", "This model has a 4+ invulnerable save against ranged attacks.") +
            xml::ability("Ward", "While this model is leading a unit, models in that unit have the Feel No Pain 5+ "
                                 "ability against Psychic Attacks and mortal wounds.");
        const QString marshal =
            xml::selection("model", 1, "Marshal", xml::statline("Marshal", "6|4|3+|5|6+|1") + abilities);
        const QJsonValue unit = toJson(readRoster(xml::roster(marshal))).value("units")[0];
        QCOMPARE(firstMismatch(unit, json("{'conditionalSaves': [{'kind': 'feelNoPainMortal', 'profile': ''}, {'kind': "
                                          "'feelNoPain', 'profile': ''}, {'value': 4, 'profile': 'Marshal'}]}")),
                 "");
    }

    void eleventhEditionPrintsSavesAndLeaders()
    {
        const QString marshal =
            xml::selection("model", 1, "Marshal", xml::statline("Marshal", "6|4|3+|5|6+|1|5+ (Ranged)"), {},
                           "<associations><association type='outgoing' name='Leading' to='Wardens'/></associations>");
        const Army army = readRoster(xml::roster(marshal + wardens(), "Warhammer 40,000 11th Edition"));
        QCOMPARE(army.edition, "11");
        QCOMPARE(army.units[0].leads, 1);
        QCOMPARE(army.units[0].profiles[0].invulnerable, std::nullopt);
        QCOMPARE(army.units[0].conditionalSaves[0].value, 5);
    }

    void zippedOrPrintedItIsTheSameArmy()
    {
        const QJsonObject army = toJson(readRoster(xml::roster(wardens())));
        QCOMPARE(toJson(readRoster(zipOf(xml::roster(wardens())))), army);
        QCOMPARE(toJson(readRoster(QJsonDocument(army).toJson())), army);
    }

    void whatOnlyLooksLikeATagNeitherHidesNorAddsNesting()
    {
        const QString decoys = QString("<!-- <a> --><![CDATA[<a>]]><?a <a> ?><rule name='>'/>").repeated(70);
        QCOMPARE(readRoster(xml::roster(wardens({}, "<notes>" + decoys + "</notes>"))).units.size(), 1);
        VERIFY_REFUSED(readRoster("<roster>" + QByteArray("<a b='/>'><!-- </a> -->").repeated(70)), "64 levels");
    }

    void aBadListNamesItsCause()
    {
        VERIFY_REFUSED(readRoster(" \n"), "empty");
        VERIFY_REFUSED(readRoster("Dear diary"), "No units");
        VERIFY_REFUSED(readRoster(R"({"catalogue": {}})"), "a catalogue");
        VERIFY_REFUSED(readRoster(xml::roster(wardens(), "Warhammer 40,000 9th Edition")), "9th edition");
        VERIFY_REFUSED(readRoster(xml::roster(wardens(), "Tiddlywinks")), "another game");
        VERIFY_REFUSED(readRoster(xml::roster(wardens()).chopped(20)), "truncated");
        VERIFY_REFUSED(readRoster("<roster" + QByteArray(" a='1'").repeated(999) + "/>"), "200 different fields");
        VERIFY_REFUSED(readRoster("<!DOCTYPE a [<!ENTITY b 'c'>]><roster name='&b;'/>"), "DTD");
        VERIFY_REFUSED(readRoster("<roster>" + QByteArray("<a>").repeated(70)), "64 levels");
        VERIFY_REFUSED(readRoster(xml::roster(wardens().repeated(mostUnits + 1))), "200 units");
        VERIFY_REFUSED(readRoster(xml::roster(xml::selection("model", -1, "Ghost", {}))), "from 0 to 1000");
        VERIFY_REFUSED(readRoster(zipOf(xml::roster(wardens())).chopped(30)), "damaged");
    }

    void theCommandListsWarningsByUnit()
    {
        const QByteArray list =
            R"({"roster": {"forces": [{"selections": [{"name": "Ghost", "type": "model", "number": 1}]}]}})";
        const Program program;
        VERIFY_CONTAINS(program.run({"roster", "-", "--json"}, list).json()["warnings"][0].toString(),
                        "Ghost: No profile");
        VERIFY_CONTAINS(program.run({"roster", "-"}, xml::roster(wardens())).out, "Wardens · 80 pts");
        QCOMPARE(program.run({"roster", "-"}, "Dear diary").status, 1);
    }
};

TABLESIDE_SUITE(RosterFileTest)

} // namespace tableside::warhammer

#include "roster_file_test.moc"
