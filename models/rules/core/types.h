#pragma once

#include "rules/core/schema.h"

#include <QMap>

// The types of declared fields. Each reads a value from JSON, writes it back and gives the field of a form.
namespace tableside {

struct Number {
    int least = 0;
    int most = 0;
    std::optional<int> mostOffered; // A form's buttons can stop short of what a house rule may give.

    int read(const Value& value) const { return value.toInt(least, most); }
    static QJsonValue write(int number) { return number; }
    Field field() const { return Field::number({}, {}, least, mostOffered.value_or(most), 0); }
};

struct Flag {
    static bool read(const Value& value) { return value.toBool(); }
    static QJsonValue write(bool isOn) { return isOn; }
    static Field field() { return Field::flag({}, {}); }
};

struct Words {
    int longest = Value::longestText;

    QString read(const Value& value) const { return value.toString(longest); }
    static QJsonValue write(const QString& words) { return words; }
    static Field field() { return Field::words({}, {}); }
};

// A form takes the whole of it, as it would a pasted paragraph.
struct Paragraph : Words {
    Field field() const { return Field(Words::field()).limitTo(0, longest); }
};

struct Name : Words {
    static QString read(const Value& value) { return value.toString(Players::longestName).simplified(); }
};

// One of some keywords, held as its place among them, so the member may be an enum or a bool.
struct OneOf {
    QList<Option> options;
    std::function<bool(int index)> isOffered;

    int read(const Value& value) const;
    QJsonValue write(int index) const { return options.value(index).value; }
    Field field() const;
    Text labelOf(auto index) const { return options[int(index)].label; }
};

// The values of an enum that has a nameOf().
template <typename Enum>
OneOf oneOf(std::span<const char* const> ids, std::function<bool(int index)> isOffered = {})
{
    OneOf type{{}, std::move(isOffered)};
    for (const char* id : ids)
        type.options << Option{QLatin1String(id), nameOf(Enum(type.options.size()))};
    return type;
}

// One of some keywords, held as the word itself.
struct Keyword {
    OneOf words;

    QString read(const Value& value) const { return words.write(words.read(value)).toString(); }
    static QJsonValue write(const QString& word) { return word; }
    Field field() const { return words.field(); }
};

// A type that reads as usual, and that a form offers as a few options.
template <typename Type>
struct Picked : Type {
    QList<Option> options;

    Field field() const { return Field::choice({}, {}, options); }
};

// A value that is read later, once what it depends on is known.
struct Unread {
    static Value read(const Value& value) { return value; }
    static QJsonValue write(const Value& value) { return value.json(); }
    static Field field() { return {}; }
};

struct PlayerName {
    const Players& players;
    Seat start = 0;
    std::optional<Seats> offered;

    Seat read(const Value& value) const { return players.seatOf(value); }
    QJsonValue write(Seat seat) const { return seat < players.count() ? players.name(seat) : QString(); }
    Field field() const;
};

// Each player at most once, in an order to be given.
struct Ranking {
    const Players& players;
    const Seats& offered;

    Seats read(const Value& value) const { return players.seatsOf(value); }
    QJsonValue write(const Seats& seats) const { return players.namesJson(seats); }
    Field field() const { return Field::ranking({}, {}, players, offered); }
};

// Free text, for which a form offers some names.
struct Suggested : Name {
    QList<Option> options;

    Field field() const
    {
        Field words = Name::field();
        words.options = options;
        return words;
    }
};

// The players of a setup. They have an editor of their own, so their field is hidden.
struct PlayerList {
    int fewest = 0;
    int most = 0;

    Players read(const Value& value) const { return Players::read(value, fewest, most); }
    static QJsonValue write(const Players& players) { return players.namesJson(players.seats()); }
    static Field field() { return {}; }
};

template <typename Item>
struct ListOf {
    Item item;
    int longest = 0;
    int leastOffered = 0;
    std::optional<int> mostOffered;
    bool isDistinct = false;

    auto read(const Value& value) const
    {
        return mapped(value.toList(longest), [this](const Value& each) { return item.read(each); });
    }
    template <typename Items>
    QJsonValue write(const Items& items) const
    {
        return jsonArray(items, [this](const auto& each) { return item.write(each); });
    }
    Field field() const
    {
        Field list = Field::list({}, {}, item.field(), leastOffered, mostOffered.value_or(longest));
        list.isDistinct = isDistinct;
        return list;
    }
};
template <typename Item, typename... Rest>
ListOf(Item, Rest...) -> ListOf<Item>;

struct Dice : ListOf<Number> {
    Dice(int count, int longest, int fewest = 0)
        : ListOf{{1, 6}, longest, fewest > 0 ? fewest : count, count}
    {
    }
    Field field() const { return Field::dice({}, {}, *mostOffered).limitTo(leastOffered, *mostOffered); }
};

// An object whose keys are of a type of their own, such as players' names. A null stands for a key left out.
template <typename Key, typename Item>
struct MapOf {
    Key key;
    Item item;

    auto read(const Value& value) const
    {
        QMap<decltype(key.read(value)), decltype(item.read(value))> items;
        for (const auto& [name, each] : value.toObject().members()) {
            if (const auto place = key.read(each.inPlaceOf(name)); each)
                items.insert(place, item.read(each));
        }
        return items;
    }
    template <typename Items>
    QJsonValue write(const Items& items) const
    {
        QJsonObject object;
        for (const auto [place, each] : items.asKeyValueRange())
            object[key.write(place).toVariant().toString()] = item.write(each);
        return object;
    }
    Field field(Schema::Job /*job*/ = {}, const Value& given = {{}, {}}) const
    {
        Field keys = key.field();
        // Keys that are free text have no options, so the form has those that were given.
        for (const QString& name : keys.options.isEmpty() ? given.json().toObject().keys() : QStringList())
            keys.options << Option{name, name};
        return Field::byKey(keys, item.field());
    }
};
template <typename Key, typename Item>
MapOf(Key, Item) -> MapOf<Key, Item>;

// An object that is a declared struct.
template <typename Struct>
struct ObjectOf {
    const typename Struct::Context& context = noContext;
    Schema::Job writing = Schema::Job::Write;

    Struct read(const Value& value) const { return tableside::read<Struct>(value.toObject(), context); }
    QJsonValue write(const Struct& value) const { return tableside::write(value, context, writing); }
    Field field(Schema::Job job = Schema::Job::NewForm, const Value& given = {{}, {}}) const
    {
        return Field::group({}, {}, describe<Struct>(Reader(given.json().toObject()), context, job));
    }
};

// What a setup says of each player when the table joins a game under way.
template <typename Numbers>
auto startingNumbers(const Players& players, const typename Numbers::Context& context = noContext)
{
    return MapOf{PlayerName{players}, ObjectOf<Numbers>{context}};
}

// A number that is read off the board starts blank, so that none is taken for granted.
inline const Hints blank{.start = QJsonValue()};

// Every game has this entry, which ends it with what the board shows.
inline EntryType tallyType()
{
    return {"tally", Text::tr("Score from the board")};
}

// An `adjust` entry is about a player unless it has a `target` and no `player`.
bool adjustsPlayer(const Reader& json);
bool adjustsGame(const Reader& json);

// An `adjust` entry that sets one of several things. `Self` lists them in parts(), and holds the one meant in `what`.
template <typename Self, typename Entry>
struct Adjustment : Entry {
    static inline const EntryType type{"adjust"};
    Text title() const { return Self::parts().labelOf(static_cast<const Self*>(this)->what); }

    // There is a form for each part.
    static QList<Prompt> variants(const typename Entry::Context& table,
                                  const std::function<bool(int part)>& isOffered = {})
    {
        QList<Prompt> forms;
        Self entry{table};
        for (int part = 0; part < Self::parts().options.size(); ++part) {
            entry.what = typename Self::What(part);
            if (!isOffered || isOffered(part))
                forms << formOf(entry);
        }
        return forms;
    }

protected:
    QString gameAsTarget(const QString* member)
    {
        return this->defaulted(member, "target", {}, Words(), "game", {.isFixed = true});
    }

    auto partSet(const auto* member, const char* key = "field")
    {
        return this->required(member, key, {}, Self::parts(), {.isFixed = true});
    }

    // The new value, which is read only if this is the part that is set.
    template <typename Member>
    Member valueFor(auto part, const Member* member, const auto& kind, const Hints& hints = {})
    {
        return static_cast<Self*>(this)->what == part ? this->required(member, "value", title(), kind, hints)
                                                      : Member();
    }
};

} // namespace tableside
