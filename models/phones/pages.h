#pragma once

#include "phones/phone_table.h"

// What a phone is shown. It is all words and values, because the page holds no rule, flow or text of its own.
namespace tableside {

inline constexpr std::array phoneLanguages{"en", "ko", "ms"};

// These are the page's own labels, and what it says when it cannot reach the host.
QJsonObject pageWords();
// Returns the part of a screen that every phone has.
QJsonObject frameOf(const PhoneTable& table);
// Returns the rest, and notes in the phone what it offers.
QJsonObject pageOf(const PhoneTable& table, Phone& phone);
RulesPresenter& turnToRules(const PhoneTable& table, Phone& phone);

} // namespace tableside
