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

// One side of an attack: an army, one of its units, perhaps a leader to go with it, and what is left of them.
class SquadPicker : public QWidget
{
    Q_OBJECT

public:
    explicit SquadPicker(const QString& side);

    // The choice of unit, the added leaders and the losses stay, if the army does.
    void offer(const QList<SavedArmy>& armies, const QString& chosenUuid, int otherwise);
    void swapWith(SquadPicker& other);
    const SavedArmy& army() const;
    // With their added leaders.
    QList<Squad> squads() const;
    std::optional<Squad> squad() const;
    void choose(int row);
    // Puts what is left of the chosen squad in its place.
    void keep(const Squad& hurt);

    // The chosen unit, the added leaders and the losses.
    QJsonObject draft() const;
    void restore(const QJsonObject& draft);

signals:
    void armyChanged();
    void squadChanged();
    void strengthChanged();

private:
    struct Choice {
        QString uuid;
        qsizetype squads = 0;
        int row = 0;
        QHash<int, int> leaders; // the row of the leader added to a row
        QHash<int, Squad> hurt;
    };

    void showArmy();
    void showSquads();
    void showStrengths();
    void remakeHurt(int row);
    Squad freshAt(int row) const;
    Squad squadAt(int row) const;

    QList<SavedArmy> m_armies;
    std::shared_ptr<const Army> m_army;
    QList<Squad> m_squads;
    Choice m_choice;
    QComboBox* m_armyBox;
    GridModel* m_model;
    GridView* m_view;
    QComboBox* m_strengthBox;
    QComboBox* m_leaderBox;
};

} // namespace tableside::warhammer
