#include "reference/search_words.h"

#include "rules/core/korean.h"

#include <QRegularExpression>

namespace tableside {

namespace {

QStringList koreanForms(const QString& word)
{
    static const QRegularExpression particle("(?<=.)(에서는|에서|에게|으로|까지|부터|[은는이가을를의에로와과도만])$");
    QStringList forms{QString(word).remove(particle), word};
    for (qsizetype index = 0; index + 1 < word.size(); ++index)
        forms << word.mid(index, 2);
    return forms;
}

// A prefix can swallow the root's first letter, as "menyerang" does that of "serang".
QStringList malayForms(const QString& word)
{
    constexpr int shortestRoot = 4;
    static const QList<std::pair<QRegularExpression, QString>> prefixes{
        {QRegularExpression("^(memper|diper|[mp]eng|[mp]e[mn](?=[^aeiou])|ber|per|ter|di|ke|[mpb]e)"), ""},
        {QRegularExpression("^[mp]eny"), "s"},
        {QRegularExpression("^[mp]eng"), "k"},
        {QRegularExpression("^[mp]em(?=[aeiou])"), "p"},
        {QRegularExpression("^[mp]en(?=[aeiou])"), "t"}};
    static const QRegularExpression suffix("(kan|an|i)?(nya)?$");
    QStringList forms{word};
    for (const auto& [prefix, first] : prefixes)
        forms << QString(word).replace(prefix, first);
    for (const QString& form : QStringList(forms))
        forms << QString(form).remove(suffix) << (form.endsWith(u"kan") ? form.chopped(2) : form);
    forms.removeIf([&](const QString& form) { return form != word && form.size() < shortestRoot; });
    return forms;
}

} // namespace

QList<QStringList> searchForms(const QString& text, const QString& language)
{
    // Korean is parted from the Latin letters and digits that it is attached to.
    static const QRegularExpression word("[가-힣]+|[^\\P{L}가-힣]+|[0-9]+");
    QList<QStringList> all;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(text.normalized(QString::NormalizationForm_KC).toCaseFolded())) {
        const QString found = match.captured();
        QStringList& forms = all.emplace_back(isHangul(found.front()) ? koreanForms(found)
                                              : language == u"ms"     ? malayForms(found)
                                                                      : QStringList{found});
        forms.removeDuplicates();
    }
    return all;
}

} // namespace tableside
