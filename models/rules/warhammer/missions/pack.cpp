#include "rules/warhammer/missions/pack.h"

#include "rules/core/spelling.h"

#include <QSet>

namespace tableside::warhammer {

const OneOf& Award::moments()
{
    static const OneOf all{{{"command", Text::tr("End of Command")},
                            {"turn", Text::tr("End of the turn")},
                            {"battle", Text::tr("End of the battle")}}};
    return all;
}

const OneOf& Award::modes()
{
    static const OneOf all{
        {{"either", Text::tr("Either")}, {"fixed", Text::tr("Fixed")}, {"tactical", Text::tr("Tactical")}}};
    return all;
}

const OneOf& Award::tallies()
{
    static const OneOf all{{{"none", Text::tr("Nothing")},
                            {"markers", Text::tr("Markers held")},
                            {"other-markers", Text::tr("Markers held, not home")},
                            {"home", Text::tr("Your home held")},
                            {"enemy-home", Text::tr("Their home held")},
                            {"majority", Text::tr("More markers than they hold")},
                            {"new-markers", Text::tr("Markers taken this turn")},
                            {"destroyed", Text::tr("Units destroyed this turn")},
                            {"out-killed", Text::tr("More destroyed than lost last turn")}}};
    return all;
}

MissionPack MissionPack::read(const Reader& fields)
{
    if (fields["format"].toString(formatName) != formatName)
        throw Refusal(Text::tr("It is not a mission pack."));
    if (fields["version"].toInt(1, 9999, 1) > 1)
        throw Refusal(Text::tr("This mission pack needs a newer Tableside."));
    auto pack = tableside::read<MissionPack>(fields);
    QSet<QString> names{QString()};
    for (const MissionCard& card : std::as_const(pack.cards)) {
        if (names.contains(nameKey(card.name)))
            throw Refusal(Text::tr("Each card needs a name of its own."))
                .within(card.name.isEmpty() ? Text(int(names.size())) : card.name);
        names << nameKey(card.name);
        if (std::ranges::any_of(card.awards, [](const Award& award) { return award.fromRound > award.toRound; }))
            throw Refusal(Text::tr("An award’s last round comes before its first.")).within(card.name);
    }
    for (const MissionMatchup& matchup : std::as_const(pack.matchups)) {
        if (!pack.cards.value(pack.find(matchup.primary)).isPrimary)
            throw Refusal(Text::tr("A match-up needs the primary “%1”.").with(matchup.primary));
    }
    return pack;
}

int MissionPack::find(const QString& card) const
{
    const MissionCard* found = firstWith(cards, card, &MissionCard::name);
    found = found ? found : firstNamed(cards, card);
    return found ? int(found - cards.data()) : -1;
}

QList<int> MissionPack::placesOf(bool arePrimary) const
{
    QList<int> places;
    for (int place = 0; place < cards.size(); ++place) {
        if (cards[place].isPrimary == arePrimary)
            places << place;
    }
    return places;
}

QStringList MissionPack::dispositions() const
{
    QStringList all = mapped(matchups, &MissionMatchup::own);
    all.removeDuplicates();
    return all;
}

} // namespace tableside::warhammer
