#include "ui/warhammer/armies/sheet_section.h"

#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"

namespace tableside::warhammer {
namespace {

class TypedGridView : public GridView
{
public:
    TypedGridView(QAbstractItemModel* model, int wide)
        : GridView(model, {}, TextSize::Body, wide)
    {
        setSelectionMode(SingleSelection);
        setEditTriggers(AnyKeyPressed | EditKeyPressed);
        connect(this, &GridView::chosen, this, [this](const QModelIndex& index) {
            // The Enter that ends an edit arrives here too.
            if (state() != EditingState && index.flags().testFlag(Qt::ItemIsEditable))
                edit(index);
        });
    }
};

} // namespace

SheetSection::SheetSection(ArmyShelf& shelf, const SheetPart& part, const QString& title, const QString& addTitle,
                           int wide)
    : m_model(new SheetModel(shelf, part, this))
    , m_view(new TypedGridView(m_model, wide))
    , m_head(row({Label::oneLine(title, TextSize::Lead, true), Item::space()}))
{
    setObjectName(title);
    m_view->setAccessibleName(title);
    // Buttons come and go, and the table must not move under a finger.
    m_head->addStrut(touchSize);
    if (!addTitle.isEmpty()) {
        m_head->addWidget(TapButton::make({addTitle}, this, &SheetSection::addLine));
        addLineAction(tr("Remove"), [this](int line) {
            if (m_model->removeLine(line))
                chooseLine(-1);
        });
    }
    setLayout(column({m_head, m_view}));
    connect(&shelf, &ArmyShelf::changed, this, &SheetSection::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SheetSection::refresh);
    refresh();
}

void SheetSection::addLineAction(const QString& title, const std::function<void(int)>& action)
{
    TapButton* button = TapButton::make({title}, this, [this, action] { action(chosenLine()); });
    m_head->insertWidget(2, button);
    m_lineButtons << button;
    button->hide();
}

int SheetSection::chosenLine() const
{
    return m_view->selectionModel()->selectedIndexes().value(0).row();
}

void SheetSection::chooseLine(int row)
{
    m_view->setCurrentIndex(m_model->index(row, 0));
    if (row < 0)
        m_view->clearSelection();
}

void SheetSection::addLine()
{
    if (!m_model->addLine())
        return;
    chooseLine(m_model->rowCount() - 1);
    m_view->edit(m_view->currentIndex());
}

void SheetSection::refresh()
{
    m_view->setVisible(m_model->rowCount() > 0);
    m_view->fitColumns();
    m_view->fitHeight();
    for (TapButton* button : std::as_const(m_lineButtons))
        button->setVisible(chosenLine() >= 0);
    emit choiceChanged();
}

} // namespace tableside::warhammer
