#pragma once

#include "journal/journal.h"
#include "presenters/new_play.h"

#include <QWidget>

class QBoxLayout;

namespace tableside {

class Editor;
class GroupEditor;
class Label;
class PlayersEditor;
class ToolScreen;

// The players, the game's own settings, and the checklist that follows from them. For a game that is over, the
// settings are its score sheet.
class NewPlayScreen : public QWidget
{
    Q_OBJECT

public:
    NewPlayScreen(Journal& journal, const Game& game, NewPlay::Purpose purpose);

    // What has been entered so far, so that the screen can be built again in another size or language.
    struct Draft {
        QJsonArray players;
        QJsonObject settings;
        bool shuffles = true;
        bool isFirstGame = false;
    };
    Draft draft() const;
    void restore(const Draft& draft);
    // Seats those who were typed in for another game, if this one can be played by them.
    void takePlayers(const QJsonArray& players);

    // Opens it over the form, if it is the kind of file that this game's setup uses.
    bool takeFile(const QByteArray& bytes, const QString& name);

signals:
    void started(const QString& uuid);
    void cancelled();
    void otherGameWanted(const tableside::Game& game);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopBar();
    QJsonObject values() const;
    bool focusNextBlank(const QWidget* passed = nullptr);
    void showSettings(const Field& settings, const Players& players);
    void refresh();
    void finish(NewPlay::Purpose purpose);
    void openTool(int index);
    void closeTool();

    Journal& m_journal;
    const Game& m_game;
    NewPlay::Purpose m_purpose;
    NewPlay m_play;
    PlayersEditor* m_players;
    Editor* m_shuffle;
    Editor* m_firstGame;
    QBoxLayout* m_settingsPlace;
    GroupEditor* m_settings = nullptr;
    QJsonObject m_defaults;
    QJsonValue m_settingsShape; // what m_settings was made for
    Players m_names;            // who it was made for
    Label* m_checklist;
    Label* m_problem;

    QWidget* m_form = nullptr;
    ToolScreen* m_tool = nullptr; // in the form's place while it is open
};

} // namespace tableside
