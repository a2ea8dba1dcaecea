#pragma once

#include "presenters/history/battle_view.h"
#include "presenters/presenter.h"

namespace tableside::history {

// The board of regions, and the battles that start from it. Its draft is an invasion that has not been entered.
class WorldPresenter : public Presenter
{
public:
    using Presenter::Presenter;

    void follow(bool isOwnEntry) override;
    // The board's cells call "army" with a seat and a region, "structure" with a seat and a kind, "standing" with a
    // region and a level, "step" with a kind and an amount, "maraud" with an amount, and "token" with a region.
    // "counter" takes what such a tap adds, or 0 to play, and "invade" a list of the defender's seat.
    // A battle has "chip" with a key, "result", "dice", "roll", "bonuses" and "cancel".
    void act(const QString& id, const QJsonValue& value) override;
    PromptView view() const override;
    bool serves(const QString& promptId) const override;
    QStringList subjects() const override
    {
        return invaded() ? QStringList{"battle", "invade", "siege"} : QStringList();
    }
    QJsonObject draft() const override;
    void restore(const QJsonObject& draft) override;

    const World& world() const;
    // There is one while the dice of an invasion are to be rolled.
    std::optional<BattleView> battle() const;

private:
    bool isForNewRegion(const QString& id, const QJsonValue& value) const;
    void tapArmy(Seat seat, int region);
    void holdBackInvasion();
    void actOnBattle(const QString& id, const QJsonValue& value);
    // Returns the world as it would be with the draft entered, if there is a roll to make in it.
    std::optional<World> invaded() const;
    Buttons chips() const;
    PromptView boardView() const;

    QString m_stepId;
    int m_counter = 0;
    QJsonObject m_invasion;
};

} // namespace tableside::history
