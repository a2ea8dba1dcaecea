#include "rules/warhammer/squad/squad.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/squad/joining.h"

namespace tableside::warhammer {

namespace {

Squad::ListedWeapon listedWeaponOf(int unit, const WeaponSheet& sheet)
{
    Squad::ListedWeapon listed{unit, sheet};
    WeaponSheet readable = sheet;
    if (const std::optional<Roll> dice = Roll::parse(sheet.strength.toStdString());
        dice && !dice->isFixed() && dice->least() > 0 && dice->most() <= largestCharacteristic) {
        listed.strengthDice = dice;
        readable.strength = QString::number(dice->least());
    }
    try {
        listed.abilities = Abilities::read(sheet.abilities);
        listed.weapon = readWeapon(Reader(toJson(readable)), {});
    } catch (const Refusal& refusal) {
        listed.barred = Text::tr("%1 Type it in under Armies.").with(refusal.cause());
    }
    return listed;
}

} // namespace

Squad::Squad(std::shared_ptr<const Army> army, const QList<int>& units)
    : m_army(std::move(army))
    , m_units(units)
{
    for (const int place : units) {
        const Unit& part = unit(place);
        for (const WeaponSheet& sheet : part.weapons)
            m_weapons << listedWeaponOf(place, sheet);
        QList<Loadout> loadouts = filtered(part.loadouts, &Loadout::models);
        if (loadouts.isEmpty())
            loadouts = part.loadoutsByProfile();
        if (loadouts.isEmpty())
            loadouts << Loadout{part.name, std::max(1, part.models)};
        for (const Loadout& loadout : std::as_const(loadouts)) {
            const Profile* named = firstWith(part.profiles, loadout.profile, &Profile::name);
            const Profile profile = named ? *named : part.profiles.value(0, {loadout.profile});
            const int wounds = std::clamp(plainNumber(profile.wounds).value_or(1), 1, largestCharacteristic);
            m_lines << Line{place,         loadout, profile, wounds, place != units.front() && !isRetinue(part),
                            loadout.models};
        }
    }
}

QList<Squad> Squad::allOf(const std::shared_ptr<const Army>& army)
{
    const auto isAttached = [&](int place) {
        const std::optional<int> led = army->units[place].leads;
        return led && *led != place && !army->units[*led].leads;
    };
    QList<Squad> squads;
    for (int place = 0; place < army->units.size(); ++place) {
        if (isAttached(place))
            continue;
        QList<int> units{place};
        for (int leader = 0; leader < army->units.size(); ++leader) {
            if (isAttached(leader) && army->units[leader].leads == place)
                units << leader;
        }
        squads << Squad(army, units);
    }
    return squads;
}

QStringList Squad::titlesOf(const QList<Squad>& squads)
{
    const QStringList names = mapped(squads, [](const Squad& squad) { return squad.firstUnit().name; });
    QStringList titles;
    for (const QString& name : std::as_const(names)) {
        const qsizetype number = names.first(titles.size()).count(name) + 1;
        titles << (names.count(name) > 1 ? name + " (" + QString::number(number) + u')' : name);
    }
    return titles;
}

QList<int> Squad::livingUnits() const
{
    QList<int> living;
    for (const Line& line : m_lines) {
        if (line.alive > 0 && !living.contains(line.unit))
            living << line.unit;
    }
    return living.isEmpty() ? m_units : living;
}

QString Squad::name() const
{
    return mapped(livingUnits(), [this](int place) { return unit(place).name; }).join(" + ");
}

QStringList Squad::leaderNames() const
{
    return mapped(m_units.mid(1), [this](int place) { return unit(place).name; });
}

bool Squad::hasBodyguard() const
{
    return std::ranges::any_of(m_lines, [](const Line& line) { return line.alive > 0 && !line.isLeader; });
}

bool Squad::isOfLostPart(const Line& line) const
{
    return line.alive == 0 && (line.isLeader ? !livingUnits().contains(line.unit) : !hasBodyguard() && models() > 0);
}

const Profile& Squad::mainProfile() const
{
    const auto rank = [this](const Line& line) {
        const int wounds = sumOf(m_lines, [&](const Line& other) {
            return other.unit == line.unit && other.profile.name == line.profile.name ? other.startingWounds() : 0;
        });
        return std::tuple(line.alive > 0, !line.isLeader, line.unit == m_units.front(), wounds);
    };
    return std::ranges::max_element(m_lines, {}, rank)->profile;
}

// A list says so in its loadouts, or in a name such as "Deadly Demise 1 (Driver model only)".
QList<int> Squad::bearersOf(int unit, const Ability& ability) const
{
    const QString named = ability.name.endsWith(u" only)", Qt::CaseInsensitive)
                              ? wordKey(ability.name.section(u'(', -1).chopped(6).remove(" models").remove(" model"))
                              : QString();
    QList<int> all;
    QList<int> some;
    for (int index = 0; index < m_lines.size(); ++index) {
        const Line& line = m_lines[index];
        if (line.unit != unit)
            continue;
        all << index;
        if (named.isEmpty() ? line.loadout.abilities.contains(ability.name) : wordKey(line.profile.name) == named)
            some << index;
    }
    return some.isEmpty() ? all : some;
}

double Squad::pointsLeft() const
{
    double points = 0;
    for (const int place : m_units) {
        int left = 0;
        int whole = 0;
        for (const Line& line : m_lines) {
            left += line.unit == place ? line.woundsLeft() : 0;
            whole += line.unit == place ? line.startingWounds() : 0;
        }
        points += double(unit(place).points) * left / whole;
    }
    return points;
}

int Squad::points() const
{
    return sumOf(m_units, [this](int place) { return unit(place).points; });
}

QStringList Squad::keywords() const
{
    QStringList all;
    for (const int place : livingUnits())
        all += unit(place).keywords;
    return all;
}

bool Squad::hasKeyword(const QString& keyword) const
{
    return std::ranges::any_of(m_lines, [&](const Line& line) {
        return line.alive > 0 && unit(line.unit).keywords.contains(keyword, Qt::CaseInsensitive);
    });
}

bool Squad::allHave(const QString& ability) const
{
    return std::ranges::all_of(livingUnits(), [&](int place) { return unit(place).ability(ability) != nullptr; });
}

QList<ConditionalSave> Squad::conditionalSaves() const
{
    QList<ConditionalSave> all;
    for (const int place : m_units)
        all += unit(place).conditionalSaves;
    return all;
}

QList<int> Squad::allocationOrder() const
{
    QList<int> order;
    for (int line = 0; line < m_lines.size(); ++line) {
        if (m_lines[line].alive > 0)
            order << line;
    }
    std::ranges::stable_sort(
        order, {}, [this](int line) { return std::pair(m_lines[line].isLeader, m_lines[line].woundsLost == 0); });
    return order;
}

int Squad::takeWounds(int wounds, const QList<int>& lines)
{
    for (const int index : lines) {
        Line& line = m_lines[index];
        const int taken = std::min(wounds, line.woundsLeft());
        line.alive -= (line.woundsLost + taken) / line.wounds;
        line.woundsLost = (line.woundsLost + taken) % line.wounds;
        wounds -= taken;
    }
    return wounds;
}

void Squad::restoreWounds(int wounds, bool revivesLostParts)
{
    for (Line& line : m_lines) {
        const int healed = std::min(wounds, line.woundsLost);
        line.woundsLost -= healed;
        wounds -= healed;
    }
    const Squad before = *this;
    for (int index = int(m_lines.size()) - 1; index >= 0 && wounds > 0; --index) {
        Line& line = m_lines[index];
        if (!revivesLostParts && before.isOfLostPart(line))
            continue;
        const int left = std::min(line.woundsLeft() + wounds, line.startingWounds());
        wounds -= left - line.woundsLeft();
        line.alive = (left + line.wounds - 1) / line.wounds;
        line.woundsLost = line.alive * line.wounds - left;
    }
}

void Squad::woundOneModel(int line, int wounds)
{
    takeWounds(std::min(wounds, m_lines[line].woundsOnFirstModel()), {line});
}

void Squad::regainModel(int line, int woundsLost)
{
    ++m_lines[line].alive;
    m_lines[line].woundsLost = std::max(m_lines[line].woundsLost, woundsLost);
}

void Squad::loseModels(int models)
{
    for (; models > 0 && this->models() > 0; --models)
        woundOneModel(allocationOrder().front(), largestCharacteristic);
}

Squad Squad::joinedBy(const Squad& other, bool asLeader) const
{
    Squad both = *this;
    both.m_units += other.m_units;
    both.m_weapons += other.m_weapons;
    for (const Line& line : other.m_lines)
        both.m_lines.emplace_back(line).isLeader = asLeader || line.isLeader;
    return both;
}

Squad Squad::partOf(const QList<int>& units) const
{
    Squad part = *this;
    part.m_units = units;
    part.m_weapons.removeIf([&](const ListedWeapon& weapon) { return !units.contains(weapon.unit); });
    part.m_lines.removeIf([&](const Line& line) { return !units.contains(line.unit); });
    for (Line& line : part.m_lines)
        line.isLeader = line.isLeader && line.unit != units.front();
    return part;
}

} // namespace tableside::warhammer
