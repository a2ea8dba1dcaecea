#include "tables/ledger_model.h"
#include "rules/core/types.h"

namespace tableside {
namespace {

// `step` is null for the lines of the setup.
Cells ledgerRow(const Play& play, const QList<Measure>& measures, const LedgerLine& line, const Step* step)
{
    const auto measure =
        std::ranges::find_if(measures, [&](const Measure& each) { return qstrcmp(each.id, line.field) == 0; });
    Texts about{play.players().name(line.seat), measure == measures.end() ? Text::tr("Score") : measure->label};
    if (step)
        about << play.game().roundNumbered(step->moment.round);
    const bool isUnusual = step && (step->isOverride() || step->outcome.isAdjustment());
    if (isUnusual)
        about.prepend(step->isOverride() ? Text::tr("Override") : Text::tr("Adjustment"));
    const Emphasis emphasis = isUnusual ? Emphasis::Warning : Emphasis::None;
    Cells cells{{line.reason.toString(), Text::join(about, " · ").toString(), line.seat, emphasis},
                numberCell(Text::signedNumber(line.after - line.before), emphasis),
                numberCell(line.after, emphasis)};
    for (Cell& cell : cells)
        cell.id = step ? int(step - play.steps().data()) : QVariant();
    return cells << Cell{.text = step ? "?" : "",
                         .isNumber = true,
                         .id = step ? QVariant(step->entry["type"].toString()) : QVariant(),
                         .isAccented = true};
}

template <typename Wanted>
QList<Cells> ledgerRows(const Play& play, int most, Wanted isWanted)
{
    const Standings standings = play.state().standings();
    const QList<Measure> measures = standings.measures + standings.unlisted;
    QList<Cells> rows;
    const auto take = [&](const QList<LedgerLine>& lines, const Step* step) {
        for (auto line = lines.rbegin(); line != lines.rend() && rows.size() < most; ++line) {
            if (isWanted(*line))
                rows << ledgerRow(play, measures, *line, step);
        }
    };
    for (auto step = play.steps().rbegin(); step != play.steps().rend() && rows.size() < most; ++step)
        take(step->outcome.ledger(), &*step);
    take(play.openingLedger(), nullptr);
    return rows;
}

} // namespace

void LedgerModel::showLatest(const Play& play, int most)
{
    QList<Cells> rows;
    for (int position = play.count() - 1; position >= 0 && rows.size() < most; --position) {
        const Step& step = play.steps()[position];
        const Emphasis emphasis = step.isVoid                                        ? Emphasis::Faded
                                  : step.isOverride() || step.outcome.isAdjustment() ? Emphasis::Warning
                                                                                     : Emphasis::None;
        const Text remark = step.isVoid         ? Text::tr("Void: it does not count.")
                            : step.isOverride() ? Text::tr("Override")
                                                : Text();
        rows << Cells{{step.outcome.summary().toString(), remark.toString(),
                       play.players().find(step.entry["player"].toString()), emphasis, false, position}};
    }
    show({Text::tr("Entry").toString()}, rows);
}

void LedgerModel::showNumber(const Play& play, Seat seat, const QByteArray& field, int most)
{
    if (field != "score") {
        return showRows(ledgerRows(play, most, [&](const LedgerLine& line) {
            return line.seat == seat && (field.isEmpty() || field == line.field);
        }));
    }
    QList<Cells> rows;
    int total = 0;
    const Standings standings = play.state().standings();
    for (const ScoreItem& item : standings.rows[seat].items) {
        total += item.points;
        rows << Cells{{item.label.toString(), {}, seat},
                      numberCell(Text::signedNumber(item.points)),
                      numberCell(total),
                      {.text = "?", .isNumber = true, .id = QString(tallyType()), .isAccented = true}};
    }
    showRows(rows);
}

void LedgerModel::showRows(const QList<Cells>& rows)
{
    show({Text::tr("Reason").toString(), Text::tr("Change").toString(), Text::tr("Now").toString(),
          Text::tr("Rule").toString()},
         rows);
}

} // namespace tableside
