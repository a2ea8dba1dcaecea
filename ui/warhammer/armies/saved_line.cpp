#include "ui/warhammer/armies/saved_line.h"

namespace tableside::warhammer {

SavedLine::SavedLine(const QString& name, std::function<void(const QString&)> save)
{
    setAccessibleName(name);
    setPlaceholderText(name);
    // A list dropped here is meant for the screen.
    setAcceptDrops(false);
    connect(this, &QLineEdit::editingFinished, this, [this, save = std::move(save)] {
        if (text() != m_stored)
            save(text());
        showStored(m_stored);
    });
}

void SavedLine::showStored(const QString& text)
{
    m_stored = text;
    setText(m_stored);
    setCursorPosition(0);
}

} // namespace tableside::warhammer
