#include "files/input.h"
#include "reference/rulebook.h"
#include "rules/core/korean.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/every_entry.h"
#include "support/program.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/language.h"

namespace tableside {

class TopicsTest : public QObject
{
    Q_OBJECT

    static QStringList capturesOf(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QString textOf(const Play& play, const char* id) { return Rulebook(play).topic(id)->text; }

private slots:
    void init() { useLanguage("en"); }

    // A refusal links to the topic of the entry that was refused, and a ledger line to that of its entry.
    void everyPromptAndEntryHasATopic()
    {
        QSet<QString> lacking;
        for (const Game& game : games() + QList{otherGame()}) {
            const Topics topics = readTopics(game.id, "en");
            QSet<QString> subjects;
            const auto note = [&](const Play& play) {
                for (const Prompt& prompt : play.state().prompts())
                    subjects << prompt.id;
                return QString();
            };
            for (Play play : everyEntryOf(game, 3).plays) {
                for (const Prompt& form : play.stateAfter(0)->forms())
                    subjects << form.entry["type"].toString();
                for (; play.count() > 0; play.truncate(play.count() - 1))
                    note(play);
                QCOMPARE(playRandomGame(play, 1, note), "");
            }
            for (const QString& subject : std::as_const(subjects)) {
                if (!topicExplaining(topics, subject))
                    lacking << game.id + (u':' + subject);
            }
        }
        QCOMPARE(lacking.values().join(u' '), "");
    }

    void everyWeaponAbilityHasItsOwnTopic()
    {
        const Topics topics = readTopics("warhammer", "en");
        QSet<const Topic*> found;
        const QStringList abilities{
            "Anti-Fly 4+",   "Assault",          "Blast",    "Cleave 1",      "Conversion",    "Devastating Wounds",
            "Extra Attacks", "Hazardous",        "Heavy",    "Ignores Cover", "Indirect Fire", "Lance",
            "LETHAL HITS",   "Melta 2",          "One Shot", "Pistol",        "Precision",     "Psychic",
            "Rapid Fire D3", "Sustained Hits 1", "Torrent",  "Twin-linked"};
        for (const QString& ability : abilities)
            found << topicExplaining(topics, ability);
        QVERIFY(!found.contains(nullptr));
        QCOMPARE(found.size(), abilities.size());
    }

    void everyTopicIsWholeInEveryLanguage()
    {
        for (const Game& game : games()) {
            const Topics english = readTopics(game.id, "en");
            const QStringList ids = mapped(english, &Topic::id);
            QCOMPARE(QSet(ids.begin(), ids.end()).size(), ids.size());
            for (const QString& language : languages) {
                useLanguage(language);
                const Topics raw = readTopics(game.id, language);
                const Rulebook book(Rulebook::usualPlay(game));
                for (int index = 0; index < raw.size(); ++index) {
                    const Topic& topic = *book.topic(raw[index].id);
                    const QByteArray where = (language + u' ' + game.id + u' ' + topic.id).toUtf8();
                    QVERIFY2(language == u"en" || topic.text != english[index].text, where);
                    QVERIFY2(topic.inEnglish.isEmpty() == (language == u"en") && !topic.words.isEmpty(), where);
                    QVERIFY2(!Rulebook::standingOf(topic).isEmpty(), where);
                    QVERIFY2(!topic.text.contains(u'{') &&
                                 !topic.text.contains(QRegularExpression("[(](가|를|는|와|과|으)[)]")),
                             where);
                    QVERIFY2(capturesOf("[{](.*?)[}]", raw[index].text) ==
                                 capturesOf("[{](.*?)[}]", english[index].text),
                             where);
                    for (const QString& link : capturesOf("[]][(](.*?)[)]", topic.text))
                        QVERIFY2(link.startsWith(u'#') ? ids.contains(link.sliced(1))
                                                       : QFile::exists(":/rules/pictures/" + link),
                                 where + link.toUtf8());
                }
            }
        }
    }

    void everySettingThatATopicNamesIsInTheSetup()
    {
        QStringList missing;
        for (const Game& game : games()) {
            const Rulebook usual(Rulebook::usualPlay(game));
            const Rulebook other(
                Rulebook::usualPlay(game, json(game.id == QLatin1String("steam")
                                                   ? QString("{'map': 'western-us'}")
                                                   : "{'edition': '11', 'universe': 6, " + samplePack() + u'}')));
            for (const Topic& topic : usual.topics()) {
                for (const QString& key : topic.settings) {
                    if (const Topic one{.settings = {key}};
                        usual.settingsOf(one).isEmpty() && other.settingsOf(one).isEmpty())
                        missing << game.id + (u':' + key);
                }
            }
        }
        QCOMPARE(missing.join(u' '), "");
    }

    void theNumbersAreThoseOfThePlay()
    {
        VERIFY_CONTAINS(textOf(newSteamTable(3).play(), "setup"), "$10");
        VERIFY_CONTAINS(textOf(newSteamTable(3, "western-us").play(), "setup"), "$20");
        VERIFY_CONTAINS(textOf(newSteamTable(3, "western-us").play(), "track-costs"), "Mountain $5");
        VERIFY_CONTAINS(textOf(TestTable("neutronium", {"Red", "Blue"}, "{'stack_limit': 17}").play(), "stack-limit"),
                        "17");
        const Rulebook book(TestTable("history", colourNames(3), "{'settings': {'reroll_policy': 'deny'}}").play());
        VERIFY_CONTAINS(Text::join(book.settingsOf(*book.topic("by-sea"))).toString(), "Re-roll only a 1");
    }

    void tableQuestionsAreAnsweredInTheFirstThree_data()
    {
        QTest::addColumn<int>("column");
        for (int index = 0; index < languages.size(); ++index)
            QTest::newRow(qPrintable(languages[index])) << index;
    }

    void tableQuestionsAreAnsweredInTheFirstThree()
    {
        QFETCH(int, column);
        useLanguage(languages[column]);
        const QStringList lines = decodeText(readFile(sourcePath("tests/fixtures/table-questions.tsv"))).split(u'\n');
        for (const Game& game : games()) {
            const Rulebook book(Rulebook::usualPlay(game));
            const QStringList asked = filtered(lines, [&](const QString& line) { return line.startsWith(game.id); });
            QStringList missed;
            for (const QString& line : asked) {
                const QStringList cells = line.split(u'\t');
                const auto answers = [&](const Topic* topic) { return cells[2].split(u' ').contains(topic->id); };
                if (std::ranges::none_of(book.search(cells[3 + column]).mid(0, 3), answers))
                    missed << cells[3 + column];
            }
            qInfo("%s: %lld of %lld. Missed: %s", game.id, asked.size() - missed.size(), asked.size(),
                  qPrintable(missed.join("; ")));
            QVERIFY(asked.size() >= 25 && missed.size() * 20 <= asked.size());
        }
    }

    void searchCopesWithEndingsAndOddInput()
    {
        const auto best = [](const char* language, const QString& query) {
            useLanguage(language);
            const Rulebook book(Rulebook::usualPlay(games()[1]));
            const Topic* first = book.search(query).value(0);
            return first ? first->id : QString();
        };
        QCOMPARE(best("en", "FORTS"), "fort");
        QCOMPARE(best("en", "marau"), "marauders");
        QCOMPARE(best("ko", "요새는"), "fort");
        QCOMPARE(best("ko", "siege"), "siege");
        QCOMPARE(best("ms", "mengepung"), "siege");
        QCOMPARE(best("en", "\" * ( zzzz:"), "");
    }

    void theCommandListsTopics()
    {
        const Program program;
        const QJsonArray found = program.run({"rules", "steam", "bankrupt", "--json"}).json().toArray();
        QCOMPARE(firstMismatch(found[0], json("{'id': 'bankruptcy', 'title': 'Bankruptcy'}")), "");
        VERIFY_CONTAINS(program.run({"rules", "history", "fort", "--lang", "ko"}).out, "요새");
        QCOMPARE(program.run({"rules", "chess"}).status, 1);
    }

    void aKoreanParticleFitsTheWordBeforeIt()
    {
        const auto with = [](const QString& word, const QString& rest) {
            return word + withFittingParticle(word, rest);
        };
        QCOMPARE(with("민준", "이(가) 감"), "민준이 감");
        QCOMPARE(with("“지우", "”을(를)"), "“지우”를");
        QCOMPARE(with("나일", "(으)로") + with("3", "(으)로") + with("7", "(으)로"), "나일로3으로7로");
        QCOMPARE(with("$10", "을(를)") + with("10", "을(를)") + with("CP", "은(는)"), "$10를10을CP는");
        QCOMPARE(with("Ben", "이(가)") + with("Red", "이(가)") + with("Black", "과(와)"), "Ben이Red가Black과");
        useLanguage("ko");
        const QString said = TestTable("steam", {"민준", "지우", "서연"})
                                 .by("민준", "shares", "'count': 0")
                                 .play()
                                 .steps()[0]
                                 .outcome.summary()
                                 .toString();
        VERIFY_CONTAINS(said, "민준이");
        QCOMPARE(withUnbrokenWords("3점을 얻음").split(QChar(0x2060)), (QStringList{"3", "점", "을 얻", "음"}));
    }

    // Only Text chooses a particle, and only after an argument.
    void noParticleIsLeftOpen()
    {
        const QString catalogue = decodeText(readFile(sourcePath("translations/tableside_ko.ts")));
        for (QString context : catalogue.split("<context>")) {
            if (context.contains("<name>tableside::Text</name>"))
                context.remove(QRegularExpression("%[0-9][”’)]*[이을은과와]?[(].[)]"));
            QCOMPARE(capturesOf("(.{0,20}[(][가를는와과으][)])", context).join("; "), "");
        }
    }
};

TABLESIDE_SUITE(TopicsTest)

} // namespace tableside

#include "topics_test.moc"
