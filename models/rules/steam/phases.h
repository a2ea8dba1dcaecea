#pragma once

#include "rules/core/prompt.h"
#include "rules/core/standings.h"
#include "rules/steam/entries.h"

// Each phase has one file, with its rules, its prompts and the forms that restate its entries.
namespace tableside::steam {

Seats offerOrder(const Table& table);
void apply(Table& table, const GoFirst& entry, Referee& referee);
QList<Prompt> firstPlayerPrompts(const Table& table);
QList<Prompt> firstPlayerForms(const Table& table);

void apply(Table& table, const IssueShares& entry, Referee& referee);
QList<Prompt> sharesPrompts(const Table& table);
QList<Prompt> sharesForms(const Table& table);

void apply(Table& table, const Bid& entry, Referee& referee);
void apply(Table& table, const Drop& entry, Referee& referee);
void apply(Table& table, const Pass& entry, Referee& referee);
void apply(Table& table, const AuctionResult& entry, Referee& referee);
QList<Prompt> auctionPrompts(const Table& table);
QList<Prompt> auctionForms(const Table& table);

void apply(Table& table, const TakeAction& entry, Referee& referee);
QList<Prompt> actionPrompts(const Table& table);
QList<Prompt> actionForms(const Table& table);
// With "No action" first.
Field heldActionField(const Table& table);

void apply(Table& table, const Build& entry, Referee& referee);
QList<Prompt> buildPrompts(const Table& table);
QList<Prompt> buildForms(const Table& table);

void apply(Table& table, const Urbanize& entry, Referee& referee);
// With no letter, all that is known is that one more new city is on the map.
void placeNewCity(Table& table, Seat player, std::optional<int> city, Referee& referee);
// The question that comes before the build of whoever took Urbanization.
std::optional<Prompt> urbanizationPrompt(const Table& table);
QList<Prompt> urbanizationForms(const Table& table);
// One of the new cities that are not on the map yet, or none.
Field newCityField(const Table& table);
// Those that are on the map.
Field newCitiesField(const Table& table);
QStringList newCitiesOn(const Table& table);

void apply(Table& table, const JoinCoasts& entry, Referee& referee);
void payTranscontinental(Table& table, const Seats& owners, Referee& referee);
// Offered while building and moving, for as long as the bonus can be paid.
QList<Prompt> transcontinentalPrompts(const Table& table);
QList<Prompt> transcontinentalForms(const Table& table);
// Which way this play reads the open rule on a second connection.
Text transcontinentalReading(const Table& table);

void apply(Table& table, const Deliver& entry, Referee& referee);
void apply(Table& table, const RaiseEngine& entry, Referee& referee);
void apply(Table& table, const SkipMove& entry, Referee& referee);
QList<Prompt> movePrompts(const Table& table);
QList<Prompt> moveForms(const Table& table);

void apply(Table& table, const Settle& entry, Referee& referee);
QList<Prompt> settlePrompts(const Table& table);
QList<Prompt> settleForms(const Table& table);

void apply(Table& table, const Grow& entry, Referee& referee);
QList<Prompt> growthPrompts(const Table& table);
QList<Prompt> growthForms(const Table& table);

void apply(Table& table, const CountTrack& entry, Referee& referee);
void apply(Table& table, const RollOff& entry, Referee& referee);
// For a finished game whose tie only a die roll can break.
QList<Choice> rollOffChoices(const Table& table);
QList<Prompt> scoringPrompts(const Table& table);
QList<Prompt> scoringForms(const Table& table);
int score(const Company& company);
Standings standingsOf(const Table& table);

void apply(Table& table, const Adjust& entry, Referee& referee);
QList<Prompt> adjustForms(const Table& table);

} // namespace tableside::steam
