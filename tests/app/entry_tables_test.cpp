#include "files/input.h"
#include "rules/games.h"
#include "rules/steam/map.h"
#include "support/battle_table.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/demos.h"

namespace tableside {

// The manual's table of entries is made from their declarations. `scripts/pictures` writes it again.
class EntryTablesTest : public QObject
{
    Q_OBJECT

    struct Row {
        QString title;
        QList<Field> fields;
    };

    static void unite(QList<Field>& known, const QList<Field>& more)
    {
        for (const Field& field : more) {
            if (Field* same = firstWith(known, field.key, &Field::key))
                unite(same->parts, field.parts);
            else
                known << field;
        }
    }

    static QString valueOf(const Field& field)
    {
        static const QStringList kinds{"number", "true or false", "text", "choice", "name", "list", "object", "by key"};
        const QString& kind = kinds[int(field.kind)];
        if (field.kind == Field::Kind::Group)
            return "{" + mapped(field.parts, [](const Field& part) { return u'`' + part.key + u'`'; }).join(", ") + "}";
        return field.parts.isEmpty() ? kind : kind + ": " + valueOf(field.parts.front());
    }

    // Which fields a form has depends on the setup and the moment, so several of each are looked at.
    static QList<Play> playsOf(const Game& game)
    {
        const QString id = game.id;
        const auto started = [&](const QString& setup) { return TestTable(game.id, colourNames(3), setup).play(); };
        if (&game == &otherGame())
            return {started("{'title': 'Hearts'}")};
        QList<Play> plays{demoOf(game).replay()};
        for (const steam::Map& map : id == u"steam" ? steam::builtInMaps() : QList<steam::Map>()) {
            for (const QString way : {"'chips': true", "'goods': true"})
                plays << TestTable(game.id, colourNames(map.rounds.firstKey()),
                                   "{'map': '" + map.id + "', " + way + "}")
                             .play();
        }
        if (id == u"history")
            plays << started("{'grid': false}");
        if (id == u"neutronium")
            plays << started("{'map': false, 'universe': 13}");
        if (id == u"warhammer")
            plays << newBattle("'mission': 'matched', 'clockMinutes': 60, " + samplePack()).play();
        return plays;
    }

    static QString tableOf(const Game& game)
    {
        QMap<QString, Row> rows;
        const auto take = [&](const Prompt& form) {
            Row& row = rows[form.entry["type"].toString()];
            row.title = row.title.isEmpty() ? form.title.toString() : row.title;
            for (const QString& key : form.entry.keys()) {
                if (key != u"type" && !firstWith(form.fields, key, &Field::key))
                    unite(row.fields, {form.entry[key].isBool() ? Field::flag(key, {}) : Field::words(key, {})});
            }
            unite(row.fields, form.fields);
        };
        for (const Play& play : playsOf(game)) {
            for (const Prompt& form : play.stateAfter(0)->forms() + play.state().forms())
                take(form);
            for (int position = 0; position < play.count(); ++position)
                take(play.stateAfter(position)->formFor(play.steps()[position].entry));
        }
        QString table = "\n## " + game.name.toString() + "\n\n| `type` | Form | Fields |\n|---|---|---|\n";
        for (const auto [type, row] : rows.asKeyValueRange()) {
            const auto cell = [isAdjustment = type == u"adjust"](const Field& field) {
                return u'`' + field.key + (isAdjustment && field.key == u"value" ? "`" : "` (" + valueOf(field) + u')');
            };
            table +=
                QString("| `%1` | %2 | %3 |\n")
                    .arg(type, type == u"adjust" ? "Adjust" : row.title, mapped<QString>(row.fields, cell).join(", "));
        }
        return table;
    }

private slots:
    void theManualHasWhatIsDeclared()
    {
        QString page = "# Entries\n\nThese tables are made from the entries' declarations, and have the fields that a "
                       "form can show. Ranges "
                       "and choices depend\non the play: `replay --json` gives them under "
                       "[`forms`](command-line.md#state-and-prompts).\n";
        for (const Game& game : games())
            page += tableOf(game);
        page += tableOf(otherGame());
        if (const QString folder = qEnvironmentVariable("TABLESIDE_SHOTS"); !folder.isEmpty())
            return writeFile(folder + "/entries.md", page.toUtf8());
        QCOMPARE(decodeText(readFile(sourcePath("docs/reference/entries.md"))), page);
    }
};

TABLESIDE_SUITE(EntryTablesTest)

} // namespace tableside

#include "entry_tables_test.moc"
