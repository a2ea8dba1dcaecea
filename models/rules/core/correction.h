#pragma once

#include "rules/core/play.h"

namespace tableside {

// A change to the past, worked out but not yet stored.
struct Correction {
    enum class Kind { Edit, Remove, Insert };

    Kind kind;
    int position; // from 0; entries before it are untouched
    Play result;
    Texts effects; // what it changes: numbers, the turn, and later entries that become overrides or void
};

// Each refuses a new entry that makes no sense at its place. One that only breaks a rule becomes an override.
Correction editEntry(const Play& play, int position, QJsonObject entry);
Correction removeEntry(const Play& play, int position);
Correction insertEntry(const Play& play, int position, QJsonObject entry);

// An entry after its form was edited from `shown` to `typed`. Whatever was not touched stays exactly as it was, so
// keys that no form knows are kept.
QJsonObject withEdits(QJsonObject entry, const QJsonObject& shown, const QJsonObject& typed);

Text overrideNotice(const Play& play, int position);

} // namespace tableside
