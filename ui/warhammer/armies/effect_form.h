#pragma once

#include "rules/warhammer/effects/effect.h"

#include <QWidget>

class QBoxLayout;

namespace tableside {
class GroupEditor;
class Label;
class SwitchRow;
} // namespace tableside

namespace tableside::warhammer {

class ChangeForm;

// One effect of an ability. What most rules need is in view, and the conditions are a tap away.
class EffectForm : public QWidget
{
    Q_OBJECT

public:
    // With no effect it starts a new one.
    explicit EffectForm(const std::optional<Effect>& effect);

    // The fields that the form does not show are as they were given.
    Effect effect() const;

signals:
    void edited();
    void removalWanted();

private:
    QWidget* makeConditions();
    void addChange(const Change& change);
    void followFirstChange();
    void refresh();

    Effect m_given;
    bool m_isRoleChosen;
    QList<ChangeForm*> m_changes;
    QBoxLayout* m_changePlace;
    Label* m_summary;
    GroupEditor* m_basics;
    GroupEditor* m_conditions;
    SwitchRow* m_facts;
    QJsonObject m_shown; // These are the values that the two groups opened with.
};

} // namespace tableside::warhammer
