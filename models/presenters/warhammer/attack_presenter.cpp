#include "presenters/warhammer/attack_presenter.h"

#include "rules/warhammer/grammar/reader.h"
#include "rules/warhammer/squad/advice.h"
#include "rules/warhammer/squad/options.h"

namespace tableside::warhammer {
namespace {

// Keeps the values that are for these fields, and that differ from how the fields start.
QJsonObject valuesFor(const QList<Field>& fields, const QJsonObject& values)
{
    QJsonObject kept;
    for (const Field& field : fields) {
        if (const QJsonValue value = values[field.key];
            !value.isUndefined() && value != field.initial && value != false)
            kept[field.key] = value;
    }
    return kept;
}

constexpr QLatin1String ownerKey("for");

QList<Field> weaponFields(const Matchup& matchup)
{
    return fieldsOf(OwnModifiers{matchup}, &OwnModifiers::given);
}

QJsonArray ownJson(const QMap<QString, QJsonObject>& byOwner)
{
    return jsonArray(byOwner.keys(), [&](const QString& owner) { return merged(byOwner[owner], {{ownerKey, owner}}); });
}

Texts modifierWords(const QList<Field>& fields, const QJsonObject& values)
{
    Texts words;
    for (const Field& field : fields) {
        const QJsonValue value = values[field.key];
        const Option* option = field.optionFor(value);
        if (!value.isUndefined())
            words << (value.isBool() ? field.label
                                     : Text::tr("%1: %2").with(field.label, option ? option->label : value.toInt()));
    }
    return words;
}

Text wordsOf(const Chip& chip)
{
    const Text text = plainText(chip.rule.ability.text).simplified();
    const Text read = chip.state == Chip::State::Unread ? Text() : Text::join({chip.summary(), chip.condition}, "; ");
    return Text::tr("%1: %2").with(chip.rule.name, Text::join({read, text}, " — "));
}

} // namespace

AttackPresenter::AttackPresenter(D6 d6)
    : m_d6(std::move(d6))
{
}

void AttackPresenter::start(Matchup matchup, const std::optional<QJsonObject>& known)
{
    m_known = known.value_or(QJsonObject());
    m_situation = known.value_or(m_situation);
    m_modifiers = known.value_or(m_modifiers);
    if (known) {
        m_switches = {};
        m_ownModifiers.clear();
    }
    m_modified.clear();
    m_weapons.reset();
    m_strengths = {};
    m_chosenChip.clear();
    m_dice.reset();
    update(std::move(matchup));
}

void AttackPresenter::update(Matchup matchup)
{
    m_matchup = std::move(matchup);
    m_modifiers = valuesFor(m_matchup.modifierFields(), m_modifiers);
    m_awaitsStrength.clear();
    recalculate();
}

void AttackPresenter::setRerolls(DicePresenter::Rerolls rerolls)
{
    m_rerolls = rerolls;
    if (m_dice)
        m_dice->setRerolls(rerolls);
}

void AttackPresenter::forgetTarget()
{
    for (QJsonObject* values : {&m_situation, &m_modifiers}) {
        for (const QString& key : values->keys()) {
            if (Matchup::isAboutTarget(key))
                values->remove(key);
        }
    }
    // The attacker's switches often speak of the target too.
    m_switches = {};
}

QJsonObject AttackPresenter::options() const
{
    QJsonObject all = merged(valuesFor(m_matchup.situationFields(), m_situation), m_modifiers);
    // What the battle filled in must be said to be off, once the player has switched it off.
    for (const QString& key : m_known.keys()) {
        if (!all.contains(key) && m_known[key] != false)
            all[key] = QJsonValue();
    }
    if (!m_switches.on.isEmpty())
        all["switches"] = QJsonArray::fromStringList(m_switches.on);
    if (!m_switches.off.isEmpty())
        all["switchedOff"] = QJsonArray::fromStringList(m_switches.off);
    if (const QJsonArray only = ownJson(ownInForce()); !only.isEmpty())
        all["only"] = only;
    if (m_weapons)
        all["weapons"] = *m_weapons;
    if (!m_strengths.isEmpty())
        all["strengths"] = m_strengths;
    return all;
}

QJsonObject AttackPresenter::draft() const
{
    return {{"situation", m_situation},
            {"modifiers", m_modifiers},
            {"only", ownJson(m_ownModifiers)},
            {"on", QJsonArray::fromStringList(m_switches.on)},
            {"off", QJsonArray::fromStringList(m_switches.off)},
            {"weapons", m_weapons ? QJsonValue(*m_weapons) : QJsonValue()},
            {"strengths", m_strengths},
            {"dice", m_dice ? QJsonValue(m_dice->draft()) : QJsonValue()}};
}

void AttackPresenter::restore(const QJsonObject& draft)
{
    m_situation = draft["situation"].toObject();
    m_modifiers = draft["modifiers"].toObject();
    takeOwn(draft["only"]);
    m_switches = {draft["on"].toVariant().toStringList(), draft["off"].toVariant().toStringList()};
    m_weapons = draft["weapons"].isArray() ? std::optional(draft["weapons"].toArray()) : std::nullopt;
    m_strengths = draft["strengths"].toObject();
    recalculate();
    if (draft["dice"].isObject())
        act("roll");
    if (m_dice)
        m_dice->restore(draft["dice"].toObject());
}

void AttackPresenter::act(const QString& id, const QJsonValue& value)
{
    if (m_dice)
        return actOnDice(id, value);
    if (id == u"roll" && m_view.canRoll()) {
        Attack attack = m_view.attack.value();
        attack.holdsHazards = m_holdsHazards;
        m_dice.emplace(std::move(attack), m_rerolls, m_d6);
        return;
    }
    const QString words = value.toString();
    const QString chosen = std::exchange(m_chosenChip, {});
    Text note = id == u"explain" ? words : QString();
    if (id != u"strength")
        m_awaitsStrength.clear();
    if (id == u"situation") {
        m_situation = value.toObject();
    } else if (id == u"modifiers") {
        setModifiers(value);
    } else if (id == u"chip" || id == u"leave-out") {
        m_chosenChip = id == u"chip" ? words : chosen;
        const auto chip = std::ranges::find(std::as_const(m_view.chips), m_chosenChip, &Chip::id);
        if (chip != m_view.chips.cend() && (id != u"chip" || chip->isSwitch || chip->state == Chip::State::Off))
            turnOver(*chip);
    } else if (const CarriedWeapon* weapon = carried(words); weapon && (id == u"weapon" || id == u"fewer")) {
        note = weapon->weapon ? Text() : weapon->barred;
        pick(words, id == u"fewer");
    } else if (id == u"strength") {
        takeStrength(value);
    } else if (id == u"best-order") {
        note = useBestOrder();
    }
    recalculate();
    if (!note.isEmpty())
        m_view.note = note;
}

QList<Field> AttackPresenter::modifierFields() const
{
    QList<Field> fields = m_matchup.modifierFields();
    // One weapon in the hands of one kind of model leaves nothing to choose.
    if (const QList<Option> owners = weaponsAndModels(m_matchup).options; owners.size() > 2)
        fields.prepend(Field::choice(ownerKey, Text::tr("Modifiers for"),
                                     QList<Option>{{QString(), Text::tr("All weapons")}} + owners, QString()));
    return fields;
}

QJsonObject AttackPresenter::modifiers() const
{
    if (m_modified.isEmpty())
        return m_modifiers;
    QJsonObject shown = merged(m_modifiers, {{ownerKey, m_modified}});
    for (const Field& field : weaponFields(m_matchup))
        shown.remove(field.key);
    return merged(shown, m_ownModifiers.value(m_modified));
}

AttackPresenter::OwnValues AttackPresenter::ownInForce() const
{
    const QList<Option> owners = weaponsAndModels(m_matchup).options;
    OwnValues own = m_ownModifiers;
    own.removeIf([&](const auto& each) { return !firstWith(owners, each.key(), &Option::value); });
    return own;
}

void AttackPresenter::takeOwn(const QJsonValue& list)
{
    for (const QJsonValue each : list.toArray())
        m_ownModifiers[each[ownerKey].toString()] = valuesFor(weaponFields(m_matchup), each.toObject());
}

int AttackPresenter::modifierCount() const
{
    return int(m_modifiers.size()) +
           sumOf(ownInForce().values(), [](const QJsonObject& own) { return int(own.size()); });
}

void AttackPresenter::setModifiers(const QJsonValue& values)
{
    if (!values.isObject())
        m_ownModifiers.clear();
    // A new choice of weapon or model comes with the last one's values, which are not meant for it.
    const QString owner = values[ownerKey].toString();
    if (std::exchange(m_modified, owner) != owner && values.isObject())
        return;
    const QJsonObject ofAll = valuesFor(weaponFields(m_matchup), m_modifiers);
    m_modifiers = valuesFor(m_matchup.modifierFields(), values.toObject());
    if (owner.isEmpty())
        return;
    const QJsonObject own = valuesFor(weaponFields(m_matchup), m_modifiers);
    for (const QString& key : own.keys())
        m_modifiers.remove(key);
    m_modifiers = merged(m_modifiers, ofAll);
    if (own.isEmpty())
        m_ownModifiers.remove(owner);
    else
        m_ownModifiers[owner] = own;
}

QJsonObject AttackPresenter::lasting() const
{
    QJsonObject given = valuesFor(weaponFields(m_matchup), m_modifiers);
    const QStringList on =
        filtered(m_switches.on, [](const QString& id) { return id.startsWith(chipId(Role::Attacker, {})); });
    if (!on.isEmpty())
        given["switches"] = QJsonArray::fromStringList(on);
    if (!m_ownModifiers.isEmpty())
        given["only"] = ownJson(m_ownModifiers);
    return given;
}

void AttackPresenter::takeOver(const QJsonObject& lasting)
{
    m_modifiers = merged(m_modifiers, valuesFor(weaponFields(m_matchup), lasting));
    takeOwn(lasting["only"]);
    m_switches.on += lasting["switches"].toVariant().toStringList();
    recalculate();
}

void AttackPresenter::actOnDice(const QString& id, const QJsonValue& value)
{
    // One Enter too many must not take the result away.
    if (const std::optional<Outcome> outcome = id == u"done" ? m_dice.value().view().outcome : std::nullopt) {
        const Texts result = outcome->casualties.instructions()
                             << hazardText(m_matchup.edition, outcome->hazardsFailed);
        m_view.note = Text::tr("Last result: %1").with(Text::join(result, " "));
        m_dice.reset();
    } else if (id == u"cancel" || !m_dice.value().act(id, value)) {
        m_dice.reset();
    }
}

void AttackPresenter::turnOver(const Chip& chip)
{
    if (chip.state == Chip::State::Unread)
        return;
    const bool wasTapped = m_switches.on.removeAll(chip.id) + m_switches.off.removeAll(chip.id) > 0;
    if (chip.state == Chip::State::Applied) {
        if (!wasTapped)
            m_switches.off << chip.id;
        return;
    }
    for (const Chip& other : std::as_const(m_view.chips)) {
        if (!chip.option.isEmpty() && !other.option.isEmpty() && other.option != chip.option &&
            other.rule.key == chip.rule.key)
            m_switches.on.removeAll(other.id);
    }
    if (chip.isSwitch)
        m_switches.on << chip.id;
}

const CarriedWeapon* AttackPresenter::carried(const QString& key) const
{
    const auto found = std::ranges::find(m_matchup.available, key, &CarriedWeapon::key);
    return found == m_matchup.available.end() ? nullptr : &*found;
}

void AttackPresenter::pick(const QString& key, bool isOneFewer)
{
    const CarriedWeapon& weapon = *carried(key);
    if (!m_view.attack || !weapon.weapon)
        return;
    std::vector<Weapon> weapons = m_view.attack->weapons;
    // A weapon stands more than once if its bearers have different rules.
    const auto last = std::ranges::find(weapons.rbegin(), weapons.rend(), key, &Weapon::name);
    if (last != weapons.rend() && isOneFewer) {
        --last->models;
    } else if (last != weapons.rend()) {
        std::erase_if(weapons, [&](const Weapon& each) { return each.name == key; });
    } else if (weapon.strengthDice) {
        m_awaitsStrength = key;
        return;
    } else {
        weapons = afterPicking(weapon, std::move(weapons), m_matchup.attacker.squad, m_matchup.available);
    }
    m_weapons = weaponsJson(weapons);
}

void AttackPresenter::takeStrength(const QJsonValue& rolled)
{
    const CarriedWeapon* weapon = carried(std::exchange(m_awaitsStrength, {}));
    if (!weapon || !rolled.isDouble() || !m_view.attack)
        return;
    m_strengths[weapon->key] = rolled;
    m_weapons =
        weaponsJson(afterPicking(*weapon, m_view.attack->weapons, m_matchup.attacker.squad, m_matchup.available));
}

Text AttackPresenter::useBestOrder()
{
    if (!m_view.attack)
        return {};
    try {
        const QJsonArray best = weaponsJson(bestOrder(*m_view.attack));
        if (best == weaponsJson(m_view.attack->weapons))
            return Text::tr("No other order slays more.");
        m_weapons = best;
        return Text::tr("The weapons are now in the order that slays most.");
    } catch (const Refusal& refusal) {
        return refusal.cause();
    }
}

// Modifiers outlast an attack, so those in force are spelt out.
Text AttackPresenter::usualNote() const
{
    Texts inForce = m_modifiers.isEmpty() ? Texts() : modifierWords(m_matchup.modifierFields(), m_modifiers);
    const OwnValues own = ownInForce();
    for (const auto [owner, values] : own.asKeyValueRange())
        inForce << Text::tr("%1 (%2)").with(Text::join(modifierWords(weaponFields(m_matchup), values)), owner);
    return inForce.isEmpty() && !m_isOneTypedWeapon
               ? Text::tr("Tap a weapon to leave it out, its count to use fewer, or a number to see why.")
               : Text::join(inForce, " · ");
}

void AttackPresenter::recalculate()
{
    m_view = {.note = usualNote()};
    try {
        Matchup::Prepared prepared = m_matchup.prepare(Reader(options()), true);
        m_view.attack = std::move(prepared.attack);
        m_view.chips = std::move(prepared.chips);
        if (!m_view.canRoll())
            throw Refusal(m_matchup.whyUnarmed());
        m_view.odds = exactOdds(*m_view.attack, Effort::live);
    } catch (const Refusal& refusal) {
        m_view.problem = refusal.cause();
    }
    // The note has what was given by hand. A switch keeps its place when it is tapped, so that none moves under a
    // finger.
    m_view.chips.removeIf(
        [](const Chip& chip) { return chip.state == Chip::State::Idle || chip.rule.key.startsWith(byHandKey); });
    std::ranges::stable_sort(m_view.chips, {}, [](const Chip& chip) {
        return chip.state == Chip::State::Unread ? 2 : chip.isSwitch ? 1 : 0;
    });
    if (const auto chosen = std::ranges::find(m_view.chips, m_chosenChip, &Chip::id); chosen != m_view.chips.end()) {
        m_view.chosen = *chosen;
        m_view.note = wordsOf(*chosen);
    }
    if (const CarriedWeapon* weapon = carried(m_awaitsStrength); weapon && weapon->strengthDice) {
        m_view.strengthDice = weapon->strengthDice;
        m_view.strengthQuestion = Text::tr("Roll %1 for the Strength of %2. What is the total?")
                                      .with(textOf(*weapon->strengthDice), weapon->key);
    }
}

QStringList AttackPresenter::subjects() const
{
    QStringList abilities;
    for (const CarriedWeapon& weapon : matchup().available)
        abilities += weapon.sheet.abilities;
    return abilities << "attack";
}

} // namespace tableside::warhammer
