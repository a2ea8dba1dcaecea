#pragma once

#include "ui/common/face.h"

#include <QAbstractButton>

namespace tableside {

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
    void setChosen(bool isChosen);
    // Use this where a tap puts another question under the finger, so that a double tap does not answer both.
    void ignoreDoubleTaps() { m_ignoresDoubleTaps = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Face m_face;
    bool m_ignoresDoubleTaps = false;
    mutable QSize m_hint;
    mutable QSize m_fitted; // the last width asked about, and its height
};

} // namespace tableside
