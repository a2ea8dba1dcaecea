#pragma once

#include "rules/history/world.h"

namespace tableside::history {

World setUpWorld(const Reader& json, Referee& referee);
QList<Field> setupFields(const Reader& setup);
// The box and the settings, which the next play starts with.
QJsonObject rememberedSetupOf(const World& world);

} // namespace tableside::history
