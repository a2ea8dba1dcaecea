#pragma once

#include "ui/common/mark.h"
#include "ui/common/theme.h"

#include <QAbstractButton>

namespace tableside {

// What a button shows.
struct Face {
    QString title;
    QString detail;
    QString key; // the key that presses it
    std::optional<Mark> mark;
    QString picture;
    bool isLit = false;    // the likely answer, or the chosen one
    bool isDimmed = false; // it would break a rule
    TextSize size = TextSize::Body;

    bool operator==(const Face&) const = default;
};

// A large button with a title, the result beneath it and its key in the corner. Its text is always shown as typed.
class TapButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit TapButton(Face face = {}, QWidget* parent = nullptr);

    template <typename Context, typename Action>
    static TapButton* make(Face face, const Context* context, Action action)
    {
        auto* button = new TapButton(std::move(face));
        connect(button, &TapButton::clicked, context, std::move(action));
        return button;
    }

    const Face& face() const { return m_face; }
    void setFace(Face face);
    void setLit(bool isLit);
    // Use this where a tap puts another question under the finger, so that a double tap does not answer both.
    void ignoreDoubleTaps() { m_ignoresDoubleTaps = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {touchSize, touchSize + 2}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int leadWidth() const;
    int keyWidth() const;
    int textWidth(int width) const;
    int titleHeight(int width) const;
    int detailHeight(int width) const;

    Face m_face;
    bool m_ignoresDoubleTaps = false;
    mutable QSize m_hint;
    mutable QSize m_fitted; // the last width asked about, and its height
};

} // namespace tableside
