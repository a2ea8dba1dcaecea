#pragma once

#include "journal/open_play.h"

#include <QDialog>

class QBoxLayout;
class QListWidget;

namespace tableside {

class GroupEditor;
class Label;
class TapButton;

// Edits, removes or inserts any entry, and shows what that would change before it is accepted.
// Inserting at the end is how a number is adjusted, or an entry made out of turn.
class EntryDialog : public QDialog
{
    Q_OBJECT

public:
    // `draft` picks the form to start on, and fills it in.
    EntryDialog(OpenPlay& open, Correction::Kind kind, int position, const QJsonObject& draft, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showForm(int index, const QJsonObject& values);
    bool isOnOwnForm() const;
    void startFromPresentValue();
    void preview();
    void apply();
    QJsonObject entry() const;

    OpenPlay& m_open;
    Correction::Kind m_kind;
    int m_position;
    int m_seen;
    StatePointer m_before;
    Step m_original;
    QList<Prompt> m_forms;
    int m_ownForm = -1;  // The entry that is being edited has a form made for it, at this place among them.
    QJsonObject m_shown; // These are the values that the form opened with.
    QString m_subject;   // the player whose number an adjustment started from
    std::optional<Correction> m_correction;

    QListWidget* m_kinds;
    QBoxLayout* m_formPlace;
    GroupEditor* m_form = nullptr;
    Label* m_effects;
    TapButton* m_accept;
};

} // namespace tableside
