#include "presenters/warhammer/battle_setup.h"

#include "journal/army_store.h"
#include "presenters/warhammer/pack_shelf.h"
#include "rules/core/spelling.h"
#include "rules/core/types.h"

namespace tableside::warhammer {
namespace {

// With a name, it is the last battle that this player was in.
QJsonObject lastBattleSetup(Journal& journal, const QString& player = {})
{
    constexpr int mostSearched = 20;
    for (const PlaySummary& play : journal.search({.words = player, .game = "warhammer"}, {}, mostSearched)) {
        if (player.isEmpty() || mapped(play.players, nameKey).contains(nameKey(player)))
            return journal.opening(play.uuid).setup;
    }
    return {};
}

// What was chosen may have been edited since, so it is known by its name.
QJsonValue namesakeAmong(const QList<Option>& options, const QJsonValue& chosen)
{
    const Option* found =
        firstWhere(options, [&](const Option& option) { return option.value["name"] == chosen["name"]; });
    return found ? found->value : QJsonValue();
}

// Each option's value is the whole army, so that the battle keeps its own copy.
Field armiesField(Journal& journal, const Players& players)
{
    QList<Option> options{{.label = Text::tr("No list: phases and score only")}};
    for (const SavedArmy& saved : ArmyStore(journal.database()).armies()) {
        QJsonObject army = toJson(saved.army);
        // The data set is of 11th edition.
        if (const QJsonArray stratagems = provisionalStratagems(journal, saved.army.detachment);
            !stratagems.isEmpty() && saved.army.edition != u"10")
            army["stratagems"] = stratagems;
        options << Option{army, saved.army.name, Text::tr("%1 points").with(saved.army.points)};
    }
    Field field = Field::byKey(PlayerName{players}.field(), Field::choice({}, Text::tr("Army"), options));
    field.key = "armies";
    QJsonObject last;
    for (const Seat seat : players.seats()) {
        const QString& name = players.name(seat);
        last[name] = namesakeAmong(
            options, Reader(lastBattleSetup(journal, name)["armies"].toObject())[name.toUtf8().constData()].json());
    }
    field.initial = last;
    return field;
}

} // namespace

QList<Field> withSavedChoices(Journal& journal, const Players& players, QList<Field> fields)
{
    const QJsonObject last = lastBattleSetup(journal);
    for (Field& field : fields) {
        const QJsonValue chosen = last[field.key];
        if (QStringList{"edition", "mission", "depth", "clockMinutes", "pointsLimit"}.contains(field.key) &&
            field.optionFor(chosen))
            field.initial = field.optionFor(chosen)->value;
    }
    QList<Option> packs{{.label = Text::tr("None")}};
    for (const QJsonValue pack : storedPacks(journal))
        packs << Option{pack, pack["name"].toString()};
    const auto afterDepth = std::ranges::find(fields, QString("depth"), &Field::key) - fields.begin() + 1;
    fields.insert(
        afterDepth,
        Field::choice("pack", Text::tr("Mission pack"), packs, namesakeAmong(packs, last["pack"])).optional());
    return QList{armiesField(journal, players)} + fields;
}

} // namespace tableside::warhammer
