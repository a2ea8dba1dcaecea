#include "ui/warhammer/missions/missions_screen.h"

#include "files/input.h"
#include "rules/core/spelling.h"
#include "ui/common/flow_row.h"
#include "ui/common/forms/settings_grid.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_grid.h"
#include "ui/common/title_bar.h"
#include "ui/warhammer/datasheets/download.h"

#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QScrollArea>
#include <QTemporaryDir>

namespace tableside::warhammer {

MissionsScreen::MissionsScreen(Journal& journal)
    : m_journal(journal)
    , m_shelf(journal)
    , m_packs(new QComboBox)
    , m_cards(new QListWidget)
    , m_undo(button(tr("Undo"), "undo"))
    , m_formPlace(column({Item::space()}))
    , m_notice(new NoticeBar)
{
    m_packs->setAccessibleName(tr("Mission pack"));
    m_cards->setAccessibleName(tr("Cards"));
    m_cards->setWordWrap(true);
    m_cards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* lists = widgetOf(column(
        {m_packs,
         {m_cards, 1},
         new FlowRow({button(tr("New primary"), "new-primary"), button(tr("New secondary"), "new-secondary")})}));
    QWidget* forms = new Panel(theme().panel, column({scrolling(m_formPlace)}, panelGap));
    for (QWidget* half : {lists, forms})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({makeTopBar(), {stacking({{lists, 2}, {forms, 5}}), 1}, m_notice}, panelGap));
    connect(m_packs, &QComboBox::activated, this, [this](int place) { act("pack", place); });
    connect(
        m_cards, &QListWidget::currentRowChanged, this, [this](int place) { act("card", place); },
        Qt::QueuedConnection);
    m_notice->inform(tr("Every change is saved as you make it. A battle keeps the pack that it began with."));
    showLists();
    showForms();
}

TapButton* MissionsScreen::button(const QString& title, const QString& action)
{
    return TapButton::make({title}, this, [this, action] { act(action); });
}

QWidget* MissionsScreen::makeTopBar()
{
    const auto opener = [this](const QString& title, bool isFolder) {
        return TapButton::make({title}, this, [=, this] {
            const QString path =
                isFolder ? QFileDialog::getExistingDirectory(this, tr("Choose the folder of 40kdc-data"))
                         : QFileDialog::getOpenFileName(this, tr("Open a mission pack, or the zip of 40kdc-data"));
            if (!path.isEmpty())
                openPath(path);
        });
    };
    return titleBar(
        TapButton::make(Face::ofIcon("back", tr("Back")), this, &ToolScreen::closed), "warhammer", tr("Missions"),
        {TapButton::make({.title = tr("Download 11th edition’s"), .icon = "download"}, this, &MissionsScreen::download),
         opener(tr("Open a file…"), false), opener(tr("Use a folder…"), true), button(tr("New pack"), "new-pack"),
         m_undo});
}

bool MissionsScreen::attempt(const std::function<void()>& change)
{
    try {
        change();
        return true;
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.cause().toString());
        return false;
    }
}

// A form that is being typed in stays as it is.
void MissionsScreen::act(const QString& id, const QJsonValue& value)
{
    const bool isEdit = id.startsWith(u"edit");
    // Several forms can edit one thing, and their keys tell them apart.
    const QString form = id + value.toObject().keys().value(0);
    if (!attempt([&] { m_shelf.act(id, value); })) {
        if (isEdit)
            m_refusedEdits << form;
        return;
    }
    m_refusedEdits.remove(form);
    if (!isEdit && !std::exchange(m_refusedEdits, {}).isEmpty())
        m_notice->warn(tr("The change that could not be saved has been dropped."));
    else if (m_notice->isWarning() && m_refusedEdits.isEmpty() && !m_download)
        m_notice->inform(tr("Saved."));
    showLists();
    if (!isEdit)
        showForms();
}

void MissionsScreen::openPath(const QString& path)
{
    if (!attempt([&] { m_shelf.open(path); }))
        return;
    m_refusedEdits.clear();
    m_notice->inform(
        Text::join({Text::tr("Added %1.").with(m_shelf.pack()->name), m_shelf.pack()->credit}, " ").toString());
    showLists();
    showForms();
}

void MissionsScreen::download()
{
    if (m_download)
        return;
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString address = m_journal.setting("missions-address")
                                .toString("https://github.com/wn-mitch/40kdc-data/archive/refs/heads/main.zip");
    m_download = new Download(address, folder->filePath("40kdc-data.zip"), this);
    const auto showProgress = [this](int kibibytes) {
        m_notice->warn(tr("Downloading: %1 KiB so far.").arg(kibibytes), tr("Cancel"), [this] {
            if (m_download)
                m_download->cancel();
        });
    };
    connect(m_download, &Download::progressed, this, showProgress);
    connect(m_download, &Download::finished, this, [this, folder](const QString& failure) {
        m_download = nullptr;
        failure.isEmpty() ? openPath(folder->filePath("40kdc-data.zip"))
                          : m_notice->warn(tr("Nothing was changed. %1").arg(failure));
    });
    showProgress(0);
}

void MissionsScreen::share()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Share as a file…"), wordKey(m_shelf.pack()->name) + ".json");
    if (!path.isEmpty() && attempt([&] { writeFile(path, QJsonDocument(write(*m_shelf.pack())).toJson()); }))
        m_notice->inform(tr("Saved."));
}

void MissionsScreen::showLists()
{
    const QSignalBlocker quiet(m_cards);
    m_packs->clear();
    m_packs->addItems(mapped(m_shelf.packs(), &MissionPack::name));
    m_packs->setCurrentIndex(m_shelf.packPlace());
    const QList<MissionCard> cards = m_shelf.pack() ? m_shelf.pack()->cards : QList<MissionCard>();
    while (m_cards->count() > cards.size())
        delete m_cards->item(0);
    for (int place = 0; place < cards.size(); ++place) {
        QListWidgetItem* item = place < m_cards->count() ? m_cards->item(place) : new QListWidgetItem(m_cards);
        item->setText(cards[place].isPrimary ? tr("%1 (primary)").arg(cards[place].name) : cards[place].name);
        item->setSizeHint({0, scaledWithText(touchSize)});
    }
    m_cards->setCurrentRow(m_shelf.cardPlace());
    m_undo->setEnabled(m_shelf.canUndo());
}

QWidget* MissionsScreen::formOf(const QList<Field>& fields, const QJsonObject& values, const QString& action,
                                int columns)
{
    auto* form = new SettingsGrid(fields, isLargeText() || isPortrait(window()) ? std::min(columns, 2) : columns);
    form->setObjectName(action);
    form->setValue(values);
    connect(form, &Editor::edited, this, [=, this] {
        QJsonObject all;
        for (const Field& field : fields)
            all[field.key] = form->value().toObject().contains(field.key) ? form->value()[field.key] : field.initial;
        act(action, all);
    });
    return form;
}

void MissionsScreen::showForms()
{
    if (m_forms) {
        m_forms->hide();
        m_forms->deleteLater();
    }
    QBoxLayout* forms = column({});
    if (const MissionCard* card = m_shelf.card()) {
        using Card = MissionCard;
        const MissionCard shape{noContext};
        forms->addWidget(formOf(fieldsOf(shape, &Card::name), write(*card), "edit-card", 1));
        forms->addWidget(formOf(fieldsOf(shape, &Card::text), write(*card), "edit-card", 1));
        auto* awards = new TapGrid(TapGrid::Fit::Snug);
        QStringList titles;
        while (titles.size() < card->awards.size())
            titles << tr("Award %1").arg(titles.size() + 1);
        awards->setTabs(titles);
        awards->choose(m_shelf.awardPlace());
        connect(awards, &TapGrid::tapped, this, [this](int place) { act("award", place); });
        forms->addWidget(new FlowRow(
            {awards, button(tr("Add an award"), "new-award"), button(tr("Remove the award"), "delete-award")}));
        if (const Award* award = m_shelf.award())
            forms->addWidget(formOf(describe<Award>(Reader({})), write(*award), "edit-award", 3));
        forms->addWidget(Label::heading(tr("The whole card")));
        forms->addWidget(formOf(card->isPrimary
                                    ? fieldsOf(shape, &Card::roundCap, &Card::cap)
                                    : fieldsOf(shape, &Card::roundCap, &Card::cap, &Card::whenDrawn, &Card::mayBeFixed),
                                write(*card), "edit-card", 3));
        forms->addWidget(
            new FlowRow({button(tr("Copy the card"), "copy-card"), button(tr("Delete the card"), "delete-card")}));
    }
    if (const MissionPack* pack = m_shelf.pack()) {
        forms->addWidget(Label::heading(tr("The pack")));
        forms->addWidget(formOf(fieldsOf(MissionPack{noContext}, &MissionPack::name, &MissionPack::credit,
                                         &MissionPack::edition, &MissionPack::drawsTwo),
                                write(*pack), "edit-pack", 1));
        forms->addWidget(new FlowRow({TapButton::make({tr("Share as a file…")}, this, &MissionsScreen::share),
                                      button(tr("Delete the pack"), "delete-pack")}));
    }
    m_formPlace->insertWidget(0, m_forms = widgetOf(forms));
}

} // namespace tableside::warhammer
