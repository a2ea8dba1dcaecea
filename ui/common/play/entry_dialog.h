#pragma once

#include "presenters/correction_presenter.h"

#include <QDialog>

class QBoxLayout;

namespace tableside {

class GroupEditor;
class Label;
class TapButton;

// Draws a correction: the kinds of entry, the form, and what accepting it would change.
class EntryDialog : public QDialog
{
    Q_OBJECT

public:
    // `players` give the marks their colours.
    EntryDialog(CorrectionPresenter correction, Players players, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeForm();
    void act(const QString& id, const QJsonValue& value = {});

    CorrectionPresenter m_correction;
    Players m_players;
    QBoxLayout* m_formPlace = nullptr;
    GroupEditor* m_form = nullptr;
    Label* m_effects;
    TapButton* m_accept;
};

} // namespace tableside
