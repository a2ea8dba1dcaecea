#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/game.h"
#include "support/invented_battle.h"
#include "support/suite.h"

namespace tableside {

class BattleLeadersTest : public QObject
{
    Q_OBJECT

    static QJsonObject leader(const QString& name, const QString& text = "It can be attached to these units:\n- Pikes")
    {
        return withAbility(inventedUnit(name, 1, 4, "'points': 80, 'keywords': ['Infantry', 'Character']"), "Leader",
                           text);
    }
    static QJsonObject pikes(int models = 5) { return inventedUnit("Pikes", models, 2); }
    static TestTable redHas(const QJsonArray& units, const QString& more = {})
    {
        return inventedBattle(units, {inventedUnit("Foes", 5, 1)}, more);
    }
    static TestTable& join(TestTable& table, const QString& unit, const QString& to = "Pikes")
    {
        return table.send({{"type", "attach"}, {"unit", unit}, {"to", to}});
    }
    static TestTable& wound(TestTable& table, const QString& unit, int count)
    {
        return table.send({{"type", "wounds"}, {"unit", unit}, {"count", count}});
    }

private slots:
    void theOutsideCasesHold()
    {
        const QStringList files = outsideCases("faults", "warhammer-*.json");
        if (files.isEmpty())
            QSKIP("The outside cases are not here.");
        QString faults;
        for (const QString& file : files) {
            const QString refusal = refusalOf([&] { faults += faultOfCase(file); });
            faults += refusal.isEmpty() ? refusal : file + ": " + refusal;
        }
        QCOMPARE(faults, "");
    }

    void aLeaderJoinsThoseThatItsSheetLists_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isAllowed");
        const QString opening = "This model can be attached to the following units:";
        QTest::newRow("a bullet") << opening + "\n■ BOWS\n■ **^^PIKES^^**" << true;
        QTest::newRow("not listed") << opening + "\n■ BOWS\n■ HEAVY PIKES" << false;
        QTest::newRow("keywords") << opening + " BOWS, INFANTRY PIKES." << true;
        QTest::newRow("a footnote") << opening + "\n\n- Bows*\n\n* It needs a quiver to walk with Pikes." << false;
        QTest::newRow("a sentence") << "This model can join Bows or Slings." << false;
        QTest::newRow("no text") << "" << true;
        QTest::newRow("not understood") << "At dawn it can be attached to whoever has a bow." << true;
    }

    void aLeaderJoinsThoseThatItsSheetLists()
    {
        QFETCH(QString, text);
        QFETCH(bool, isAllowed);
        auto table = redHas({pikes(), leader("Captain", text)});
        const QString refusal = refusalOf([&] { join(table, "Captain"); });
        QVERIFY2(isAllowed ? refusal.isEmpty() : refusal.contains("Captain joins only"), qPrintable(refusal));
    }

    void aCharacterIsNoLeaderOnlyIfItsAbilitiesAreKnown()
    {
        const QJsonObject hermit = inventedUnit("Hermit", 1, 4, "'keywords': ['Character']");
        auto known = redHas({pikes(), withAbility(hermit, "Stealth")});
        VERIFY_REFUSED(join(known, "Hermit"), "not a Leader");
        auto unknown = redHas({pikes(), hermit});
        QCOMPARE(join(unknown, "Hermit").at("units.Pikes.models"), 6);
    }

    void aSecondLeaderNeedsASheetThatSaysSo()
    {
        const auto second = [](const QJsonObject& guard, const QJsonObject& first, const QJsonObject& other) {
            auto table = redHas({guard, first, other});
            return refusalOf([&] { join(join(table, first["name"].toString()), other["name"].toString()); });
        };
        const QString mob = "At a Starting Strength of 20, you can attach up to two Leader units here, though only if "
                            "one of those is a CAPTAIN model.";
        const QJsonObject piper =
            leader("Piper", "It walks along even if one CAPTAIN model has already been attached.");
        QCOMPARE(second(withAbility(pikes(20), "Mob", mob), leader("Captain"), leader("Cook")), "");
        QCOMPARE(second(pikes(), leader("Captain"), piper), "");
        QCOMPARE(second(pikes(), piper, leader("Captain")), "");
        VERIFY_CONTAINS(second(withAbility(pikes(10), "Mob", mob), leader("Captain"), leader("Cook")), "no more");
        VERIFY_CONTAINS(second(withAbility(pikes(20), "Mob", mob), leader("Smith"), leader("Cook")), "no more");
        VERIFY_CONTAINS(second(pikes(), leader("Cook"), piper), "no more");
    }

    void aRetinueFollowsItsMasterAndDiesWithTheBodyguard()
    {
        const QJsonObject mules = withAbility(inventedUnit("Mules", 2, 3), "Baggage",
                                              "This unit can join one other unit that is being led by a COOK model. "
                                              "Its models count as part of that Bodyguard unit.");
        auto table = redHas({pikes(), leader("Cook"), mules});
        VERIFY_REFUSED(join(table, "Mules"), "led by: COOK");
        join(join(table, "Cook"), "Mules").by("Red", "first");
        // Ten wounds of Pikes and six of Mules go before the Cook's.
        QCOMPARE(wound(table, "Pikes", 16).number("Red", "army"), 80);

        const QJsonObject leads{{"leads", "Pikes"}};
        auto listed = redHas({pikes(), merged(leader("Cook"), leads), merged(mules, leads)});
        TestTable stored(Play(listed.play().game(), listed.play().setup(), Origin::Stored));
        // In the order of release 0.1 the last six wounds slay the Cook, and leave both Mules alive.
        QCOMPARE(wound(listed, "Pikes", 16).at("units.Pikes.models"), 1);
        QCOMPARE(wound(stored, "Pikes", 16).at("units.Pikes.models"), 2);
    }

    void theBoardPointsOutWhomALeaderMayJoin()
    {
        auto table = redHas({pikes(), inventedUnit("Bows", 5, 1), leader("Captain")});
        const warhammer::Battle& battle = warhammer::battleOf(table.play().state());
        QVERIFY(isLikelyTarget(battle, *battle.find("Captain"), *battle.find("Pikes")));
        QVERIFY(!isLikelyTarget(battle, *battle.find("Captain"), *battle.find("Bows")));
    }

    void aLoneLeaderHasItsOwnNamePointsAndWounds()
    {
        auto table = redHas({pikes(), leader("Captain"), merged(leader("Captain"), {{"leads", "Pikes"}})});
        wound(table.by("Red", "first"), "Pikes", 10);
        QCOMPARE(table.number("Red", "army"), 160);
        QCOMPARE(wound(table, "Captain 2", 1).number("Red", "army"), 140);
        QCOMPARE(wound(table, "Captain 2", -3).at("units.Pikes.wounds"), 4);
        VERIFY_REFUSED(wound(table, "Captain 2", -1), "has lost no wounds");
    }

    void healingBringsBackABodyguardButNotADestroyedLeader()
    {
        auto table = redHas({pikes(), leader("Captain")});
        join(table, "Captain").by("Red", "first").all("wounds", "'unit': 'Pikes', 'count': 4, 'line': 2");
        QCOMPARE(wound(wound(table, "Pikes", 2), "Pikes", -6).at("units.Pikes.wounds"), 10);
    }

    void twoLeadersPartWithTheirOwnWoundsAndStayEngaged()
    {
        const QJsonObject leads{{"leads", "Pikes"}};
        auto table = redHas({pikes(), merged(leader("Captain"), leads), merged(leader("Cook"), leads)});
        table.by("Red", "first").all("engage", "'unit': 'Pikes', 'target': 'Foes'");
        VERIFY_REFUSED(table.all("detach", "'unit': 'Pikes'"), "before the battle");
        wound(table, "Pikes", 11).all("detach", "'unit': 'Captain'");
        QCOMPARE(table.at("units.Pikes.wounds"), 3);
        QCOMPARE(table.at("units.Cook.wounds"), 4);
        QCOMPARE(table.names("units.Foes.engagedWith"), "Pikes Cook");
    }

    void aTransportCountsPlacesAsItsSheetSays()
    {
        const QJsonObject wagon =
            withAbility(inventedUnit("Wagon", 1, 10, "'keywords': ['Vehicle', 'Transport']"), "Transport",
                        "It has a transport capacity of 12 models. If it is equipped with a mortar, it has a transport "
                        "capacity of 7 models. Each PLATE or WINGED model takes up the space of 2 models and each OGRE "
                        "model takes up the space of 5 models. It cannot transport HORSE models.");
        const auto boarding = [](const QJsonObject& transport, const QString& keyword, int models) {
            auto table = redHas({transport, inventedUnit("Riders", models, 1, "'keywords': ['" + keyword + "']")});
            return refusalOf([&] { table.all("embark", "'unit': 'Riders', 'transport': 'Wagon'"); });
        };
        QCOMPARE(boarding(wagon, "Infantry", 12), "");
        QCOMPARE(boarding(wagon, "Winged", 6), "");
        VERIFY_CONTAINS(boarding(wagon, "Plate", 7), "would make 14");
        VERIFY_CONTAINS(boarding(wagon, "Ogre", 3), "would make 15");
        VERIFY_CONTAINS(boarding(wagon, "Horse", 1), "cannot carry: HORSE");
        VERIFY_CONTAINS(boarding(withGun(wagon, "Mortar"), "Infantry", 8), "holds 7");
    }

    void whatTheFirstReleaseStoredMeansWhatItDid()
    {
        const QJsonObject barge =
            withAbility(inventedUnit("Barge", 1, 1,
                                     "'profiles': [{'name': 'Buoy', 'models': 2, 'W': 2}, {'name': 'Pilot', 'W': 9}]"),
                        "Deadly Demise 1 (Pilot model only)");
        auto fresh = redHas({pikes(), leader("Captain", "This model can join Bows."), barge});
        Play stored(fresh.play().game(), fresh.play().setup(), Origin::Stored);
        for (const char* entry :
             {"{'type': 'attach', 'unit': 'Captain', 'to': 'Pikes'}", "{'type': 'first', 'player': 'Red'}",
              "{'type': 'wounds', 'unit': 'Pikes', 'count': 10}", "{'type': 'wounds', 'unit': 'Pikes', 'count': -1}",
              "{'type': 'wounds', 'unit': 'Barge', 'count': 2}",
              "{'type': 'demise', 'unit': 'Barge', 'victims': ['Foes']}"})
            stored.append(json(entry), Origin::Stored);
        QCOMPARE(TestTable(stored).at("units.Pikes.models"), 2);
        QCOMPARE(TestTable(stored).at("units.Foes.models"), 4);
        QVERIFY(!stored.steps().back().isOverride());
    }
};

TABLESIDE_SUITE(BattleLeadersTest)

} // namespace tableside

#include "battle_leaders_test.moc"
