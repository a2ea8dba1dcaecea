#pragma once

#include "rules/core/play.h"

namespace tableside {

// A play as a file.
struct Record {
    const Game* game = nullptr;
    QJsonObject setup;
    Entries entries;
    QString uuid;
    // Top-level keys that mean nothing to the app, such as "comment", are kept as they came.
    QJsonObject otherKeys;
    // A file with a uuid was exported by a release, so it is as trusted as a stored play.
    Origin origin = Origin::New;

    // Returns whether a file is meant as a record, even a damaged one.
    static bool looksLikeOne(const QByteArray& bytes);
    static Record read(const QByteArray& bytes);
    static Record fromJson(const QJsonObject& json);
    static Record of(const Play& play, const QString& uuid, const QJsonObject& otherKeys = {});

    // Folds all the entries, or the first so many. A refusal names the entry, counted from 1.
    Play replay(std::optional<int> upTo = {}) const;
    QJsonObject toJson() const;
    // Writes each entry on its own line, so that the file can be read and compared.
    QByteArray toBytes() const;
    // Returns the bytes that one entry adds to the file.
    static QByteArray entryLine(const QJsonObject& entry, bool isFirst);
};

} // namespace tableside
