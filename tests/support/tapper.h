#pragma once

#include "presenters/play_presenter.h"

#include <QTemporaryDir>

namespace tableside {

// A player with no window, who has only a play's presenter and what its view offers.
class Tapper
{
public:
    explicit Tapper(const Play& play);

    PlayPresenter& presenter() { return *m_presenter; }
    const PromptView& view() const { return m_presenter->view(); }
    const Play& play() const { return m_open->play(); }
    QJsonValue at(const QString& path) const;
    const QString& databasePath() const { return m_databasePath; }

    // Taps the button of the view that has this label.
    Tapper& tap(const QString& label);
    Tapper& act(const QString& id, const QJsonValue& value = {});
    // "\n" is Enter and "\b" is Backspace.
    Tapper& type(const QString& keys);
    // Goes on from a copy of the files as they are on the disk, so that nothing can be saved on the way out.
    Tapper& kill();

private:
    void open();

    QTemporaryDir m_folder;
    QString m_databasePath;
    QString m_uuid;
    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<OpenPlay> m_open;
    std::unique_ptr<PlayPresenter> m_presenter;
};

} // namespace tableside
