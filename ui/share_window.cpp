#include "ui/share_window.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"

#include <QScrollArea>
#include <qrcodegen/qrcodegen.hpp>

namespace tableside {
namespace {

// The code is black on white in either theme, with the blank margin that scanners need.
QPixmap qrCodeOf(const QUrl& address)
{
    constexpr int margin = 4;
    constexpr int dotSize = 9;
    const auto code = qrcodegen::QrCode::encodeText(address.toEncoded().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QImage image(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
    }
    return QPixmap::fromImage(image.scaled(image.size() * dotSize));
}

} // namespace

ShareWindow::ShareWindow(Journal& journal, const QString& uuid, const QHostAddress& address, QWidget* parent)
    : QDialog(parent)
    , m_server(journal, uuid, address, 0)
    , m_seats(new TapGrid)
{
    setWindowTitle(tr("Share with the table"));
    auto* code = new QLabel;
    code->setPixmap(qrCodeOf(m_server.joinAddress()));
    code->setAccessibleName(m_server.joinAddress().toString());
    const QString advice = address.isLoopback() ? tr("This computer is on no network, so no phone can reach it.")
                                                : tr("Scan this with a phone on the same network, and take a seat.");
    TapButton* back = TapButton::make({.title = tr("Back to the game"), .isLit = true}, this, &QWidget::hide);
    QBoxLayout* halves = spaced(
        2 * gap,
        row({code,
             {scrolling(column({new Label(advice, TextSize::Title, true), new Label(m_server.joinAddress().toString()),
                                Label::quiet(tr("Anyone with this address can join. The traffic is not encrypted.")),
                                m_seats, Item::space()})),
              1}}));
    stackIf(isPortrait(parent), halves);
    code->setAlignment(Qt::AlignCenter);
    setLayout(column({{new Panel(theme().deep, column({halves}, panelPadding)), 1},
                      row({Item::space(), TapButton::make({tr("Stop sharing")}, this, &QObject::deleteLater), back})},
                     panelGap));
    resize((isPortrait(parent) ? QSize(700, 820) : QSize(scaledWithText(940), 520)).boundedTo(parent->size()));
    // Enter must not stop the sharing.
    back->setFocus();
    connect(m_seats, &TapGrid::tapped, &m_server.table(), &PhoneTable::freeSeat);
    connect(&m_server.table(), &PhoneTable::seatsChanged, this, &ShareWindow::showSeats);
    showSeats();
}

void ShareWindow::follow(OpenPlay& onScreen)
{
    if (onScreen.uuid() != m_server.open().uuid())
        return deleteLater();
    for (const auto& [writer, reader] : {std::pair(&onScreen, &m_server.open()), {&m_server.open(), &onScreen}}) {
        connect(
            writer, &OpenPlay::changed, reader,
            [behind = reader] {
                try {
                    behind->catchUp();
                } catch (const Refusal&) {
                    // The play screen reads the same file twice a second, and says what is wrong with it.
                }
            },
            Qt::QueuedConnection);
    }
}

void ShareWindow::showSeats()
{
    const Players& players = m_server.open().play().players();
    QList<Face> faces;
    for (const Seat seat : players.seats()) {
        const bool isTaken = m_server.table().isTaken(seat);
        faces << Face{.title = players.name(seat),
                      .detail = isTaken ? tr("seated: tap to free") : tr("no phone"),
                      .mark = Mark::of(players, seat),
                      .isDimmed = !isTaken};
    }
    m_seats->setFaces(faces);
}

} // namespace tableside
