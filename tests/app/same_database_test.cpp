#include "phones/phone_table.h"
#include "rules/games.h"
#include "support/every_entry.h"
#include "support/hands.h"
#include "support/program.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace tableside {

class SameDatabaseTest : public QObject
{
    Q_OBJECT

    // Every row that a play can touch, without the times.
    static QString contentsOf(const QString& path)
    {
        Database database(path);
        QStringList rows;
        for (const char* query : {"SELECT * FROM plays", "SELECT * FROM seats", "SELECT * FROM revisions",
                                  "SELECT * FROM players", "SELECT * FROM settings WHERE name LIKE 'lore-%'"}) {
            for (const Database::Row& row : database.run(query))
                rows << QVariant(row).toStringList().join(u'|');
        }
        return rows.join(u'\n').remove(QRegularExpression("[0-9-]{10}T[0-9:.]+Z"));
    }

    static bool sendFromAnySeat(PhoneTable& phones, const QJsonObject& entry)
    {
        const int revision = phones.open().revision();
        phones.join(&phones, [](const QByteArray&) {});
        for (Seat seat = 0; seat < phones.open().play().players().count() && phones.open().revision() == revision;
             ++seat) {
            phones.receive(&phones, toStored(QJsonObject{{"type", "sit"}, {"seat", seat}}).toUtf8());
            phones.receive(&phones,
                           toStored(QJsonObject{{"type", "entry"}, {"revision", revision}, {"entry", entry}}).toUtf8());
        }
        return phones.open().revision() > revision;
    }

private slots:
    void theWindowTheCommandAndAPhoneStoreTheSame_data()
    {
        QTest::addColumn<int>("game");
        for (int game = 0; game < games().size(); ++game)
            QTest::newRow(games()[game].id) << game;
    }

    void theWindowTheCommandAndAPhoneStoreTheSame()
    {
        QFETCH(int, game);
        const EveryEntry every = everyEntryOf(games()[game], 2);
        QCOMPARE(every.missed, QStringList());
        int fromPhones = 0;
        for (const Play& play : every.plays) {
            // All three start from one file, so that the ids are the same.
            const Program program;
            const QString id = Journal(program.databasePath()).add({&play.game(), play.setup()});
            QVERIFY(QFile::copy(program.databasePath(), program.path("window")));
            QVERIFY(QFile::copy(program.databasePath(), program.path("phone")));
            Hands hands(program.path("window"));
            hands.window().showPlay(id);
            Journal forPhones(program.path("phone"));
            PhoneTable phones(forPhones, id);
            for (const QJsonObject& entry : play.entries()) {
                QVERIFY(hands.presenter().send(entry));
                QCOMPARE(program.run({"add", id, toStored(entry)}).error, "");
                if (sendFromAnySeat(phones, entry))
                    ++fromPhones;
                else
                    phones.open().add(entry);
            }
            QCOMPARE(phones.open().play().count(), play.count());
            QCOMPARE(contentsOf(program.path("window")), contentsOf(program.databasePath()));
            QCOMPARE(contentsOf(program.path("phone")), contentsOf(program.databasePath()));
        }
        QVERIFY(fromPhones >= 10);
    }
};

TABLESIDE_SUITE(SameDatabaseTest)

} // namespace tableside

#include "same_database_test.moc"
