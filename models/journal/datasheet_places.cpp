#include "journal/datasheet_places.h"

namespace tableside::warhammer {

QString datasheetPlaceOfEdition(Journal& journal, int edition)
{
    return journal.setting("catalogue-folder-" + QString::number(edition)).toString();
}

QString datasheetPlace(Journal& journal, int edition)
{
    const QString place = datasheetPlaceOfEdition(journal, edition);
    return place.isEmpty() ? journal.setting("catalogue-folder").toString() : place;
}

void rememberDatasheets(Journal& journal, const QString& place, const QList<int>& editions)
{
    journal.database().transaction([&] {
        journal.setSetting("catalogue-folder", place);
        for (const int edition : editions)
            journal.setSetting("catalogue-folder-" + QString::number(edition), place);
    });
}

} // namespace tableside::warhammer
