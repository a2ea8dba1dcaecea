#pragma once

#include "journal/army_store.h"
#include "rules/warhammer/squad/squad.h"

#include <QWidget>

class QComboBox;

namespace tableside {
class GridModel;
class GridView;
} // namespace tableside

namespace tableside::warhammer {

// One side of an attack: an army, one of its units, and perhaps a leader to go with it.
class SquadPicker : public QWidget
{
    Q_OBJECT

public:
    explicit SquadPicker(const QString& side);

    void offer(const QList<SavedArmy>& armies, const QString& chosenUuid, int otherwise);
    const SavedArmy& army() const;
    const QList<Squad>& squads() const { return m_squads; }
    std::optional<Squad> squad() const;
    void choose(int row);

signals:
    void armyChanged();
    void squadChanged();

private:
    void showArmy();

    QList<SavedArmy> m_armies;
    std::shared_ptr<const Army> m_army;
    QList<Squad> m_squads;
    QComboBox* m_armyBox;
    GridModel* m_model;
    GridView* m_view;
    QComboBox* m_leaderBox;
};

} // namespace tableside::warhammer
