#pragma once

#include <QHostAddress>
#include <QNetworkInterface>

namespace tableside {

struct MachineAddress {
    QHostAddress address;
    QString device;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
};

// Puts first what a phone is most likely to reach.
QList<MachineAddress> likeliestFirst(QList<MachineAddress> addresses);
// Returns this machine's IPv4 addresses in that order. Loopback is always among them.
QList<MachineAddress> machineAddresses();

} // namespace tableside
