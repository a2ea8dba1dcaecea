#include "ui/common/play/phase_cards.h"

#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QPainter>
#include <numeric>

namespace tableside {
namespace {

int headingHeight()
{
    return scaledWithText(34);
}

int cardWidth(const QRect& group, qsizetype cards)
{
    return (group.width() + gap) / int(cards) - gap;
}

int heightOfCard(const PhaseCard& card, int width)
{
    return naturalSize(card.figure.toString(), fontOf(TextSize::Figure)).height() + scaledWithText(26) +
           wrappedHeight(card.detail.toString(), fontOf(TextSize::Caption), width - gap);
}

} // namespace

QString describeCards(const CardGroups& groups)
{
    Texts lines;
    for (const CardGroup& group : groups) {
        Texts cards;
        for (const PhaseCard& card : group.cards)
            cards << Text::join({card.name, card.figure, card.detail}, " ");
        lines << Text::tr("%1: %2").with(group.title, Text::join(cards));
    }
    return Text::join(lines, "\n").toString();
}

PhaseCards::PhaseCards(Players players)
    : Drawing(tr("How the phase stands"))
    , m_players(std::move(players))
{
}

void PhaseCards::showCards(const CardGroups& groups)
{
    m_groups = groups;
    setAccessibleDescription(describeCards(groups));
    update();
}

// A group is as wide as its cards are many, or as its title if that is more.
QList<QRect> PhaseCards::groupsAcross(int width) const
{
    qsizetype cards = 0;
    for (const CardGroup& group : m_groups)
        cards += group.cards.size();
    QList<int> widths;
    const int room = width - panelPadding * int(m_groups.size() + 1);
    for (const CardGroup& group : m_groups)
        widths << std::max(int(room * group.cards.size() / cards),
                           naturalSize(group.title.toString().toUpper(), fontOf(TextSize::Caption, true)).width());
    *std::ranges::max_element(widths) += room - std::reduce(widths.begin(), widths.end());
    QList<QRect> places;
    for (const int each : std::as_const(widths))
        places << QRect(places.isEmpty() ? panelPadding : places.back().right() + panelPadding, 0, each,
                        headingHeight());
    return places;
}

int PhaseCards::heightForWidth(int width) const
{
    if (m_groups.isEmpty())
        return 0;
    const QList<QRect> places = groupsAcross(width);
    int tallest = 0;
    for (int index = 0; index < places.size(); ++index) {
        const int each = cardWidth(places[index], m_groups[index].cards.size());
        for (const PhaseCard& card : m_groups[index].cards) {
            if (each - gap <
                std::max(scaledWithText(76), longestWordWidth(card.detail.toString(), fontOf(TextSize::Caption))))
                return 0;
            tallest = std::max(tallest, heightOfCard(card, each));
        }
    }
    return headingHeight() + tallest + 2 * panelGap;
}

void PhaseCards::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Plate{theme().panel, panelRadius}.paint(painter, rect());
    const QList<QRect> places = m_groups.isEmpty() ? QList<QRect>() : groupsAcross(width());
    for (int index = 0; index < places.size(); ++index) {
        const CardGroup& group = m_groups[index];
        paintLine(painter, places[index].translated(0, 2), group.title.toString().toUpper(),
                  fontOf(TextSize::Caption, true), theme().quiet);
        QRect place(places[index].left(), headingHeight(), cardWidth(places[index], group.cards.size()),
                    height() - headingHeight() - panelGap);
        for (const PhaseCard& card : group.cards) {
            paintCard(painter, place, card);
            place.translate(place.width() + gap, 0);
        }
    }
}

void PhaseCards::paintCard(QPainter& painter, const QRect& rect, const PhaseCard& card) const
{
    const Theme& colours = theme();
    (card.isLit    ? Plate{colours.deep, buttonRadius, colours.accent, 2}
     : card.isDone ? Plate{colours.raised, buttonRadius}
                   : Plate{{}, buttonRadius, colours.line})
        .paint(painter, rect);
    QRect line = rect.adjusted(gap / 2, (rect.height() - heightOfCard(card, rect.width())) / 2, -gap / 2, 0);
    line.setHeight(naturalSize(card.figure.toString(), fontOf(TextSize::Figure)).height());
    paintLine(painter, line, card.figure.toString(), fontOf(card.isDone ? TextSize::Question : TextSize::Figure, true),
              card.isLit    ? colours.accent
              : card.isDone ? colours.quiet
                            : colours.text,
              Qt::AlignHCenter);

    line = {line.left(), line.top() + line.height(), line.width(), scaledWithText(26)};
    const QFont font = fontOf(TextSize::Lead, true);
    const int side = font.pixelSize();
    const int left =
        line.left() + std::max(0, line.width() - side - 6 - naturalSize(card.name.toString(), font).width()) / 2;
    if (card.seat)
        Mark::of(m_players, *card.seat).paint(painter, {left, line.center().y() - side / 2 + 1, side, side});
    paintLine(painter, {QPoint(left + side + 6, line.top()), line.bottomRight()}, card.name.toString(), font,
              card.isDone ? colours.quiet : colours.text);
    painter.setFont(fontOf(TextSize::Caption));
    painter.setPen(colours.quiet);
    paintWrapped(painter, line.translated(0, line.height()), card.detail.toString(), true);
}

} // namespace tableside
