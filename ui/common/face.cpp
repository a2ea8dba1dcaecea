#include "ui/common/face.h"

#include "ui/common/look/icon.h"
#include "ui/common/look/picture.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"

#include <QPainter>

namespace tableside {
namespace {

using FaceKind = Face::Kind;

struct FaceFonts {
    QFont title;
    QFont figure;
    QFont detail;
    QFont key = fontOf(TextSize::Caption, true);
};

bool isValueBox(const Face& face)
{
    return face.kind == FaceKind::Box && !face.figure.isEmpty();
}

FaceFonts fontsOf(const Face& face)
{
    if (isValueBox(face))
        return {fontOf(TextSize::Caption, true), fontOf(isLargeText() ? TextSize::Body : TextSize::Lead, true),
                fontOf(TextSize::Caption)};
    const bool isLarge = face.kind == FaceKind::Answer && face.size >= TextSize::Title;
    const bool isCaption = face.kind == FaceKind::Answer && !face.figure.isEmpty() && !face.chance;
    const TextSize title = isCaption ? std::min(face.size, isLarge ? TextSize::Body : TextSize::Lead) : face.size;
    return {fontOf(title, face.kind != FaceKind::Rail || face.isChosen),
            fontOf(isLarge || (face.kind == FaceKind::Link && !isLargeText()) ? TextSize::Figure : TextSize::Question,
                   true),
            fontOf(face.size >= TextSize::Lead && face.kind == FaceKind::Answer ? TextSize::Body : TextSize::Caption)};
}

QSize paddingOf(const Face& face)
{
    if (face.kind == FaceKind::Answer)
        return face.size >= TextSize::Title ? QSize(14, 10) : QSize(10, 7);
    if (face.kind == FaceKind::Tile)
        return {12, 10};
    const bool isTight = !face.picture.isEmpty() || face.kind >= FaceKind::Link ||
                         (face.title.size() < 3 && (face.title.isEmpty() || !face.title.back().isLetter()));
    return {isTight ? 5 : face.kind == FaceKind::Chip ? 10 : 14, 4};
}

int leadOf(const Face& face)
{
    if (!face.picture.isEmpty())
        return face.picture.startsWith(u"die/") ? 34 : 40;
    return face.mark || !face.icon.isEmpty() ? iconSize() : 0;
}

// A die's face is its own title.
QString shownTitle(const Face& face)
{
    return face.picture.startsWith(u"die/") ? QString() : face.title;
}

QSize keySize(const Face& face, const FaceFonts& fonts)
{
    const int side = fonts.key.pixelSize() + 10;
    return face.key.isEmpty() ? QSize(0, 0)
                              : QSize(std::max(side, naturalSize(face.key, fonts.key).width() + 10), side);
}

// The lines of a result run on as one where there is room for that.
QString detailAt(const Face& face, const QFont& font, int width)
{
    const QString inOneLine = QString(face.detail).replace(u'\n', " · ");
    return naturalSize(inOneLine, font).width() <= width ? inOneLine : face.detail;
}

int withGap(int width)
{
    return width > 0 ? width + gap - 2 : 0;
}

int figureWidth(const Face& face, const FaceFonts& fonts)
{
    return naturalSize(face.figure, fonts.figure).width() + withGap(naturalSize(face.unit, fonts.detail).width());
}

// `measure` gives the width that a text needs in a font.
int widthOf(const Face& face, const auto& measure)
{
    const FaceFonts fonts = fontsOf(face);
    const int padding = 2 * paddingOf(face).width();
    const int title = measure(shownTitle(face), fonts.title);
    const int key = withGap(keySize(face, fonts).width());
    if (isValueBox(face))
        return std::max({touchSize + 4, title + panelGap, figureWidth(face, fonts) + panelGap});
    if (face.kind == FaceKind::Rail || face.kind == FaceKind::Count)
        return std::max(touchSize, std::max(title, leadOf(face)) + (face.kind == FaceKind::Count ? 4 : padding));
    if (face.kind == FaceKind::Tile)
        return std::max(title, leadOf(face) + key) + padding;
    const int below = std::max(figureWidth(face, fonts), measure(face.detail, fonts.detail));
    const int lead = title + below > 0 ? withGap(leadOf(face)) : leadOf(face);
    const int contents = face.kind == FaceKind::Answer
                             ? std::max(lead + title + key, below)
                             : lead + std::max(title + key, below + (face.picture.isEmpty() ? key : 0));
    return std::max(touchSize, contents + padding);
}

// These are the places of a face's parts, from the top of its contents.
struct FaceLayout {
    QRect lead;
    QRect title;
    QRect figure;
    QRect detail;
    QRect key;
    int height = 0;
};

// A tile has its picture and its key above its title.
FaceLayout layOutTile(const Face& face, const FaceFonts& fonts, int width)
{
    const int left = paddingOf(face).width();
    const int room = width - 2 * left;
    const int lead = leadOf(face);
    const QSize key = keySize(face, fonts);
    const QRect title(left, lead + gap / 2, room, wrappedHeight(face.title, fonts.title, room));
    return {{left, 0, lead, lead},       title, {}, {}, {QPoint(left + room - key.width(), 0), key},
            title.top() + title.height()};
}

FaceLayout layOut(const Face& face, const FaceFonts& fonts, int width)
{
    if (face.kind == FaceKind::Tile)
        return layOutTile(face, fonts, width);
    const bool isAnswer = face.kind == FaceKind::Answer;
    const bool isCentred = !isAnswer && face.detail.isEmpty() && face.kind != FaceKind::Chip;
    const int spare = isCentred ? std::max(0, width - face.naturalWidth()) : 0;
    const int left = paddingOf(face).width() + spare / 2;
    const int room = width - 2 * paddingOf(face).width() - spare;
    const QSize key = keySize(face, fonts);
    const int lead = leadOf(face);
    const int beside = room - withGap(lead) - withGap(key.width());

    FaceLayout parts;
    parts.title = {left + withGap(lead), 0, beside, wrappedHeight(shownTitle(face), fonts.title, beside)};
    const int firstLine = isAnswer ? std::max({parts.title.height(), lead, key.height() - 4}) : parts.title.height();
    // Beside a picture the key keeps to the first line, and leaves the words below it their room.
    const bool isKeyOnTop = isAnswer || (!face.picture.isEmpty() && !face.detail.isEmpty());
    const QRect column =
        isAnswer ? QRect(left, 0, room, 0) : parts.title.adjusted(0, 0, isKeyOnTop ? withGap(key.width()) : 0, 0);
    parts.figure = {column.left(), firstLine, column.width(), naturalSize(face.figure, fonts.figure).height()};
    parts.detail = {column.left(), firstLine + parts.figure.height(), column.width(),
                    wrappedHeight(detailAt(face, fonts.detail, column.width()), fonts.detail, column.width())};
    parts.height = parts.detail.top() + parts.detail.height();
    const int alongside = isAnswer ? naturalSize(QStringLiteral("A"), fonts.title).height() : parts.height;
    const bool isAlone = !isAnswer && parts.height == 0 && face.key.isEmpty();
    parts.lead = {isAlone ? (width - lead) / 2 : left, std::max(isAnswer ? -2 : -lead, (alongside - lead) / 2), lead,
                  lead};
    parts.key = {
        QPoint(left + room - key.width() + (isAnswer ? 4 : 0), isKeyOnTop ? -2 : (parts.height - key.height()) / 2),
        key};
    // A narrow button has no room to spare for the padding.
    if (isCentred && lead == 0 && face.key.isEmpty() && face.figure.isEmpty())
        parts.title = {left - 1, 0, room + 2, parts.title.height()};
    return parts;
}

struct FaceColours {
    Plate plate;
    QColor text;
    QColor quiet;
    QColor sign; // It is for the icon.
};

FaceColours coloursOf(const Face& face, bool isDown)
{
    const Theme& the = theme();
    const int radius = face.kind == FaceKind::Answer ? answerRadius : buttonRadius;
    if (face.isDimmed)
        return {
            {{}, radius, face.kind >= FaceKind::Link ? QColor() : the.edge, 1, true}, the.quiet, the.quiet, the.quiet};
    if (isDown)
        return {{the.line, radius, the.edge}, the.text, the.text, the.text};
    if (face.isLit)
        return {{the.accent, radius}, the.on, the.on, the.on};
    if (face.isWarning)
        return {{{}, radius, the.warn, 1, true}, the.text, the.warn, the.warn};
    switch (face.kind) {
    case FaceKind::Tab:
        return face.isChosen ? FaceColours{{the.raised, radius, the.edge, 2}, the.text, the.quiet, the.text}
                             : FaceColours{{the.panel, radius, the.line}, the.quiet, the.quiet, the.quiet};
    case FaceKind::Tile:
        return {{the.panel, panelRadius}, the.text, the.quiet, the.text};
    case FaceKind::Box:
        if (isValueBox(face))
            return {{the.panel, buttonRadius, the.isDark ? QColor() : the.edge}, the.text, the.quiet, the.text};
        break;
    case FaceKind::Link:
        return {{face.isChosen ? the.raised : QColor(), radius},
                face.figure.isEmpty() ? the.accent : the.text,
                the.quiet,
                the.accent};
    case FaceKind::Rail:
        return face.isChosen ? FaceColours{{the.ground, radius}, the.accent, the.accent, the.accent}
                             : FaceColours{{}, the.quiet, the.quiet, the.quiet};
    default:
        break;
    }
    if (face.isChosen)
        return {{the.deep, radius, the.accent, 2}, the.text, the.quiet, the.accent};
    if (face.kind == FaceKind::Button)
        return {{the.raised, radius, the.isDark ? the.line : the.edge}, the.text, the.quiet, the.text};
    return {{face.kind == FaceKind::Chip ? QColor() : the.panel, radius, the.edge}, the.text, the.quiet, the.quiet};
}

void paintLead(QPainter& painter, const Face& face, const QRect& square, const QColor& colour)
{
    painter.setOpacity(face.isDimmed ? 0.45 : 1);
    if (!face.picture.isEmpty())
        paintPicture(painter, square, face.picture);
    else if (face.mark)
        face.mark->paint(painter, square.adjusted(1, 1, -1, -1));
    else if (!face.icon.isEmpty())
        paintIcon(painter, square, face.icon, colour);
    painter.setOpacity(1);
}

// A rail's icon is over its title, and a marker's holder under it. A count's bar rises from the bottom.
void paintStacked(QPainter& painter, const Face& face, const QRect& rect, const FaceColours& colours)
{
    const QFont font = fontsOf(face).title;
    const int title = naturalSize(face.title, font).height();
    const int lead = leadOf(face);
    int top = face.chance ? 6 : (rect.height() - title - lead) / 2;
    if (face.kind == FaceKind::Rail)
        paintLead(painter, face, {(rect.width() - lead) / 2, std::exchange(top, top + lead), lead, lead}, colours.sign);
    else
        paintLead(painter, face, {(rect.width() - lead) / 2, top + title, lead, lead}, colours.sign);
    paintLine(painter, {0, top, rect.width(), title}, face.title, font, colours.text, Qt::AlignHCenter);
    if (face.chance) {
        const int bar = std::max(2, qRound(*face.chance * (rect.height() - top - title - 10)));
        Plate{face.isLit ? theme().on : theme().accent, 3}.paint(
            painter, {gap, rect.height() - gap - bar, rect.width() - 2 * gap, bar});
    }
}

void paintValueBox(QPainter& painter, const Face& face, const QRect& rect, const FaceColours& colours)
{
    const FaceFonts fonts = fontsOf(face);
    const int label = naturalSize(face.title, fonts.title).height();
    const int figure = naturalSize(face.figure, fonts.figure).height();
    const int top = (rect.height() - label - figure) / 2;
    paintLine(painter, {0, top, rect.width(), label}, face.title, fonts.title, colours.quiet, Qt::AlignHCenter);
    paintLine(painter, {0, top + label, rect.width(), figure}, face.figure, fonts.figure, colours.text,
              Qt::AlignHCenter);
}

void paintFigure(QPainter& painter, const Face& face, QRect area, const FaceFonts& fonts, const FaceColours& colours)
{
    const bool isAccented = face.kind == FaceKind::Answer && !face.unit.isEmpty() && !face.isLit;
    area.setLeft(area.left() + withGap(paintLine(painter, area, face.figure, fonts.figure,
                                                 isAccented ? theme().accent : colours.text)));
    paintLine(painter, area.adjusted(0, area.height() / 4, 0, 0), face.unit, fonts.detail, colours.quiet);
    if (face.chance && area.width() > touchSize) {
        QRect bar(area.left() + gap, area.center().y() - 4, area.width() - gap, 10);
        Plate{theme().line, 5}.paint(painter, bar);
        bar.setWidth(qRound(bar.width() * *face.chance));
        Plate{face.mark ? face.mark->lineColour() : theme().quiet, 5}.paint(painter, bar);
    }
}

} // namespace

Face Face::ofSwitch(const QString& title, bool isOn, const QString& detail)
{
    return {.title = title, .detail = detail, .kind = Kind::Chip, .isChosen = isOn, .icon = isOn ? "on" : "off"};
}

Face Face::ofIcon(const QString& icon, const QString& name)
{
    return {.icon = icon, .name = name};
}

Face Face::of(const Button& button, const Players& players, Face style)
{
    Face face = std::move(style);
    face.name = button.label.toString();
    // A figure with a unit speaks for itself, but on an answer.
    face.title = !button.caption.isEmpty()                            ? button.caption.toString()
                 : button.unit.isEmpty() || face.kind == Kind::Answer ? face.name
                                                                      : QString();
    face.detail = button.result.toString();
    face.key = (button.key + u' ' + (button.isLit ? enterKey : QString())).trimmed();
    face.mark = Mark::of(players, button.seat);
    face.picture = button.picture;
    face.isLit = button.isLit;
    face.isDimmed = button.isHeldBack;
    face.isChosen = button.isChosen;
    face.icon = face.kind != Kind::Chip ? button.icon : button.isChosen ? "on" : "off";
    face.figure = button.figure.toString();
    face.unit = button.unit.toString();
    face.chance = button.chance;
    return face;
}

int Face::naturalWidth() const
{
    // Beside a picture the words are only a caption, and may wrap.
    const int longestLine = scaledWithText(picture.isEmpty() || kind == Kind::Tile ? 280 : 60);
    return widthOf(*this, [&](const QString& text, const QFont& font) {
        const int natural = naturalSize(text, font).width();
        return natural <= longestLine ? natural : std::max(longestLine, longestWordWidth(text, font));
    });
}

int Face::leastWidth() const
{
    // A short title, such as "2 / 4 / 6", stays on one line.
    constexpr int shortTitle = 12;
    return widthOf(*this, [&](const QString& text, const QFont& font) {
        return text == title && text.size() <= shortTitle ? naturalSize(text, font).width()
                                                          : longestWordWidth(text, font);
    });
}

int Face::heightAt(int width) const
{
    const FaceFonts fonts = fontsOf(*this);
    if (isValueBox(*this))
        return naturalSize(title, fonts.title).height() + naturalSize(figure, fonts.figure).height() + gap;
    if (kind == Kind::Rail || kind == Kind::Count)
        return std::max(touchSize, naturalSize(title, fonts.title).height() + leadOf(*this) + (chance ? 40 : 12));
    constexpr int largeAnswer = 76;
    return std::max(kind == Kind::Answer && size >= TextSize::Title ? largeAnswer : touchSize,
                    layOut(*this, fonts, width).height + 2 * paddingOf(*this).height());
}

void Face::paint(QPainter& painter, const QRect& rect, bool isDown, bool hasFocus) const
{
    const FaceColours colours = coloursOf(*this, isDown);
    colours.plate.paint(painter, rect);
    if (hasFocus)
        Plate{{}, buttonRadius, theme().text, 2}.paint(painter, rect);
    if (kind == Kind::Rail || kind == Kind::Count)
        return paintStacked(painter, *this, rect, colours);
    if (isValueBox(*this))
        return paintValueBox(painter, *this, rect, colours);

    const FaceFonts fonts = fontsOf(*this);
    const FaceLayout parts = layOut(*this, fonts, rect.width());
    const bool hasResult = !figure.isEmpty() || !detail.isEmpty();
    painter.translate(0, kind == Kind::Answer && hasResult ? paddingOf(*this).height()
                                                           : (rect.height() - parts.height) / 2);
    paintLead(painter, *this, parts.lead, colours.sign);
    painter.setFont(fonts.title);
    painter.setPen(figure.isEmpty() || !unit.isEmpty() || chance ? colours.text : colours.quiet);
    paintWrapped(painter, parts.title, shownTitle(*this), kind != Kind::Answer && kind != Kind::Chip && !hasResult);
    if (!figure.isEmpty())
        paintFigure(painter, *this, parts.figure, fonts, colours);
    painter.setFont(fonts.detail);
    painter.setPen(colours.quiet);
    paintWrapped(painter, parts.detail, detailAt(*this, fonts.detail, parts.detail.width()));
    if (!key.isEmpty()) {
        Plate{{}, tagRadius, isLit && !isDimmed ? theme().on : theme().edge}.paint(painter, parts.key);
        paintLine(painter, parts.key, key, fonts.key, colours.quiet, Qt::AlignHCenter);
    }
}

} // namespace tableside
