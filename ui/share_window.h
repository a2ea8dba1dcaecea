#pragma once

#include "phones/phone_server.h"

#include <QDialog>

namespace tableside {

class TapGrid;

// The QR code that phones scan, and who has a seat. Sharing lasts as long as this does, shown or not.
class ShareWindow : public QDialog
{
    Q_OBJECT

public:
    ShareWindow(Journal& journal, const QString& uuid, const QHostAddress& address, QWidget* parent);

    PhoneServer& server() { return m_server; }
    // Keeps the phones and a screen of the same play in step at once.
    void follow(OpenPlay& onScreen);

private:
    void showSeats();

    PhoneServer m_server;
    TapGrid* m_seats;
};

} // namespace tableside
