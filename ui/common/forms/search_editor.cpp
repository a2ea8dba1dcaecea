#include "ui/common/forms/search_editor.h"

#include "rules/core/spelling.h"
#include "ui/common/flow_row.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace tableside {
namespace {

constexpr int fewCards = 4;

Face cardOf(const Option& option, bool isChosen)
{
    const int fewest = option.playerCounts.front();
    const int most = option.playerCounts.back();
    const Text players =
        Text::tr("%1 players").with(fewest == most ? Text(most) : Text::tr("%1–%2").with(fewest, most));
    return {.title = option.label.toString(),
            .detail = Text::join({players, option.detail}, " · ").toString(),
            .isChosen = isChosen};
}

// The English name finds an option in any language, and is in its id or in its data.
QString namesOf(const Option& option)
{
    return wordKey(option.label.toString()) + u' ' + wordKey(option.value.toString());
}

} // namespace

SearchEditor::SearchEditor(const Field& field, int players)
    : Editor(field)
    , m_players(players)
    , m_search(new QLineEdit)
    , m_filter(create(Field::flag({}, Text::tr("For %1 players").with(players), true), {}))
    , m_cards(new TapGrid)
    , m_more(TapButton::make({}, this, [this] {
        m_showsAll = !m_showsAll;
        showOptions();
    }))
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Editor::tr("Search"));
    m_search->setAccessibleName(Editor::tr("Search"));
    m_search->setMinimumHeight(touchSize);
    auto* controls = new FlowRow;
    for (QWidget* control : std::initializer_list<QWidget*>{m_search, m_filter, m_more})
        controls->add(control);
    setLayout(column({controls, m_cards}));
    connect(m_search, &QLineEdit::textChanged, this, &SearchEditor::showOptions);
    connect(m_filter, &Editor::edited, this, &SearchEditor::showOptions);
    connect(m_cards, &TapGrid::tapped, this, &SearchEditor::pick);
    SearchEditor::setValue(field.initial);
}

void SearchEditor::setValue(const QJsonValue& value)
{
    m_value = value;
    showOptions();
}

// Whoever types a name wants it found, whatever the count of players.
QList<const Option*> SearchEditor::matches() const
{
    const QString words = wordKey(m_search->text());
    QList<const Option*> named;
    QList<const Option*> others;
    for (const Option& option : field().options) {
        const bool suits = !m_filter->value().toBool() || option.playerCounts.contains(m_players);
        if (words.isEmpty() ? suits : namesOf(option).contains(words))
            named << &option;
        else if (!words.isEmpty() && suits && wordKey(option.detail.toString()).contains(words))
            others << &option;
    }
    return named + others;
}

void SearchEditor::showOptions()
{
    const QList<const Option*> found = matches();
    const Option* chosen = field().optionFor(m_value);
    m_shown = m_showsAll ? found : found.mid(0, fewCards);
    if (chosen && !m_shown.contains(chosen) && (m_search->text().isEmpty() || found.isEmpty()))
        m_shown = QList{chosen} + (m_showsAll ? found : found.mid(0, fewCards - 1));
    m_cards->setFaces(mapped(m_shown, [&](const Option* option) { return cardOf(*option, option == chosen); }));
    m_more->setFace({m_showsAll        ? Editor::tr("Show fewer")
                     : found.isEmpty() ? Editor::tr("None found")
                                       : Editor::tr("Show all %1").arg(found.size())});
    m_more->setEnabled(m_showsAll || found.size() > fewCards);
}

void SearchEditor::pick(int place)
{
    m_showsAll = false;
    setValue(m_shown[place]->value);
    emit edited();
}

void SearchEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || m_search->text().isEmpty())
        return Editor::keyPressEvent(event);
    if (!matches().isEmpty()) {
        pick(0);
        m_search->clear();
    }
}

} // namespace tableside
