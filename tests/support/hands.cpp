#include "support/hands.h"

#include "support/test_table.h"
#include "tables/roles.h"
#include "ui/common/drawing.h"
#include "ui/common/tap_button.h"
#include "ui/warhammer/battle/unit_delegate.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QTest>

namespace tableside {
namespace {

template <typename Widget>
QList<Widget*> visibleIn(QWidget* parent)
{
    QList<Widget*> found = parent->findChildren<Widget*>();
    found.removeIf([&](const Widget* widget) { return !widget->isVisible() || widget->window() != parent->window(); });
    return found;
}

void scrollTo(QWidget* widget)
{
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(widget, 0, 0);
    }
}

} // namespace

Hands::Hands(const QString& databasePath)
    : m_databasePath(databasePath.isEmpty() ? m_folder.filePath("plays.sqlite") : databasePath)
{
    relaunch();
}

Hands& Hands::relaunch()
{
    m_window.reset();
    m_journal.reset();
    m_journal = std::make_unique<Journal>(databasePath());
    m_window = std::make_unique<MainWindow>(*m_journal);
    m_window->resume();
    m_window->show();
    return settle();
}

Hands& Hands::open(const Play& play)
{
    m_window->showPlay(m_journal->add(Record::of(play, {})));
    return settle();
}

QJsonValue Hands::at(const QString& path)
{
    return TestTable(play()).at(path);
}

QWidget* Hands::front()
{
    if (QApplication::activePopupWidget())
        return QApplication::activePopupWidget();
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
}

Hands& Hands::settle()
{
    for (int turn = 0; turn < 10; ++turn) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!front()->isActiveWindow())
            front()->activateWindow();
        QApplication::processEvents();
    }
    return *this;
}

TapButton* Hands::button(const QString& title, const QString& within)
{
    QWidget* area = front();
    for (const QString& name : within.split(u'/', Qt::SkipEmptyParts)) {
        const QList<QWidget*> all = visibleIn<QWidget>(area);
        const auto found = std::ranges::find(all, name, &QObject::objectName);
        if (found == all.end())
            return nullptr;
        area = *found;
    }
    const QList<TapButton*> buttons = visibleIn<TapButton>(area);
    auto found = std::ranges::find_if(buttons, [&](const TapButton* each) { return each->accessibleName() == title; });
    if (found == buttons.end())
        found = std::ranges::find_if(buttons, [&](const TapButton* each) {
            return each->face().detail == title || each->face().title == title;
        });
    return found == buttons.end() ? nullptr : *found;
}

QWidget* Hands::named(const QString& accessibleName)
{
    const QList<QWidget*> all = visibleIn<QWidget>(front());
    const auto found = std::ranges::find(all.rbegin(), all.rend(), accessibleName, &QWidget::accessibleName);
    if (found == all.rend())
        throw Refusal("Nothing is named " + accessibleName + " on this screen:\n" + screenText());
    return *found;
}

Hands& Hands::tap(const QString& title, const QString& within)
{
    TapButton* found = button(title, within);
    if (!found || !found->isEnabled())
        throw Refusal("There is no button " + title + " to tap on this screen:\n" + screenText());
    scrollTo(found);
    if (found->width() < touchSize || found->height() < touchSize)
        throw Refusal(title + " is too small for a finger");
    return tapAt(found, found->rect().center());
}

Hands& Hands::tapAt(QWidget* widget, QPoint point)
{
    // Through the window, so that a covered or clipped target is missed as it would be by a finger.
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, widget->mapTo(widget->window(), point));
    ++m_taps;
    return settle();
}

Hands& Hands::tapCell(const QString& table, int row, int column)
{
    auto* view = qobject_cast<QAbstractItemView*>(named(table));
    const QModelIndex index = view->model()->index(row, column);
    scrollTo(view);
    view->scrollTo(index);
    return tapAt(view->viewport(), view->visualRect(index).center());
}

Hands& Hands::tapWound(const QString& list, int row)
{
    auto* view = qobject_cast<QAbstractItemView*>(named(list));
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    return tapAt(view->viewport(), warhammer::woundButtonOf(view->visualRect(index)).center());
}

Hands& Hands::pick(const QString& list, const QString& line)
{
    if (auto* box = qobject_cast<QComboBox*>(named(list))) {
        const int index = box->findText(line, Qt::MatchStartsWith);
        if (index < 0)
            throw Refusal("There is no line " + line + " in " + list);
        box->setFocus();
        while (box->currentIndex() != index)
            QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        m_taps += 2;
        return settle();
    }
    const auto* widget = qobject_cast<QListWidget*>(named(list));
    return tapCell(list, widget->row(widget->findItems(line, Qt::MatchExactly).value(0)), 0);
}

Hands& Hands::type(const QString& keys)
{
    for (const QChar key : keys) {
        if (key == u'\n' || key == u'\b')
            QTest::keyClick(front()->windowHandle(), key == u'\n' ? Qt::Key_Return : Qt::Key_Backspace);
        else
            QTest::sendKeyEvent(QTest::Click, front()->windowHandle(), Qt::Key(key.toUpper().unicode()), key, {});
        ++m_taps;
        settle();
    }
    return *this;
}

Hands& Hands::press(const QKeySequence& shortcut)
{
    QTest::keySequence(front()->windowHandle(), shortcut);
    ++m_taps;
    return settle();
}

Hands& Hands::fill(const QString& box, const QString& text)
{
    QWidget* edit = named(box);
    scrollTo(edit);
    tapAt(edit, edit->rect().center());
    return press(QKeySequence::SelectAll).type(text.isEmpty() ? "\b" : text);
}

QString Hands::screenText()
{
    QStringList lines;
    for (const QLabel* label : visibleIn<QLabel>(front()))
        lines << label->text();
    for (const TapButton* each : visibleIn<TapButton>(front())) {
        const Face& face = each->face();
        const QString tick = face.kind != Face::Kind::Chip ? "" : face.isChosen ? "☑" : "☐";
        lines << u'[' + QStringList{tick, face.title, face.figure, face.unit, face.detail}.join(u' ').simplified() +
                     u']';
    }
    for (const Drawing* drawing : visibleIn<Drawing>(front()))
        lines << drawing->accessibleDescription();
    for (const QAbstractItemView* view : visibleIn<QAbstractItemView>(front())) {
        if (qobject_cast<const QHeaderView*>(view))
            continue;
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; view->model()->hasIndex(row, column); ++column)
                cells << view->model()->index(row, column).data(Qt::AccessibleTextRole).toString();
            lines << cells.join(" | ");
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Hands& Hands::shoot(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS"); !folder.isEmpty())
        front()->grab().save(folder + u'/' + name + ".png");
    return *this;
}

} // namespace tableside
