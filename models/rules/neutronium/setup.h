#pragma once

#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

Universe setUpUniverse(const Reader& json, Referee& referee);
QList<Field> setupFields(const Reader& setup);
// The settings, notes and campaign, which the next universe starts with.
QJsonObject rememberedSetupOf(const Universe& universe);
Texts checklistOf(const Universe& universe);

} // namespace tableside::neutronium
