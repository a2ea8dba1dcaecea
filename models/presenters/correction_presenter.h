#pragma once

#include "journal/open_play.h"
#include "rules/core/correction.h"

namespace tableside {

struct CorrectionView {
    Text title;
    Texts kinds; // These are the kinds of entry. There are none when an entry is being removed.
    int kind = 0;
    QList<Field> fields;
    QJsonObject values;
    Text effects;
    bool isWarning = false;
    bool canAccept = false;
};

// Edits, removes or inserts any entry, and says what that would change before it is accepted.
// Inserting at the end is how a number is adjusted, or an entry made out of turn.
class CorrectionPresenter
{
public:
    // `draft` picks the form to start on, and fills it in.
    CorrectionPresenter(OpenPlay& open, Correction::Kind kind, int position, const QJsonObject& draft);

    // "kind" takes a place among the kinds. "form" takes the form's values, and "opened" those that it first showed,
    // from which edits are told apart. "accept" takes nothing.
    void act(const QString& id, const QJsonValue& value = {});
    const CorrectionView& view() const { return m_view; }

    bool isAccepted() const { return m_isAccepted; }

private:
    void showForm(int index, const QJsonObject& values);
    bool isOnOwnForm() const { return m_view.kind == m_ownForm; }
    void startFromPresentValue();
    void followPlay();
    void preview();
    void accept();
    QJsonObject entry() const;

    OpenPlay& m_open;
    Correction::Kind m_kind;
    int m_position;
    int m_seen;
    StatePointer m_before;
    Step m_original;
    QJsonObject m_named; // This is the entry in the title. There is none at the end of the log.
    QList<Prompt> m_forms;
    int m_ownForm = -1;  // The entry that is being edited has a form made for it, at this place among them.
    QJsonObject m_shown; // These are the values that the form opened with.
    QString m_subject;   // An adjustment started from this player's number.
    std::optional<Correction> m_correction;
    bool m_isAccepted = false;
    CorrectionView m_view;
};

} // namespace tableside
