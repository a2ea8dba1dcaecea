#pragma once

#include "phones/addresses.h"
#include "phones/phone_server.h"

#include <QDialog>

class QLabel;

namespace tableside {

class Label;
class TapGrid;

// The QR code that phones scan, and who has a seat. Sharing lasts as long as this does, shown or not.
class ShareWindow : public QDialog
{
    Q_OBJECT

public:
    // With no address, it takes the play's last one, or else the likeliest.
    ShareWindow(Journal& journal, const QString& uuid, const std::optional<QHostAddress>& address, QWidget* parent);

    PhoneServer& server() { return m_server; }
    // Keeps the phones and a screen of the same play in step at once, and brings the phones' requests to that screen.
    void follow(PlayPresenter& screen);

private:
    // Does the work, and shows how things then stand or why it failed.
    void change(const std::function<void()>& work);
    void showSeats();

    PhoneServer m_server;
    QList<MachineAddress> m_choices = machineAddresses();
    QLabel* m_code;
    Label* m_advice;
    Label* m_link;
    TapGrid* m_addresses;
    TapGrid* m_seats;
    TapGrid* m_hosts;
};

} // namespace tableside
