#include "presenters/warhammer/quick_attack.h"

#include "journal/stored_corrections.h"
#include "rules/warhammer/typed/typed_attack.h"

namespace tableside::warhammer {

QuickAttack::QuickAttack(Journal& journal, D6 d6)
    : m_journal(journal)
    , m_sides{AttackSide(Role::Attacker, m_finder), AttackSide(Role::Target, m_finder)}
    , m_attack(std::move(d6))
    , m_stored(journal.setting("quick-attack").toObject())
{
    const QJsonObject stored = m_stored;
    m_finder.setArmies(ArmyStore(journal.database()).armies(), storedCorrections(journal));
    for (int index = 0; index < 2; ++index) {
        m_sides[index].restore(stored["sides"][index].toObject());
        m_editing[index].recent = stored["recent"][index].toArray();
    }
    m_isEleventh = stored["isEleventh"].toBool();
    m_prefersMelee = stored["isMelee"].toBool();
    m_awaitedDice = stored["dice"].toObject();
    m_isKindTapped = !m_awaitedDice.isEmpty();
    recalculate();
}

QuickAttack::~QuickAttack()
{
    storeDraft();
}

void QuickAttack::loadArmies()
{
    m_finder.setArmies(ArmyStore(m_journal.database()).armies(), storedCorrections(m_journal));
    findAgain();
}

void QuickAttack::setCatalogue(std::shared_ptr<const Catalogue> catalogue)
{
    m_catalogue = std::move(catalogue);
    // Dice that are out belong to the units as they were.
    if (!m_attack.dice())
        findAgain();
}

void QuickAttack::findAgain()
{
    m_finder.setCatalogue(m_catalogue, edition().number);
    for (AttackSide& each : m_sides)
        each.findAgain();
    m_calculated = {};
    recalculate();
}

Edition QuickAttack::edition() const
{
    return EditionSettings{noContext, m_isEleventh ? 1 : 0}.edition();
}

void QuickAttack::type(Role role, const QString& text, qsizetype cursor)
{
    AttackSide& typed = m_sides[size_t(role)];
    if (text != typed.line().text) {
        typed.type(text.left(TypedLine::longest));
        m_isKindTapped = m_isKindTapped && role != Role::Attacker;
        m_awaitedDice = {};
    }
    m_editing[size_t(role)].weapon = typed.line().weaponAt(cursor);
}

SideView QuickAttack::view(Role role) const
{
    const Editing& editing = m_editing[size_t(role)];
    return viewOf(side(role), std::min(editing.weapon, side(role).line().weapons - 1), editing.asked, editing.recent);
}

bool QuickAttack::canSave(Role role) const
{
    return side(role).problem().isEmpty() && !side(role).match();
}

void QuickAttack::act(Role role, const QString& id, const QJsonValue& value)
{
    AttackSide& changed = m_sides[size_t(role)];
    QString& asked = m_editing[size_t(role)].asked;
    const QString before = changed.identity();
    if (id == u"ask") {
        asked = value.toString();
        return;
    }
    // These two boxes stay open, since a player often wants several things from them.
    asked = asked == u"more" ? asked : asked.startsWith(u"wargear") ? "wargear" : "";
    if (id == u"save")
        return saveAsUnit(role, value.toString());
    if (id == u"settle")
        changed.settle();
    else if (id == u"edit")
        changed.type(value.toString().left(TypedLine::longest));
    else if (id == u"recent")
        changed.restore(value.toObject());
    else
        actOnUnit(role, id, value);
    m_isKindTapped = m_isKindTapped && (role != Role::Attacker || changed.identity() == before);
    const UnitMatch* unit = role == Role::Attacker ? changed.match() : nullptr;
    if (unit && unit->army && !unit->army->edition.isEmpty() &&
        std::exchange(m_editionArmy, unit->armyUuid) != unit->armyUuid)
        act("eleventh", unit->army->edition == u"11");
    if (id != u"edit")
        remember(role);
    recalculate();
    storeDraft();
}

void QuickAttack::actOnUnit(Role role, const QString& id, const QJsonValue& value)
{
    AttackSide& changed = m_sides[size_t(role)];
    AttackSide::Extras extras = changed.extras();
    if (id == u"unit") {
        if (const std::optional<UnitMatch> match = m_finder.withId(value[0].toString(), value[1].toString()))
            changed.pick(*match);
        return;
    }
    if (id == u"leader")
        extras.leaderId = value.toString();
    else if (id == u"wargear")
        extras.wargear[value[0].toString()] = value[1].toInt();
    else if (id == u"losses")
        extras.woundsLost = value.toInt();
    changed.setExtras(extras);
}

void QuickAttack::remember(Role role)
{
    constexpr int mostRecent = 8;
    if (!side(role).problem().isEmpty())
        return;
    QJsonArray& recent = m_editing[size_t(role)].recent;
    QJsonArray newer{side(role).draft()};
    for (const QJsonValue each : std::as_const(recent)) {
        if (each["text"] != side(role).line().text && newer.size() < mostRecent)
            newer << each;
    }
    recent = newer;
}

void QuickAttack::saveAsUnit(Role role, const QString& name)
{
    const QString uuid = "typed-units";
    const TypedLine& line = side(role).line();
    checkAllPlaced(line);
    checkProfile(line);
    KeptUnit kept = keptUnitOf(line, m_isMelee);
    kept.unit.name = name.simplified().isEmpty() ? kept.unit.name : name.simplified();
    ArmyStore store(m_journal.database());
    m_journal.database().transaction([&] {
        const QList<SavedArmy> armies = store.armies();
        const SavedArmy* saved = firstWith(armies, uuid, &SavedArmy::uuid);
        Army army = saved ? saved->army : Army{.name = Text::tr("Typed units").toString()};
        army.units << kept.unit;
        store.save(army, uuid);
        for (int index = 0; index < kept.readings.size(); ++index)
            storeCorrection(m_journal, kept.unit.abilities[index], kept.readings[index]);
    });
    loadArmies();
    m_attack.act("explain", Text::tr("Saved as “%1”. Type that name to use it again.").with(kept.unit.name).toString());
}

void QuickAttack::act(const QString& id, const QJsonValue& value)
{
    const std::optional<DicePresenter>& dice = m_attack.dice();
    if (const std::optional<Outcome> outcome = dice && id == u"done" ? dice->view().outcome : std::nullopt) {
        m_survivors.reset();
        if (outcome->casualties.totalLost() > 0)
            m_survivors = m_attack.matchup().defenderAfter(outcome->casualties, Reader(m_attack.options()));
    }
    if (const std::optional<Chip>& chip = m_attack.view().chosen; chip && id == u"correct") {
        storeCorrection(m_journal, chip->rule.ability, read<Reading>(Reader(value.toObject()), noContext));
        loadArmies();
    } else if (id == u"melee") {
        m_prefersMelee = value.toBool();
        m_isKindTapped = true;
    } else if (id == u"eleventh") {
        if (std::exchange(m_isEleventh, value.toBool()) != value.toBool())
            findAgain();
    } else if (id == u"swap") {
        m_sides[0].swapWith(m_sides[1]);
        m_editionArmy = m_sides[0].match() ? m_sides[0].match()->armyUuid : QString();
        m_isKindTapped = false;
    } else if (id == u"keep" && m_survivors) {
        m_sides[1].keep(*m_survivors);
        m_calculated = {};
    } else if (m_problem.isEmpty()) {
        m_attack.act(id, value);
        if (id == u"roll") {
            remember(Role::Attacker);
            remember(Role::Target);
        }
    }
    // Datasheets that came while the dice were out have waited for them.
    if (!dice && m_finder.catalogue() != m_catalogue.get())
        findAgain();
    recalculate();
    storeDraft();
}

QJsonObject QuickAttack::linesDraft() const
{
    return {{"sides", QJsonArray{m_sides[0].draft(), m_sides[1].draft()}},
            {"isMelee", m_isMelee},
            {"isEleventh", m_isEleventh}};
}

void QuickAttack::recalculate()
{
    try {
        m_sides[1].allowKeywords(keywordsAskedBy(m_sides[0]));
        m_isMelee = m_isKindTapped ? m_prefersMelee : mustFight(m_sides[0]).value_or(m_prefersMelee);
        if (std::exchange(m_calculated, linesDraft()) != linesDraft())
            startAttack();
    } catch (const Refusal& refusal) {
        m_problem = refusal.cause();
    }
}

void QuickAttack::startAttack()
{
    m_survivors.reset();
    m_problem = {};
    if (std::exchange(m_targetIdentity, m_sides[1].identity()) != m_sides[1].identity())
        m_attack.forgetTarget();
    m_attack.setOneTypedWeapon(!m_sides[0].match() && m_sides[0].line().weapons == 1);
    m_attack.start(matchupOf(m_sides[0], m_sides[1], edition(), m_isMelee));
    // A switch that a word has set goes off with the word. The others stay as they were tapped.
    QJsonObject situation = m_attack.situation();
    for (const QString& key : m_typedSituation.keys())
        situation.remove(key);
    m_typedSituation = merged(situationOf(m_sides[0].line()), situationOf(m_sides[1].line()));
    if (situation = merged(situation, m_typedSituation); situation != m_attack.situation())
        m_attack.act("situation", situation);
    if (m_awaitedDice.isEmpty() || m_stored.value("sides") != linesDraft().value("sides"))
        return;
    try {
        m_attack.restore(std::exchange(m_awaitedDice, {}));
    } catch (const Refusal&) {
        // One of the units has been edited since.
        m_attack.act("cancel");
    }
}

void QuickAttack::storeDraft()
{
    const QJsonObject draft = merged(linesDraft(), {{"recent", QJsonArray{m_editing[0].recent, m_editing[1].recent}},
                                                    {"dice", m_attack.dice() ? m_attack.draft() : m_awaitedDice}});
    try {
        if (std::exchange(m_stored, draft) != draft)
            m_journal.setSetting("quick-attack", draft);
    } catch (const Refusal&) {
        // The odds need no disk, and the dice are still on the screen.
    }
}

QStringList QuickAttack::subjects() const
{
    return m_sides[0].line().values("abilities") + m_attack.subjects();
}

} // namespace tableside::warhammer
