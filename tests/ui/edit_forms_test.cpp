#include "rules/core/report.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/every_entry.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/play/entry_dialog.h"

namespace tableside {

class EditFormsTest : public QObject
{
    Q_OBJECT

    static inline const QString shots = "'type': 'attack', 'unit': 'Lamplighters', 'target': 'Mudskitters', ";

    // Makes the entry anew from nothing but what its form shows, and says how the result differs.
    static QString faultOfFormAlone(const Play& play, int position)
    {
        const QJsonObject& entry = play.steps()[position].entry;
        const Prompt form = play.stateAfter(position)->formFor(entry);
        GroupEditor editor(form.fields, play.players());
        editor.setValue(form.entry);
        QJsonObject anew = form.entry;
        for (const Field& field : form.fields)
            anew.insert(field.key, editor.value()[field.key]);
        Play before = play;
        before.truncate(position + 1);
        const Play after = editEntry(before, position, anew).result;
        const QString difference = firstMismatch(report(after), report(before));
        return difference.isEmpty() ? QString() : toStored(entry) + " became " + toStored(anew) + ": " + difference;
    }

private slots:
    void acceptingAFormUnchangedChangesNothing()
    {
        for (const Game& game : games() + QList{otherGame()}) {
            const EveryEntry every = everyEntryOf(game, 1);
            QCOMPARE(every.missed, QStringList());
            for (const Play& play : every.plays) {
                Journal journal(Database::inMemory());
                OpenPlay open(journal, journal.add(Record::of(play, {})));
                const Entries before = open.play().entries();
                for (int position = 0; position < play.count(); ++position) {
                    QCOMPARE(faultOfFormAlone(play, position), "");
                    auto* dialog = new EntryDialog({open, Correction::Kind::Edit, position, before[position]},
                                                   play.players(), nullptr);
                    QTest::keyClick(dialog, Qt::Key_Return);
                    QVERIFY2(dialog->result() == QDialog::Accepted, qPrintable(toStored(before[position])));
                    QCOMPARE(open.play().entries(), before);
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                }
            }
        }
    }

    void aFormShowsWhatOnlyAFileOrTheBoardGives_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::newRow("options")
            << shots + "'slain': 1, 'options': {'cover': true, 'hitModifier': -1, 'mortalWounds': '2D3'}";
        QTest::newRow("weapons") << shots + "'options': {'weapons': [{'name': 'Coil rifle', 'count': 2}]}";
        QTest::newRow("losses") << shots + "'losses': [4]";
        QTest::newRow("several units")
            << "'type': 'move', 'move': 'advance', 'units': ['Mudskitters', 'Tinderbox Carrier']";
        QTest::newRow("a charge roll")
            << "'type': 'charge', 'unit': 'Tinderbox Carrier', 'target': 'Mudskitters', 'roll': 4, 'gap': 9";
        QTest::newRow("a test roll") << "'type': 'test', 'unit': 'Mudskitters', 'roll': 3";
        QTest::newRow("one line") << "'Type': 'Wounds', 'UNIT': 'mudskitters', 'count': '2', 'line': 1";
    }

    void aFormShowsWhatOnlyAFileOrTheBoardGives()
    {
        QFETCH(QString, fields);
        Play play = battleAt("shooting").play();
        play.append(json(u'{' + fields + u'}'), Origin::Stored);
        QCOMPARE(play.strayKeys().size(), 0);
        QCOMPARE(faultOfFormAlone(play, 0), "");
    }

    void editingOneFieldKeepsTheRest()
    {
        Hands hands;
        TestTable table = battleAt("shooting");
        table.send(
            json(u'{' + shots +
                 "'slain': 1, 'memo': 'by the ruin', 'options': {'cover': true, 'hitModifier': -1, 'dice': 'blue'}}"));
        hands.open(table.play())
            .tap("Log")
            .tap("Edit…")
            .shoot("edit-attack")
            .tap("Cover")
            .fill("Models slain", "3")
            .tap("Accept");
        QJsonObject edited = hands.play().steps()[0].entry;
        edited.remove("at");
        QCOMPARE(
            edited,
            json(u'{' + shots +
                 "'slain': 3, 'memo': 'by the ruin', 'options': {'cover': false, 'hitModifier': -1, 'dice': 'blue'}}"));
        VERIFY_CONTAINS(hands.screenText(), "ignored: memo, options.dice");
    }

    void theLossesOfEachGroupCanBeEdited()
    {
        Hands hands;
        TestTable table = battleAt("shooting");
        const int whole = table.at("units.Mudskitters.wounds").toInt();
        hands.open(table.send(json(u'{' + shots + "'losses': [4]}")).play())
            .tap("Log")
            .tap("Edit…")
            .shoot("edit-losses");
        hands.tap("More", "losses").tap("Accept");
        QCOMPARE(hands.at("units.Mudskitters.wounds"), whole - 5);
    }

    void aRouteCanBeEdited()
    {
        TestTable table("neutronium", {"Red", "Blue"});
        table.by("Blue", "place", "'segment': '5a'")
            .all("tile", "'hex': 5")
            .by("Red", "place", "'segment': '2b'")
            .all("tile", "'hex': 2");
        table.by("Red", "move", "'from': '2b', 'via': ['3a'], 'to': '1a'");
        QCOMPARE(faultOfFormAlone(table.play(), 4), "");
        Hands hands;
        hands.open(table.play())
            .tap("Log")
            .tap("Edit…")
            .shoot("edit-route")
            .tap("3a", "via/chosen")
            .tap("7c", "via/options")
            .tap("Accept");
        QCOMPARE(hands.at("segments.7c.holder"), "Red");
        QVERIFY(hands.at("segments.3a").isUndefined());
    }

    void aVoidEntryOpensWithWhatItHas()
    {
        Play play = TestTable("steam", {"Red", "Blue", "Green"}).play();
        play.keep(json("{'type': 'shares', 'player': 'Nobody', 'count': 3}"));
        Hands hands;
        hands.open(play).tap("Log").tap("Edit…").tap("Red").tap("Accept");
        QCOMPARE(hands.at("players.Red.shares"), 5);
    }
};

TABLESIDE_SUITE(EditFormsTest)

} // namespace tableside

#include "edit_forms_test.moc"
