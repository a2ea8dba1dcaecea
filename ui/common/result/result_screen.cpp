#include "ui/common/result/result_screen.h"

#include "ui/common/button_grid.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/result/result_sheet.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>

namespace tableside {

ResultScreen::ResultScreen(PlayPresenter& play)
    : m_play(play)
    , m_result(resultOf(play.open().play(), play.game()))
    , m_sheetPlace(column({}))
{
    setFocusPolicy(Qt::StrongFocus);
    m_sinceLastKey.start();
    const auto button = [this](const QString& title, const QString& icon, const auto& action, bool isLit = false) {
        TapButton* made = TapButton::make({.title = title,
                                           .key = isLit ? enterKey : QString(),
                                           .isLit = isLit,
                                           .size = isLargeText() ? TextSize::Caption : TextSize::Lead,
                                           .icon = icon},
                                          this, action);
        made->setMinimumHeight(mainButtonHeight);
        // The last answer of the game was tapped where one of these now is.
        made->ignoreDoubleTaps();
        return made;
    };
    m_buttons = row({row({button(tr("Home"), "home", &ResultScreen::homeWanted),
                          button(tr("Undo"), "undo", [this] { m_play.act("undo"); }),
                          button(tr("Log"), "log", &ResultScreen::logWanted)}),
                     Item::space(),
                     row({button(tr("Export"), "export", &ResultScreen::exportWanted),
                          button(tr("Save picture"), "image", [this] { emit pictureReady(picture()); }),
                          button(play.game().sequel.isEmpty() ? tr("Rematch") : play.game().sequel.toString(),
                                 "rematch", &ResultScreen::rematchWanted, true)})});
    auto* problem = new NoticeBar;
    setLayout(spaced(panelGap, column({{scrolling(m_sheetPlace), 1}, problem, m_buttons}, panelGap)));
    const Notice& notice = play.notice();
    problem->warn(notice.text.toString(), notice.wayOut.toString(), [this] { m_play.act("way-out"); });
    problem->setVisible(notice.kind == Notice::Kind::Warning);
}

void ResultScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isStacked = width() < scaledWithText(1100);
    stackIf(isPortrait(this), m_buttons);
    m_buttons->setStretch(1, isPortrait(this) ? 0 : 1);
    if (std::exchange(m_isStacked, isStacked) == isStacked && m_sheet)
        return;
    delete m_sheet;
    m_sheetPlace->addWidget(m_sheet =
                                new ResultSheet(m_result, m_play.players(), m_play.open().play().game().id, isStacked));
}

QByteArray ResultScreen::picture() const
{
    QWidget page;
    page.setLayout(
        column({new ResultSheet(m_result, m_play.players(), m_play.open().play().game().id, false)}, panelGap));
    page.setAttribute(Qt::WA_DontShowOnScreen);
    page.resize(scaledWithText(1366), scaledWithText(700));
    page.show();
    // Tables and charts lay themselves out in posted events.
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::sendPostedEvents();
    QBuffer png;
    page.grab().save(&png, "PNG");
    return png.data();
}

// Enter ended the game, and a few too many of it must not start the next one.
void ResultScreen::keyPressEvent(QKeyEvent* event)
{
    constexpr int pause = 1500;
    if (keyNameOf(event) != enterKey)
        QWidget::keyPressEvent(event);
    else if (m_sinceLastKey.restart() > pause)
        emit rematchWanted();
}

} // namespace tableside
