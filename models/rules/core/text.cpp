#include "rules/core/text.h"

#include "rules/core/korean.h"
#include "rules/core/lists.h"

#include <QCoreApplication>
#include <QStringList>
#include <QTranslator>

namespace tableside {

namespace {

thread_local const QTranslator* chosenTranslator = nullptr;

QString translated(const char* context, const char* source, const char* disambiguation = nullptr, int count = -1)
{
    if (!chosenTranslator)
        return QCoreApplication::translate(context, source, disambiguation, count);
    QString text = chosenTranslator->translate(context, source, disambiguation, count);
    if (text.isEmpty())
        text = QString::fromUtf8(source);
    return count < 0 ? text : text.replace("%n", QString::number(count));
}

} // namespace

Text::InLanguage::InLanguage(const QTranslator* translator)
    : m_before(std::exchange(chosenTranslator, translator))
{
}

Text::InLanguage::~InLanguage()
{
    chosenTranslator = m_before;
}

Text::Text(QString verbatim)
    : m_verbatim(std::move(verbatim))
{
}

Text::Text(int number)
    : m_verbatim(number < 0 ? u'−' + QString::number(-qint64(number)) : QString::number(number))
{
}

Text Text::tr(const char* source, const char* disambiguation, int count)
{
    Text text;
    text.m_source = source;
    text.m_disambiguation = disambiguation;
    text.m_count = count;
    return text;
}

Text Text::fromData(QString words)
{
    Text text(std::move(words));
    text.m_isData = true;
    return text;
}

Text Text::join(QList<Text> parts, const char* separator)
{
    Text text;
    parts.removeIf([](const Text& part) { return part.isEmpty(); });
    text.m_separator = separator;
    text.m_arguments = std::move(parts);
    return text;
}

Text Text::signedNumber(int number)
{
    return number > 0 ? Text(u'+' + QString::number(number)) : Text(number);
}

QString Text::toString() const
{
    if (m_separator) {
        return mapped(m_arguments, &Text::toString).join(QString::fromUtf8(m_separator));
    }
    if (!m_source)
        return m_isData ? translated("data", m_verbatim.toUtf8().constData()) : m_verbatim;

    // One pass, unlike a chain of QString::arg(), so that a player named "%2" keeps that name.
    QString pattern = translated("tableside::Text", m_source, m_disambiguation, m_count);
    if (m_arguments.isEmpty())
        return pattern;
    const bool hasParticles = pattern.contains(u'(');
    QString result;
    qsizetype done = 0;
    for (qsizetype at = 0; (at = pattern.indexOf(u'%', at)) >= 0 && ++at < pattern.size();) {
        const int slot = pattern.at(at).digitValue();
        if (slot < 1 || slot > m_arguments.size())
            continue;
        result.append(QStringView(pattern).sliced(done, at - 1 - done)).append(m_arguments[slot - 1].toString());
        done = at + 1;
        if (hasParticles)
            pattern = pattern.first(done) + withFittingParticle(result, pattern.sliced(done));
    }
    return result.append(QStringView(pattern).sliced(done));
}

} // namespace tableside
