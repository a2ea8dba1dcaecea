#pragma once

#include "presenters/view.h"
#include "reference/topic.h"
#include "rules/core/play.h"

#include <QJsonObject>
#include <memory>

namespace tableside {

class PlayPresenter;

// One way of answering a play's questions. Its draft is what has been tapped in but not yet sent.
class Presenter
{
public:
    explicit Presenter(PlayPresenter& play)
        : m_play(play)
    {
    }
    virtual ~Presenter() = default;
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    // Takes in a change to the play. A draft should outlive an entry that it did not send.
    virtual void follow(bool isOwnEntry) = 0;
    virtual void act(const QString& id, const QJsonValue& value) = 0;
    // Presses the button that has this key. Returns whether the key meant anything.
    virtual bool press(const QString& key);
    virtual PromptView view() const = 0;
    // A board comes forward for the prompts that it serves.
    virtual bool serves(const QString& /*promptId*/) const { return true; }

    // What it is about beyond the prompt, for the rules to explain: types of entry and weapon abilities.
    virtual QStringList subjects() const { return {}; }

    // The draft can wait for another player's dice, such as a defender's saves.
    virtual std::optional<Seat> waitsFor() const { return {}; }

    // Undo calls this first, so that it takes back the last count of a roll and not the entry before the roll.
    virtual bool hasStepToUndo() const { return false; }
    virtual void undoStep() {}

    // It is empty when nothing would be lost.
    virtual QJsonObject draft() const = 0;
    // It may throw a Refusal if the draft no longer fits the play.
    virtual void restore(const QJsonObject& draft) = 0;

protected:
    PlayPresenter& play() const { return m_play; }
    const State& state() const;

private:
    PlayPresenter& m_play;
};

// What a game adds to the shared presenters. All of it is optional.
struct GamePresenters {
    // It returns none for a play that keeps no board.
    std::unique_ptr<Presenter> (*makeBoard)(PlayPresenter& play) = nullptr;
    CardGroups (*phaseCards)(const State& state) = nullptr;
    Highlights (*highlights)(const Play& play) = nullptr;
    // Writes the value of a field or measure with its unit, such as "$6".
    Text (*figure)(const QString& field, int value) = [](const QString&, int value) { return Text(value); };
    // Gives the players the colours that they have on the table.
    Players (*players)(const State& state) = [](const State& state) { return state.players(); };
    // The rules that the players have brought, such as their armies' abilities.
    Topics (*ownTopics)(const State& state) = [](const State&) { return Topics(); };
    // Says whether a seat may make an entry from the board, where it is not simply up to whoever is due.
    std::optional<bool> (*isFor)(Seat seat, const State& state, const QJsonObject& entry) = nullptr;
    // A campaign's result offers this in place of a rematch, and it leads to the setup.
    Text sequel;
    // The folded standings show this measure in place of the score, if the play keeps it.
    const char* measureOnStrip = "";
};

// Rolls a die for a table that asks the app to.
int rollDie();

} // namespace tableside
