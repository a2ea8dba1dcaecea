#include "ui/common/rules/rules_panel.h"

#include "files/input.h"
#include "rules/core/lists.h"
#include "tables/grid_model.h"
#include "tables/roles.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/length_limit.h"
#include "ui/common/look/theme.h"
#include "ui/common/rules/topic_page.h"
#include "ui/common/tap_button.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace tableside {

RulesPanel::RulesPanel(const Play& play, const Topics& own)
    : Panel(theme().panel)
    , m_presenter(play, own)
    , m_gameName(play.game().name.toString())
    , m_search(new QLineEdit)
    , m_back(TapButton::make(Face::ofIcon("back", tr("Back")), this,
                             [this] {
                                 m_presenter.goBack();
                                 refresh();
                             }))
    , m_print(TapButton::make({.title = tr("Save as a page to print…"), .size = TextSize::Caption, .icon = "export"},
                              this, &RulesPanel::savePage))
    , m_page(new TopicPage)
    , m_others(new GridModel(this))
    , m_list(new GridView(m_others, {}))
{
    setObjectName("rules");
    // It can lie over a board of the same colour.
    setPlate({theme().panel, panelRadius, theme().line});
    m_search->setAccessibleName(tr("Search the rules"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setFont(fontOf(isLargeText() ? TextSize::Body : TextSize::Lead));
    limitLength(m_search, 200);
    m_list->setAccessibleName(tr("Other topics"));
    m_list->horizontalHeader()->hide();
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_halves = column({{column({{m_page, 1}, m_print}), 1}, {m_list, 1}});
    setLayout(column({row({m_back,
                           {m_search, 1},
                           TapButton::make(Face::ofIcon("close", tr("Close the rules")), this, &RulesPanel::closed)}),
                      {m_halves, 1}},
                     panelGap));
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textEdited, this, [this](const QString& query) {
        m_presenter.search(query);
        refresh();
        m_list->scrollToTop();
    });
    connect(m_list, &GridView::chosen, this, [this](const QModelIndex& index) { open(index.data(IdRole).toString()); });
    connect(m_page, &TopicPage::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme() == u"setup")
            emit setupWanted();
        else
            open(link.fragment());
    });
    refresh();
}

void RulesPanel::explain(const QStringList& subjects)
{
    m_search->clear();
    m_presenter.explain(subjects);
    refresh();
    m_list->scrollToTop();
}

void RulesPanel::open(const QString& id)
{
    m_presenter.open(id);
    refresh();
}

void RulesPanel::startTyping()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
}

void RulesPanel::hideSetupLink()
{
    m_page->hideSetupLink();
    m_page->showView(m_presenter.view());
}

void RulesPanel::refresh()
{
    const RulesView view = m_presenter.view();
    if (std::exchange(m_shown, view.topic) != view.topic)
        m_page->showView(view);
    m_back->setVisible(view.canGoBack);
    m_print->setVisible(view.topic && view.topic->id == u"summary");
    m_others->show({tr("Other topics")}, mapped(view.others, [](const Topic* topic) {
                       return Cells{{.text = topic->title,
                                     .subtitle = topic->isUsersOwn ? topic->words.section(u',', 0, 0) : QString(),
                                     .id = topic->id}};
                   }));
}

void RulesPanel::savePage()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save as a page to print…"), "rules.pdf");
    try {
        if (!path.isEmpty())
            writeFile(path, TopicPage::pdfOf(m_gameName, *m_shown));
    } catch (const Refusal& refusal) {
        showWarning(this, refusal.cause().toString());
    }
}

// A wide panel has its list at the side. A narrow one shows the next three topics, or two if it is short.
void RulesPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isWide = width() >= scaledWithText(680);
    m_halves->setDirection(isWide ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    const int rows = height() >= scaledWithText(520) ? 3 : 2;
    const QSize list(isWide ? std::min(width() / 3, scaledWithText(340)) : 0, isWide ? 0 : rows * touchSize + 4);
    m_list->setMinimumSize(list);
    m_list->setMaximumSize(isWide ? list.width() : QWIDGETSIZE_MAX, isWide ? QWIDGETSIZE_MAX : list.height());
}

// No key may go on to the play behind, where it would answer a question.
void RulesPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit closed();
}

} // namespace tableside
