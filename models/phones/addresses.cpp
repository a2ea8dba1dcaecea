#include "phones/addresses.h"

#include <QRegularExpression>

namespace tableside {

QList<MachineAddress> likeliestFirst(QList<MachineAddress> addresses)
{
    // Containers, virtual machines and tunnels call themselves Ethernet, so only their names give them away.
    static const QRegularExpression isVirtual(
        "^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lxc|lxd|cni|podman|u?tun|tap|wg|tailscale|zt)",
        QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(addresses, {}, [](const MachineAddress& each) {
        return std::tuple(each.address.isLoopback(), each.address.isLinkLocal(),
                          each.type == QNetworkInterface::Virtual || isVirtual.match(each.device).hasMatch(),
                          each.type != QNetworkInterface::Wifi);
    });
    return addresses;
}

QList<MachineAddress> machineAddresses()
{
    QList<MachineAddress> found;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                found << MachineAddress{entry.ip(), card.humanReadableName(), card.type()};
        }
    }
    return likeliestFirst(found << MachineAddress{QHostAddress::LocalHost});
}

} // namespace tableside
