#pragma once

#include "tables/history/regions_model.h"
#include "ui/common/play/game_tab.h"

namespace tableside {
class GridView;
class Label;
} // namespace tableside

namespace tableside::history {

// The board ledger, and the turn's next steps beneath it.
class RegionsTab : public GameTab
{
    Q_OBJECT

public:
    explicit RegionsTab(PlayScreen& screen);

protected:
    void refresh() override;

private:
    void sizeColumns();
    void showQuestion(const Prompt& prompt);
    void showAnswers(const Prompt& prompt);
    void choose(const QModelIndex& index);

    RegionsModel::Tap m_tap = RegionsModel::Tap::Play;
    QString m_stepId;
    QStringList m_wayIds;
    RegionsModel* m_model;
    GridView* m_view;
    Label* m_who;
    Label* m_hint;
    TapGrid* m_choices;
    TapGrid* m_ways;
    TapGrid* m_taps;
};

} // namespace tableside::history
