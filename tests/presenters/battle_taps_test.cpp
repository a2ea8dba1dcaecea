#include "presenters/warhammer/battle_presenter.h"
#include "support/invented_battle.h"
#include "support/suite.h"
#include "support/tapper.h"

namespace tableside {

class BattleTapsTest : public QObject
{
    Q_OBJECT

    static const warhammer::BattlePresenter& boardOf(Tapper& player)
    {
        return dynamic_cast<const warhammer::BattlePresenter&>(*player.presenter().board());
    }
    static Play shooting(int damage = 1, int wounds = 1, const QJsonArray& rules = {}, const char* phase = "shooting")
    {
        const QJsonObject bows = withGun(inventedUnit("Bows", 10, 1), "Bow", damage);
        return inventedBattle({bows, withGun(bows, "Sling")},
                              {inventedUnit("Foes", 20, wounds,
                                            "'profiles': [{'name': 'Foe', 'models': 20, 'T': 4, 'Sv': 5, 'W': " +
                                                QString::number(wounds) + "}]")},
                              {}, rules)
            .advanceTo(phase)
            .play();
    }
    static Tapper& aim(Tapper& player, const QString& unit = "Bows")
    {
        return player.act("unit", unit).act("unit", "Foes");
    }
    static QList<int> hitModifiers(Tapper& player)
    {
        return mapped(boardOf(player).attack().view().attack.value().weapons, &warhammer::Weapon::hitModifier);
    }
    // Gives whatever is asked for, always with a count of 3, until the attack is in the log.
    static int tapsToAttack(Tapper& player, const QString& way)
    {
        const int entries = player.play().count();
        aim(player).act(way);
        int taps = 3;
        for (; player.play().count() == entries && taps < 20; ++taps) {
            const auto& dice = boardOf(player).attack().dice();
            if (dice && dice->view().outcome)
                player.act("done");
            else
                player.act("count", player.view().count ? std::min(3, player.view().count->most) : 3);
        }
        return taps;
    }
    static QJsonArray warCry()
    {
        return {QJsonObject{
            {"name", "War Cry"},
            {"text", "Once per battle, at the start of your Command phase, you can use this ability. If you do, until "
                     "the end of the turn, each time a model from your army makes an attack, add 1 to the Hit roll."}}};
    }

private slots:
    void anAttackIsWithinItsBudget_data()
    {
        QTest::addColumn<int>("damage");
        QTest::addColumn<int>("wounds");
        QTest::addColumn<int>("lost");
        QTest::newRow("one wound each") << 1 << 1 << 3;
        QTest::newRow("one is left wounded") << 1 << 2 << 3;
        QTest::newRow("a point of damage is wasted") << 2 << 3 << 5;
    }

    void anAttackIsWithinItsBudget()
    {
        QFETCH(int, damage);
        QFETCH(int, wounds);
        QFETCH(int, lost);
        for (const auto& [way, budget] : {std::pair("roll", 7), std::pair("by-hand", 4)}) {
            Tapper player(shooting(damage, wounds));
            QCOMPARE(tapsToAttack(player, way), budget);
            QCOMPARE(player.at("units.Foes.wounds"), 20 * wounds - lost);
        }
    }

    void aDeclaredArmyRuleCostsNoTap()
    {
        Tapper player(shooting(1, 1, warCry(), "command"));
        player.tap("War Cry").type("ee");
        QCOMPARE(hitModifiers(aim(player, "Bows 2")), QList<int>({1, 1}));
        QCOMPARE(tapsToAttack(player.act("leave").act("let-go"), "roll"), 7);
    }

    void anArmyRuleThatIsSwitchedOnInAnAttackStaysOn()
    {
        Tapper player(shooting(1, 1, warCry()));
        aim(player).act("chip", boardOf(player).attack().view().chips.value(0).id).act("by-hand").act("count", 1);
        QCOMPARE(hitModifiers(aim(player, "Bows 2")), QList<int>({1, 1}));
    }

    void aModifierCanBeKeptForTheTurn()
    {
        Tapper player(shooting());
        aim(player).act("modifiers", json("{'hitModifier': 1}")).act("leave").act("unit", "Foes");
        QCOMPARE(hitModifiers(player), QList{0});
        player.act("modifiers", json("{'hitModifier': 1}")).tap("Keep this turn").act("by-hand").act("count", 1);
        QCOMPARE(hitModifiers(aim(player.kill(), "Bows 2")), QList<int>({1, 1}));
        player.act("leave").act("let-go").type("eeeeeeeeee");
        QCOMPARE(hitModifiers(aim(player)), QList{0});
    }

    void aModifierGoesToTheChosenWeapon()
    {
        Tapper player(shooting());
        aim(player, "Bows 2")
            .act("modifiers", json("{'hitModifier': -1}"))
            .act("modifiers", json("{'for': 'Sling', 'hitModifier': -1}"));
        QCOMPARE(boardOf(player).attack().modifiers(), json("{'for': 'Sling'}"));
        player.act("modifiers", json("{'for': 'Sling', 'hitModifier': 2}"));
        QCOMPARE(hitModifiers(player.kill()), QList<int>({-1, 1}));
        // What is kept for the Sling outlasts the attack of a unit that has none.
        aim(player.tap("Keep this turn").act("leave").act("let-go")).act("roll").act("cancel");
        QCOMPARE(hitModifiers(player), QList{-1});
        QCOMPARE(hitModifiers(aim(player.act("leave").act("let-go"), "Bows 2")), QList<int>({-1, 1}));
        QCOMPARE(hitModifiers(player.act("modifiers")), QList<int>({0, 0}));
    }

    void escapeGoesBackOnePage()
    {
        Tapper player(shooting());
        aim(player).act("modifiers", json("{'hitModifier': 1}")).type("c").presenter().press(escapeKey);
        QCOMPARE(boardOf(player).page(), warhammer::BattlePresenter::Page::Attack);
        QCOMPARE(hitModifiers(player), QList{1});
    }

    void aSpareKeyAfterCasualtiesEndsNoPhase()
    {
        Tapper player(shooting());
        QCOMPARE(aim(player).type("c").act("count", 3).type("\n0").at("phase"), "shooting");
        QCOMPARE(player.view().answers.front().result.toString(), "yet to shoot: 1");
        QCOMPARE(aim(player, "Bows 2").type("c").act("count", 0).type("\n").at("phase"), "charge");
    }

    void anExplosionTakesANumberForEachUnit()
    {
        const QJsonObject keg = withAbility(inventedUnit("Keg", 1, 1), "Deadly Demise D6+3");
        Tapper player(inventedBattle({keg, inventedUnit("Pikes", 10, 1)}, {inventedUnit("Foes", 20, 1)})
                          .advanceTo("movement")
                          .play());
        player.act("wound", "Keg").act("unit", "Foes");
        QCOMPARE(player.view().count, std::optional(CountRange{4, 9}));
        player.act("count", 9).act("unit", "Pikes").act("count", 4).tap("Done");
        QCOMPARE(player.at("units.Foes.models"), 11);
        QCOMPARE(player.at("units.Pikes.models"), 6);
        QCOMPARE(player.play().steps().back().outcome.summary().toString(), "Keg explodes");
    }

    void aTileShowsTheMainModelAndALoneLeaderByItself()
    {
        const QJsonObject giant =
            withAbility(inventedUnit("Giant", 1, 1,
                                     "'profiles': [{'name': 'Page', 'models': 2, 'T': 3, 'Sv': 6, 'W': 2, 'OC': 1}, "
                                     "{'name': 'Giant', 'T': 9, 'Sv': 2, 'W': 10, 'OC': 4}]"),
                        "Damaged: 1-3 wounds remaining");
        Tapper player(
            inventedBattle({giant, inventedUnit("Pikes", 5, 2), inventedUnit("Captain", 1, 6, "'leads': 'Pikes'")},
                           {inventedUnit("Foes", 20, 1)})
                .play());
        const auto tile = [&](int place) { return boardOf(player).tiles(0)[place]; };
        QCOMPARE(tile(0).profiles.value(1), "T9 2+ W10 OC4");
        player.act("send", json("{'type': 'wounds', 'unit': 'Giant', 'count': 10}"));
        QVERIFY(tile(0).tags.isEmpty());
        player.act("wound", "Giant");
        QCOMPARE(tile(0).tags.value(0).word, "Damaged");
        player.act("send", json("{'type': 'wounds', 'unit': 'Pikes', 'count': 10}"));
        QCOMPARE(QString(tile(1).name + u' ' + tile(1).left + tile(1).total), "Captain 6/6 W");
    }

    void aReminderIsSilencedAndBroughtBackFromItsPage()
    {
        Tapper player(shooting(1, 1, warCry(), "command"));
        player.tap("Reminders").tap("Silence: War Cry");
        QVERIFY(!Text::join(player.view().notes).toString().contains("War Cry"));
        VERIFY_CONTAINS(Text::join(player.tap("Bring back: War Cry").view().notes).toString(), "War Cry (Red)");
    }
};

TABLESIDE_SUITE(BattleTapsTest)

} // namespace tableside

#include "battle_taps_test.moc"
