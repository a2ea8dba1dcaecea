#pragma once

#include "rules/core/game.h"

#include <QLineEdit>
#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace tableside {

class TapButton;
class TapGrid;

// Who is playing: a name and a colour each, with people from earlier plays one tap away.
class PlayersEditor : public QWidget
{
    Q_OBJECT

public:
    // `known` is most recent first, and `lastGroup` holds the names to start with.
    PlayersEditor(const Game& game, QList<Player> known, const QStringList& lastGroup);

    // Returns the players in the form that a setup takes.
    QJsonArray players() const;
    void setPlayers(const QJsonArray& players);
    // Where the game gives a player a colour, that one is shown and cannot be picked.
    void showColoursOf(const Players& players);
    // Moves the focus from the name that was just typed to the next. Returns whether there was a next one.
    bool focusNextEmptyName();

signals:
    void edited();

private:
    struct Line {
        QWidget* widget;
        TapButton* colourButton;
        QLineEdit* name;
        TapButton* remove;
        QString colour;
    };

    void addLine(const QString& name);
    void removeLine(const QWidget* widget);
    void seat(const Player& player);
    void pickColour(const QWidget* widget);
    QString freeColour(const QString& wanted) const;
    const Player* knownAs(const QString& name) const;
    QList<Player> completionsOf(const QString& typed) const;
    QString usualColourOf(const QString& name) const;
    Line& lineOf(const QWidget* widget);
    void refresh();

    const Game& m_game;
    QList<Player> m_known;
    QList<Player> m_offered;
    QList<Line> m_lines;
    QPointer<QLineEdit> m_typedIn; // While it holds the start of known names, those are the ones offered.
    QBoxLayout* m_list;
    TapButton* m_add;
    TapGrid* m_recent;
};

} // namespace tableside
