#include "rules/neutronium/settings.h"

#include "rules/neutronium/combat.h"

namespace tableside::neutronium {

Text nameOf(Piece piece)
{
    return std::array{Text::tr("Base"), Text::tr("Colony"), Text::tr("Station"), Text::tr("Nuclear Port"),
                      Text::tr("Token")}[size_t(piece)];
}

Settings Settings::read(const Reader& setup)
{
    return tableside::read<Settings>(setup.orElse(setup["settings"].toOptionalObject()));
}

QList<Field> Settings::fields() const
{
    Field all = ObjectOf<Settings>().field();
    all.startOn(write(*this));
    return all.parts.first(placeholders) << Field::group("settings", Text::tr("Our readings of open rules"),
                                                         all.parts.sliced(placeholders))
                                                .optional();
}

Texts Settings::departures() const
{
    const QJsonObject now = write(*this);
    Texts changed;
    for (const Field& usual : ObjectOf<Settings>().field().parts.sliced(placeholders)) {
        const Option* chosen = usual.optionFor(now[usual.key]);
        if (now[usual.key] != usual.initial && usual.kind != Field::Kind::Group)
            changed << Text::tr("%1: %2").with(usual.label, chosen ? chosen->label : valueText(now[usual.key]));
    }
    return changed;
}

} // namespace tableside::neutronium
