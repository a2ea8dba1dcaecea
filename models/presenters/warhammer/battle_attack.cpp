#include "presenters/warhammer/battle_attack.h"

#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/battle/unit_words.h"

namespace tableside::warhammer {

BattleAttack::BattleAttack(AttackPresenter& presenter, Battle battle, QJsonObject draft)
    : m_presenter(&presenter)
    , m_battle(std::move(battle))
    , m_draft(std::move(draft))
{
    start();
}

void BattleAttack::start()
{
    m_presenter->start(matchupIn(m_battle, attacker(), target()), knownOptions(m_battle, attacker()));
    setSplit(m_draft["split"].toBool());
    offerRerolls();
}

void BattleAttack::offerRerolls()
{
    const int index = commandRerollOf(m_battle);
    const auto mayUse = [&](const Piece& piece) { return whyNotUse(m_battle, piece.owner, index, &piece).isEmpty(); };
    m_presenter->setRerolls({{mayUse(attacker()), mayUse(target())}, m_battle.stratagems.at(index).cost});
}

bool BattleAttack::follow(const Battle& battle)
{
    if (battle.round != m_battle.round || battle.active != m_battle.active || battle.phase != m_battle.phase)
        return false;
    bool isAltered = false;
    for (const Piece* before : {&attacker(), &target()}) {
        const Piece* now = battle.find(before->id);
        if (!now)
            return false;
        const auto hasChanged = [&](Status status) { return now->is(status) != before->is(status); };
        if (now->squad.woundsLeft() != before->squad.woundsLeft() || now->fired != before->fired ||
            hasChanged(Status::Shot) || hasChanged(Status::Fought) || hasChanged(Status::Overwatching))
            return false;
        isAltered = isAltered || now->engagedWith != before->engagedWith || hasChanged(Status::GoneToGround) ||
                    hasChanged(Status::Smoked) || hasChanged(Status::Challenging);
    }
    m_battle = battle;
    if (isAltered) {
        const QJsonObject lasting = m_presenter->lasting();
        start();
        m_presenter->takeOver(lasting);
    } else {
        m_presenter->update(matchupIn(m_battle, attacker(), target()));
        offerRerolls();
    }
    return true;
}

void BattleAttack::setSplit(bool isSplit)
{
    m_draft.insert("split", isSplit ? QJsonValue(true) : QJsonValue::Undefined);
    m_presenter->holdHazards(holdsHazards(read<MakeAttack>(Reader(entry()), m_battle)));
}

Text BattleAttack::warning() const
{
    return Text::join({whyNotGoFor(m_battle, attacker(), target()), cautionAbout(m_battle, target())}, " ");
}

QJsonObject BattleAttack::entry() const
{
    return merged(m_draft, {{"options", m_presenter->options()}});
}

QJsonObject BattleAttack::entryWith(const Outcome& outcome, const std::array<bool, 2>& rerolls) const
{
    QList<int> losses;
    for (size_t group = 0; group < outcome.casualties.target().groups.size(); ++group)
        losses << outcome.casualties.lostBy(int(group));
    auto attack = read<MakeAttack>(Reader(entry()), m_battle);
    attack.hazards = outcome.hazardsFailed;
    if (rerolls[0])
        attack.rerolls << attacker().owner;
    if (rerolls[1])
        attack.rerolls << target().owner;
    return merged(entryOf(withLosses(attack, losses)), entry());
}

QJsonObject BattleAttack::correction(const Ability& ability, const Reading& reading) const
{
    return entryOf(CorrectReading{m_battle, textKey(ability), reading});
}

} // namespace tableside::warhammer
