#include "tables/log_model.h"

#include "tables/grid_model.h"

#include <QLocale>

namespace tableside {
namespace {

Text remarksOn(const Step& step)
{
    if (step.isVoid)
        return Text::tr("Void: it does not count.");
    if (step.isOverride())
        return Text::tr("Override. %1").with(Text::join(step.outcome.breaches(), " "));
    return step.outcome.isAdjustment() ? Text::tr("Adjustment") : Text::join(step.outcome.notes(), " ");
}

} // namespace

LogModel::LogModel(const OpenPlay& open, QObject* parent)
    : QAbstractTableModel(parent)
    , m_open(open)
    , m_rows(open.play().count())
{
    connect(&open, &OpenPlay::changed, this, &LogModel::follow);
}

void LogModel::follow(int position)
{
    const int count = m_open.play().count();
    const int kept = std::min(count, m_rows);
    if (count < m_rows) {
        beginRemoveRows({}, count, m_rows - 1);
        m_rows = count;
        endRemoveRows();
    } else if (count > m_rows) {
        beginInsertRows({}, m_rows, count - 1);
        m_rows = count;
        endInsertRows();
    }
    if (position < kept)
        emit dataChanged(index(position, 0), index(kept - 1, columnCount() - 1));
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int LogModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(Column::Count);
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    const Play& play = m_open.play();
    if (!index.isValid() || index.row() >= play.count())
        return {};
    const Step& step = play.steps()[index.row()];
    Emphasis emphasis = step.isOverride() || step.outcome.isAdjustment() ? Emphasis::Warning : Emphasis::None;
    if (step.isVoid)
        emphasis = Emphasis::Faded;

    if (Column(index.column()) == Column::Number)
        return numberCell(index.row() + 1, emphasis).data(role);
    if (Column(index.column()) == Column::What) {
        return Cell{step.outcome.summary().toString(), remarksOn(step).toString(),
                    play.players().find(step.entry["player"].toString()), emphasis}
            .data(role);
    }
    const QTime time = QDateTime::fromString(step.entry["at"].toString(), Qt::ISODate).toLocalTime().time();
    const Text when = Text::join(
        {m_open.play().game().roundNumbered(step.moment.round), QLocale().toString(time, QLocale::ShortFormat)}, " · ");
    return Cell{step.moment.phase.name.toString(), when.toString(), {}, emphasis}.data(role);
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."), tr("Entry"), tr("When")}.value(section);
}

} // namespace tableside
