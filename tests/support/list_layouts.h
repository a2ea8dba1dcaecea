#pragma once

#include <QByteArrayList>

// One army of our own invention, as each list builder lays it out. A marshal with an enhancement leads five wardens,
// and a wagon has a bundle of weapons.
namespace tableside::warhammer {

struct ListLayout {
    const char* name;
    QByteArray text;
    bool saysWhoLeads = true;
    bool saysWhoCarries = true;
};

QList<ListLayout> textLayouts();
QByteArray textLayout(const char* name);
// These two have statistics.
QByteArray battleScribePage();
QByteArray rosterizerRegistry();

} // namespace tableside::warhammer
