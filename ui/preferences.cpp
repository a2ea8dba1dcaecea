#include "ui/preferences.h"

#include "ui/common/language.h"
#include "ui/common/look/theme.h"

namespace tableside {

Preferences Preferences::load(Journal& journal)
{
    const QJsonValue stored = journal.setting("preferences");
    const QString language = stored["language"].toString();
    return {languages.contains(language) ? language : QString(), stored["dark"].toBool(true),
            std::clamp(stored["textPercent"].toInt(100), 80, 160)};
}

void Preferences::save(Journal& journal) const
{
    journal.setSetting("preferences",
                       QJsonObject{{"language", language}, {"dark", isDark}, {"textPercent", textPercent}});
}

void Preferences::apply() const
{
    useLanguage(language);
    applyTheme(isDark, textPercent);
}

} // namespace tableside
