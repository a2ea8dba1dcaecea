#pragma once

#include "presenters/play_presenter.h"
#include "presenters/result_view.h"

#include <QElapsedTimer>
#include <QWidget>

class QBoxLayout;

namespace tableside {

// A finished play: its result, and what can be done with it.
class ResultScreen : public QWidget
{
    Q_OBJECT

public:
    explicit ResultScreen(PlayPresenter& play);
    // The result as a PNG, in the same shape whatever the window's is.
    QByteArray picture() const;

signals:
    void homeWanted();
    void logWanted();
    void exportWanted();
    void rematchWanted();
    void pictureReady(const QByteArray& png);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PlayPresenter& m_play;
    ResultView m_result;
    QBoxLayout* m_sheetPlace;
    QBoxLayout* m_buttons = nullptr;
    QWidget* m_sheet = nullptr;
    bool m_isStacked = false;
    QElapsedTimer m_sinceLastKey;
};

} // namespace tableside
