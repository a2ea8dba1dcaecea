#include "rules/warhammer/effects/chip.h"

namespace tableside::warhammer {

Text Chip::summary() const
{
    return state == State::Unread ? Text::tr("Not understood") : Text::join(changes);
}

QJsonArray chipsJson(const Chips& chips)
{
    return jsonArray(chips, [](const Chip& chip) {
        return QJsonObject{{"id", chip.id},
                           {"source", chip.rule.name.toString()},
                           {"state", std::array{"applied", "off", "unread", "idle"}[size_t(chip.state)]},
                           {"summary", chip.summary().toString()},
                           {"condition", Text::join({chip.option, chip.condition}, ": ").toString()}};
    });
}

} // namespace tableside::warhammer
