#include "files/input.h"
#include "rules/core/spelling.h"
#include "support/suite.h"
#include "support/test_table.h"
#include "ui/common/length_limit.h"

#include <QLineEdit>

namespace tableside {

class NamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aNameMayHaveSixtyCharacters_data()
    {
        QTest::addColumn<QString>("character");
        QTest::newRow("a letter") << "x";
        QTest::newRow("an emoji") << "😀";
        QTest::newRow("a flag") << "🇲🇾";
        QTest::newRow("a family") << "👩\u200d👩\u200d👧\u200d👦";
        QTest::newRow("decomposed Korean") << "\u1112\u1161\u11ab";
    }

    void aNameMayHaveSixtyCharacters()
    {
        QFETCH(QString, character);
        const QString longest = 'A' + character.repeated(59);
        QCOMPARE(characterCount(longest), 60);
        QCOMPARE(TestTable("steam", {longest, "B", "C"}).play().players().name(0), longest);
        VERIFY_REFUSED(TestTable("steam", {longest + character, "B", "C"}), "at most 60 characters");
        QCOMPARE(excerpt(longest), longest);
        QCOMPARE(excerpt(longest + character), longest + "…");

        QLineEdit box;
        limitLength(&box, 60);
        box.insert(longest + character);
        QCOMPARE(box.text(), longest);
        box.setCursorPosition(0);
        box.insert("B");
        QCOMPARE(box.text(), longest);
    }

    void accentsCannotBePiledWithoutEnd()
    {
        VERIFY_REFUSED(TestTable("steam", {'e' + QString(2000, QChar(0x301)), "B", "C"}), "at most 60 characters");
    }

    void aSyntaxErrorQuotesWholeCharacters()
    {
        VERIFY_REFUSED(parseObject("{\"😀😀😀😀😀\" \"😀😀😀😀😀\": 1}"), "😀😀😀😀😀\" \"😀😀😀😀😀");
    }
};

TABLESIDE_SUITE(NamesTest)

} // namespace tableside

#include "names_test.moc"
