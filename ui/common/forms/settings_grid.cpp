#include "ui/common/forms/settings_grid.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QGridLayout>

namespace tableside {

SettingsGrid::SettingsGrid(const QList<Field>& fields, int columns)
    : Editor(Field::group({}, {}, fields))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gap / 2);
    for (const Field& field : fields) {
        const int place = int(m_cells.size());
        Editor* cell = m_cells.emplace_back(create(field, {}, Room::Cell));
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (field.kind != Field::Kind::Flag)
            grid->addWidget(Label::quiet(field.label.toString(), TextSize::Caption), 2 * (place / columns),
                            place % columns, Qt::AlignBottom);
        grid->addWidget(cell, 2 * (place / columns) + 1, place % columns);
        grid->setColumnStretch(place % columns, 1);
        connect(cell, &Editor::edited, this, &Editor::edited);
    }
}

QJsonValue SettingsGrid::value() const
{
    QJsonObject changed;
    for (const Editor* cell : m_cells) {
        if (cell->value() != cell->field().initial)
            changed[cell->field().key] = cell->value();
    }
    return changed;
}

void SettingsGrid::setValue(const QJsonValue& value)
{
    for (Editor* cell : std::as_const(m_cells))
        cell->setValue(value[cell->field().key].isUndefined() ? cell->field().initial : value[cell->field().key]);
}

} // namespace tableside
