#pragma once

#include "rules/warhammer/battle/attacks.h"

namespace tableside::warhammer {

void takeCasualties(Squad& squad, const MakeAttack& entry, const std::optional<Matchup::Prepared>& prepared);
// The next number that an attack rolled by hand needs. There is none once the entry is whole.
std::optional<Field> nextCasualtyField(const MakeAttack& entry);
// The entry with the wounds lost by each group, as plain casualties wherever those say the same.
MakeAttack withLosses(const MakeAttack& entry, const QList<int>& losses);

} // namespace tableside::warhammer
