#pragma once

#include <QByteArrayList>
#include <QString>

namespace tableside {

// A reader of outside input, with all that the app goes on to do with what it accepts.
struct Parser {
    QString name;
    // Says which promise the result breaks, if any. Bad input is refused by throwing.
    QString (*read)(const QByteArray& input) = nullptr;
    // Good input of our own, for the fuzzer to start from.
    QByteArrayList (*samples)() = nullptr;

    // As `read`, but a refusal is no fault as long as it gives a cause.
    QString faultWith(const QByteArray& input) const;
};

const QList<Parser>& parsers();

// Each is in the file of its name.
QList<Parser> playParsers();
QList<Parser> warhammerParsers();
Parser phoneParser();
Parser draftParser();

} // namespace tableside
