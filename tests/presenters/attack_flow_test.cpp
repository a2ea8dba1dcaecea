#include "presenters/warhammer/battle_attack.h"
#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/suite.h"

namespace tableside::warhammer {

class AttackFlowTest : public QObject
{
    Q_OBJECT

    struct Attacking {
        Attacking(const QString& unit, const QString& target)
            : flow(presenter, battleOf(table.play().state()), {{"type", "attack"}, {"unit", unit}, {"target", target}})
        {
        }

        QString chips() const
        {
            QStringList all;
            for (const QJsonValue chip : chipsJson(presenter.view().chips))
                all << chip["source"].toString() + u' ' + chip["state"].toString();
            return all.join(", ");
        }
        void tap(const QString& name)
        {
            const Chips all = presenter.view().chips;
            presenter.act("chip",
                          all.at(std::ranges::find(all, name, [](const Chip& chip) { return chip.rule.ability.name; }) -
                                 all.begin())
                              .id);
        }
        const Weapon& first() const { return presenter.view().attack.value().weapons.front(); }

        TestTable table = battleAt("shooting", richRules());
        AttackPresenter presenter{[] { return 6; }};
        BattleAttack flow;
    };

    static Text rerollOffer(const DiceView& view)
    {
        const Button* offer = firstWith(view.buttons, QString("reroll"), &Button::id);
        return offer ? offer->result : Text();
    }

private slots:
    void chipsSayWhatIsAppliedOfferedAndUnread()
    {
        Attacking attack("Lamplighters", "Mudskitters");
        QCOMPARE(attack.chips(), "Signal Fire applied, Close Work off, Lantern Oath off, Odd Lamp unread");
        attack.tap("Close Work");
        QCOMPARE(attack.chips(), "Signal Fire applied, Close Work applied, Lantern Oath off, Odd Lamp unread");
        QCOMPARE(attack.first().rerollWounds, Reroll::Ones);
        attack.tap("Odd Lamp");
        VERIFY_CONTAINS(attack.presenter.view().note.toString(), "Swap the Strength");
        attack.tap("Signal Fire");
        QCOMPARE(attack.first().hitModifier, 1);
        attack.presenter.act("leave-out");
        QCOMPARE(attack.first().hitModifier, 0);
        attack.tap("Signal Fire");
        QCOMPARE(attack.first().hitModifier, 1);
    }

    void anAuraIsOfferedToTheUnitsThatItCanReach()
    {
        VERIFY_CONTAINS(Attacking("Bog Stalkers", "Cinder Divers").chips(), "Warm Glow (Aura) off");
        QVERIFY(!Attacking("Bog Stalkers", "Tinderbox Carrier").chips().contains("Warm Glow"));
    }

    void aTargetNumberNamesItsSources()
    {
        const Attacking attack("Lamplighters", "Mudskitters");
        Reasons why;
        QCOMPARE(poolOf(attack.first(), attack.presenter.view().attack.value(), &why).hit.value().need, 2);
        VERIFY_CONTAINS(Text::join(why.hit).toString(), "+1 to hit (Signal Fire)");
    }

    void aOnceABattleSwitchIsSpentByItsAttack()
    {
        Attacking attack("Cinder Divers", "Fenback Colossus");
        attack.tap("Last Spark");
        attack.table.send(attack.flow.entry());
        attack.table.advanceTo("command").advanceTo("fight").advanceTo("command").advanceTo("shooting");
        VERIFY_REFUSED(attack.table.send(attack.flow.entry()), "once a battle");
    }

    // Three lances hit on 3+ and wound a T10 monster on 5+, which has no save against them.
    void aCommandRerollTurnsAMissAndCostsACommandPoint()
    {
        Attacking attack("Cinder Divers", "Fenback Colossus");
        const auto dice = [&] { return attack.presenter.dice().value().view(); };
        attack.presenter.act("roll");
        QVERIFY(rerollOffer(dice()).isEmpty());
        attack.presenter.act("count", 2);
        VERIFY_CONTAINS(rerollOffer(dice()).toString(), "1 CP");
        attack.presenter.act("reroll");
        attack.presenter.act("count", 4);
        QCOMPARE(dice().count.most, 3);
        attack.presenter.act("count", 0);
        QVERIFY(rerollOffer(dice()).isEmpty());
        attack.table.send(attack.flow.entryWith(dice().outcome.value(), attack.presenter.dice().value().rerollsUsed()));
        QCOMPARE(attack.table.number("Red", "cp"), 2);
        QCOMPARE(attack.table.number("Blue", "cp"), 3);

        attack.flow = BattleAttack(attack.presenter, battleOf(attack.table.play().state()),
                                   json("{'type': 'attack', 'unit': 'Lamplighters', 'target': 'Mudskitters'}"));
        attack.presenter.act("roll");
        attack.presenter.act("count", 1);
        QVERIFY(rerollOffer(dice()).isEmpty());
    }

    // Three dice that hit on 3+ give 0 to 3 hits in 1, 6, 12 and 8 of 27 rolls.
    void theStripHasTheChanceOfEachCount()
    {
        Attacking attack("Cinder Divers", "Fenback Colossus");
        attack.presenter.act("roll");
        const DiceView view = attack.presenter.dice().value().view();
        QCOMPARE(std::pair(view.dice, view.need), std::pair(3, 3));
        QCOMPARE(mapped(view.count.chances, [](double chance) { return qRound(27 * chance); }), (QList{1, 6, 12, 8}));
    }

    void backTakesACommandRerollBack()
    {
        Attacking attack("Cinder Divers", "Fenback Colossus");
        attack.presenter.act("roll");
        attack.presenter.act("count", 2);
        attack.presenter.act("reroll");
        attack.presenter.act("count", 6);
        attack.presenter.act("back");
        attack.presenter.act("back");
        QCOMPARE(attack.presenter.dice().value().view().count.most, 2);
        QVERIFY(!attack.presenter.dice().value().rerollsUsed()[0]);
    }

    void theDraftOutlivesAnotherEntry()
    {
        Attacking attack("Lamplighters", "Mudskitters");
        attack.tap("Close Work");
        attack.table.by("Red", "declare", "'rule': 'Lantern Oath', 'target': 'Mudskitters', 'override': true");
        QVERIFY(attack.flow.follow(battleOf(attack.table.play().state())));
        QCOMPARE(attack.chips(), "Signal Fire applied, Close Work applied, Lantern Oath applied, Odd Lamp unread");
    }
};

TABLESIDE_SUITE(AttackFlowTest)

} // namespace tableside::warhammer

#include "attack_flow_test.moc"
