#include "app/terminal.h"

#include "rules/core/report.h"

#include <QJsonDocument>

#include <cstdio>

namespace tableside {
namespace {

void writeLine(std::FILE* stream, QString text)
{
    // Text from a file must not steer the terminal.
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control && character != u'\n'; });
    const QByteArray bytes = text.toUtf8() + (text.endsWith(u'\n') ? "" : "\n");
    if ((std::fwrite(bytes.data(), 1, bytes.size(), stream) != size_t(bytes.size()) || std::fflush(stream) != 0) &&
        stream == stdout)
        throw Refusal(Text::tr("The output cannot be written."), Refusal::Kind::Storage);
}

int columnsTaken(const QString& text)
{
    int columns = 0;
    for (const char32_t character : text.toUcs4()) {
        const QChar::Script script = QChar::script(character);
        const bool isWide = script == QChar::Script_Hangul || script == QChar::Script_Han ||
                            script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
                            character >= 0x1F300;
        columns += QChar::isMark(character) ? 0 : isWide ? 2 : 1;
    }
    return columns;
}

QString standingsTable(const State& state)
{
    const Standings standings = state.standings();
    QList<QStringList> rows{{Text::tr("Player").toString()}};
    for (const Measure& measure : standings.measures)
        rows.front() << measure.label.toString();
    rows.front() << Text::tr("Score").toString();
    for (const Seat seat : standings.everyone()) {
        const Standing& standing = standings.rows[seat];
        QStringList& row = rows.emplace_back(QStringList{state.players().name(seat)});
        for (int index = 0; const int value : standing.values)
            row << (standings.measures[index++].isKnown ? QString::number(value) : QStringLiteral("-"));
        const Text guess = standing.estimate ? Text::tr("estimate %1").with(*standing.estimate) : Text();
        row << (standing.isOut ? QStringLiteral("-") : QString::number(standing.score))
            << Text::join({guess, standing.status}).toString();
    }
    return tabulate(rows);
}

} // namespace

void print(const QString& text)
{
    writeLine(stdout, text);
}

void printError(const QString& text)
{
    writeLine(stderr, "tableside: " + text);
}

void printJson(const QJsonValue& objectOrArray)
{
    print(QString::fromUtf8(
        (objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray()) : QJsonDocument(objectOrArray.toObject()))
            .toJson()));
}

QString tabulate(const QList<QStringList>& rows)
{
    QList<int> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsTaken(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column)
            line += row[column] + QString(widths[column] - columnsTaken(row[column]) + 2, u' ');
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

QString describe(const Play& play)
{
    const State& state = play.state();
    const Agenda agenda = state.agenda();
    const QString text =
        Text::join({play.game().name, agenda.variant, agenda.round, state.moment().phase.name}, " · ").toString() +
        "\n\n" + standingsTable(state) + u'\n';
    if (state.moment().isFinished)
        return text + finalResult(state).title.toString();

    const Prompt prompt = state.prompts().front();
    QList<QStringList> choices;
    for (const Choice& choice : prompt.choices)
        choices << QStringList{{}, choice.label.toString(), choice.result.toString().replace(u'\n', "; ")};
    const Text question =
        prompt.player ? Text::tr("%1: %2").with(play.players().name(*prompt.player), prompt.text) : prompt.text;
    return text + question.toString() + u'\n' + tabulate(choices);
}

} // namespace tableside
