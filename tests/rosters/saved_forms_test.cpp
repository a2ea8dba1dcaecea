#include "files/input.h"
#include "journal/database.h"
#include "rosters/document.h"
#include "rosters/roster.h"
#include "support/program.h"
#include "support/roster_xml.h"
#include "support/sample_lists.h"
#include "support/saved_forms.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace tableside::warhammer {

// Each file that the attack tools read, as editors and chat programs save it again, through the real commands.
class SavedFormsTest : public QObject
{
    Q_OBJECT

    struct Sample {
        const char* name;
        QString command;
        QString text;
        // Where the format forbids a form, the cause that it is refused with.
        QString upperCaseCause;
        QString curlyCause;
    };

    static QList<Sample> samples()
    {
        const QByteArray roster = xml::roster(
            xml::selection("model", 1, "Marshal", xml::statline("Marshal", "6|4|3+|5|6+|1"),
                           xml::selection("upgrade", 1, "Old Rifle", xml::gun("Old Rifle", "24|2|3+|4|-1|D3|Heavy")),
                           "<costs><cost name='pts' value='70'/></costs>"));
        const QString ros = QString::fromUtf8(roster).replace(u'\'', u'"');
        const auto printed = [](const QJsonObject& object) {
            return QString::fromUtf8(QJsonDocument(object).toJson());
        };
        const QString header = "+ FACTION KEYWORD: Guard\n+ TOTAL ARMY POINTS: 80pts\n\n";
        return {
            {"odds",
             "odds",
             printed(json("{'weapons': [{'models': 5, 'A': 'd3 + 1', 'skill': '3+', 'S': 4, 'D': 1, 'rerollHits': "
                          "'ones', 'abilities': ['Sustained Hits 1', 'Anti-Epic Hero 2+']}], 'target': {'T': 5, "
                          "'keywords': ['Epic Hero'], 'groups': [{'models': 5, 'W': 2, 'Sv': 3, 'feelNoPain': 5}]}}")),
             {},
             "curly quotes"},
            {"ros", "roster", ros, "letter case", "curly quotes"},
            {"New Recruit JSON", "roster", printed(parseDocument(ros)), "letter case", "curly quotes"},
            {"our JSON", "roster", printed(toJson(readRoster(roster))), {}, "curly quotes"},
            {"app text", "roster",
             "Dawn Patrol (80 points)\nGuard\n\nKing's Own (80 points)\n  • 5x Warden\n    • 5x Rifle\n"},
            {"New Recruit text", "roster",
             "Guard - Dawn Patrol - [80 pts]\n## Infantry [80 pts]\nKing's Own [80 pts]:\n• 5x Warden: Rifle\n"},
            {"WTC", "roster", header + "5x King's Own (80 pts)\n• 5x Warden\n  5 with Rifle\n"},
            {"WTC compact", "roster", header + "5x King's Own (80 pts): 5 with Rifle\n"},
            {"GW style", "roster", header + "5x King's Own (80 pts)\n• 5x Warden\n    • 5x Rifle\n"}};
    }

    // Names keep the spelling that they were given.
    static QString folded(const QByteArray& output)
    {
        return QString::fromUtf8(output).toLower().replace(u'’', u'\'').replace(QChar::Nbsp, u' ');
    }

private slots:
    void itGivesTheCleanResultOrNamesTheCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("cause");
        for (const Sample& sample : samples()) {
            for (const SavedForm& form : savedForms(sample.text, sample.upperCaseCause, sample.curlyCause))
                QTest::addRow("%s, %s", sample.name, form.name)
                    << sample.command << sample.text.toUtf8() << form.bytes << form.extension << form.cause;
        }
    }

    void itGivesTheCleanResultOrNamesTheCause()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, saved);
        QFETCH(QString, extension);
        QFETCH(QString, cause);
        const Program program;
        const QString path = program.path("saved." + extension);
        writeFile(path, saved);
        const Program::Result result = program.run({command, path, "--json"});
        QVERIFY2(result.status == (cause.isEmpty() ? 0 : 1), qPrintable(result.error));
        if (cause.isEmpty())
            QCOMPARE(folded(result.out), folded(program.run({command, "-", "--json"}, clean).out));
        else
            VERIFY_CONTAINS(result.error, cause);
    }

    void aCatalogueGivesTheCleanResultOrNamesTheCause()
    {
        const QTemporaryDir folder;
        const auto filledFrom = [&](const QByteArray& catalogue) {
            writeFile(folder.filePath("guard.cat"), catalogue);
            return toStored(toJson(readRoster(listFromTheApp(), {{}, loadCatalogue(folder.path())})));
        };
        const QString text = QString::fromUtf8(sampleCatalogue()).replace(u'\'', u'"');
        const QString clean = filledFrom(text.toUtf8());
        for (const SavedForm& form : savedForms(text, "not a catalogue", "curly quotes")) {
            QString result;
            const QString refusal = refusalOf([&] { result = filledFrom(form.bytes); });
            QVERIFY2(form.cause.isEmpty() ? result == clean : QString(result + refusal).contains(form.cause),
                     qPrintable(form.name + refusal + result));
        }
    }

    void valuesInARosterFileMayHaveAnyCase()
    {
        const QString text = samples()[1].text;
        QString shouted = text;
        for (const char* value : {"\"model\"", "\"Unit\"", "Ranged Weapons", "\"Sv\"", "\"pts\"", "Warhammer"})
            shouted.replace(value, QString(value).toUpper());
        QCOMPARE(toJson(readRoster(shouted.toUtf8())), toJson(readRoster(text.toUtf8())));
    }

    void aJoinerIsKeptOnlyWhereItSpellsAName()
    {
        const auto nameOf = [](const QString& name) {
            return toJson(readRoster(QString(name + " (80 points)\n  • 1x Rifle\n").toUtf8()))["units"]
                .toArray()
                .at(0)["name"]
                .toString();
        };
        for (const QString& name : {QString("نیزه\u200Cدار"), QString("Fitter 👨\u200D🔧")})
            QCOMPARE(nameOf(name), name);
        QCOMPARE(nameOf("War\u200Dde\u200Bns"), "Wardens");
    }

    void jsonUnderACommentIsRefusedAsJson()
    {
        VERIFY_REFUSED(readRoster("// exported today\n" + samples()[2].text.toUtf8()), "not valid JSON");
    }
};

TABLESIDE_SUITE(SavedFormsTest)

} // namespace tableside::warhammer

#include "saved_forms_test.moc"
