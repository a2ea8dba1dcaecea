#include "ui/common/label.h"

#include "ui/common/look/text_block.h"

#include <QLocale>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace tableside {
namespace {

// The app names the buttons itself, because Qt has no Malay translation.
QMessageBox* plainBox(QWidget* parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Label::tr("Tableside"), text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

Label::Label(const QString& text, TextSize size, bool isBold)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFont(fontOf(size, isBold));
    setText(text);
    // One long word must not widen the window.
    setMinimumWidth(1);
}

Label* Label::quiet(const QString& text, TextSize size)
{
    auto* label = new Label(text, size);
    label->setColour(theme().quiet);
    return label;
}

Label* Label::heading(const QString& text)
{
    auto* label = new Label(text.toUpper(), TextSize::Caption, true);
    label->setColour(theme().quiet);
    return label;
}

Label* Label::oneLine(const QString& text, TextSize size, bool isBold)
{
    auto* label = new Label(text, size, isBold);
    label->setWordWrap(false);
    return label;
}

void Label::setColour(const QColor& colour)
{
    QPalette colours = palette();
    if (colours.color(QPalette::WindowText) == colour)
        return;
    colours.setColor(QPalette::WindowText, colour);
    setPalette(colours);
}

void Label::showText(const QString& text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

QSize Label::sizeHint() const
{
    constexpr int comfortableLine = 500;
    const QSize natural = naturalSize(text(), font());
    return wordWrap() && natural.width() > comfortableLine ? QSize(comfortableLine, heightForWidth(comfortableLine))
                                                           : natural;
}

QSize Label::minimumSizeHint() const
{
    return {1, naturalSize(text(), font()).height()};
}

int Label::heightForWidth(int width) const
{
    return wordWrap() ? wrappedHeight(text(), font(), width) : sizeHint().height();
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);

    const int top = alignment().testFlag(Qt::AlignTop) ? 0 : std::max(0, (height() - heightForWidth(width())) / 2);
    (wordWrap() ? paintWrapped : paintElided)(painter, rect().adjusted(0, top, 0, 0), text(),
                                              alignment().testFlag(Qt::AlignHCenter));
}

QString asHtml(const QString& text)
{
    return "<span>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</span>";
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&");
}

void showWarning(QWidget* parent, const QString& text)
{
    showMessage(parent, text, true);
}

void showMessage(QWidget* parent, const QString& text, bool isWarning)
{
    QMessageBox* box = plainBox(parent, text);
    if (isWarning)
        box->setIcon(QMessageBox::Warning);
    box->addButton(QMessageBox::Ok)->setText(Label::tr("OK"));
    box->open();
}

void confirm(QWidget* parent, const QString& question, const QString& yes, const std::function<void()>& goAhead)
{
    QMessageBox* box = plainBox(parent, question);
    box->addButton(QMessageBox::Cancel)->setText(Label::tr("Cancel"));
    QObject::connect(box->addButton(yes, QMessageBox::AcceptRole), &QPushButton::clicked, parent, goAhead);
    box->open();
}

void Label::keepLines(int count)
{
    // The height is measured in the language's own script, whose font may be taller than the Latin one.
    const QString sample = QStringList(count, QLocale().nativeLanguageName() + "Ag").join(u'\n');
    setMinimumHeight(fontMetrics().size(0, sample).height() + 2);
}

} // namespace tableside
