#include "ui/share_window.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"

#include <QPointer>
#include <QScrollArea>
#include <qrencode.h>

namespace tableside {
namespace {

// The code is black on white in either theme, with the blank margin that scanners need.
QPixmap qrCodeOf(const QUrl& address)
{
    constexpr int margin = 4;
    constexpr int dotSize = 9;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(address.toEncoded().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    const int size = code ? code->width : 0;
    QImage image(size + 2 * margin, size + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int dot = 0; dot < size * size; ++dot) {
        if ((code->data[dot] & 1) != 0)
            image.setPixelColor(margin + dot % size, margin + dot / size, Qt::black);
    }
    return QPixmap::fromImage(image.scaled(image.size() * dotSize));
}

} // namespace

ShareWindow::ShareWindow(Journal& journal, const QString& uuid, const std::optional<QHostAddress>& address,
                         QWidget* parent)
    : QDialog(parent)
    , m_server(journal, uuid)
    , m_code(new QLabel(this))
    , m_advice(new Label({}, TextSize::Title, true))
    , m_link(new Label)
    , m_addresses(new TapGrid(TapGrid::Fit::Snug))
    , m_seats(new TapGrid)
    , m_hosts(new TapGrid(TapGrid::Fit::Snug))
{
    setWindowTitle(tr("Share with the table"));
    m_hosts->setObjectName("hosts");
    m_seats->setObjectName("seats");
    TapButton* back = TapButton::make({.title = tr("Back to the game"), .isLit = true}, this, &QWidget::hide);
    TapButton* renew = TapButton::make({tr("Renew the link")}, this, [this] { change([this] { m_server.renew(); }); });
    QBoxLayout* halves = spaced(
        2 * gap,
        row({m_code,
             {scrolling(column({m_advice, m_link,
                                Label::quiet(tr("Anyone with this address can join. The traffic is not encrypted.")),
                                m_seats, Label::heading(tr("A phone with the host’s rights")), m_hosts,
                                Label::heading(tr("This computer’s addresses")), m_addresses, Item::space()})),
              1}}));
    stackIf(isPortrait(parent), halves);
    m_code->setAlignment(Qt::AlignCenter);
    setLayout(
        column({{new Panel(theme().deep, column({halves}, panelPadding)), 1},
                row({renew, Item::space(), TapButton::make({tr("Stop sharing")}, this, &QObject::deleteLater), back})},
               panelGap));
    resize((isPortrait(parent) ? QSize(700, 1000) : QSize(scaledWithText(1000), 640)).boundedTo(parent->size()));
    // Enter must not stop the sharing.
    back->setFocus();
    connect(m_seats, &TapGrid::tapped, this,
            [this](Seat seat) { change([=, this] { m_server.table().freeSeat(seat); }); });
    connect(m_hosts, &TapGrid::tapped, this, [this](int place) {
        change([=, this] { m_server.table().giveHostRights(place > 0 ? std::optional(place - 1) : std::nullopt); });
    });
    connect(m_addresses, &TapGrid::tapped, this,
            [this](int place) { change([=, this] { m_server.listen(m_choices[place].address); }); });
    connect(&m_server.table(), &PhoneTable::seatsChanged, this, &ShareWindow::showSeats);
    m_server.listen(address);
    change([] {});
}

void ShareWindow::change(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        return m_advice->setText(refusal.cause().toString());
    }
    const QUrl link = m_server.joinAddress();
    m_code->setPixmap(qrCodeOf(link));
    m_code->setAccessibleName(link.toString());
    m_link->setText(link.toString());
    m_advice->setText(QHostAddress(link.host()).isLoopback()
                          ? tr("No phone can reach this address. Join a network, or pick another address.")
                          : tr("Scan this with a phone on the same network, and take a seat."));
    m_addresses->setFaces(mapped(m_choices, [&](const MachineAddress& each) {
        return Face{.title = each.address.toString(),
                    .detail = each.device,
                    .isChosen = each.address.toString() == link.host()};
    }));
    showSeats();
}

void ShareWindow::follow(PlayPresenter& screen)
{
    OpenPlay& onScreen = screen.open();
    if (onScreen.uuid() != m_server.open().uuid())
        return deleteLater();
    connect(&m_server.table(), &PhoneTable::undoWanted, &screen,
            [&screen, table = QPointer(&m_server.table())](const Text& request) {
                screen.catchUp();
                screen.propose(request, Text::tr("Agree"), [table] {
                    if (table)
                        table->agreeToUndo();
                });
            });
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
    const Seating& seating = m_server.table().seating();
    QList<Face> faces;
    QList<Face> hosts{{.title = tr("None"), .isChosen = !seating.host()}};
    for (const Seat seat : players.seats()) {
        const bool isTaken = seating.isTaken(seat);
        hosts << Face{.title = players.name(seat), .isChosen = seating.host() == seat};
        faces << Face{.title = players.name(seat),
                      .detail = isTaken ? tr("seated: tap to free") : tr("no phone"),
                      .mark = Mark::of(players, seat),
                      .isDimmed = !isTaken};
    }
    m_seats->setFaces(faces);
    m_hosts->setFaces(hosts);
}

} // namespace tableside
