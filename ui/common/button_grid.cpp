#include "ui/common/button_grid.h"

#include <QKeyEvent>

namespace tableside {

ButtonGrid::ButtonGrid(Fit fit, Face style, Players players)
    : TapGrid(fit)
    , m_style(std::move(style))
    , m_players(std::move(players))
{
    if (m_style.kind == Face::Kind::Answer)
        ignoreDoubleTaps();
    hide();
    connect(this, &TapGrid::tapped, this, [this](int index) {
        // It is copied, because acting on it brings new buttons.
        const Button button = m_shown.value(index);
        emit acted(button.id, button.value);
    });
}

void ButtonGrid::showButtons(const Buttons& buttons)
{
    m_shown = buttons;
    QList<Face> faces;
    for (const Button& button : buttons)
        faces << Face::of(button, m_players, m_style);
    setFaces(faces);
    setVisible(!faces.isEmpty());
}

void ButtonGrid::setKind(Face::Kind kind)
{
    if (std::exchange(m_style.kind, kind) != kind)
        showButtons(m_shown);
}

QString keyNameOf(const QKeyEvent* event)
{
    const int key = event->key();
    if (event->isAutoRepeat() ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return enterKey;
    if (key == Qt::Key_Escape || key == Qt::Key_Backspace)
        return key == Qt::Key_Escape ? escapeKey : eraseKey;
    if (const QString text = event->text(); text.size() == 1 && text.front().isDigit())
        return QString::number(text.front().digitValue());
    return key >= Qt::Key_A && key <= Qt::Key_Z ? QString(QChar(key)) : QString();
}

} // namespace tableside
