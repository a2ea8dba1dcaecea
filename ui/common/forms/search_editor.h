#pragma once

#include "ui/common/forms/editor.h"

class QLineEdit;

namespace tableside {

class TapGrid;

// One of many options that each have a line about them, such as maps. It shows a few that suit the count of players.
class SearchEditor : public Editor
{
public:
    SearchEditor(const Field& field, int players);

    QJsonValue value() const override { return m_value; }
    void setValue(const QJsonValue& value) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<const Option*> matches() const;
    void showOptions();
    void pick(int place);

    int m_players;
    QJsonValue m_value;
    QLineEdit* m_search;
    Editor* m_filter;
    TapGrid* m_cards;
    TapButton* m_more;
    bool m_showsAll = false;
    QList<const Option*> m_shown;
};

} // namespace tableside
