#include "presenters/new_play.h"

#include "presenters/form_values.h"
#include "rules/core/report.h"
#include "rules/core/result.h"
#include "rules/core/spelling.h"

#include <QJsonDocument>

namespace tableside {

namespace {

// A title keeps the way of winning that it had last time.
QJsonObject lastSetupOf(Journal& journal, const Game& game, const QString& title)
{
    constexpr int mostSearched = 50;
    const QList<PlaySummary> plays = journal.search({.words = title, .game = game.id}, {}, mostSearched);
    const PlaySummary* last = firstWith(plays, title, &PlaySummary::variant);
    return last ? journal.opening(last->uuid).setup : QJsonObject();
}

Field dateField()
{
    const QDate today = QDate::currentDate();
    Field date = Field::words("date", Text::tr("Played on")).startingOn(today.toString(Qt::ISODate));
    date.options = {{date.initial, Text::tr("Today")},
                    {today.addDays(-1).toString(Qt::ISODate), Text::tr("Yesterday")}};
    return date;
}

// An earlier day is given its noon, which is the same day in most other time zones.
QString timeOnDay(const QString& typed)
{
    const QDate day = QDate::fromString(typed, "yyyy-M-d");
    const QDateTime now = QDateTime::currentDateTime();
    if (!day.isValid() || day > now.date())
        throw Refusal(
            Text::tr("Give the date as year-month-day, no later than %1.").with(now.date().toString(Qt::ISODate)));
    return (day == now.date() ? now : QDateTime(day, QTime(12, 0))).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace

NewPlay::NewPlay(Journal& journal, const Game& game, Purpose purpose)
    : m_journal(journal)
    , m_game(game)
    , m_purpose(purpose)
    , m_remembered(journal.rememberedSetup(game))
{
}

bool NewPlay::isOfOtherGame() const
{
    return m_game.keysForScoring.contains("title");
}

void NewPlay::requireTitle(const Play& play) const
{
    if (isOfOtherGame() && play.state().variant().isEmpty())
        throw Refusal(Text::tr("Give the game’s title."));
}

QJsonObject NewPlay::setupOf(const QJsonArray& players, const QJsonObject& values) const
{
    if (m_purpose == Purpose::Start)
        return merged(merged(m_remembered, values), {{"players", players}});
    QJsonObject setup = merged(m_remembered, QJsonDocument::fromJson(m_game.setupForScoring).object());
    for (const QString& key : m_game.keysForScoring) {
        if (values.contains(key))
            setup[key] = values[key];
    }
    // A title that is typed in another case is the same title.
    for (const QString& title : isOfOtherGame() ? m_journal.knownTitles() : QStringList()) {
        if (nameKey(title) == nameKey(setup.value("title").toString()))
            setup["title"] = title;
    }
    return merged(setup, {{"players", players}});
}

Prompt NewPlay::sheetFor(const Play& opening) const
{
    const QString type = isOfOtherGame() ? FinalScores::type : tallyType();
    const QList<Prompt> forms = opening.state().forms();
    Prompt sheet = *firstWith(forms, type, &Prompt::id);
    // A score that is logged starts blank too.
    if (isOfOtherGame()) {
        sheet.fields.front().parts.front().label = Text::tr("Score");
        sheet.fields.front().parts.front().initial = {};
        sheet.fields.front().initial = QJsonObject();
    }
    return sheet;
}

QList<Field> NewPlay::fields(const QJsonArray& players, const QJsonObject& values) const
{
    const QJsonObject setup = setupOf(players, values);
    QList<Field> all = m_game.setupFields(Reader(setup));
    if (m_purpose == Purpose::Start)
        return all;
    all.removeIf([this](const Field& field) { return !m_game.keysForScoring.contains(field.key); });
    if (isOfOtherGame()) {
        all.front().options = mapped(m_journal.knownTitles(), [](const QString& title) {
            return Option{title, title};
        });
        all.back().initial = lastSetupOf(m_journal, m_game, setup["title"].toString())[all.back().key].toBool();
    }
    return all << sheetFor(Play(m_game, setup)).fields << dateField();
}

QJsonObject NewPlay::lastEntry(const Play& opening, const QJsonObject& values) const
{
    const Prompt sheet = sheetFor(opening);
    if (!isComplete(sheet.fields, values) || !values.contains(sheet.fields.front().key))
        return {};
    QJsonObject entry = sheet.entry;
    for (const Field& field : sheet.fields)
        entry.insert(field.key, values[field.key]);
    return merged(entry, {{"at", timeOnDay(values["date"].toString())}});
}

Play NewPlay::trial(const QJsonArray& players, const QJsonObject& values) const
{
    try {
        Play play(m_game, setupOf(players, values));
        if (const QJsonObject entry = m_purpose == Purpose::Score ? lastEntry(play, values) : QJsonObject();
            !entry.isEmpty())
            play.append(entry);
        return play;
    } catch (const Refusal& refusal) {
        // The rules name a field by its path in a record, which means nothing on a form.
        const Text inPlainWords = outOfRange(fields(players, values), values);
        if (inPlainWords.isEmpty() || refusal.kind() == Refusal::Kind::BreaksRule)
            throw;
        throw Refusal(inPlainWords);
    }
}

Texts NewPlay::notes(const Play& trial) const
{
    if (m_purpose == Purpose::Start)
        return trial.state().checklist();
    if (trial.count() == 0)
        return {Text::tr("Type each player’s numbers. Enter goes on to the next.")};
    const Prompt result = finalResult(trial.state());
    Texts lines{result.title};
    for (const Statement::Row& row : result.statement.rows)
        lines << Text::join(row.cells, ": ");
    return lines;
}

QString NewPlay::start(const QJsonArray& players, const QJsonObject& values, bool shuffles) const
{
    // It is checked as typed, so that "player 2" in a refusal is the second on the screen.
    requireTitle(m_purpose == Purpose::Start ? trial(players, values) : Play(m_game, setupOf(players, values)));
    const QJsonArray order =
        shuffles ? inRandomOrder(players, m_game.isPlayedClockwise, *QRandomGenerator::global()) : players;
    return m_journal.start({&m_game, setupOf(order, values)});
}

QString NewPlay::score(const QJsonArray& players, const QJsonObject& values) const
{
    const Play play = trial(players, values);
    requireTitle(play);
    if (play.count() == 0)
        throw Refusal(Text::tr("Some numbers are still blank."));
    return m_journal.add(Record::of(play, {}));
}

} // namespace tableside
