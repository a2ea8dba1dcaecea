#include "rules/neutronium/settings.h"

namespace tableside::neutronium {
namespace {

struct Dispute {
    const char* key;
    Text label;
    std::vector<const char*> ids;
    Texts labels;
};

const std::array<Dispute, size_t(Reading::Count)>& disputes()
{
    static const std::array<Dispute, size_t(Reading::Count)> all{{
        {"wormhole_limits",
         Text::tr("Wormhole"),
         {"none", "fixed"},
         {Text::tr("Core to any hex"), Text::tr("Fixed ends")}},
        {"turn_style", Text::tr("A turn"), {"whole", "single"}, {Text::tr("Whole budget"), Text::tr("One action")}},
        {"board",
         Text::tr("Board"),
         {"by-universe", "small", "large"},
         {Text::tr("Large from 6"), Text::tr("Small"), Text::tr("Large")}},
        {"combat", Text::tr("Combat"), {"dice", "strength"}, {Text::tr("One die each"), Text::tr("Token strengths")}},
        {"building_defence",
         Text::tr("Buildings defend"),
         {"none", "book"},
         {Text::tr("No"), Text::tr("As in the book")}},
        {"follow_up",
         Text::tr("Follow-ups"),
         {"each", "until-loss"},
         {Text::tr("Each on its own"), Text::tr("Until a loss")}},
        {"undefended",
         Text::tr("Undefended"),
         {"falls", "rolls"},
         {Text::tr("Falls at once"), Text::tr("The owner rolls")}},
        {"port_income",
         Text::tr("Port income"),
         {"pages", "book"},
         {Text::tr("As on the pages"), Text::tr("As in the book")}},
        {"tribute", Text::tr("Tribute"), {"borders", "entering"}, {Text::tr("Each round"), Text::tr("On entering")}},
        {"artifact_draw",
         Text::tr("Cards are drawn at"),
         {"either", "core", "segment"},
         {Text::tr("Either place"), Text::tr("The Core"), Text::tr("Artifact segments")}},
        {"deck",
         Text::tr("Deck"),
         {"44", "42", "8"},
         {Text::tr("41 + 3"), Text::tr("39 + 3"), Text::tr("7 + 1 on the small board")}},
        {"carry_over",
         Text::tr("Carried over"),
         {"nn", "all", "best"},
         {Text::tr("Nn"), Text::tr("Claims and artifacts too"), Text::tr("Best Nn")}},
        {"segment_adjacency",
         Text::tr("Changing segment"),
         {"action", "free"},
         {Text::tr("Costs an action"), Text::tr("Is free")}},
        {"control", Text::tr("A hex is held by"), {"most", "all"}, {Text::tr("Most segments"), Text::tr("All three")}},
        {"losses",
         Text::tr("A beaten attacker loses"),
         {"all", "one"},
         {Text::tr("All committed"), Text::tr("One token")}},
        {"draw_cost",
         Text::tr("Drawing a card"),
         {"free", "action"},
         {Text::tr("Is free"), Text::tr("Costs an action")}},
        {"winner_nn",
         Text::tr("The winner counts"),
         {"third", "before", "bonuses"},
         {Text::tr("The last Paradox X"), Text::tr("Nn before it"), Text::tr("All bonuses")}},
        {"late_victory",
         Text::tr("From Universe 6"),
         {"same", "table"},
         {Text::tr("The same ending"), Text::tr("The table ends it")}},
        {"core_income",
         Text::tr("The Core is"),
         {"none", "territory"},
         {Text::tr("No territory"), Text::tr("A territory")}},
    }};
    return all;
}

struct Amount {
    const char* key;
    Text label;
    int Settings::*value;
    int least;
    int most;
};

std::array<Amount, 8> amounts()
{
    return {{{"actions", Text::tr("Actions a turn"), &Settings::actions, 0, 20},
             {"start_nn", Text::tr("Starting Nn"), &Settings::startNn, 0, 999},
             {"start_tokens", Text::tr("Starting tokens"), &Settings::startTokens, 0, 24},
             {"wormhole_from", Text::tr("Wormhole from"), &Settings::wormholeFrom, 1, 13},
             {"ports_from", Text::tr("Ports from"), &Settings::portsFrom, 1, 13},
             {"stack_limit", Text::tr("Tokens a hex"), &Settings::stackLimit, 1, 24},
             {"tribute_amount", Text::tr("Usual tribute"), &Settings::tributeAmount, 0, 9999},
             {"other_income", Text::tr("Other income"), &Settings::otherIncome, 0, 99}}};
}

constexpr int placeholders = 3;

Field pricesField(const Settings& settings)
{
    QList<Field> prices;
    QJsonObject known;
    for (size_t piece = 0; piece < pieceIds.size(); ++piece) {
        const std::optional<int> price = settings.prices[piece];
        prices << Field::number(pieceIds[piece], nameOf(Piece(piece)), 0, 9999, 0)
                      .optional()
                      .startingOn(price ? QJsonValue(*price) : QJsonValue());
        if (price)
            known[pieceIds[piece]] = *price;
    }
    return Field::group("prices", Text::tr("Prices"), prices).startingOn(known);
}

} // namespace

Text nameOf(Piece piece)
{
    return std::array{Text::tr("Base"), Text::tr("Colony"), Text::tr("Station"), Text::tr("Nuclear Port"),
                      Text::tr("Token")}[size_t(piece)];
}

bool Settings::is(Reading reading, const char* id) const
{
    return qstrcmp(disputes()[size_t(reading)].ids[readings[size_t(reading)]], id) == 0;
}

Settings Settings::read(const Reader& setup)
{
    const Reader group = setup["settings"].toOptionalObject();
    // Any of them may stand in the setup itself, where the placeholders are.
    const auto given = [&](const char* key) { return setup[key] ? setup[key] : group[key]; };
    Settings settings;
    for (const Amount& amount : amounts())
        settings.*amount.value = given(amount.key).toInt(amount.least, amount.most, settings.*amount.value);
    for (size_t index = 0; index < disputes().size(); ++index)
        settings.readings[index] = given(disputes()[index].key).toEnum(disputes()[index].ids, 0);
    const Reader prices = given("prices").toOptionalObject();
    for (size_t piece = 0; piece < pieceIds.size(); ++piece) {
        if (const Value price = prices[pieceIds[piece]])
            settings.prices[piece] = price.toInt(0, 9999);
    }
    group.refuseMisspeltKeys();
    return settings;
}

QList<Field> Settings::fields() const
{
    QList<Field> all;
    for (const Amount& amount : amounts())
        all << Field::number(amount.key, amount.label, amount.least, amount.most, this->*amount.value);
    for (size_t index = 0; index < disputes().size(); ++index)
        all << Field::keyword(disputes()[index].key, disputes()[index].label, disputes()[index].ids,
                              disputes()[index].labels, readings[index]);
    all << pricesField(*this);
    return all.first(placeholders)
           << Field::group("settings", Text::tr("Our readings of open rules"), all.sliced(placeholders)).optional();
}

QJsonObject Settings::toJson() const
{
    QJsonObject json;
    for (const Field& field : fields())
        json[field.key] = field.initial;
    return json;
}

Texts Settings::departures() const
{
    Texts changed;
    const std::array all = amounts();
    for (const Amount& amount : std::span(all).subspan(placeholders)) {
        if (this->*amount.value != Settings().*amount.value)
            changed << Text::tr("%1: %2").with(amount.label, this->*amount.value);
    }
    for (size_t index = 0; index < disputes().size(); ++index) {
        if (readings[index] != 0)
            changed << Text::tr("%1: %2").with(disputes()[index].label, disputes()[index].labels[readings[index]]);
    }
    return changed;
}

} // namespace tableside::neutronium
