#pragma once

#include <QWidget>

namespace tableside {

// Widgets side by side at their natural widths, wrapping like words in a line.
class FlowRow : public QWidget
{
    Q_OBJECT

public:
    explicit FlowRow(const QList<QWidget*>& widgets = {});
    void add(QWidget* widget);

    int heightForWidth(int width) const override { return arrange(width, false); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    // Returns the height that the widgets take.
    int arrange(int width, bool moves) const;

    QList<QWidget*> m_widgets;
};

} // namespace tableside
