#pragma once

#include "journal/open_play.h"
#include "support/phone.h"
#include "support/program.h"

namespace tableside {

// A play that `tableside serve` shares, with a page in Chromium for each seat and no window.
class BrowserTable
{
public:
    BrowserTable(Browser& browser, const Play& play, const QStringList& options = {});

    ~BrowserTable();

    // Taps each label in turn, once the page has answered the last.
    BrowserTable& tap(Seat seat, const QStringList& labels);
    // Waits until the play has so many entries.
    bool comesTo(int entries);
    bool shows(Seat seat, const QString& words) { return m_browser.comesToShow(page(seat), words); }
    // Makes the entry that `advance` names, on the phone of whoever is due.
    void advance();
    // Goes on to the end, with a wrong tap, a reload, a dropped connection and a restart of the host on the way.
    void finishThroughMishaps();
    void restart(const QStringList& options = {});

    int page(Seat seat) const { return m_pages[seat]; }
    const Play& play();
    QProcess& host() { return *m_host; }

private:
    void serve(const QString& listen, const QStringList& options);
    Seat seatDue();
    void awaitScreen(Seat seat);

    Browser& m_browser;
    Program m_program;
    Journal m_journal{m_program.databasePath()};
    OpenPlay m_open;
    std::unique_ptr<QProcess> m_host;
    QUrl m_address;
    QList<int> m_pages;
};

} // namespace tableside
