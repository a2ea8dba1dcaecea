#pragma once

#include "rules/core/text.h"

#include <exception>

namespace tableside {

// Why an entry, a file or a write was turned down. Whatever throws one has changed nothing.
class Refusal : public std::exception
{
public:
    enum class Kind {
        Senseless,  // cannot be carried out at all
        BreaksRule, // makes sense, so it can be sent again with `override`
        Stale,      // answers a revision of the play that is no longer the newest
        Storage,    // the disk failed; it can be tried again
        Damaged,    // the database cannot be read
    };

    explicit Refusal(Text cause, Kind kind = Kind::Senseless)
        : m_cause(std::move(cause))
        , m_kind(kind)
    {
    }

    const Text& cause() const { return m_cause; }
    Kind kind() const { return m_kind; }
    const char* what() const noexcept override { return "refused"; }

    // The same refusal, led by the file or entry that it is about.
    Refusal within(const Text& place) const { return Refusal(Text::tr("%1: %2").with(place, m_cause), m_kind); }

private:
    Text m_cause;
    Kind m_kind;
};

} // namespace tableside
