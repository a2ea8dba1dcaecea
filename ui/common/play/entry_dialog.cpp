#include "ui/common/play/entry_dialog.h"

#include "ui/common/button_grid.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QScrollArea>

namespace tableside {

EntryDialog::EntryDialog(CorrectionPresenter correction, Players players, QWidget* parent)
    : QDialog(parent)
    , m_correction(std::move(correction))
    , m_players(std::move(players))
    , m_effects(new Label)
    , m_accept(
          TapButton::make({.title = tr("Accept"), .key = enterKey, .isLit = true}, this, [this] { act("accept"); }))
{
    const CorrectionView& view = m_correction.view();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(view.title.toString());
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
    m_effects->setObjectName("effects");
    m_effects->setAlignment(Qt::AlignTop);
    m_accept->setMinimumWidth(150);

    const bool hasForm = !view.kinds.isEmpty();
    const QSize room = parent ? parent->window()->size() - QSize(2 * panelGap, 2 * panelGap) : QSize(1040, 660);
    QBoxLayout* right =
        column({{new Panel(theme().panel,
                           column({Label::heading(tr("What changes")), {scrolling(column({m_effects})), 1}}, panelGap)),
                 2}});
    QBoxLayout* body = spaced(panelGap, row({{right, 1}}));
    setLayout(spaced(
        panelGap,
        column({new Label(view.title.toString(), isLargeText() ? TextSize::Body : TextSize::Title, true),
                {body, 1},
                row({Item::space(), TapButton::make({.title = tr("Cancel"), .key = escapeKey}, this, &QDialog::reject),
                     m_accept})},
               panelGap)));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    resize(
        (hasForm ? QSize(scaledWithText(1080), 900) : QSize(scaledWithText(760), scaledWithText(420))).boundedTo(room));
    if (!hasForm) {
        act({});
        return;
    }

    auto* kinds = new QListWidget;
    for (const Text& kind : view.kinds)
        kinds->addItem(kind.toString());
    kinds->setWordWrap(true);
    kinds->setTextElideMode(Qt::ElideNone);
    // A tap on it leaves the digits with the form.
    kinds->setFocusPolicy(Qt::TabFocus);
    kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    kinds->setAccessibleName(tr("Kind of entry"));
    const bool isTall = room.height() > room.width();
    stackIf(isTall, body);
    kinds->setMaximumSize(isTall ? QSize(QWIDGETSIZE_MAX, 200) : QSize(scaledWithText(230), QWIDGETSIZE_MAX));
    body->insertWidget(0, kinds, 1);
    m_formPlace = column({Item::space()});
    right->insertWidget(0, new Panel(theme().deep, column({scrolling(m_formPlace)}, panelGap)), 5);
    kinds->setCurrentRow(view.kind);
    kinds->scrollToItem(kinds->currentItem(), QAbstractItemView::PositionAtCenter);
    makeForm();
    connect(kinds, &QListWidget::currentRowChanged, this, [this](int index) {
        m_correction.act("kind", index);
        makeForm();
    });
}

void EntryDialog::makeForm()
{
    delete m_form;
    m_form = new GroupEditor(m_correction.view().fields, m_players);
    m_form->setValue(m_correction.view().values);
    m_formPlace->insertWidget(0, m_form);
    connect(m_form, &Editor::edited, this, [this] { act("form", m_form->value()); });
    act("opened", m_form->value());
}

void EntryDialog::act(const QString& id, const QJsonValue& value)
{
    m_correction.act(id, value);
    if (m_correction.isAccepted())
        return accept();
    const CorrectionView& view = m_correction.view();
    if (m_form)
        m_form->showValues(view.values);
    m_effects->setText(view.effects.toString());
    m_effects->setColour(view.isWarning ? theme().warn : theme().text);
    m_accept->setEnabled(view.canAccept);
}

void EntryDialog::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    if (key == enterKey)
        act("accept");
    else if (m_form && key.size() == 1 && key.front().isDigit())
        m_form->typeDigit(key);
    else if (m_form && key == eraseKey)
        m_form->erase();
    else
        QDialog::keyPressEvent(event);
}

} // namespace tableside
