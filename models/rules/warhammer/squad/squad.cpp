#include "rules/warhammer/squad/squad.h"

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
            m_lines << Line{place, loadout, profile, wounds, place != units.front(), loadout.models};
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

int Squad::points() const
{
    return sumOf(m_units, [this](int place) { return unit(place).points; });
}

int Squad::startingWounds() const
{
    return sumOf(m_lines, [](const Line& line) { return line.loadout.models * line.wounds; });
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

void Squad::restoreWounds(int wounds)
{
    for (Line& line : m_lines) {
        const int healed = std::min(wounds, line.woundsLost);
        line.woundsLost -= healed;
        wounds -= healed;
    }
    for (int index = int(m_lines.size()) - 1; index >= 0 && wounds > 0; --index) {
        Line& line = m_lines[index];
        const int left = std::min(line.woundsLeft() + wounds, line.loadout.models * line.wounds);
        wounds -= left - line.woundsLeft();
        line.alive = (left + line.wounds - 1) / line.wounds;
        line.woundsLost = line.alive * line.wounds - left;
    }
}

void Squad::woundOneModel(int line, int wounds)
{
    takeWounds(std::min(wounds, m_lines[line].wounds - m_lines[line].woundsLost), {line});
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

} // namespace tableside::warhammer
