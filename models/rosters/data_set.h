#pragma once

#include "rules/warhammer/battle/own_stratagems.h"
#include "rules/warhammer/missions/pack.h"

namespace tableside::warhammer {

// What Tableside takes from 40kdc-data, the open data set of 11th edition.
struct DataSet {
    MissionPack missions;
    QMap<QString, ListedStratagems> stratagems; // These go by the word key of their detachment's name.
};

// Reads the repository's folder, its `data/core` or a zip of it.
DataSet readDataSet(const QString& path);

} // namespace tableside::warhammer
