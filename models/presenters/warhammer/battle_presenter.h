#pragma once

#include "presenters/presenter.h"
#include "presenters/warhammer/battle_attack.h"
#include "presenters/warhammer/datasheet.h"
#include "presenters/warhammer/scoreboard.h"
#include "presenters/warhammer/unit_tile.h"
#include "rules/warhammer/battle/unit_actions.h"

namespace tableside::warhammer {

// Both armies. Tap a unit for what it can do, then a second one to attack, charge, lead or board it.
class BattlePresenter : public Presenter
{
public:
    enum class Page { Board, Attack, Count, Sheet };

    using Presenter::Presenter;
    static std::unique_ptr<Presenter> make(PlayPresenter& play);

    void follow(bool isOwnEntry) override;
    // "unit" and "wound" take a unit's id, "do" and "keep" the entry of one of its actions, "count" a number, "split"
    // a flag and "correct" a reading. "attack", "by-hand", "keep-on", "sheet", "leave" and "let-go" take
    // nothing. On the attack's page any other action is the AttackPresenter's.
    void act(const QString& id, const QJsonValue& value) override;
    bool press(const QString& key) override;
    PromptView view() const override;
    bool serves(const QString& promptId) const override;
    QStringList subjects() const override;
    std::optional<Seat> waitsFor() const override;
    bool hasStepToUndo() const override { return page() == Page::Count || (m_attack && m_attackPresenter.dice()); }
    void undoStep() override { act(page() == Page::Count ? "leave" : "back", {}); }
    QJsonObject draft() const override;
    void restore(const QJsonObject& draft) override;

    const Battle& battle() const;
    Page page() const;
    const QList<UnitTile>& tiles(Seat owner) const { return m_tiles[owner]; }
    ArmyHeader header(Seat seat) const;
    // With a unit in hand, these move it on or off a marker.
    Buttons markers() const;
    // This is the army from which the next unit is most likely to be tapped.
    Seat armyInView() const;
    const AttackPresenter& attack() const { return m_attackPresenter; }
    // It is of the target in an attack, and otherwise of the unit in hand.
    std::optional<DatasheetView> datasheet() const;

private:
    const Piece* first() const { return battle().find(m_first); }
    const Piece* second() const { return battle().find(m_second); }
    void tap(const QString& id);
    void choose(const QString& firstId, const QString& secondId = {});
    void openAttack();
    void actOnAttack(const QString& id, const QJsonValue& value);
    void perform(const QJsonObject& entry, bool keepsUnit);
    void askForCounts(const QJsonObject& entry);
    std::optional<Field> missingCount(const QJsonObject& entry) const;
    void leave();
    // Names the attacking player and the turn, for which modifiers can be kept on.
    QString keepingKey() const;
    void updateTiles();

    PromptView questionView() const;
    PromptView unitView() const;
    PromptView attackView() const;
    PromptView sheetView() const;
    Buttons bestTargets() const;
    Buttons barAnswers() const;

    QString m_first;
    QString m_second;
    bool m_showsSheet = false;
    bool m_keepsUnit = false; // The unit stays in hand through the entry that is being sent.
    AttackPresenter m_attackPresenter{rollDie};
    std::optional<BattleAttack> m_attack;
    QJsonObject m_counted;       // This action's entry lacks a count. It is empty for an attack.
    QList<QJsonObject> m_counts; // This is the entry as it was before each count so far.

    QJsonObject m_keptOn; // What each attack starts from, by keepingKey().
                          // A tile is worded again only when its unit changes.
    std::array<QList<UnitTile>, 2> m_tiles;
    std::array<QList<Piece>, 2> m_tiled;
    QList<Declaration> m_declarations;
};

} // namespace tableside::warhammer
