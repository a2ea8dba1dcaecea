#include "ui/archive/replay_panel.h"

#include "files/input.h"
#include "journal/bg_stats.h"
#include "tables/archive_model.h"
#include "tables/plays_model.h"
#include "tables/standings_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_grid.h"
#include "ui/game_views.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSlider>

namespace tableside {

ReplayPanel::ReplayPanel(Journal& journal, NoticeBar* notice)
    : ArchivePanel(journal, notice)
    , m_standings(new StandingsModel(this))
    , m_tablePlace(column({}))
    , m_title(new Label({}, TextSize::Lead, true))
    , m_place(Label::quiet())
    , m_entry(new Label)
    , m_slider(new QSlider(Qt::Horizontal))
{
    m_slider->setAccessibleName(tr("Entry"));
    m_slider->setMinimumHeight(touchSize);
    m_slider->setStyleSheet(
        QString("QSlider::groove { height: 8px; background: %1 }"
                "QSlider::handle { width: 44px; margin: -18px 0; border-radius: 8px; background: %2 }"
                "QSlider::handle:focus { background: %3 }")
            .arg(theme().line.name(), theme().accent.name(), theme().text.name()));
    connect(m_slider, &QSlider::valueChanged, this, &ReplayPanel::showStep);
    const auto stepper = [this](const QString& title, int by) {
        TapButton* button = TapButton::make({title}, this, [this, by] { m_slider->setValue(m_slider->value() + by); });
        button->setAutoRepeat(true);
        return button;
    };
    m_place->setWordWrap(false);
    // The label always takes two lines, so that the buttons stay under the finger from one entry to the next.
    m_entry->keepLines(2);
    m_entry->setAlignment(Qt::AlignTop);
    setLayout(column({row({{m_title, 1}, m_place}),
                      {m_tablePlace, 1},
                      m_entry,
                      row({stepper(tr("Back"), -1), {m_slider, 1}, stepper(tr("Next"), 1)}),
                      actionButtons(),
                      exportButtons()}));
}

QBoxLayout* ReplayPanel::actionButtons()
{
    m_reopen = TapButton::make({.title = tr("Open"), .isLit = true}, this,
                               [this] { emit playWanted(QString(m_summary.uuid)); });
    m_delete = TapButton::make({}, this, [this] { guarded([this] { toggleDeleted(); }); });
    m_delete->ignoreDoubleTaps();
    TapButton* rematch = TapButton::make(
        {tr("Rematch")}, this, [this] { guarded([this] { emit playWanted(journal().rematch(m_summary.uuid)); }); });
    return row({{m_reopen, 1}, {rematch, 1}, {m_delete, 1}});
}

QBoxLayout* ReplayPanel::exportButtons()
{
    const QString untried = tr("Import into BG Stats has not been tried.");
    const auto saveFile = [this, untried] {
        saveAs(
            fileName("bgsplay"),
            [this](const QString& path) { writeFile(path, bgStatsFile(journal(), m_summary.uuid)); }, untried);
    };
    const auto copyLink = [this, untried] {
        guarded([&] {
            QGuiApplication::clipboard()->setText(bgStatsLink(journal(), m_summary.uuid));
            notice()->inform(tr("Link copied.") + u' ' + untried);
        });
    };
    auto* buttons = new TapGrid;
    buttons->setFaces({{tr("PNG sheet")}, {tr("PDF sheet")}, {tr("BG Stats file")}, {tr("BG Stats link")}});
    const std::array<std::function<void()>, 4> exports{[this] { saveSheet(SheetFormat::Png); },
                                                       [this] { saveSheet(SheetFormat::Pdf); }, saveFile, copyLink};
    connect(buttons, &TapGrid::tapped, this, [exports](int index) { exports[index](); });
    return row({buttons});
}

void ReplayPanel::showPlay(const PlaySummary& play, bool isDeleted)
{
    m_summary = play;
    m_isDeleted = isDeleted;
    m_title->setText(titleOf(play));
    m_delete->setFace({isDeleted ? tr("Bring back") : tr("Delete")});
    m_reopen->setEnabled(!isDeleted);
    // The panel is emptied first, so that an unreadable play shows nothing of another and can still be deleted.
    m_open.reset();
    delete std::exchange(m_table, nullptr);
    m_place->clear();
    m_entry->clear();

    m_open = std::make_unique<OpenPlay>(journal(), play.uuid);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_open->play().count());
    m_slider->setValue(m_slider->maximum());
    showStep();
    m_table = new GridView(m_standings, viewsOf(m_open->play().game()).presenters.players(m_open->state()));
    m_table->setAccessibleName(tr("Standings"));

    m_tablePlace->addWidget(m_table);
}

void ReplayPanel::showStep()
{
    if (!m_open)
        return;
    const Play& play = m_open->play();
    const int count = m_slider->value();
    const StatePointer state = play.stateAfter(count);
    m_standings->showState(*state, {}, viewsOf(play.game()).presenters);
    m_place->setText(tr("Entry %1 of %2").arg(count).arg(play.count()));
    const Text summary = count == 0 ? Text::tr("At the start") : play.steps()[count - 1].outcome.summary();
    m_entry->setText(Text::join({state->agenda().round, summary}, " · ").toString());
}

void ReplayPanel::toggleDeleted()
{
    journal().setDeleted(m_summary.uuid, !m_isDeleted);
    offerUndo((m_isDeleted ? tr("Brought back: %1") : tr("Deleted: %1")).arg(titleOf(m_summary)),
              [this, uuid = m_summary.uuid, was = m_isDeleted] { journal().setDeleted(uuid, was); });
}

void ReplayPanel::saveSheet(SheetFormat format)
{
    saveAs(fileName(format == SheetFormat::Pdf ? "pdf" : "png"), [this, format](const QString& path) {
        const QString day = QLocale().toString(m_summary.created.toLocalTime().date(), QLocale::LongFormat);
        writeFile(path, scoreSheet(OpenPlay(journal(), m_summary.uuid).state(), titleOf(m_summary), day, format));
    });
}

QString ReplayPanel::fileName(const QString& suffix) const
{
    return m_summary.game + u'-' + m_summary.created.toLocalTime().date().toString(Qt::ISODate) + u'.' + suffix;
}

} // namespace tableside
