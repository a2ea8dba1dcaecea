#include "measure.h"
#include "rosters/catalogue.h"
#include "rules/warhammer/grammar/reader.h"
#include "support/suite.h"

#include <QDir>

namespace tableside::warhammer {
namespace {

// The project ships no catalogue, so TABLESIDE_CATALOGUES names a folder that has an edition's.
void benchmarkTexts()
{
    const QString folder =
        qEnvironmentVariable("TABLESIDE_CATALOGUES", sourcePath("../shared/cases/rosters/catalogue"));
    if (!QDir(folder).exists()) {
        qInfo("Reading texts: skipped, since TABLESIDE_CATALOGUES names no folder.");
        return;
    }
    QSet<QString> texts;
    const std::shared_ptr<const Catalogue> catalogue = loadCatalogue(folder);
    for (const CatalogueEntry& entry : catalogue->index().entries) {
        for (const Ability& ability : entry.content.abilities + entry.content.rules)
            texts << ability.text;
    }
    const auto readAll = [&] {
        for (const QString& text : std::as_const(texts))
            readAbility(text);
    };
    reportRatio(QString("Reading %1 texts, against parsing their catalogues").arg(texts.size()),
                timeByTurns(3, readAll, [&] { loadCatalogue(folder); }), 1);
}

const bool hasTexts = addBenchmark("texts", benchmarkTexts);

} // namespace
} // namespace tableside::warhammer
