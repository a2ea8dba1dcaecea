#include "ui/home/players_editor.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "ui/common/layout.h"
#include "ui/common/length_limit.h"
#include "ui/common/tap_grid.h"

#include <QLineEdit>
#include <QMenu>

namespace tableside {

PlayersEditor::PlayersEditor(const Game& game, QList<Player> known, const QStringList& lastGroup)
    : m_game(game)
    , m_known(std::move(known))
    , m_list(column({}))
    , m_add(TapButton::make({.title = tr("Add a player"), .icon = "add"}, this,
                            [this] {
                                addLine({});
                                m_lines.back().name->setFocus();
                                refresh();
                            }))
    , m_recent(new TapGrid(TapGrid::Fit::Snug))
{
    m_list->setSpacing(gap / 2);
    setLayout(column({m_list, m_add, m_recent}));
    connect(m_recent, &TapGrid::tapped, this, [this](int index) { seat(Player(m_offered[index])); });
    for (const QString& name : lastGroup.mid(0, game.mostPlayers))
        addLine(name);
    while (m_lines.size() < game.usualPlayers && (lastGroup.isEmpty() || m_lines.size() < game.fewestPlayers))
        addLine({});
    setFocusProxy(m_lines.front().name);
    // Typing replaces the name from last time.
    m_lines.front().name->selectAll();
    refresh();
}

QJsonArray PlayersEditor::players() const
{
    QJsonArray all;
    for (const Line& line : m_lines) {
        QJsonObject player{{"name", line.name->text().trimmed()}, {"colour", line.colour}};
        // What a game remembers of someone follows them through a change of name.
        if (const Player* known = knownAs(line.name->text()))
            player["uuid"] = known->uuid;
        all << player;
    }
    return all;
}

void PlayersEditor::setPlayers(const QJsonArray& players)
{
    for (const Line& line : std::exchange(m_lines, {}))
        delete line.widget;
    for (const auto& player : players) {
        addLine(player[u"name"].toString());
        m_lines.back().colour = player[u"colour"].toString();
    }
    setFocusProxy(m_lines.front().name);
    refresh();
}

void PlayersEditor::showColoursOf(const Players& players)
{
    const auto isPicked = [&](Seat seat) { return players[seat].colour == m_lines[seat].colour; };
    const bool arePicked = std::ranges::all_of(players.seats(), isPicked);
    for (const Seat seat : players.seats()) {
        TapButton* button = m_lines[seat].colourButton;
        button->setFace({.mark = Mark::of(players, seat),
                         .kind = arePicked ? Face::Kind::Button : Face::Kind::Link,
                         .name = tr("Colour: %1").arg(colourName(players[seat].colour).toString())});
        button->setAttribute(Qt::WA_TransparentForMouseEvents, !arePicked);
        button->setFocusPolicy(arePicked ? Qt::TabFocus : Qt::NoFocus);
    }
}

bool PlayersEditor::focusNextEmptyName()
{
    const auto typed = std::ranges::find_if(m_lines, [](const Line& line) { return line.name->hasFocus(); });
    const auto empty =
        std::ranges::find_if(m_lines, [](const Line& line) { return line.name->text().trimmed().isEmpty(); });
    if (typed == m_lines.end() || empty == m_lines.end() || typed == empty)
        return false;
    empty->name->setFocus();
    return true;
}

void PlayersEditor::addLine(const QString& name)
{
    auto* widget = new QWidget;
    const Line line{
        widget, TapButton::make({}, this, [=, this] { pickColour(widget); }), new QLineEdit(name),
        TapButton::make(Face::ofIcon("close", tr("Remove this player")), this, [=, this] { removeLine(widget); }),
        freeColour(usualColourOf(name))};
    line.name->setFont(fontOf(TextSize::Lead));
    limitLength(line.name, Players::longestName);

    // Tab goes from name to name; the colour and the cross come after them all.
    widget->setLayout(row({line.colourButton, {line.name, 1}, line.remove}));
    m_list->addWidget(widget);
    if (!m_lines.isEmpty())
        setTabOrder(m_lines.back().name, line.name);
    m_lines << line;
    connect(line.name, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
        if (const QString usual = usualColourOf(typed); !usual.isEmpty() && freeColour(usual) == usual)
            lineOf(widget).colour = usual;
        m_typedIn = completionsOf(typed).isEmpty() || knownAs(typed) ? nullptr : lineOf(widget).name;
        refresh();
    });
}

void PlayersEditor::removeLine(const QWidget* widget)
{
    lineOf(widget).widget->hide();
    lineOf(widget).widget->deleteLater();
    m_lines.removeIf([&](const Line& line) { return line.widget == widget; });
    setFocusProxy(m_lines.front().name);
    refresh();
}

void PlayersEditor::seat(const Player& player)
{
    auto empty = std::ranges::find(m_lines, m_typedIn.data(), &Line::name);
    if (empty == m_lines.end())
        empty = std::ranges::find_if(m_lines, [](const Line& line) { return line.name->text().isEmpty(); });
    m_typedIn.clear();
    if (empty != m_lines.end()) {
        empty->name->setText(player.name);
        empty->colour.clear();
        empty->colour = freeColour(player.colour);
    } else if (m_lines.size() < m_game.mostPlayers) {
        addLine(player.name);
    }
    refresh();
}

void PlayersEditor::pickColour(const QWidget* widget)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(fontOf(TextSize::Title));
    const Seat seat = Seat(&lineOf(widget) - m_lines.data());
    for (const QString colour : playerColours) {
        menu->addAction(Mark::of(colour, seat).pixmap(32, 1), colourName(colour).toString(), this, [=, this] {
            // Whoever had the colour gets this player's old one.
            for (Line& other : m_lines) {
                if (other.colour == colour)
                    other.colour = lineOf(widget).colour;
            }
            lineOf(widget).colour = colour;
            refresh();
        });
    }
    menu->popup(widget->mapToGlobal(widget->rect().bottomLeft()));
}

const Player* PlayersEditor::knownAs(const QString& name) const
{
    const QString key = nameKey(name);
    const auto known = std::ranges::find_if(m_known, [&](const Player& player) { return nameKey(player.name) == key; });
    return known == m_known.end() ? nullptr : &*known;
}

QList<Player> PlayersEditor::completionsOf(const QString& typed) const
{
    return filtered(m_known, [key = nameKey(typed)](const Player& player) {
        return !key.isEmpty() && nameKey(player.name).startsWith(key);
    });
}

QString PlayersEditor::usualColourOf(const QString& name) const
{
    if (const Player* known = knownAs(name))
        return known->colour;
    const QString key = nameKey(name);
    return std::ranges::find(playerColours, key) == playerColours.end() ? QString() : key;
}

QString PlayersEditor::freeColour(const QString& wanted) const
{
    const auto isFree = [this](const QString& colour) {
        return std::ranges::count(m_lines, colour, &Line::colour) == 0;
    };
    return !wanted.isEmpty() && isFree(wanted) ? wanted : QString(*std::ranges::find_if(playerColours, isFree));
}

PlayersEditor::Line& PlayersEditor::lineOf(const QWidget* widget)
{
    return *std::ranges::find(m_lines, widget, &Line::widget);
}

void PlayersEditor::refresh()
{
    QStringList seated;
    for (const Line& line : std::as_const(m_lines)) {
        const Seat seat = Seat(seated.size());
        line.colourButton->setFace(
            {.mark = Mark::of(line.colour, seat), .name = tr("Colour: %1").arg(colourName(line.colour).toString())});
        line.name->setPlaceholderText(tr("Player %1").arg(seat + 1));
        line.name->setAccessibleName(line.name->placeholderText());
        line.remove->setEnabled(m_lines.size() > m_game.fewestPlayers);
        seated << nameKey(line.name->text());
    }
    m_add->setVisible(m_lines.size() < m_game.mostPlayers);

    constexpr int mostOffered = 10;
    m_offered.clear();
    QList<Face> faces;
    for (const Player& player : m_typedIn ? completionsOf(m_typedIn->text()) : m_known) {
        if (m_offered.size() < mostOffered && !seated.contains(nameKey(player.name))) {
            m_offered << player;
            faces << Face{m_typedIn ? player.name : "+ " + player.name};
        }
    }
    m_recent->setFaces(faces);
    emit edited();
}

} // namespace tableside
