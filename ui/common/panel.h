#pragma once

#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/theme.h"

#include <QWidget>

namespace tableside {

// A rounded card with other widgets on it.
class Panel : public QWidget
{
    Q_OBJECT

public:
    explicit Panel(const QColor& fill = theme().panel, QLayout* contents = nullptr);
    void setPlate(const Plate& plate);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Plate m_plate;
};

// A mark, an icon or a picture beside words that say the same, so screen readers pass over it.
class Badge : public QWidget
{
    Q_OBJECT

public:
    explicit Badge(int size, QString picture = {});
    void setMark(const std::optional<Mark>& mark);
    // The same, but with no mark it takes no room.
    void showMark(const std::optional<Mark>& mark);
    // `name` is one that paintPicture() knows.
    void showPicture(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Mark> m_mark;
    QString m_picture;
};

} // namespace tableside
