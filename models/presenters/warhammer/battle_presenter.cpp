#include "presenters/warhammer/battle_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/mortal_wounds.h"
#include "rules/warhammer/game.h"

#include <QJsonArray>
#include <QScopedValueRollback>

namespace tableside::warhammer {
namespace {

QString turnKey(const Battle& battle)
{
    return QString("%1 %2 ").arg(battle.round).arg(battle.active);
}

} // namespace

std::unique_ptr<Presenter> BattlePresenter::make(PlayPresenter& play)
{
    return battleOf(play.open().state()).pieces.isEmpty() ? nullptr : std::make_unique<BattlePresenter>(play);
}

const Battle& BattlePresenter::battle() const
{
    return battleOf(state());
}

bool BattlePresenter::serves(const QString& promptId) const
{
    return battle().depth != Depth::Score &&
           QStringList{"deploy", "battle-shock", "objectives", "movement", "shooting", "charge", "fight", "demise"}
               .contains(promptId);
}

BattlePresenter::Page BattlePresenter::page() const
{
    return !m_counts.isEmpty() ? Page::Count : m_attack ? Page::Attack : m_showsSheet ? Page::Sheet : Page::Board;
}

void BattlePresenter::follow(bool isOwnEntry)
{
    if (isOwnEntry)
        m_counts.clear();
    for (const QString& key : m_keptOn.keys()) {
        if (!key.startsWith(turnKey(battle())))
            m_keptOn.remove(key);
    }
    if (m_attack && m_attack->follow(battle()))
        return updateTiles();
    const Piece* busy = unitInHand(battle());
    busy = busy && play().actsFor(busy->owner) ? busy : nullptr;
    const Piece* held = first();
    // Someone else's entry leaves the unit in hand, as long as there is something for it to do.
    const bool keepsUnit = m_keepsUnit || (!isOwnEntry && !m_attack && !busy && held && isReady(battle(), *held));
    if (!keepsUnit || explosionOf(battle()))
        choose(busy ? busy->id : QString());
    else if ((!held && !m_first.isEmpty()) || (!m_second.isEmpty() && !second()))
        choose(m_first);
    updateTiles();
}

QJsonObject BattlePresenter::draft() const
{
    // A unit that is only in hand is one tap, which is not worth a write to the disk.
    if (!m_attack && m_counts.isEmpty())
        return m_keptOn.isEmpty() ? QJsonObject() : QJsonObject{{"keptOn", m_keptOn}};
    QJsonArray counts;
    for (const QJsonObject& entry : m_counts)
        counts << entry;
    QJsonObject draft{
        {"first", m_first}, {"second", m_second}, {"counted", m_counted}, {"counts", counts}, {"keptOn", m_keptOn}};
    if (m_attack)
        draft = merged(draft, {{"attack", m_attack->draft()}, {"dice", m_attackPresenter.draft()}});
    return draft;
}

void BattlePresenter::restore(const QJsonObject& draft)
{
    m_keptOn = draft["keptOn"].toObject();
    m_first = draft["first"].toString();
    m_second = draft["second"].toString();
    if (!first() || (draft.contains("attack") && !second()))
        return choose({});
    if (draft.contains("attack")) {
        m_attack.emplace(m_attackPresenter, battle(), draft["attack"].toObject());
        m_attackPresenter.restore(draft["dice"].toObject());
    }
    m_counted = draft["counted"].toObject();
    for (const QJsonValue entry : draft["counts"].toArray()) {
        if (missingCount(entry.toObject()))
            m_counts << entry.toObject();
    }
    updateTiles();
}

void BattlePresenter::act(const QString& id, const QJsonValue& value)
{
    const Piece* tapped = battle().find(value.toString());
    if (id == u"leave") {
        leave();
    } else if (page() == Page::Count) {
        if (const std::optional<Field> field = missingCount(m_counts.back()); field && id == u"count")
            askForCounts(merged(m_counts.back(),
                                m_counted.isEmpty() ? casualtiesFor(read<MakeAttack>(Reader(m_counts.back()), battle()),
                                                                    field->key, value.toInt())
                                                    : QJsonObject{{field->key, value}}));
    } else if (m_attack) {
        actOnAttack(id, value);
    } else if (id == u"unit" && tapped) {
        tap(tapped->id);
    } else if (id == u"wound" && tapped && tapped->isAlive()) {
        play().send(entryOf(LoseWounds{battle(), tapped->id}));
    } else if (id == u"do" || id == u"keep") {
        perform(value.toObject(), id == u"keep");
    } else if (id == u"attack" && second()) {
        openAttack();
    } else if (id == u"sheet") {
        m_showsSheet = true;
    } else if (id == u"let-go") {
        choose({});
    }
    updateTiles();
}

std::optional<Seat> BattlePresenter::waitsFor() const
{
    const std::optional<DicePresenter>& dice = m_attackPresenter.dice();
    return page() == Page::Attack && dice && dice->isDefendersRoll() ? std::optional(second()->owner) : std::nullopt;
}

bool BattlePresenter::press(const QString& key)
{
    if (Presenter::press(key))
        return true;
    // The markers' digits work although their buttons are not among the answers.
    const QList<Choice> choices =
        page() == Page::Board && !first() ? play().prompts().value(0).choices : QList<Choice>();
    if (const std::optional<Button> button = PromptView{.answers = buttonsFor(choices)}.buttonOn(key)) {
        play().act(button->id, button->value);
        return true;
    }
    // With nothing lit, Enter lets go of the unit, and so shows the button that it presses next.
    if (page() == Page::Board && first() && key == enterKey)
        play().act("let-go");
    else if (page() == Page::Count && key == eraseKey)
        play().act("leave");
    else
        return false;
    return true;
}

void BattlePresenter::tap(const QString& id)
{
    const Piece* held = first();
    const Piece& tapped = *battle().find(id);
    if (const std::optional<UnitAction> blast = blastAction(battle(), tapped); blast && play().mayEnter(blast->entry)) {
        choose(id);
        perform(blast->entry, false);
    } else if (held && play().actsFor(held->owner) && id != m_second &&
               (meansAttack(battle(), *held, tapped) || !pairActions(battle(), *held, tapped).isEmpty())) {
        choose(QString(m_first), id);
    } else {
        choose(id == m_first ? QString() : id);
    }
}

void BattlePresenter::choose(const QString& firstId, const QString& secondId)
{
    const Piece* one = battle().find(firstId);
    const Piece* other = one ? battle().find(secondId) : nullptr;
    m_first = one ? one->id : QString();
    m_second = other ? other->id : QString();
    m_showsSheet = false;
    m_attack.reset();
    m_counts.clear();
    if (other && meansAttack(battle(), *one, *other) && whyNotGoFor(battle(), *one, *other).isEmpty())
        openAttack();
}

void BattlePresenter::leave()
{
    if (!m_counts.isEmpty())
        m_counts.removeLast();
    else
        choose(m_first);
    if (page() == Page::Board)
        m_second.clear();
    if (page() == Page::Board && explosionOf(battle()))
        m_first.clear();
}

QString BattlePresenter::keepingKey() const
{
    return turnKey(battle()) + QString::number(first()->owner);
}

void BattlePresenter::openAttack()
{
    const MakeAttack attack{battle(), m_first, m_second};
    QJsonObject entry = entryOf(attack);
    if (!whyNotGoFor(battle(), *first(), *second()).isEmpty())
        entry["override"] = true;
    m_counted = {};
    if (first()->squad.weapons().isEmpty() || !preparedAttack(attack))
        return askForCounts(entry);
    m_attack.emplace(m_attackPresenter, battle(), entry);
    if (m_keptOn.contains(keepingKey()))
        m_attackPresenter.takeOver(m_keptOn[keepingKey()].toObject());
}

// The dice stay as they are until their entry is stored, so that a refusal loses none of them.
void BattlePresenter::actOnAttack(const QString& id, const QJsonValue& value)
{
    BattleAttack& attack = m_attack.value();
    const std::optional<DicePresenter>& dice = m_attackPresenter.dice();
    const std::optional<Outcome> outcome = dice && id == u"done" ? dice->view().outcome : std::nullopt;
    const std::optional<Chip>& chip = m_attackPresenter.view().chosen;
    if (outcome) {
        play().send(attack.entryWith(*outcome, dice.value().rerollsUsed()));
    } else if (id == u"by-hand") {
        m_counted = {};
        askForCounts(attack.entry());
    } else if (id == u"split") {
        attack.setSplit(value.toBool());
    } else if (id == u"correct" && chip) {
        play().send(attack.correction(chip->rule.ability, read<Reading>(Reader(value.toObject()), noContext)));
    } else {
        if (id != u"keep-on")
            m_attackPresenter.act(id, value);
        // While they are kept on, a change to the modifiers is kept too.
        const QJsonObject lasting = m_attackPresenter.lasting();
        const bool isKept = m_keptOn.contains(keepingKey()) != (id == u"keep-on") && !lasting.isEmpty();
        m_keptOn.insert(keepingKey(), isKept ? QJsonValue(lasting) : QJsonValue::Undefined);
    }
}

void BattlePresenter::perform(const QJsonObject& entry, bool keepsUnit)
{
    m_counted = entry;
    QJsonObject uncounted = entry;
    if (const std::optional<Field> count = missingCount({})) {
        uncounted.remove(count->key);
        return askForCounts(uncounted);
    }
    const QScopedValueRollback keeping(m_keepsUnit, keepsUnit);
    play().send(entry);
}

void BattlePresenter::askForCounts(const QJsonObject& entry)
{
    if (missingCount(entry))
        m_counts << entry;
    else
        play().send(entry);
}

std::optional<Field> BattlePresenter::missingCount(const QJsonObject& entry) const
{
    if (m_counted.isEmpty())
        return nextCasualtyField(read<MakeAttack>(Reader(entry), battle()));
    const Piece* piece = first();
    for (const UnitAction& action :
         piece ? unitActions(battle(), *piece) + upkeepActions(battle(), *piece) : UnitActions()) {
        if (action.count && action.entry == m_counted && !entry.contains(action.count->key))
            return action.count;
    }
    return std::nullopt;
}

void BattlePresenter::updateTiles()
{
    using Role = UnitTile::Role;
    const Battle& now = battle();
    const Piece* held = first();
    const bool isAiming = held && (now.phase == Phase::Deploy || isReady(now, *held));
    // A list that has not changed still shares its items with its copy.
    if (std::exchange(m_declarations, now.declarations).constData() != now.declarations.constData())
        m_tiled = {};
    for (const Seat seat : now.players.seats()) {
        const QList<const Piece*> army = now.piecesOf(seat);
        m_tiles[seat].resize(army.size());
        m_tiled[seat].resize(army.size());
        for (int index = 0; index < army.size(); ++index) {
            const Piece& piece = *army[index];
            UnitTile& tile = m_tiles[seat][index];
            if (!looksTheSame(m_tiled[seat][index], piece))
                tile = tileOf(now, m_tiled[seat][index] = piece);
            const bool isTarget = isInBlast(now, piece) || (isAiming && isLikelyTarget(now, *held, piece));
            tile.role = piece.id == m_first || piece.id == m_second ? Role::InHand
                        : !piece.isAlive()                          ? Role::Destroyed
                        : isTarget                                  ? Role::Target
                        : isReady(now, piece) && !explosionOf(now)  ? Role::Ready
                                                                    : Role::Idle;
        }
    }
}

} // namespace tableside::warhammer
