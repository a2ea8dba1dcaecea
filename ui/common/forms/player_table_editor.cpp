#include "ui/common/forms/player_table_editor.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/text_block.h"
#include "ui/common/panel.h"

#include <QGridLayout>

namespace tableside {

PlayerTableEditor::PlayerTableEditor(const Field& field, const Players& players)
    : Editor(field)
{
    const bool isNumber = field.parts.front().kind == Field::Kind::Number;
    const int playersInALine = !isNumber || field.parts.front().most < 10 ? 1 : 2;
    const QList<Field> parts = holdsGroups() ? field.parts.front().parts : field.parts;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gap / 2);
    for (int part = 0; holdsGroups() && part < parts.size(); ++part) {
        Label* heading = Label::quiet(parts[part].label.toString(), TextSize::Caption);
        heading->setMinimumWidth(longestWordWidth(heading->text(), heading->font()));
        grid->addWidget(heading, 0, part + 1, Qt::AlignHCenter);
    }

    for (int index = 0; index < field.options.size(); ++index) {
        const Option& player = field.options[index];
        const int line = 1 + (holdsGroups() ? index : index / playersInALine);
        const int first = holdsGroups() ? 0 : 2 * (index % playersInALine);
        Badge* mark = m_marks.emplace_back(new Badge(20));
        Label* name = Label::oneLine(player.label.toString());
        name->setMinimumWidth(std::min(name->sizeHint().width(), scaledWithText(64)));
        grid->addLayout(row({mark, {name, 1}}), line, first);
        grid->setColumnStretch(first, 1);
        grid->setColumnStretch(first + 1, holdsGroups() ? 0 : playersInALine > 1 ? 2 : 3);

        QList<Editor*>& cells = m_cells.emplace_back();
        for (Field part : parts) {
            part.label = Text::join({player.label, part.label});
            cells << create(part, players, isNumber ? Room::Ample : Room::Cell);

            grid->addWidget(cells.back(), line, first + int(cells.size()));
            connect(cells.back(), &Editor::edited, this, &Editor::edited);
        }
    }
    // A few boxes stay near their player's name.
    if (holdsGroups() && parts.size() <= 4)
        grid->setColumnStretch(int(parts.size()) + 1, 2);
    PlayerTableEditor::setValue(field.initial);
    showColoursOf(players);
}

void PlayerTableEditor::showColoursOf(const Players& players)
{
    for (int index = 0; index < m_marks.size(); ++index)
        m_marks[index]->setMark(Mark::of(players, field().options[index].seat.value_or(index)));
}

bool PlayerTableEditor::typeDigit(const QString& digit)
{
    return !m_cells.isEmpty() && m_cells.front().front()->typeDigit(digit);
}

QJsonValue PlayerTableEditor::value() const
{
    QJsonObject byName;
    for (int index = 0; index < m_cells.size(); ++index) {
        QJsonObject group;
        for (const Editor* cell : m_cells[index])
            group[cell->field().key] = cell->value();
        byName[field().options[index].value.toString()] = holdsGroups() ? group : m_cells[index].front()->value();
    }
    return byName;
}

void PlayerTableEditor::setValue(const QJsonValue& value)
{
    for (int index = 0; index < m_cells.size(); ++index) {
        const QJsonValue own = value[field().options[index].value.toString()];
        for (Editor* cell : std::as_const(m_cells[index])) {
            const QJsonValue given = holdsGroups() ? own[cell->field().key] : own;
            cell->setValue(given.isUndefined() ? cell->field().initial : given);
        }
    }
}

} // namespace tableside
