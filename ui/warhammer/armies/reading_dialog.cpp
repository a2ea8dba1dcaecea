#include "ui/warhammer/armies/reading_dialog.h"

#include "rules/warhammer/grammar/reader.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"
#include "ui/warhammer/armies/effect_form.h"

#include <QDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

namespace tableside::warhammer {
namespace {

bool awaitsWeaponAbility(const Effect& effect)
{
    return std::ranges::any_of(effect.changes, [](const Change& change) {
        return change.what == Change::What::Ability && change.words.isEmpty();
    });
}

class ReadingDialog : public QDialog
{
public:
    ReadingDialog(QWidget* parent, const Ability& ability, const Reading& now)
        : QDialog(parent)
        , m_formPlace(column({}))
        , m_refusal(new Label)
        , m_accept(TapButton::make({.title = Text::tr("Accept").toString(), .key = "↵", .isLit = true}, this,
                                   [this] { acceptForms(); }))
    {
        setWindowTitle(Text::tr("Correct an ability").toString());
        setFocusPolicy(Qt::ClickFocus);
        setFocus();
        m_refusal->setObjectName("refusal");
        m_refusal->setColour(theme().warn);
        m_accept->setMinimumWidth(150);
        TapButton* add = TapButton::make({Text::tr("Add an effect").toString()}, this, [this] {
            QTimer::singleShot(0, this, [this, form = QPointer(addForm({}))] {
                if (form)
                    m_formArea->ensureWidgetVisible(form);
            });
        });
        QBoxLayout* forms = column({m_formPlace, row({add, Item::space()}), Item::space()});
        forms->setContentsMargins(0, 0, gap, 0);
        m_formPlace->setSpacing(3 * gap);
        m_formArea = scrolling(forms);

        const QSize room = parent ? parent->window()->size() : QSize(1280, 720);
        QBoxLayout* body = row({{makeText(ability, now), 2}, {m_formArea, 5}});
        body->setDirection(room.width() < room.height() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        body->setSpacing(2 * gap);
        setLayout(column(
            {new Label(ability.name, TextSize::Lead, true), {body, 1}, m_refusal, makeAnswers(ability, now)}, 2 * gap));
        for (const Effect& effect : now.effects)
            addForm(effect);
        preview();
        resize(QSize(scaledWithText(1160), scaledWithText(660)).boundedTo(room - QSize(40, 40)));
    }

    const Reading& answer() const { return m_answer; }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            acceptForms();
        else
            QDialog::keyPressEvent(event);
    }

private:
    static QWidget* makeText(const Ability& ability, const Reading& now)
    {
        auto* text =
            new Label(ability.text.trimmed().isEmpty() ? Text::tr("The list does not give its text.").toString()
                                                       : plainText(ability.text));
        auto* unread = new Label;
        unread->setColour(theme().warn);
        Label* scope = Label::quiet(Text::tr("A correction holds for every unit with the same text.").toString(),
                                    TextSize::Caption);
        QScrollArea* area = scrolling(column({text, unread, scope, Item::space()}));
        const Text doubt = now.effects.isEmpty() ? Text::tr("Not understood.") : Text::tr("Understood only in part.");
        unread->showText(now.isUnread ? doubt.toString() : QString());
        return area;
    }

    QLayout* makeAnswers(const Ability& ability, const Reading& now)
    {
        const Reading own = readingOf(ability, {});
        TapButton* back =
            TapButton::make({Text::tr("Back to the app’s reading").toString()}, this, [this, own] { answerWith(own); });
        back->setEnabled(write(own) != write(now));
        return row({TapButton::make({Text::tr("It changes no attack").toString()}, this, [this] { answerWith({}); }),
                    back, Item::space(), TapButton::make({Text::tr("Cancel").toString()}, this, &QDialog::reject),
                    m_accept});
    }

    EffectForm* addForm(const std::optional<Effect>& effect)
    {
        EffectForm* form = m_forms.emplace_back(new EffectForm(effect));
        m_formPlace->addWidget(form);
        connect(form, &EffectForm::edited, this, [this] { preview(); });
        connect(form, &EffectForm::removalWanted, this, [this, form] {
            m_forms.removeOne(form);
            form->hide();
            form->deleteLater();
            preview();
        });
        preview();
        return form;
    }

    void preview()
    {
        m_answer = {};
        for (const EffectForm* form : std::as_const(m_forms))
            m_answer.effects << form->effect();
        QString cause;
        try {
            m_answer.check();
            // Reading it back applies the declared limits.
            read<Reading>(Reader(write(m_answer)));
        } catch (const Refusal& refusal) {
            cause = refusal.cause().toString();
        }
        if (std::ranges::any_of(m_answer.effects, awaitsWeaponAbility))
            cause = Text::tr("Tap or type the weapon ability.").toString();
        m_refusal->setText(cause);
        m_accept->setEnabled(cause.isEmpty());
    }

    void acceptForms()
    {
        if (m_accept->isEnabled())
            accept();
    }

    void answerWith(const Reading& reading)
    {
        m_answer = reading;
        accept();
    }

    Reading m_answer;
    QList<EffectForm*> m_forms;
    QBoxLayout* m_formPlace;
    QScrollArea* m_formArea = nullptr;
    Label* m_refusal;
    TapButton* m_accept;
};

} // namespace

std::optional<Reading> askForReading(QWidget* parent, const Ability& ability, const Reading& now)
{
    // The parent can be deleted while the dialog waits, and takes the dialog with it.
    const QPointer dialog = new ReadingDialog(parent, ability, now);
    const bool isAccepted = dialog->exec() == QDialog::Accepted;
    if (!dialog)
        return std::nullopt;
    dialog->deleteLater();
    return isAccepted ? std::optional(dialog->answer()) : std::nullopt;
}

} // namespace tableside::warhammer
