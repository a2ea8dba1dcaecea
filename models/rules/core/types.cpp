#include "rules/core/types.h"

namespace tableside {

int OneOf::read(const Value& value) const
{
    QStringList words;
    for (const Option& option : options)
        if (option.value.isString())
            words << option.value.toString();
    return value.toIndex(words);
}

Field OneOf::field() const
{
    QList<Option> offered;
    for (int index = 0; index < options.size(); ++index) {
        if (!isOffered || isOffered(index))
            offered << options[index];
    }
    return Field::choice({}, {}, offered);
}

Field PlayerName::field() const
{
    Field field = Field::player({}, {}, players, offered.value_or(players.seats()));
    if (start < players.count() && field.optionFor(players.name(start)))
        field.initial = players.name(start);
    return field;
}

bool adjustsPlayer(const Reader& json)
{
    return json["player"] || !json["target"];
}

bool adjustsGame(const Reader& json)
{
    return json["target"].json().toString().trimmed() == u"game";
}

} // namespace tableside
