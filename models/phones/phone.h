#pragma once

#include "phones/screen.h"
#include "presenters/correction_presenter.h"
#include "presenters/rules_presenter.h"

namespace tableside {

// It stands among the seats for the host's rights.
inline constexpr Seat hostSeat = -1;

// One open page. Its drafts are its seats', so only what it is looking at is lost with the connection.
struct Phone {
    enum class Page { Seats, Play, Standings, Rules };

    std::function<void(const QByteArray& json)> send;
    QString language = "en";
    bool hasGreeted = false;
    bool drawsScreens = false; // Otherwise it gets the plain views of the first release.

    Seats seats;
    std::optional<Seat> seat; // It plays this one now.
    std::optional<Seat> lastWanted;
    Page page = Page::Seats;
    std::optional<Seat> ledgerSeat;
    QByteArray ledgerField;
    std::unique_ptr<RulesPresenter> rules;
    QString query;
    std::unique_ptr<CorrectionPresenter> correction;

    Offers offers;
    int heard = 0; // This is the page's own number for its last message.

    // There is none while it watches, or uses the host's rights.
    std::optional<Seat> player() const { return seat == hostSeat ? std::nullopt : seat; }
};

} // namespace tableside
