#pragma once

#include <QList>
#include <QString>

class QTranslator;

namespace tableside {

// A message and its arguments, put into a language only when it is shown.
class Text
{
public:
    Text() = default;
    // What a user typed, or a bare number: never translated, and never searched for placeholders.
    Text(QString verbatim);
    Text(int number);
    // A string literal must go through tr().
    Text(const char*) = delete;

    // Named as in QObject so that lupdate collects it. `count` fills %n and picks the plural.
    static Text tr(const char* source, const char* disambiguation = nullptr, int count = -1);
    // Words from a data file: translated if they are ours, and otherwise left as they are.
    static Text fromData(QString words);
    // The parts that are not empty, with the separator between them.
    static Text join(QList<Text> parts, const char* separator = ", ");
    // "+3", "−3" or "0".
    static Text signedNumber(int number);

    // Fills %1, %2 and so on.
    template <typename... Arguments>
    Text with(Arguments&&... arguments) &&
    {
        m_arguments = {Text(std::forward<Arguments>(arguments))...};
        return std::move(*this);
    }

    bool isEmpty() const { return !m_source && m_verbatim.isEmpty() && m_arguments.isEmpty(); }
    QString toString() const;

    // While one of these lives, this thread's texts come out in that translator's language and not the application's.
    class InLanguage
    {
    public:
        explicit InLanguage(const QTranslator* translator);
        ~InLanguage();
        InLanguage(const InLanguage&) = delete;
        InLanguage& operator=(const InLanguage&) = delete;

    private:
        const QTranslator* m_before;
    };

private:
    const char* m_source = nullptr;
    const char* m_disambiguation = nullptr;
    const char* m_separator = nullptr;
    int m_count = -1;
    bool m_isData = false;
    QString m_verbatim;
    QList<Text> m_arguments;
};

using Texts = QList<Text>;

} // namespace tableside
