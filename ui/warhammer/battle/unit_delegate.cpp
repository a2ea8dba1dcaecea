#include "ui/warhammer/battle/unit_delegate.h"

#include "tables/warhammer/board_model.h"
#include "ui/common/look/icon.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QListView>
#include <QPainter>

namespace tableside::warhammer {
namespace {

using TileRole = UnitTile::Role;

// Pips that would be too thin take two rows, and past that they run together as one bar.
void paintPips(QPainter& painter, const QRect& area, const QList<UnitTile::Pip>& pips, const QColor& full,
               const QColor& empty)
{
    constexpr int thinnest = 5;
    const int count = int(pips.size());
    const int rows = count * (thinnest + 2) <= area.width() ? 1 : 2;
    const int across = (count + rows - 1) / rows;
    if (across * thinnest > area.width() || count == 0) {
        const auto left = std::ranges::count_if(pips, [](const UnitTile::Pip& pip) { return pip.fill > 0; });
        const QRect bar(area.left(), area.center().y() - 4, area.width(), 9);
        Plate{{}, 2, empty}.paint(painter, bar);
        painter.fillRect(bar.left(), bar.top(), int(bar.width() * left / std::max(1, count)), bar.height(), full);
        return;
    }
    const int step = std::min(area.height() * 2 / 3, area.width() / across);
    const int height = rows == 1 ? area.height() * 2 / 3 : area.height() / 2 - 2;
    for (int index = 0; index < count; ++index) {
        const UnitTile::Pip& pip = pips[index];
        QRect rect(area.left() + index / rows * step,
                   area.bottom() - 1 - height - (rows - 1 - index % rows) * (height + 2), step - 2, height);
        if (pip.isLeader && rows == 1)
            rect.setTop(area.top());
        Plate{pip.fill >= 1 ? full : QColor(), 2,
              pip.fill >= 1  ? QColor()
              : pip.fill > 0 ? full
                             : empty}
            .paint(painter, rect);
        if (pip.fill > 0 && pip.fill < 1)
            painter.fillRect(rect.adjusted(0, int(rect.height() * (1 - pip.fill)), 0, 0), full);
    }
}

// Draws from the right as many whole tags as fit, and returns the room that is left. The first may lose its word.
QRect paintTags(QPainter& painter, QRect area, int room, const QList<UnitTile::Tag>& tags, const QColor& ink)
{
    const int icon = scaledWithText(16);
    for (const UnitTile::Tag& tag : tags) {
        const QFont font = fontOf(TextSize::Caption, tag.isWarning);
        const int lead = tag.icon.isEmpty() ? 0 : icon + 1;
        int width = lead + naturalSize(tag.word, font).width() + (tag.isWarning ? gap : 0);
        const bool hasWord = width <= room;
        width = hasWord ? width : lead + (tag.isWarning ? 4 : 0);
        if (width > room)
            break;
        const QRect place(area.right() - width + 1, area.top(), width, area.height());
        if (tag.isWarning)
            Plate{theme().warn, tagRadius}.paint(painter, place);
        const QColor colour = tag.isWarning ? theme().on : ink;
        if (lead > 0)
            paintIcon(painter, {place.left() + (tag.isWarning ? 2 : 0), place.top(), icon, place.height()}, tag.icon,
                      colour, icon);
        if (hasWord)
            paintLine(painter, place.adjusted(lead + (tag.isWarning ? 2 : 0), 0, 0, 0), tag.word, font, colour);
        room -= width + tileGap;
        area.setRight(place.left() - tileGap - 1);
    }
    return area;
}

// A name that is cut short keeps the number that tells it from its twin. Returns its width.
int paintName(QPainter& painter, const QRect& area, const QString& name, const QFont& font, const QColor& ink)
{
    const qsizetype space = name.lastIndexOf(u' ');
    if (space < 0 || !name.back().isDigit() || naturalSize(name, font).width() <= area.width())
        return paintLine(painter, area, name, font, ink);
    const int number =
        paintLine(painter, area.adjusted(0, 0, -gap, 0), name.sliced(space + 1), font, ink, Qt::AlignRight);
    paintLine(painter, area.adjusted(0, 0, -number - gap, 0), name.first(space), font, ink);
    return area.width() - gap;
}

// Draws at the right the longest form that fits, and returns the room that is left.
QRect paintProfile(QPainter& painter, QRect area, int room, const QStringList& forms, const QColor& ink)
{
    const QFont font = fontOf(TextSize::Caption);
    if (const QString* form =
            firstWhere(forms, [&](const QString& each) { return naturalSize(each, font).width() <= room; }))
        area.setRight(area.right() - paintLine(painter, area, *form, font, ink, Qt::AlignRight) - gap);
    return area;
}

} // namespace

QRect woundButtonOf(const QRect& cell)
{
    return cell.adjusted(cell.width() - tileGap - touchSize, 0, -tileGap, 0);
}

UnitDelegate::UnitDelegate(const Mark& mark, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_pipColour(mark.lineColour())
{
}

QSize UnitDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return static_cast<const QListView*>(parent())->gridSize();
}

void UnitDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& colours = theme();
    const UnitTile& tile = static_cast<const BoardModel*>(index.model())->tileAt(index.row());
    const bool isLow = option.rect.height() < scaledWithText(touchSize) + tileGap;
    const QRect rect = option.rect.adjusted(0, 0, -tileGap, isLow ? -tileGap / 2 : -tileGap);
    const bool isHeld = tile.role == TileRole::InHand;
    const bool isGone = tile.role == TileRole::Destroyed;
    const bool isBright = tile.role == TileRole::Ready || tile.role == TileRole::Target;
    const QColor ink = isHeld ? colours.on : isBright ? colours.text : colours.quiet;
    const QColor quiet = isHeld ? colours.on : colours.quiet;
    const QColor fill = isHeld ? colours.accent : isBright == colours.isDark ? colours.raised : colours.panel;
    (isGone ? Plate{{}, buttonRadius, colours.line, 1, true} : Plate{fill, buttonRadius}).paint(*painter, rect);
    if (option.state.testFlag(QStyle::State_HasFocus))
        Plate{{}, buttonRadius, colours.text, 2}.paint(*painter, rect);

    const QRect wound = woundButtonOf(option.rect) & rect;
    if (!isGone) {
        painter->fillRect(wound.left(), wound.top(), 2, wound.height(), colours.ground);
        paintLine(*painter, wound, QStringLiteral("−1"), fontOf(TextSize::Body, true), quiet, Qt::AlignHCenter);
    }
    const bool isRoomy = rect.height() >= scaledWithText(68) && rect.width() >= scaledWithText(400);
    const TextSize size = isRoomy ? TextSize::Title : TextSize::Body;
    const int half = std::min(rect.height() / 2 - 1, scaledWithText(isRoomy ? 30 : 23));
    QRect upper(QPoint(rect.left() + gap, rect.center().y() - half + 1),
                QPoint(isGone ? rect.right() - gap : wound.left() - 6, rect.center().y()));
    const QRect lower = upper.translated(0, half).adjusted(0, 1, 0, -1);

    const QFont font = fontOf(size, isBright || isHeld);
    if (isBright) {
        const int icon = scaledWithText(18);
        paintIcon(*painter, {upper.topLeft(), QSize(icon, half)}, tile.role == TileRole::Target ? "target" : "play",
                  colours.accent, icon);
        upper.setLeft(upper.left() + icon + 2);
    }
    // A count drops its total before a name elides.
    const int name = naturalSize(tile.name, font).width();
    const QFont countFont = fontOf(size, true);
    if (!isGone && name + naturalSize(tile.left + tile.total, countFont).width() + tileGap <= upper.width())
        upper.setRight(upper.right() -
                       paintLine(*painter, upper, tile.total, fontOf(TextSize::Caption), quiet, Qt::AlignRight));
    if (!isGone)
        upper.setRight(upper.right() - tileGap - paintLine(*painter, upper, tile.left, countFont, ink, Qt::AlignRight));
    const int painted = paintName(*painter, upper, tile.name, font, ink);
    if (isGone)
        painter->fillRect(upper.left(), upper.center().y() + 1, painted, 1, ink);

    const int pips = std::min(int(tile.pips.size()) * 7, lower.width() / 3);
    const QRect free = paintTags(*painter, lower, lower.width() - pips - tileGap, tile.tags, quiet);
    paintPips(*painter,
              paintProfile(*painter, free, free.width() - pips - gap, tile.profiles.mid(isRoomy ? 0 : 1), quiet),
              tile.pips, isHeld ? colours.on : m_pipColour, isHeld ? colours.on : colours.edge);
}

} // namespace tableside::warhammer
