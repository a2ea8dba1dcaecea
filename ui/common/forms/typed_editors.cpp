#include "ui/common/forms/typed_editors.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "ui/common/count_strip.h"
#include "ui/common/layout.h"
#include "ui/common/length_limit.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QTimer>

namespace tableside {

NumberEditor::NumberEditor(const Field& field, Room room)
    : Editor(field)
    , m_box(new QLineEdit)
{
    // Any number can be typed: the rules say what is wrong with it, and the table can overrule them.
    static const QRegularExpression wholeNumber("-?[0-9]{0,6}");
    m_box->setValidator(new QRegularExpressionValidator(wholeNumber, m_box));
    m_box->setInputMethodHints(Qt::ImhDigitsOnly);
    m_box->setAlignment(Qt::AlignCenter);
    m_box->setFont(fontOf(TextSize::Lead, true));
    m_box->setMaximumWidth(scaledWithText(64));
    m_box->setMinimumWidth(room == Room::Cell ? std::max(touchSize, scaledWithText(38)) : m_box->maximumWidth());
    m_box->setAccessibleName(accessibleName());
    m_box->installEventFilter(this);
    setFocusProxy(m_box);
    connect(m_box, &QLineEdit::textEdited, this, &Editor::edited);
    NumberEditor::setValue(field.initial);

    const auto stepper = [this](const QString& sign, const QString& name, int amount) {
        TapButton* button = TapButton::make({.title = sign, .size = TextSize::Lead, .name = name}, this,
                                            [this, amount] { step(amount); });

        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus);
        return button;
    };
    setLayout(room == Room::Cell ? row({m_box})
                                 : row({stepper("−", Editor::tr("Less"), -1), m_box,
                                        stepper("+", Editor::tr("More"), 1), Item::space()}));
    layout()->setSpacing(2);
}

QJsonValue NumberEditor::value() const
{
    bool isNumber = false;
    const int number = m_box->text().toInt(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue();
}

void NumberEditor::setValue(const QJsonValue& value)
{
    m_box->setText(value.toVariant().toString());
}

bool NumberEditor::typeDigit(const QString& digit)
{
    m_box->setFocus(Qt::ShortcutFocusReason);
    m_box->setText(digit);
    emit edited();
    return true;
}

void NumberEditor::step(int amount)
{
    setValue(std::clamp(value().toInt() + amount, field().least, field().most));
    emit edited();
}

void NumberEditor::openPad()
{
    auto* pad = new CountStrip;
    pad->setParent(this, Qt::Popup);
    pad->setAttribute(Qt::WA_DeleteOnClose);
    pad->layout()->setContentsMargins(gap, gap, gap, gap);
    pad->ask({std::max(field().least, 0), std::max(field().most, -field().least), std::abs(value().toInt())});
    // The pad has only digits, so the sign is a switch.
    Editor* minus =
        field().least < 0 ? create(Field::flag({}, Text::tr("Below zero"), value().toInt() < 0), {}) : nullptr;
    if (minus)
        pad->layout()->addWidget(minus);
    connect(pad, &CountStrip::given, this, [this, pad, minus](int number) {
        setValue(minus && minus->value().toBool() ? -number : number);
        pad->close();
        emit edited();
    });
    const int width = scaledWithText(440);
    pad->resize(width, pad->heightForWidth(width));
    pad->move(window()->geometry().center() - pad->rect().center());
    pad->show();
}

bool NumberEditor::eventFilter(QObject* watched, QEvent* event)
{
    // A finger has no keyboard.
    if (event->type() == QEvent::MouseButtonRelease &&
        static_cast<QMouseEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
        openPad();
    // After the click has placed the cursor, so that typing replaces the number.
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, m_box, &QLineEdit::selectAll);
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            step(key == Qt::Key_Up ? 1 : -1);
            return true;
        }
    }
    return Editor::eventFilter(watched, event);
}

WordsEditor::WordsEditor(const Field& field)
    : Editor(field)
    , m_box(new QLineEdit(field.initial.toString()))
{
    limitLength(m_box, field.most);
    m_box->setAccessibleName(accessibleName());
    setFocusProxy(m_box);
    setLayout(spaced(gap / 2, column({m_box})));
    connect(m_box, &QLineEdit::textEdited, this, &Editor::edited);
    if (field.options.isEmpty())
        return;
    layout()->addWidget(m_suggestions = new TapGrid(TapGrid::Fit::Snug));
    connect(m_box, &QLineEdit::textChanged, this, &WordsEditor::suggest);
    connect(m_suggestions, &TapGrid::tapped, this, [this](int index) {
        setValue(QJsonValue(m_suggested[index].value));
        emit edited();
    });
    suggest();
}

void WordsEditor::suggest()
{
    constexpr int mostSuggested = 10;
    const QString typed = nameKey(m_box->text());
    const bool isOption = std::ranges::count(field().options, value(), &Option::value) > 0;
    m_suggested = filtered(field().options, [&](const Option& option) {
                      return isOption || nameKey(option.label.toString()).contains(typed);
                  }).mid(0, mostSuggested);
    m_suggestions->setFaces(mapped(m_suggested, [this](const Option& option) {
        return Face{.title = option.label.toString(), .size = TextSize::Caption, .isChosen = option.value == value()};
    }));
}

QJsonValue WordsEditor::value() const
{
    return m_box->text().trimmed();
}

void WordsEditor::setValue(const QJsonValue& value)
{
    m_box->setText(value.toString());
}

} // namespace tableside
