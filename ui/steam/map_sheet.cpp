#include "ui/steam/map_sheet.h"

#include "rules/steam/map_form.h"
#include "ui/common/forms/editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace tableside::steam {

MapSheet::MapSheet(const Map& map)
    : m_map(map)
    , m_titles(new TapGrid(TapGrid::Fit::Snug))
    , m_pages(new QStackedWidget)
{
    QList<Face> titles;
    for (const MapPage& page : mapPages(map)) {
        titles << Face{page.title.toString()};
        QBoxLayout* sections = column({});
        sections->setSpacing(2 * gap);
        for (const MapSection& section : page.sections)
            sections->addLayout(layOut(section));
        sections->addStretch(1);
        m_pages->addWidget(scrolling(sections));
    }
    m_titles->setObjectName("pages");
    m_titles->setFaces(titles);
    setLayout(column({m_titles, {m_pages, 1}}));
    connect(m_titles, &TapGrid::tapped, this, &MapSheet::showPage);
}

QLayout* MapSheet::layOut(const MapSection& section)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(gap / 2);
    const auto oneLine = [](const Text& text, TextSize size) {
        Label* label = Label::oneLine(text.toString(), size);
        label->setMinimumWidth(label->sizeHint().width() + gap);
        return label;
    };
    for (int heading = 0; heading < section.headings.size(); ++heading)
        grid->addWidget(oneLine(section.headings[heading], TextSize::Caption), 0, heading + 1);
    bool hasWords = false;
    for (int line = 1; line <= section.rows.size(); ++line) {
        const MapSection::Row& cells = section.rows[line - 1];
        if (!cells.caption.isEmpty()) {
            grid->addWidget(oneLine(cells.caption, TextSize::Body), line, 0);
            grid->setColumnMinimumWidth(0, 100);
        }
        int place = 1;
        for (const Field& field : cells.cells) {
            Editor* cell =
                Editor::create(field, {}, field.kind == Field::Kind::Number ? Editor::Room::Cell : Editor::Room::Ample);
            m_cells[field.key] = cell;
            // A group that can be left out starts switched off.
            if (field.kind == Field::Kind::Group)
                cell->setValue(field.initial);
            connect(cell, &Editor::edited, this, &MapSheet::edited);
            if (field.kind == Field::Kind::Words || field.kind == Field::Kind::Choice) {
                grid->setColumnStretch(place, 1);
                hasWords = true;
            }
            grid->addWidget(cell, line, place++, field.kind == Field::Kind::Number ? Qt::AlignLeft : Qt::Alignment());
        }
        if (!cells.note.isEmpty())
            grid->addWidget(Label::quiet(cells.note.toString()), line, place);
    }
    if (!hasWords)
        grid->setColumnStretch(int(section.rows.front().cells.size()) + 1, 1);

    QBoxLayout* whole = column({});
    whole->setSpacing(gap / 2);
    if (!section.title.isEmpty())
        whole->addWidget(new Label(section.title.toString(), TextSize::Lead, true));
    if (!section.hint.isEmpty())
        whole->addWidget(Label::quiet(section.hint.toString()));
    whole->addLayout(grid);
    return whole;
}

Map MapSheet::map() const
{
    QJsonObject values;
    for (const Editor* cell : m_cells)
        values[cell->field().key] = cell->value();
    return editedMap(m_map, values);
}

void MapSheet::becomeCopy(const Map& copy)
{
    m_map.id = copy.id;
    showWords("name", copy.title().toString());
    showWords("open", Text::fromData(copy.open).toString());
}

void MapSheet::showWords(const QString& key, const QString& words)
{
    if (m_cells[key]->value() != words)
        m_cells[key]->setValue(words);
}

int MapSheet::page() const
{
    return m_pages->currentIndex();
}

void MapSheet::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    m_titles->choose(index);
}

} // namespace tableside::steam
