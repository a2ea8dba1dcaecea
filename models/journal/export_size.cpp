#include "journal/export_size.h"

namespace tableside {

ExportSize::ExportSize(const Record& record)
    : m_totals{JsonSize::of(Record{record.game, record.setup, {}, record.uuid, record.otherKeys}.toBytes())}
{
    replace(0, record.entries);
}

void ExportSize::replace(int position, const Entries& entries)
{
    // An entry lies inside the record's braces and the list's brackets.
    constexpr int levelsAbove = 2;
    m_totals.resize(position + 1);
    for (const QJsonObject& entry : entries) {
        const JsonSize line = JsonSize::of(Record::entryLine(entry, m_totals.size() == 1));
        m_totals.push_back({total().bytes + line.bytes, total().parts + line.parts,
                            std::max(total().depth, line.depth + levelsAbove)});
    }
}

void ExportSize::check(const JsonSize& limits) const
{
    try {
        total().check(limits);
    } catch (const Refusal& refusal) {
        throw refusal.within(Text::tr("The play’s export could not be imported again"));
    }
}

} // namespace tableside
