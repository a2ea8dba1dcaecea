#pragma once

#include "rules/steam/map_form.h"

#include <QWidget>

class QStackedWidget;

namespace tableside {
class Editor;
class TapGrid;
} // namespace tableside

namespace tableside::steam {

// The cells of one map, a page at a time.
class MapSheet : public QWidget
{
    Q_OBJECT

public:
    explicit MapSheet(const Map& map);

    // The map as the cells now describe it. Refuses one that is broken or half typed.
    Map map() const;
    // Makes it the sheet of a copy, without disturbing what is being typed.
    void becomeCopy(const Map& copy);

    int page() const;
    void showPage(int index);

signals:
    void edited();

private:
    QLayout* layOut(const MapSection& section);
    void showWords(const QString& key, const QString& words);

    Map m_map; // as it was when the cells were laid out
    TapGrid* m_titles;
    QStackedWidget* m_pages;
    QHash<QString, Editor*> m_cells;
};

} // namespace tableside::steam
