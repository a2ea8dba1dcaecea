#include "ui/common/length_limit.h"

#include "rules/core/spelling.h"

#include <QLineEdit>
#include <QValidator>

namespace tableside {
namespace {

class LengthValidator : public QValidator
{
public:
    LengthValidator(int characters, QObject* parent)
        : QValidator(parent)
        , m_characters(characters)
    {
    }

    State validate(QString& text, int& cursor) const override
    {
        // The excess is taken from before the cursor, so that typing in the middle cannot push the end out.
        if (const int after = characterCount(QStringView(text).mid(cursor)); after <= m_characters) {
            const QString before = firstCharacters(text.left(cursor), m_characters - after);
            text = before + text.mid(cursor);
            cursor = int(before.size());
        }
        text = firstCharacters(text, m_characters);
        cursor = std::min(cursor, int(text.size()));
        return Acceptable;
    }

private:
    int m_characters;
};

} // namespace

void limitLength(QLineEdit* box, int characters)
{
    box->setValidator(new LengthValidator(characters, box));
}

} // namespace tableside
