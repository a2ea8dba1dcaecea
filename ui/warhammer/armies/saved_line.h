#pragma once

#include <QLineEdit>

#include <functional>

namespace tableside::warhammer {

// A box whose text is saved on Enter or on leaving it. If that is refused, it goes back to what is stored.
class SavedLine : public QLineEdit
{
    Q_OBJECT

public:
    SavedLine(const QString& name, std::function<void(const QString&)> save);

    void showStored(const QString& text);

private:
    QString m_stored;
};

} // namespace tableside::warhammer
