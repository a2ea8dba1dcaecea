#include "presenters/warhammer/attack_side.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/army/loadout_edits.h"
#include "rules/warhammer/typed/typed_attack.h"
#include "rules/warhammer/typed/vocabulary.h"

namespace tableside::warhammer {
namespace {

const QString typedIdentity = QStringLiteral("typed");

QJsonObject wargearJson(const QMap<QString, int>& wargear)
{
    QJsonObject json;
    for (const auto& [name, count] : wargear.asKeyValueRange())
        json[name] = count;
    return json;
}

} // namespace

AttackSide::AttackSide(Role role, const UnitFinder& finder)
    : m_role(role)
    , m_finder(&finder)
{
    read({});
}

void AttackSide::read(const QString& text)
{
    constexpr int mostMatches = 30;
    // A unit may be called "Squad A2", so the name that was picked is hidden from the reader.
    const qsizetype at = m_picked ? text.indexOf(m_picked->name) : -1;
    const QString mask(m_picked ? m_picked->name.size() : 0, u'q');
    if (at >= 0)
        m_line = TypedLine::read(QString(text).replace(at, mask.size(), mask), m_role, m_keywords);
    if (m_picked && at >= 0 && m_line.name == mask) {
        m_line.text = text;
        m_line.name = m_picked->name;
        m_matches = {*m_picked};
    } else {
        m_picked.reset();
        m_line = TypedLine::read(text, m_role, m_keywords);
        m_matches = m_line.name.isEmpty() ? UnitMatches() : m_finder->find(m_line.name, mostMatches);
    }
    m_problem = {};
    try {
        checkProfile(m_line);
        if (!m_line.name.isEmpty() && m_matches.isEmpty())
            throw Refusal(Text::tr("No unit is called “%1”.").with(excerpt(m_line.name)));
    } catch (const Refusal& refusal) {
        m_problem = refusal.cause();
    }
}

void AttackSide::type(const QString& text)
{
    m_awaitedId.clear();
    if (text != m_line.text)
        m_extras.remove(typedIdentity);
    read(text);
}

void AttackSide::pick(const UnitMatch& match)
{
    QStringList words{match.name.left(TypedLine::longest / 2)};
    // The count and the modifiers that were typed with a name stay with it.
    for (const TypedWord& word : m_line.name.isEmpty() ? QList<TypedWord>() : m_line.words + m_line.unplaced) {
        if (word.key != u"models" || word.from > 0)
            words << m_line.asTyped(word);
        else if (!m_picked || m_picked->id == match.id)
            words.prepend(m_line.asTyped(word));
    }
    m_picked = match;
    m_picked->name.truncate(TypedLine::longest / 2);
    type(words.join(u' ').left(TypedLine::longest));
}

void AttackSide::settle()
{
    if (!m_picked && match() && m_awaitedId.isEmpty())
        pick(UnitMatch(*match()));
}

void AttackSide::allowKeywords(const QStringList& keywords)
{
    if (std::exchange(m_keywords, keywords) != keywords)
        read(QString(m_line.text));
}

void AttackSide::findAgain()
{
    if (m_picked) {
        m_awaitedId = m_picked->id;
        m_awaitedName = m_picked->name;
    }
    m_picked = m_awaitedId.isEmpty() ? std::nullopt : m_finder->withId(m_awaitedId, m_awaitedName);
    if (m_picked || m_finder->catalogue() || !m_awaitedId.startsWith(u"datasheet/"))
        m_awaitedId.clear();
    read(QString(m_line.text));
}

QString AttackSide::identity() const
{
    return !m_problem.isEmpty() ? QString() : match() ? match()->id : typedIdentity;
}

void AttackSide::setExtras(const Extras& extras)
{
    m_extras[identity()] = extras;
    m_musteredFrom.clear();
}

void AttackSide::keep(const Squad& hurt)
{
    m_extras[identity()].woundsLost = hurt.startingWounds() - hurt.woundsLeft();
    mustered();
    // Which models were lost is kept too, since Precision may have picked out a leader.
    m_mustered.squad = hurt;
}

void AttackSide::swapWith(AttackSide& other)
{
    std::swap(*this, other);
    std::swap(m_role, other.m_role);
    for (AttackSide* side : {this, &other}) {
        side->m_keywords.clear();
        side->read(QString(side->m_line.text));
    }
}

const AttackSide::Mustered& AttackSide::mustered(bool isMelee) const
{
    if (!m_problem.isEmpty())
        throw Refusal(m_problem);
    const QString from =
        match() ? match()->id + u' ' + m_line.value("models") + u' ' + QString::number(m_finder->revision())
                : m_line.text + m_keywords.join(u' ') + QString::number(m_role == Role::Attacker ? int(isMelee) : 2);
    if (from != m_musteredFrom) {
        m_mustered = muster(isMelee);
        m_musteredFrom = from;
    }
    return m_mustered;
}

AttackSide::Mustered AttackSide::muster(bool isMelee) const
{
    Mustered side;
    Army army;
    QList<int> units{0};
    const int models = m_line.value("models").toInt();
    if (const UnitMatch* unit = match(); !unit) {
        army.units << unitOf(m_line, isMelee);
    } else {
        const UnitMatches leaders = extras().leaderId.isEmpty() ? UnitMatches() : m_finder->leadersFor(*unit);
        const UnitMatch* leader = firstWith(leaders, extras().leaderId, &UnitMatch::id);
        if (unit->datasheet) {
            BuiltUnit built = buildUnit(*m_finder->catalogue(), *unit->datasheet, {models, extras().wargear});
            // A unit that is smaller than its datasheet allows has lost models, which is no cause for a warning.
            if (built.unit.models > models && models > 0)
                built = buildUnit(*m_finder->catalogue(), *unit->datasheet, {built.unit.models, extras().wargear});
            army = {.units = {built.unit}, .rules = built.rules};
            side.sizes = built.sizes;
            side.wargear = built.wargear;
            if (leader && leader->datasheet) {
                army.units.emplace_back(buildUnit(*m_finder->catalogue(), *leader->datasheet, {}).unit).leads = 0;
                units << 1;
            }
        } else {
            army = *unit->army;
            units = unit->units + (leader ? leader->units : QList<int>());
        }
        if (models > 0 && (!unit->datasheet || models < army.units.front().models))
            edit::resize(army.units[units.front()], models);
    }
    const auto shared = std::make_shared<const Army>(std::move(army));
    side.squad = side.fresh = Squad(shared, units);
    side.squad.takeWounds(extras().woundsLost);
    side.friends = Squad::allOf(shared);
    side.rules = m_finder->rulesOf(*shared);
    return side;
}

QJsonObject AttackSide::draft() const
{
    const Extras mine = extras();
    return {{"text", m_line.text},     {"id", m_picked ? m_picked->id : m_awaitedId}, {"name", m_line.name},
            {"leader", mine.leaderId}, {"wargear", wargearJson(mine.wargear)},        {"woundsLost", mine.woundsLost}};
}

void AttackSide::restore(const QJsonObject& draft)
{
    m_picked.reset();
    m_awaitedId = draft["id"].toString();
    m_awaitedName = draft["name"].toString();
    m_line.text = draft["text"].toString().left(TypedLine::longest);
    Extras& mine = m_extras[m_awaitedId.isEmpty() ? typedIdentity : m_awaitedId];
    mine = {draft["leader"].toString(), {}, draft["woundsLost"].toInt()};
    for (const QString& name : draft["wargear"].toObject().keys())
        mine.wargear[name] = draft["wargear"][name].toInt();
    m_musteredFrom.clear();
    findAgain();
}

Matchup matchupOf(const AttackSide& attacker, const AttackSide& target, const Edition& edition, bool isMelee)
{
    const auto fighterOf = [&](const AttackSide& side) {
        const AttackSide::Mustered& mustered = side.mustered(isMelee);
        return Fighter::of(mustered.squad, edition, mustered.rules, mustered.friends);
    };
    std::array fighters{fighterOf(attacker), fighterOf(target)};
    for (const HeldRule& rule : rulesOf(attacker.line()) + rulesOf(target.line()))
        fighters[size_t(rule.reading.effects.front().role)].combatant.rules << rule;
    Matchup matchup = Matchup::between(edition, fighters[0], fighters[1], isMelee);
    matchup.standsAlone = true;
    return matchup;
}

std::optional<bool> mustFight(const AttackSide& attacker)
{
    const TypedLine& line = attacker.line();
    for (int weapon = 0; weapon < line.weapons; ++weapon) {
        if (const std::optional<bool> said = saysMelee(line, weapon))
            return said;
    }
    if (!line.values("charged").isEmpty())
        return true;
    if (!attacker.match() || !attacker.problem().isEmpty())
        return std::nullopt;
    const Squad& squad = attacker.mustered().fresh;
    const bool fights = !carriedWeapons(squad, true).isEmpty();
    return fights == carriedWeapons(squad, false).isEmpty() ? std::optional(fights) : std::nullopt;
}

QStringList keywordsAskedBy(const AttackSide& attacker)
{
    QStringList abilities = attacker.line().values("abilities");
    if (attacker.match() && attacker.problem().isEmpty()) {
        for (const Squad::ListedWeapon& weapon : attacker.mustered().fresh.weapons())
            abilities += weapon.sheet.abilities;
    }
    return keywordsNamedBy(abilities);
}

} // namespace tableside::warhammer
