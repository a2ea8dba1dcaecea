#pragma once

#include <QByteArrayList>
#include <QString>

// One army of our own invention, in each form that lists come in.
namespace tableside::warhammer {

// A unit of five as an XML selection. `more` goes inside it.
QString wardens(const QString& abilities = {}, const QString& more = {});
QByteArray zipOf(const QByteArray& bytes, const char* name = "other name.ros");
// As XML, zipped XML and JSON.
QByteArrayList sampleRosters();

// As the publisher's app prints it.
QByteArray listFromTheApp();
// That and the other builders' styles, by name.
QList<std::pair<const char*, QByteArray>> listsInEachStyle();
QByteArrayList sampleTextLists();
// Its group of options links to itself, and one link leads nowhere.
QByteArray sampleCatalogue(const QString& toughness = "4");

} // namespace tableside::warhammer
