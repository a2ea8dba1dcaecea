#include "ui/common/look/picture.h"

#include "ui/common/look/cached_pixmap.h"
#include "ui/common/look/dice.h"
#include "ui/common/look/icon.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/theme.h"

#include <QFile>
#include <QHash>
#include <QSvgRenderer>

namespace tableside {
namespace {

QHash<QString, PaintPicture>& paintersByGame()
{
    static QHash<QString, PaintPicture> painters;
    return painters;
}

// The files name their colours, so that one serves both themes.
void renderMotif(QPainter& painter, const QRectF& area, const QString& game, const QString& suffix)
{
    QFile file(":/motifs/" + game + suffix + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return;
    QByteArray svg = file.readAll();
    svg.replace("@accent", accentOf(game).accent.name().toLatin1())
        .replace("@deep", accentOf(game).deep.name().toLatin1());
    QSvgRenderer(svg.replace("@text", theme().text.name().toLatin1())).render(&painter, area);
}

} // namespace

void usePictures(const QString& game, PaintPicture paint)
{
    paintersByGame()[game] = paint;
}

void paintPicture(QPainter& painter, const QRect& square, const QString& name)
{
    const QStringList parts = name.split(u'/');
    const int size = square.width();
    if (parts.front() == u"die")
        return paintDieFace(painter, square, parts.back().toInt(), theme().ivory);
    if (parts.front() == u"icon")
        return paintIcon(painter, square, parts.back(),
                         parts.back() == u"off"       ? theme().quiet
                         : parts.back() == u"warning" ? theme().bad
                                                      : theme().accent,
                         size);
    if (name == u"logo")
        return paintEmblem(painter, square, "tableside");
    if (parts.front() == u"emblem") {
        Plate{accentOf(parts.back()).deep, buttonRadius}.paint(painter, square);
        return paintEmblem(painter, square.adjusted(size / 6, size / 6, -size / 6, -size / 6), parts.back());
    }
    painter.drawPixmap(square.topLeft(),
                       cachedPixmap(name, size, painter.device()->devicePixelRatio(), [&](QPainter& on) {
                           on.translate(size / 2.0, size / 2.0);
                           on.scale(size / 2.0, size / 2.0);
                           if (const PaintPicture paint = paintersByGame().value(parts.front()))
                               paint(on, parts.sliced(1));
                       }));
}

void paintEmblem(QPainter& painter, const QRect& square, const QString& game)
{
    painter.drawPixmap(
        square.topLeft(),
        cachedPixmap("emblem " + game, square.width(), painter.device()->devicePixelRatio(),
                     [&](QPainter& on) { renderMotif(on, QRect(QPoint(), square.size()), game, "-emblem"); }));
}

void paintMotif(QPainter& painter, const QRect& area, const QString& game)
{
    // It is narrowed only as far as its main figure needs.
    const double height = std::min(double(area.height()), area.width() * 0.8);
    QRectF whole(0, 0, height * 4 / 3, height);
    whole.moveCenter(QRectF(area).center());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area, Qt::IntersectClip);
    renderMotif(painter, whole, game, {});
    painter.restore();
}

} // namespace tableside
