#include "ui/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tableside {

void useLanguage(const QString& language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale system = QLocale::system();
    QString chosen = language;
    for (const QString& liked : system.uiLanguages() + QStringList{"en"}) {
        if (chosen.isEmpty() && languages.contains(liked.left(2)))
            chosen = liked.left(2);
    }
    QLocale::setDefault(system.name().startsWith(chosen) ? system : QLocale(chosen));
    // English is a translation too: it holds the plurals. Qt's own is for its file dialogs, where it has one.
    const QString ofQt = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen + ".qm";
    for (const QString& file : {ofQt, ":/translations/tableside_" + chosen + ".qm"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace tableside
