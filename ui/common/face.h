#pragma once

#include "presenters/view.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/theme.h"

class QPainter;

namespace tableside {

// What a button shows, and how.
struct Face {
    enum class Kind {
        Button,
        Answer, // It is a card with a label, a figure and the result.
        Tile,   // It is a card on the home screen, with a picture.
        Chip,   // It is a switch or an effect, with an icon that says whether it is on.
        Tab,    // It is one of a few, of which one is chosen.
        Box,    // With a figure, it is that value under its label. Without one, it is a plain button.
        Link,
        Rail,  // It has its icon over its title.
        Count, // It is a number, with a bar for its likelihood.
    };

    QString title;
    QString detail;
    QString key; // the key that presses it
    std::optional<Mark> mark;
    QString picture;
    bool isLit = false;    // Enter presses it.
    bool isDimmed = false; // It would break a rule.
    TextSize size = TextSize::Body;
    Kind kind = Kind::Button;
    bool isChosen = false;
    bool isWarning = false;
    QString icon;
    QString figure;
    QString unit;
    std::optional<double> chance;
    QString name; // Screen readers get it, where the title alone would say too little.

    static Face ofSwitch(const QString& title, bool isOn, const QString& detail = {});
    static Face ofIcon(const QString& icon, const QString& name);
    // `style` gives the kind and the size.
    static Face of(const Button& button, const Players& players, Face style);

    bool operator==(const Face&) const = default;

    // Unwrapped, up to a comfortable length of line.
    int naturalWidth() const;
    // Any narrower, and a word would break.
    int leastWidth() const;
    int heightAt(int width) const;
    void paint(QPainter& painter, const QRect& rect, bool isDown, bool hasFocus) const;
};

} // namespace tableside
