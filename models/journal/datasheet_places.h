#pragma once

#include "journal/journal.h"

namespace tableside::warhammer {

// The folder or zip of BSData catalogues for an edition, or else the one that was chosen last. It may be empty.
QString datasheetPlace(Journal& journal, int edition);
// The same, but only if it is known to have that edition.
QString datasheetPlaceOfEdition(Journal& journal, int edition);

void rememberDatasheets(Journal& journal, const QString& place, const QList<int>& editions);

} // namespace tableside::warhammer
