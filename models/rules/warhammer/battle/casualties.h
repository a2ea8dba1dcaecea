#pragma once

#include "rules/warhammer/battle/attacks.h"

namespace tableside::warhammer {

void takeCasualties(Squad& squad, const MakeAttack& entry, const std::optional<Matchup::Prepared>& prepared);
// The next number that an attack rolled by hand needs. There is none once the entry is whole.
std::optional<Field> nextCasualtyField(const MakeAttack& entry);
// Gives the entry's fields for the answer to that question.
QJsonObject casualtiesFor(const MakeAttack& entry, const QString& key, int count);
// The entry with the wounds lost by each group, as plain casualties wherever those say the same.
MakeAttack withLosses(const MakeAttack& entry, const QList<int>& losses);

} // namespace tableside::warhammer
