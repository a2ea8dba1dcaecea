#pragma once

#include "presenters/rules_presenter.h"
#include "ui/common/panel.h"

class QBoxLayout;
class QLineEdit;

namespace tableside {

class GridModel;
class GridView;
class TapButton;
class TopicPage;

// The search line, the best topic, and the others under it or beside it.
class RulesPanel : public Panel
{
    Q_OBJECT

public:
    explicit RulesPanel(const Play& play, const Topics& own = {});

    const Topics& topics() const { return m_presenter.rulebook().topics(); }
    void explain(const QStringList& subjects);
    void open(const QString& id);
    // Puts the focus in the search line.
    void startTyping();
    // This is for a screen that has no setup to lead to.
    void hideSetupLink();

signals:
    void closed();
    void setupWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void savePage();

    RulesPresenter m_presenter;
    QString m_gameName;
    const Topic* m_shown = nullptr;
    QLineEdit* m_search;
    TapButton* m_back;
    TapButton* m_print;
    TopicPage* m_page;
    GridModel* m_others;
    GridView* m_list;
    QBoxLayout* m_halves = nullptr;
};

} // namespace tableside
