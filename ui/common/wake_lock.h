#pragma once

#include <QObject>

namespace tableside {

// Keeps the screen from going dark for as long as it lives, where the desktop allows that.
class WakeLock : public QObject
{
    Q_OBJECT

public:
    explicit WakeLock(QObject* parent);
    ~WakeLock() override;

private:
    void take();

    std::optional<uint> m_cookie;
};

} // namespace tableside
