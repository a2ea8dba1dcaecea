#include "rules/history/suggestions.h"

#include "rules/core/lists.h"

namespace tableside::history {

namespace {

QList<Option> optionsOf(const QStringList& names)
{
    return mapped(names, [](const QString& name) { return Option{name, Text::fromData(name)}; });
}

} // namespace

// They are in alphabetical order, so that none is taken for the order of the call.
QList<Option> suggestedEmpires(int epoch)
{
    static const QMap<int, QStringList> byEpoch{
        {2,
         {QT_TRANSLATE_NOOP("data", "Carthaginians"), QT_TRANSLATE_NOOP("data", "Celts"),
          QT_TRANSLATE_NOOP("data", "Han Dynasty"), QT_TRANSLATE_NOOP("data", "Macedonians"),
          QT_TRANSLATE_NOOP("data", "Mauryans"), QT_TRANSLATE_NOOP("data", "Persians"),
          QT_TRANSLATE_NOOP("data", "Romans"), QT_TRANSLATE_NOOP("data", "Scythians")}},
        {3,
         {QT_TRANSLATE_NOOP("data", "Arabs"), QT_TRANSLATE_NOOP("data", "Byzantines"),
          QT_TRANSLATE_NOOP("data", "Franks"), QT_TRANSLATE_NOOP("data", "Goths"), QT_TRANSLATE_NOOP("data", "Guptas"),
          QT_TRANSLATE_NOOP("data", "Huns"), QT_TRANSLATE_NOOP("data", "Sassanids"),
          QT_TRANSLATE_NOOP("data", "Tang Dynasty")}},
        {4,
         {QT_TRANSLATE_NOOP("data", "Ming Dynasty"), QT_TRANSLATE_NOOP("data", "Mongols"),
          QT_TRANSLATE_NOOP("data", "Ottomans"), QT_TRANSLATE_NOOP("data", "Portugal"),
          QT_TRANSLATE_NOOP("data", "Spain"), QT_TRANSLATE_NOOP("data", "Vikings")}},
        {5,
         {QT_TRANSLATE_NOOP("data", "Britain"), QT_TRANSLATE_NOOP("data", "Mughals"),
          QT_TRANSLATE_NOOP("data", "Qing Dynasty"), QT_TRANSLATE_NOOP("data", "Russia")}}};
    return optionsOf(byEpoch.value(epoch));
}

QList<Option> suggestedRegions()
{
    return optionsOf({QT_TRANSLATE_NOOP("data", "Middle East"), QT_TRANSLATE_NOOP("data", "North Africa"),
                      QT_TRANSLATE_NOOP("data", "Southern Europe"), QT_TRANSLATE_NOOP("data", "India"),
                      QT_TRANSLATE_NOOP("data", "China"), QT_TRANSLATE_NOOP("data", "Northern Europe"),
                      QT_TRANSLATE_NOOP("data", "Eurasia"), QT_TRANSLATE_NOOP("data", "North America"),
                      QT_TRANSLATE_NOOP("data", "South America"), QT_TRANSLATE_NOOP("data", "Africa")});
}

QList<Option> suggestedEvents()
{
    return optionsOf({QT_TRANSLATE_NOOP("data", "Harappa"), QT_TRANSLATE_NOOP("data", "Phoenicia"),
                      QT_TRANSLATE_NOOP("data", "Japan"), QT_TRANSLATE_NOOP("data", "Black Death"),
                      QT_TRANSLATE_NOOP("data", "Treachery"), QT_TRANSLATE_NOOP("data", "Jihad")});
}

Text aboutSuggestions()
{
    return Text::tr("The suggested names are from players’ reports. Your box may differ.");
}

} // namespace tableside::history
