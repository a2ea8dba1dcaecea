#include "phones/agreements.h"

namespace tableside {

void Agreements::follow(int position, std::optional<Seat> author)
{
    m_authors.erase(m_authors.lowerBound(position), m_authors.end());
    if (author && position == m_open.play().count() - 1)
        m_authors[position] = *author;
    m_asker.reset();
    m_votes.clear();
}

// An entry from the window, or from before a restart, belongs to the player whom it names.
std::optional<int> Agreements::lastEntryOf(Seat seat) const
{
    constexpr int furthestBack = 50;
    const Play& play = m_open.play();
    for (int position = play.count() - 1; position >= std::max(0, play.count() - furthestBack); --position) {
        const Step& step = play.steps()[position];
        const bool isNamed = step.entry["player"] == play.players().name(seat) && !step.outcome.isAdjustment();
        if (m_authors.contains(position) ? m_authors[position] == seat : isNamed)
            return m_open.undoesLastEntry() ? std::optional(position) : std::nullopt;
    }
    return std::nullopt;
}

bool Agreements::mayUndo(Seat seat) const
{
    return lastEntryOf(seat) == m_open.play().count() - 1;
}

std::optional<int> Agreements::askedBackTo() const
{
    return m_asker ? lastEntryOf(*m_asker) : std::nullopt;
}

Text Agreements::request() const
{
    const std::optional<int> position = askedBackTo();
    if (!m_asker || !position)
        return {};
    const Play& play = m_open.play();
    return Text::tr("%1 asks to take back “%2”, and the %n step(s) since.", "", play.count() - 1 - *position)
        .with(play.players().name(*m_asker), play.steps()[*position].outcome.summary());
}

void Agreements::agree()
{
    const std::optional<int> position = askedBackTo();
    while (position && m_open.play().count() > *position && m_open.undoesLastEntry())
        m_open.undo();
}

// Where the other choices name players, as History's call does, only those players have a say.
const Choice* Agreements::commonChoice(Seat seat) const
{
    if (m_open.prompts().isEmpty())
        return nullptr;
    const QList<Choice>& choices = m_open.prompts().front().choices;
    const QStringList named = mapped(choices, [](const Choice& choice) { return choice.entry["player"].toString(); });
    const bool hasSay = named.join(QString()).isEmpty() || named.contains(m_open.play().players().name(seat));
    return hasSay ? firstWhere(choices, &Choice::isForHost) : nullptr;
}

void Agreements::vote(Seat seat)
{
    if (!m_votes.remove(seat))
        m_votes << seat;
    const auto isAwaited = [this](Seat other) { return commonChoice(other) && !hasVoted(other); };
    if (const Choice* choice = commonChoice(seat);
        choice && std::ranges::none_of(m_open.play().players().seats(), isAwaited))
        m_open.add(QJsonObject(choice->entry), m_open.revision());
}

} // namespace tableside
