#include "app/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace tableside {

void useLanguage(const QString& language)
{
    qDeleteAll(qApp->findChildren<QTranslator*>());
    const QString chosen = language.isEmpty() ? QLocale::system().name().left(2) : language;
    // English is a translation too: it holds the plurals.
    for (const QString& name : {QStringLiteral("en"), chosen}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(":/translations/tableside_" + name + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace tableside
