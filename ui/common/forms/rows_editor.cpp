#include "ui/common/forms/rows_editor.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"

namespace tableside {

RowsEditor::RowsEditor(const Field& field, Players players)
    : Editor(field)
    , m_players(std::move(players))
    , m_rows(column({}))
{
    TapButton* add = TapButton::make({Editor::tr("Add a line")}, this, [this] {
        addRow(this->field().parts.front().initial);
        emit edited();
    });
    setLayout(column({new Label(field.label.toString()), m_rows, row({add, Item::space()})}));
    RowsEditor::setValue(field.initial);
}

void RowsEditor::addRow(const QJsonValue& value)
{
    Editor* item = m_items.emplace_back(create(field().parts.front(), m_players));
    item->setValue(value);
    connect(item, &Editor::edited, this, &Editor::edited);
    TapButton* remove = TapButton::make({Editor::tr("Remove")}, this, [this, item] {
        m_items.removeOne(item);
        item->parentWidget()->hide();
        item->parentWidget()->deleteLater();
        emit edited();
    });
    m_rows->addWidget(widgetOf(row({{item, 1}, remove})));
}

QJsonValue RowsEditor::value() const
{
    QJsonArray items;
    for (const Editor* item : m_items)
        items << item->value();
    return items;
}

void RowsEditor::setValue(const QJsonValue& value)
{
    for (const Editor* item : std::exchange(m_items, {}))
        delete item->parentWidget();
    for (const auto& item : value.toArray())
        addRow(item);
}

} // namespace tableside
