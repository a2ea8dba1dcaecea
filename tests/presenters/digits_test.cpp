#include "rules/games.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "support/tapper.h"
#include "ui/demos.h"

namespace tableside {

class DigitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDigitAnswersAtOnceOnlyIfNoLegalNumberGoesOnFromIt()
    {
        Tapper player(newSteamTable().play());
        // Thirteen more shares can be issued, so a 1 may be the start of a number and a 2 may not.
        QCOMPARE(player.type("1").play().count(), 0);
        QCOMPARE(player.type("2\n").at("players.Red.shares"), 14);
        QCOMPARE(player.type("2").at("players.Blue.shares"), 4);
        QCOMPARE(player.type("13\b\n").at("players.Green.shares"), 3);
    }

    void enterAfterABidDropsNobody()
    {
        Tapper player(steamAt("auction").play());
        player.type("3\n");
        QCOMPARE(
            firstMismatch(player.play().steps().back().entry, json("{'type': 'bid', 'player': 'Blue', 'amount': 4}")),
            "");
    }

    void noDigitEndsAPhaseOrDropsAPlayer()
    {
        int offered = 0;
        for (const Game& game : games()) {
            Play play = demoOf(game).replay(0);
            for (RandomPlayer player(5); !play.state().moment().isFinished; player.playOne(play)) {
                for (const Prompt& prompt : play.state().prompts()) {
                    for (const Choice& choice : prompt.choices) {
                        if (choice.entry["type"] != "next" && choice.entry["type"] != "drop")
                            continue;
                        ++offered;
                        QVERIFY2(buttonFor(choice).key.isEmpty() || buttonFor(choice).key.front().isLetter(),
                                 qPrintable(choice.label.toString()));
                    }
                }
            }
        }
        QVERIFY(offered > 50);
    }
};

TABLESIDE_SUITE(DigitsTest)

} // namespace tableside

#include "digits_test.moc"
