#pragma once

#include "rules/core/types.h"

#include <tuple>

namespace tableside::neutronium {

enum class Piece { Base, Colony, Station, Port, Token };
inline constexpr std::array pieceIds{"base", "colony", "station", "port", "token"};
inline constexpr std::array piecesInBox{9, 21, 6, 12, 24};
Text nameOf(Piece piece);

struct Prices : Fields<> {
    QList<std::optional<int>> byPiece = optionalEach(&byPiece, pieceIds.size(), [](int piece) {
        return std::tuple(pieceIds[piece], nameOf(Piece(piece)), Number{0, 9999});
    });
};

struct Settings : Fields<> {
    // These three are placeholders of ours, for the table to correct. With 0 actions there is no budget.
    static constexpr int placeholders = 3;
    int actions = defaulted(&actions, "actions", Text::tr("Actions a turn"), Number{0, 20}, 3);
    int startNn = defaulted(&startNn, "start_nn", Text::tr("Starting Nn"), Number{0, 999}, 10);
    int startTokens = defaulted(&startTokens, "start_tokens", Text::tr("Starting tokens"), Number{0, 24}, 3);

    int wormholeFrom = defaulted(&wormholeFrom, "wormhole_from", Text::tr("Wormhole from"), Number{1, 13}, 10);
    int portsFrom = defaulted(&portsFrom, "ports_from", Text::tr("Ports from"), Number{1, 13}, 1);
    int stackLimit = defaulted(&stackLimit, "stack_limit", Text::tr("Tokens a hex"), Number{1, 24}, 3);
    int tributeAmount = defaulted(&tributeAmount, "tribute_amount", Text::tr("Usual tribute"), Number{0, 9999});
    int otherIncome = defaulted(&otherIncome, "other_income", Text::tr("Other income"), Number{0, 99});
    QString wormholeLimits = reading(&wormholeLimits, "wormhole_limits", Text::tr("Wormhole"),
                                     {{"none", Text::tr("Core to any hex")}, {"fixed", Text::tr("Fixed ends")}});
    QString turnStyle = reading(&turnStyle, "turn_style", Text::tr("A turn"),
                                {{"whole", Text::tr("Whole budget")}, {"single", Text::tr("One action")}});
    QString board = reading(
        &board, "board", Text::tr("Board"),
        {{"by-universe", Text::tr("Large from 6")}, {"small", Text::tr("Small")}, {"large", Text::tr("Large")}});
    QString combat = reading(&combat, "combat", Text::tr("Combat"),
                             {{"dice", Text::tr("One die each")}, {"strength", Text::tr("Token strengths")}});
    QString buildingDefence = reading(&buildingDefence, "building_defence", Text::tr("Buildings defend"),
                                      {{"none", Text::tr("No")}, {"book", Text::tr("As in the book")}});
    QString followUp = reading(&followUp, "follow_up", Text::tr("Follow-ups"),
                               {{"each", Text::tr("Each on its own")}, {"until-loss", Text::tr("Until a loss")}});
    QString undefended = reading(&undefended, "undefended", Text::tr("Undefended"),
                                 {{"falls", Text::tr("Falls at once")}, {"rolls", Text::tr("The owner rolls")}});
    QString portIncome = reading(&portIncome, "port_income", Text::tr("Port income"),
                                 {{"pages", Text::tr("As on the pages")}, {"book", Text::tr("As in the book")}});
    QString tribute = reading(&tribute, "tribute", Text::tr("Tribute"),
                              {{"borders", Text::tr("Each round")}, {"entering", Text::tr("On entering")}});
    QString artifactDraw = reading(&artifactDraw, "artifact_draw", Text::tr("Cards are drawn at"),
                                   {{"either", Text::tr("Either place")},
                                    {"core", Text::tr("The Core")},
                                    {"segment", Text::tr("Artifact segments")}});
    QString deck =
        reading(&deck, "deck", Text::tr("Deck"),
                {{"44", Text::tr("41 + 3")}, {"42", Text::tr("39 + 3")}, {"8", Text::tr("7 + 1 on the small board")}});
    QString carryOver =
        reading(&carryOver, "carry_over", Text::tr("Carried over"),
                {{"nn", Text::tr("Nn")}, {"all", Text::tr("Claims and artifacts too")}, {"best", Text::tr("Best Nn")}});
    QString adjacency = reading(&adjacency, "segment_adjacency", Text::tr("Changing segment"),
                                {{"action", Text::tr("Costs an action")}, {"free", Text::tr("Is free")}});
    QString control = reading(&control, "control", Text::tr("A hex is held by"),
                              {{"most", Text::tr("Most segments")}, {"all", Text::tr("All three")}});
    QString losses = reading(&losses, "losses", Text::tr("A beaten attacker loses"),
                             {{"all", Text::tr("All committed")}, {"one", Text::tr("One token")}});
    QString drawCost = reading(&drawCost, "draw_cost", Text::tr("Drawing a card"),
                               {{"free", Text::tr("Is free")}, {"action", Text::tr("Costs an action")}});
    QString winnerNn = reading(&winnerNn, "winner_nn", Text::tr("The winner counts"),
                               {{"third", Text::tr("The last Paradox X")},
                                {"before", Text::tr("Nn before it")},
                                {"bonuses", Text::tr("All bonuses")}});
    QString lateVictory = reading(&lateVictory, "late_victory", Text::tr("From Universe 6"),
                                  {{"same", Text::tr("The same ending")}, {"table", Text::tr("The table ends it")}});
    QString coreIncome = reading(&coreIncome, "core_income", Text::tr("The Core is"),
                                 {{"none", Text::tr("No territory")}, {"territory", Text::tr("A territory")}});
    Prices prices = defaulted(&prices, "prices", Text::tr("Prices"), ObjectOf<Prices>());

    // A rule on which the sources disagree or are silent. The first reading is the default.
    QString reading(const QString* member, const char* key, const Text& label, const QList<Option>& readings)
    {
        return defaulted(member, key, label, Keyword{{readings}}, readings.front().value.toString());
    }

    // Each may stand in the setup itself or in its `settings`.
    static Settings read(const Reader& setup);
    // The placeholders come first, and the rest in a group that stays shut. Each starts on its present value.
    QList<Field> fields() const;
    // Lists each setting in that group that is not on its default, with its value.
    Texts departures() const;
};

} // namespace tableside::neutronium
