#include "support/screen_faults.h"

#include "ui/common/drawing.h"
#include "ui/common/tap_button.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QGraphicsView>
#include <QHeaderView>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

namespace tableside {
namespace {

// The limits are stated again here, so that a change to the theme cannot move them.
constexpr int leastTextSize = 14;
constexpr int leastTargetSize = 44;

struct Ink {
    QString text;
    QRect rect;
    double size = 0;
    const QWidget* widget = nullptr;
};

class InkRecorder : public QPaintDevice, private QPaintEngine
{
public:
    explicit InkRecorder(QWidget* widget)
        : QPaintEngine(AllFeatures)
        , m_widget(widget)
    {
        widget->render(this, {}, {}, {});
    }

    const QList<Ink>& inks() const { return m_inks; }
    QPaintEngine* paintEngine() const override { return const_cast<InkRecorder*>(this); }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        if (which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled)
            return which == PdmDevicePixelRatio ? 1 : int(devicePixelRatioFScale());
        return which == PdmWidth    ? m_widget->width()
               : which == PdmHeight ? m_widget->height()
                                    : m_widget->logicalDpiX();
    }

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*place*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        // A word joiner has no ink, and the dots after a Korean name come from another font.
        const QString text = item.text().remove(QChar(0x2060));
        if (text == u"…" && !m_inks.isEmpty())
            m_inks.back().text += text;
        if (text.trimmed().isEmpty() || (text == u"…" && !m_inks.isEmpty()))
            return;
        const QFontMetricsF metrics(item.font());
        const QRectF tight = metrics.tightBoundingRect(text);
        const double blank = text.back().isSpace() ? metrics.horizontalAdvance(u' ') : 0;
        const QTransform transform = state->transform();
        // A pixel of each edge is left out, since only smoothing falls on it.
        const QRectF rect(baseline.x() + 1, baseline.y() + tight.top() + 1, item.width() - blank - 2,
                          std::max(1.0, tight.height() - 2));
        m_inks << Ink{text.trimmed(), transform.mapRect(rect).toRect(),
                      QFontInfo(item.font()).pixelSize() * std::hypot(transform.m11(), transform.m12()), m_widget};
    }

    QWidget* m_widget;
    QList<Ink> m_inks;
};

QString nameOfWidget(const QWidget* widget)
{
    const QWidget* owner = widget->objectName().startsWith(u"qt_") ? widget->parentWidget() : widget;
    return QString(owner->metaObject()->className()).section("::", -1) + " in " +
           QString(owner->parentWidget() ? owner->parentWidget()->metaObject()->className() : "").section("::", -1);
}

bool scrollsUpAndDown(const QWidget* widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget->parentWidget());
    return area && area->viewport() == widget && area->verticalScrollBar()->isVisible() &&
           widget->height() >= 2 * leastTextSize;
}

// Takes a rectangle of a widget up to its window. What is scrolled out of view is not clipped, since it can be reached.
std::optional<QRect> placeInWindow(const QWidget* widget, QRect rect)
{
    for (; !rect.isEmpty(); widget = widget->parentWidget()) {
        const auto* view = qobject_cast<const QAbstractItemView*>(widget->parentWidget());
        const bool isHeader = qobject_cast<const QHeaderView*>(view) && view->height() > view->width();
        if (scrollsUpAndDown(widget) || isHeader || (view && view->horizontalScrollBar()->isVisible()))
            rect &= view && view->horizontalScrollBar()->isVisible()
                        ? widget->rect()
                        : QRect(rect.left(), 0, rect.width(), widget->height());
        if (!rect.isEmpty() && !widget->rect().contains(rect))
            return std::nullopt;
        if (widget->isWindow())
            break;
        rect.translate(widget->pos());
    }
    return rect;
}

QString wordsOf(const QWidget* widget)
{
    const auto* button = qobject_cast<const TapButton*>(widget);
    QString cells;
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget->parentWidget())) {
        for (int row = 0; view->model()->hasIndex(row, 0); ++row)
            cells += view->model()->index(row, 0).data().toString();
    }
    return cells + widget->property("text").toString() + widget->property("placeholderText").toString() +
           widget->property("currentText").toString() + (button ? button->face().title + button->face().detail : "");
}

bool isCutShort(const Ink& ink, const QString& names)
{
    if (!ink.text.endsWith(u'…') || wordsOf(ink.widget).contains(ink.text))
        return false;
    static const QRegularExpression between("[→·:,+]");
    const QString stem = ink.text.chopped(1).section(" (", 0, 0).section(between, -1).trimmed();
    return ink.text.size() < 3 || !names.contains(stem);
}

QStringList faultsOfText(const QList<QWidget*>& widgets, const QString& names)
{
    QStringList faults;
    QList<Ink> shown;
    for (QWidget* widget : widgets) {
        const InkRecorder recorder(widget);
        for (Ink ink : recorder.inks()) {
            const auto fault = [&](const char* what) {
                faults << QString("“%1” of %2 is %3").arg(ink.text, nameOfWidget(widget), what);
            };
            const std::optional<QRect> place = placeInWindow(widget, ink.rect);
            // A box scrolls to its cursor.
            if (!place && !qobject_cast<QLineEdit*>(widget))
                fault("clipped");
            if (ink.size < leastTextSize - 0.01)
                fault("too small");
            if (isCutShort(ink, names))
                fault("cut short");
            ink.rect = place.value_or(QRect());
            for (const Ink& other : std::as_const(shown)) {
                // A box draws its selected text a second time, in another colour.
                const bool isSelection =
                    qobject_cast<QLineEdit*>(widget) && other.rect == ink.rect && other.text == ink.text;
                if (other.rect.intersects(ink.rect) && !isSelection)
                    fault(qPrintable("over “" + other.text + "”"));
            }
            shown << ink;
        }
    }
    return shown.isEmpty() ? QStringList("There is no text at all") : faults;
}

QStringList faultsOfTarget(QWidget* widget)
{
    const auto* view = qobject_cast<QAbstractItemView*>(widget);
    const bool isInput =
        qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget);
    const bool isShown = qobject_cast<Drawing*>(widget) || qobject_cast<QGraphicsView*>(widget) || view;
    if ((!isInput && !isShown) || widget->inherits("QTableCornerButton") || qobject_cast<QHeaderView*>(widget) ||
        qobject_cast<QComboBox*>(widget->parentWidget()))
        return {};
    QStringList faults;
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
    const QString name = spoken->text(QAccessible::Name);
    const auto fault = [&](const char* what) {
        faults << QString("“%1”, a %2, %3").arg(name, nameOfWidget(widget), what);
    };
    if (name.isEmpty() || (spoken->role() == QAccessible::Client && !qobject_cast<QGraphicsView*>(widget)))
        fault("has no name or role");
    const auto isSmall = [](QSize size) { return std::min(size.width(), size.height()) < leastTargetSize; };
    if (isInput && isSmall(widget->size()))
        fault("is too small to hit");
    if (isInput && !placeInWindow(widget, widget->rect()))
        fault("is partly hidden");
    for (int column = 0; view && view->focusPolicy() != Qt::NoFocus && view->model()->hasIndex(0, column); ++column) {
        if (const QRect cell = view->visualRect(view->model()->index(0, column));
            !cell.isEmpty() && isSmall(cell.size()))
            fault("has cells too small to hit");
    }
    return faults;
}

} // namespace

QStringList faultsOnScreen(QWidget* window, const QString& names)
{
    QList<QWidget*> widgets = window->findChildren<QWidget*>() << window;
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != window; });
    QStringList faults = faultsOfText(widgets, names);
    for (QWidget* widget : std::as_const(widgets))
        faults << faultsOfTarget(widget);
    faults.removeDuplicates();
    return faults;
}

} // namespace tableside
