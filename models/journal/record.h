#pragma once

#include "rules/core/play.h"

namespace tableside {

// A play as a file.
struct Record {
    const Game* game = nullptr;
    QJsonObject setup;
    Entries entries;
    QString uuid;

    // Whether a file is meant as a record, even a damaged one.
    static bool looksLikeOne(const QByteArray& bytes);
    static Record read(const QByteArray& bytes);
    static Record fromJson(const QJsonObject& json);
    static Record of(const Play& play, const QString& uuid);

    // Folds all the entries, or the first so many. A refusal names the entry, counted from 1.
    Play replay(std::optional<int> upTo = {}) const;
    QJsonObject toJson() const;
    // One entry a line, so that it can be read and compared.
    QByteArray toBytes() const;
};

} // namespace tableside
