#include "journal/stored_corrections.h"

#include "rules/warhammer/game.h"

namespace tableside::warhammer {

Readings storedCorrections(Journal& journal)
{
    return read<Corrections>(Reader(journal.rememberedSetup(game()))).byText;
}

void storeCorrection(Journal& journal, const Ability& ability, const Reading& reading)
{
    const QJsonObject corrected = write(reading);
    // A correction that could not be read back would keep every new battle from starting.
    read<Reading>(Reader(corrected)).check();
    journal.database().transaction([&] {
        QJsonObject setup = journal.rememberedSetup(game());
        QJsonObject byText = setup.value("corrections").toObject();
        if (corrected == write(readingOf(ability, {})))
            byText.remove(textKey(ability));
        else
            byText.insert(textKey(ability), corrected);
        // The key stays even when it is empty, or a battle under way would bring its own corrections back.
        setup.insert("corrections", byText);
        journal.replaceRememberedSetup(game(), setup);
    });
}

} // namespace tableside::warhammer
