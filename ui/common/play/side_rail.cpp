#include "ui/common/play/side_rail.h"

#include "ui/common/layout.h"
#include "ui/common/tap_button.h"

#include <QBoxLayout>
#include <QPainter>

namespace tableside {
namespace {

constexpr int railWidth = 76;
constexpr int emblemRoom = 66;

} // namespace

SideRail::SideRail(QString game, const QList<PlayTab>& tabs)
    : m_game(std::move(game))
    , m_buttons(spaced(2, column({})))
{
    setLayout(m_buttons);
    for (const PlayTab& tab : tabs) {
        const int index = int(m_tabs.size());
        connect(m_tabs.emplace_back(addButton(tab.title, tab.icon)), &TapButton::clicked, this,
                [this, index] { emit tabWanted(index); });
    }
    m_buttons->addStretch();
    connect(addButton(tr("Rules"), "book"), &TapButton::clicked, this, &SideRail::rulesWanted);
    connect(addButton(tr("Phones"), "phone"), &TapButton::clicked, this, &SideRail::sharingWanted);
    connect(addButton(tr("Home"), "home"), &TapButton::clicked, this, &SideRail::homeWanted);
    setUpright(true);
}

TapButton* SideRail::addButton(const QString& title, const QString& icon)
{
    auto* button = new TapButton({.title = isLargeText() ? QString() : title,
                                  .size = TextSize::Caption,
                                  .kind = Face::Kind::Rail,
                                  .icon = icon,
                                  .name = title});
    button->setToolTip(isLargeText() ? title : QString());
    button->setMinimumSize(std::max(railWidth - gap, button->sizeHint().width() + 4),
                           std::max(mainButtonHeight, button->sizeHint().height()));
    m_buttons->addWidget(button);
    return button;
}

void SideRail::choose(int tab)
{
    for (int index = 0; index < m_tabs.size(); ++index)
        m_tabs[index]->setChosen(index == tab);
}

void SideRail::setUpright(bool isUpright)
{
    stackIf(isUpright, m_buttons);
    m_buttons->setContentsMargins(gap / 2, isUpright ? emblemRoom : gap / 2, gap / 2, isUpright ? gap : gap / 2);
}

void SideRail::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int emblemSize = 40;
    QPainter painter(this);
    painter.fillRect(rect(), theme().deep);
    if (height() > width())
        paintEmblem(painter, {(width() - emblemSize) / 2, (emblemRoom - emblemSize) / 2, emblemSize, emblemSize},
                    m_game);
}

} // namespace tableside
