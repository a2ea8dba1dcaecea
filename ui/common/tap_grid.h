#pragma once

#include "ui/common/tap_button.h"

namespace tableside {

// Buttons in as many equal columns as fit. They are kept and given new faces, not made again.
class TapGrid : public QWidget
{
    Q_OBJECT

public:
    enum class Fit {
        Fill,  // columns across the whole width, equal unless that would take more lines
        Dense, // as many equal columns as can be, however the text wraps
        Snug,  // each as wide as its text, like words in a line
    };
    explicit TapGrid(Fit fit = Fit::Fill, QWidget* parent = nullptr);

    void setFaces(const QList<Face>& faces);
    // Marks one button as chosen, or with -1 none.
    void choose(int index);
    // Shows a few titles as tabs.
    void setTabs(const QStringList& titles);
    // Guards every button as TapButton does. Call it before there are any faces.
    void ignoreDoubleTaps() { m_ignoresDoubleTaps = true; }
    int count() const { return m_count; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {m_leastWidth, m_count == 0 ? 0 : touchSize}; }

signals:
    void tapped(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<int> widthsAt(int width) const;
    QList<QRect> placesAt(int width) const;
    void place();

    Fit m_fit;
    QList<TapButton*> m_buttons;
    QList<QSize> m_hints;
    int m_count = 0;
    int m_leastWidth = 0;
    bool m_ignoresDoubleTaps = false;
};

} // namespace tableside
