#pragma once

#include "presenters/warhammer/dice_presenter.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/squad/matchup.h"

namespace tableside::warhammer {

// What a player sees of an attack before its dice are rolled.
struct AttackView {
    std::optional<Attack> attack;
    std::optional<Odds> odds;
    Text problem; // It says why there are no odds.
    Chips chips;  // These are the applied ones, then the switches, then those not understood.
    std::optional<Chip> chosen;
    Text note;
    std::optional<Roll> strengthDice; // While there are some, the player is asked for their total.
    Text strengthQuestion;

    bool canRoll() const { return attack && (!attack->weapons.empty() || attack->mortalWounds.most() > 0); }
};

// One attack, from its weapons and rules to its result. The draft is its options, as an `attack` entry holds them.
class AttackPresenter
{
public:
    explicit AttackPresenter(D6 d6);

    // `known` are options to start from. Without them, the situation and the modifiers of the last attack stay.
    void start(Matchup matchup, const std::optional<QJsonObject>& known = {});
    // Takes in a change to the units' rules, and keeps what the player has tapped.
    void update(Matchup matchup);
    // Drops what was said of the target, such as its cover.
    void forgetTarget();
    void setRerolls(DicePresenter::Rerolls rerolls);
    // Leaves Hazardous out of the guided dice.
    void holdHazards(bool areHeld) { m_holdsHazards = areHeld; }
    // A typed line shows its weapon's numbers itself, and with one weapon there is nothing to choose.
    void setOneTypedWeapon(bool isSo) { m_isOneTypedWeapon = isSo; }

    // "situation" and "modifiers" take the fields that are not as usual. "chip" takes an id: it shows the rule, and
    // turns a switch over. "leave-out" turns the chosen chip off or on. "weapon" and "fewer" take a weapon's key,
    // "strength" the total rolled, and "explain" the words to show. "best-order" and "roll" take nothing. While the
    // dice are out, "cancel" and "done" leave them, and any other action is the DicePresenter's.
    void act(const QString& id, const QJsonValue& value = {});

    QJsonObject draft() const;
    // Call it after start(). Refuses dice that the attack cannot give.
    void restore(const QJsonObject& draft);

    const Matchup& matchup() const { return m_matchup; }
    // The weapons' abilities and the attack itself, for the rules to explain.
    QStringList subjects() const;
    bool isOneTypedWeapon() const { return m_isOneTypedWeapon; }
    const AttackView& view() const { return m_view; }
    // There are none unless the dice are out.
    const std::optional<DicePresenter>& dice() const { return m_dice; }
    // Matchup::prepare() takes these.
    QJsonObject options() const;
    const QJsonObject& situation() const { return m_situation; }
    // The first says whom the modifiers are for, where there is a choice of weapon or model.
    QList<Field> modifierFields() const;
    // These are the values of those fields.
    QJsonObject modifiers() const;
    int modifierCount() const;
    // This is what the player has given the attacker, which could hold for other attacks too.
    QJsonObject lasting() const;
    void takeOver(const QJsonObject& lasting);

private:
    // These are modifiers by weapon or model.
    using OwnValues = QMap<QString, QJsonObject>;

    OwnValues ownInForce() const;
    void takeOwn(const QJsonValue& list);
    void recalculate();
    void setModifiers(const QJsonValue& values);
    void actOnDice(const QString& id, const QJsonValue& value);
    void turnOver(const Chip& chip);
    void pick(const QString& key, bool isOneFewer);
    void takeStrength(const QJsonValue& rolled);
    Text useBestOrder();
    Text usualNote() const;
    const CarriedWeapon* carried(const QString& key) const;

    D6 m_d6;
    Matchup m_matchup;
    DicePresenter::Rerolls m_rerolls;
    bool m_holdsHazards = false;
    bool m_isOneTypedWeapon = false;
    QJsonObject m_known;

    QJsonObject m_situation;
    QJsonObject m_modifiers;
    OwnValues m_ownModifiers; // Some may be for a weapon that only another attacker has.
    QString m_modified;       // The fields show the modifiers of this weapon or model.
    Switches m_switches;
    std::optional<QJsonArray> m_weapons; // There is a list once the player has chosen.
    QJsonObject m_strengths;
    QString m_awaitsStrength;
    QString m_chosenChip;
    std::optional<DicePresenter> m_dice;
    AttackView m_view;
};

} // namespace tableside::warhammer
