#include "rules/history/world.h"

namespace tableside::history {

Text nameOf(Phase phase)
{
    return std::array{
        Text::tr("Regions"), Text::tr("Draft"),     Text::tr("Call"),  Text::tr("Found"),
        Text::tr("Expand"),  Text::tr("Monuments"), Text::tr("Score"), Text::tr("Game over")}[size_t(phase)];
}

Text nameOf(Structure structure)
{
    return std::array{Text::tr("Capitals"), Text::tr("Cities"), Text::tr("Monuments")}[size_t(structure)];
}

Text nameOf(Source source)
{
    return std::array{Text::tr("Regions"), Text::tr("Structures"), Text::tr("Marauding"),
                      Text::tr("Other")}[size_t(source)];
}

} // namespace tableside::history
