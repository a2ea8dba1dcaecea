#include "ui/home/game_card.h"

#include "ui/common/look/text_block.h"
#include "ui/common/motif_panel.h"

#include <QPainter>

namespace tableside {

GameCard::GameCard(const Game& game)
    : TapButton({.title = game.name.toString().section(u':', 0, 0),
                 .detail = game.fewestPlayers == game.mostPlayers
                               ? tr("%n player(s)", "", game.mostPlayers)
                               : tr("%1 to %2 players").arg(game.fewestPlayers).arg(game.mostPlayers),
                 .name = game.name.toString()})
    , m_game(game.id)
    , m_demo(new TapButton(
          {.title = tr("Demo"), .size = TextSize::Caption, .name = tr("Demo of %1").arg(game.name.toString())}, this))
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(m_demo, &TapButton::clicked, this, &GameCard::demoWanted);
}

int GameCard::wordsHeight(int width) const
{
    // The detail shares its line with the demo's button.
    return wrappedHeight(face().title, fontOf(TextSize::Lead, true), width - 2 * panelGap) + touchSize + panelGap;
}

int GameCard::heightForWidth(int width) const
{
    return wordsHeight(width) + (isLargeText() ? gap : 110);
}

QSize GameCard::minimumSizeHint() const
{
    return {touchSize, touchSize};
}

void GameCard::resizeEvent(QResizeEvent* /*event*/)
{
    m_demo->resize(m_demo->sizeHint());
    m_demo->move(width() - m_demo->width() - 4, height() - m_demo->height() - 4);
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Accent colours = accentOf(m_game);
    const int motif = isLargeText() ? gap : std::max(gap, height() - wordsHeight(width()));
    QPainter painter(this);
    Plate{colours.deep, panelRadius}.paint(painter, rect());
    if (motif > touchSize)
        paintMotifOnCard(painter, rect(), {0, 0, width(), motif}, m_game);
    painter.setClipRect(rect().adjusted(0, motif, 0, 0));
    Plate{isDown() ? theme().raised : theme().panel, panelRadius}.paint(painter, rect());
    painter.fillRect(0, motif, width(), 3, colours.accent);
    painter.setClipping(false);
    painter.setFont(fontOf(TextSize::Lead, true));
    painter.setPen(theme().text);
    paintWrapped(painter, rect().adjusted(panelGap, motif + gap + 2, -panelGap, 0), face().title);
    const QRect beside(panelGap, m_demo->y(), m_demo->x() - panelGap - 2, m_demo->height());
    painter.setFont(fontOf(TextSize::Caption));
    painter.setPen(theme().quiet);
    paintWrapped(
        painter,
        beside.translated(0, (beside.height() - wrappedHeight(face().detail, painter.font(), beside.width())) / 2),
        face().detail);
    if (hasFocus())
        Plate{{}, panelRadius, theme().text, 2}.paint(painter, rect());
}

} // namespace tableside
