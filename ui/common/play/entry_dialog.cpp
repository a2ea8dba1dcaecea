#include "ui/common/play/entry_dialog.h"

#include "ui/common/forms/group_editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QScrollArea>

namespace tableside {
namespace {

// Gives the size of the list if none of the forms is of this kind.
int placeAmong(const QList<Prompt>& forms, const Prompt& form)
{
    return int(std::ranges::find_if(forms,
                                    [&](const Prompt& each) {
                                        return each.entry["type"] == form.entry["type"] &&
                                               each.title.toString() == form.title.toString();
                                    }) -
               forms.begin());
}

} // namespace

EntryDialog::EntryDialog(OpenPlay& open, Correction::Kind kind, int position, const QJsonObject& draft, QWidget* parent)
    : QDialog(parent)
    , m_open(open)
    , m_kind(kind)
    , m_position(position)
    , m_seen(open.revision())
    , m_before(open.play().stateAfter(position))
    , m_original(kind == Correction::Kind::Edit ? open.play().steps()[position] : Step())
    , m_forms(m_before->forms())
    , m_kinds(new QListWidget)
    , m_formPlace(column({Item::space()}))
    , m_effects(new Label)
    , m_accept(TapButton::make({.title = tr("Accept"), .key = "↵", .isLit = true}, this, &EntryDialog::apply))
{
    setAttribute(Qt::WA_DeleteOnClose);
    QString title = tr("Adjust, or enter out of turn");
    if (position < open.play().count()) {
        const std::array titles{tr("Edit entry %1: %2"), tr("Remove entry %1: %2"), tr("Insert before entry %1: %2")};
        title = titles[size_t(kind)].arg(QString::number(position + 1),
                                         open.play().steps()[position].outcome.summary().toString());
    }
    setWindowTitle(title);

    const Prompt own = m_before->formFor(draft);
    const int form = placeAmong(m_forms, own);
    if (kind == Correction::Kind::Edit || form == m_forms.size())
        (form == m_forms.size() ? m_forms.emplace_back() : m_forms[form]) = own;
    m_ownForm = kind == Correction::Kind::Edit ? form : -1;
    for (const Prompt& each : std::as_const(m_forms))
        m_kinds->addItem(each.entry["type"] == "adjust" ? tr("Set: %1").arg(each.title.toString())
                                                        : each.title.toString());
    m_kinds->setFixedWidth(scaledWithText(260));
    m_kinds->setWordWrap(true);
    // A tap on it leaves the digits with the form.
    m_kinds->setFocusPolicy(Qt::TabFocus);
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
    m_kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_kinds->setAccessibleName(tr("Kind of entry"));
    m_effects->setObjectName("effects");
    m_effects->setAlignment(Qt::AlignTop);
    m_accept->setMinimumWidth(150);
    QWidget* composer = scrolling(m_formPlace);
    QBoxLayout* right = column(
        {{composer, 3}, new Label(tr("What changes"), TextSize::Body, true), {scrolling(column({m_effects})), 1}});
    setLayout(column({new Label(title, TextSize::Large, true),
                      {row({m_kinds, {right, 1}}), 1},
                      row({Item::space(), TapButton::make({tr("Cancel")}, this, &QDialog::reject), m_accept})},
                     2 * gap));

    if (kind == Correction::Kind::Remove) {
        m_kinds->hide();
        composer->hide();
        resize(760, 420);
        preview();
        m_accept->setFocus();
        return;
    }
    resize(1040, 660);
    m_kinds->setCurrentRow(form);
    m_kinds->scrollToItem(m_kinds->currentItem(), QAbstractItemView::PositionAtCenter);
    showForm(form, draft);
    connect(m_kinds, &QListWidget::currentRowChanged, this, [this](int index) {
        const QJsonValue player = entry()["player"];
        showForm(index, player.isString() ? QJsonObject{{"player", player}} : QJsonObject());
    });
}

void EntryDialog::showForm(int index, const QJsonObject& values)
{
    delete m_form;
    m_form = new GroupEditor(m_forms[index].fields, m_before->players());
    m_form->setValue(isOnOwnForm() ? m_forms[index].entry : values);
    m_shown = m_form->value().toObject();
    m_formPlace->insertWidget(0, m_form);
    m_subject = isOnOwnForm() || values.contains("value") ? entry()["player"].toString() : QString();
    connect(m_form, &Editor::edited, this, &EntryDialog::preview);
    preview();
}

// An adjustment starts from what the number is now, so that a small slip takes a tap or two.
void EntryDialog::startFromPresentValue()
{
    const QJsonObject draft = entry();
    const std::optional<Seat> seat = m_before->players().find(draft["player"].toString());
    if (draft["type"] != "adjust" || !seat || std::exchange(m_subject, draft["player"].toString()) == m_subject)
        return;
    const Standings standings = m_before->standings();
    if (draft["field"] == "score")
        m_form->setValue(QJsonObject{{"value", standings.rows[*seat].score}});
    for (int measure = 0; measure < standings.measures.size(); ++measure) {
        if (draft["field"] == standings.measures[measure].id)
            m_form->setValue(QJsonObject{{"value", standings.rows[*seat].values[measure]}});
    }
}

bool EntryDialog::isOnOwnForm() const
{
    return m_ownForm >= 0 && m_kinds->currentRow() == m_ownForm;
}

QJsonObject EntryDialog::entry() const
{
    const int index = m_kinds->currentRow();
    if (!m_form || index < 0)
        return {};
    const QJsonObject typed = m_form->value().toObject();
    if (!isOnOwnForm())
        return merged(m_forms[index].entry, typed);
    // A void entry may lack a field, so it takes every value that the form shows.
    const QJsonObject edited = withEdits(m_original.entry, m_shown, typed);
    return m_original.isVoid ? withEdits(merged(edited, {{"type", m_forms[index].entry["type"]}}), {}, typed) : edited;
}

void EntryDialog::preview()
{
    m_correction.reset();
    startFromPresentValue();
    QString text = tr("Fill in the entry.");
    try {
        if (m_kind == Correction::Kind::Remove)
            m_correction = removeEntry(m_open.play(), m_position);
        else if (m_form->isComplete())
            m_correction =
                (m_kind == Correction::Kind::Edit ? editEntry : insertEntry)(m_open.play(), m_position, entry());
        if (m_correction)
            text = m_correction->effects.isEmpty() ? tr("No number changes.")
                                                   : Text::join(m_correction->effects, "\n").toString();
        // The summary says what will stand, which the changed numbers alone do not.
        if (m_correction && m_kind != Correction::Kind::Remove)
            text.prepend(Text::tr("%1.").with(m_correction->result.steps()[m_position].outcome.summary()).toString() +
                         u'\n');
    } catch (const Refusal& refusal) {
        text = refusal.cause().toString();
    }
    m_effects->setText(text);
    m_effects->setColour(m_correction ? theme().text : theme().warning);
    m_accept->setEnabled(m_correction.has_value());
}

void EntryDialog::apply()
{
    if (!m_correction)
        return;
    try {
        // An edit that changes nothing is not worth a revision, or a step of undo.
        if (!isOnOwnForm() || m_original.isVoid || entry() != m_original.entry)
            m_open.correct(*m_correction, m_seen);
        accept();
    } catch (const Refusal& refusal) {
        m_seen = m_open.revision();
        preview();
        m_effects->setText(refusal.cause().toString() + u'\n' + m_effects->text());
        m_effects->setColour(theme().warning);
    }
}

void EntryDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        apply();
    else if (const QString typed = event->text(); m_form && typed.size() == 1 && typed.front().isDigit())
        m_form->typeDigit(QString::number(typed.front().digitValue()));
    else if (m_form && event->key() == Qt::Key_Backspace)
        m_form->erase();
    else
        QDialog::keyPressEvent(event);
}

} // namespace tableside
