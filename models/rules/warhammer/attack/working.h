#pragma once

#include "rules/warhammer/attack/attack.h"

namespace tableside::warhammer {

// Works a need out step by step, and says each step where someone is listening.
class Working
{
public:
    Working(int characteristic, Texts* reasons)
        : m_characteristic(characteristic)
        , m_reasons(reasons)
    {
    }

    // A natural 1 fails, a critical succeeds, and all modifiers together count for 1 at most.
    int need() const
    {
        return std::max(m_lowest, std::min(m_critical, m_characteristic - std::clamp(m_modifier, -1, 1)));
    }
    int critical() const { return std::max(m_lowest, m_critical); }

    void say(auto name) const
    {
        if (m_reasons)
            *m_reasons << Text::tr("%1: %2").with(name(), needText(need()));
    }
    void change(int& part, int value, auto name)
    {
        if (std::exchange(part, value) != value)
            say(name);
    }

    void setCharacteristic(int value, auto name) { change(m_characteristic, value, name); }

    void modify(int amount, auto name, bool ignoresPenalty = false)
    {
        change(m_modifier, m_modifier + unlessIgnored(ignoresPenalty, amount, name), name);
    }

    void makeCriticalOn(int face, auto name) { change(m_critical, std::min(m_critical, face), name); }
    // Returns the modifier, or 0 for a penalty that is ignored.
    int unlessIgnored(bool isIgnored, int amount, auto name) const
    {
        if (!isIgnored || amount >= 0)
            return amount;
        if (m_reasons)
            *m_reasons << Text::tr("%1: ignored").with(name());
        return 0;
    }
    void failBelow(int face, auto name) { change(m_lowest, std::max(m_lowest, face), name); }

private:
    int m_characteristic;
    int m_modifier = 0;
    int m_critical = 6;
    int m_lowest = 2;
    Texts* m_reasons;
};

} // namespace tableside::warhammer
