#include "ui/common/forms/editor.h"

#include "ui/common/forms/choice_editor.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/forms/list_editor.h"
#include "ui/common/forms/player_table_editor.h"
#include "ui/common/forms/rows_editor.h"
#include "ui/common/forms/search_editor.h"
#include "ui/common/forms/typed_editors.h"

namespace tableside {
namespace {

Field asChoiceOfNumbers(Field field)
{
    field.options = numberOptions(field.least, field.most);
    return field;
}

} // namespace

Editor::Editor(Field field)
    : m_field(std::move(field))
{
    setObjectName(m_field.key);
    setAccessibleName(m_field.label.toString());
}

Editor* Editor::create(const Field& field, const Players& players, Room room)
{
    constexpr int mostNumbersOnButtons = 10;
    constexpr int mostOptionsOnButtons = 12;
    switch (field.kind) {
    case Field::Kind::Number:
        if (room == Room::Ample && field.most - field.least < mostNumbersOnButtons && field.most < 10)
            return new ChoiceEditor(asChoiceOfNumbers(field), players);
        return new NumberEditor(field, room);
    case Field::Kind::Flag:
        return new FlagEditor(field, room);
    case Field::Kind::Words:
        return new WordsEditor(field);
    case Field::Kind::Choice:
    case Field::Kind::Player:
        if (!field.options.value(0).playerCounts.isEmpty())
            return new SearchEditor(field, players.count());
        if (room == Room::Cell || field.options.size() > mostOptionsOnButtons || field.options.value(1).value.isArray())
            return new DropDownEditor(field);
        return new ChoiceEditor(field, players);
    case Field::Kind::List:
        if (const Field::Kind item = field.parts.front().kind;
            item != Field::Kind::Choice && item != Field::Kind::Player)
            return new RowsEditor(field, players);
        return new ListEditor(field, players);
    case Field::Kind::Group:
        return new GroupEditor(field, players);
    case Field::Kind::ByPlayer:
        break;
    }
    return new PlayerTableEditor(field, players);
}

Face faceOf(const Option& option, const Players& players)
{
    Face face{option.label.toString(), option.detail.toString(),
              option.key == noKey ? QString() : QString::number(option.key), Mark::of(players, option.seat),
              option.picture};
    // The picture says what it is, so the price leads.
    if (!face.picture.isEmpty() && !face.detail.isEmpty())
        std::swap(face.title, face.detail);
    return face;
}

} // namespace tableside
