#include "ui/warhammer/battle/datasheet_card.h"

#include "rules/warhammer/grammar/reader.h"
#include "ui/common/drawing.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/text_block.h"
#include "ui/common/play/statement_view.h"
#include "ui/common/tap_button.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace tableside::warhammer {
namespace {

class StatStrip : public Drawing
{
public:
    explicit StatStrip(const DatasheetView::Models& models)
        : Drawing(models.name.toString())
        , m_stats(models.stats)
    {
        Texts words;
        for (const DatasheetView::Stat& stat : m_stats)
            words << Text::join({stat.name, stat.value}, " ");
        setAccessibleDescription(Text::join(words).toString());
        setFixedHeight(scaledWithText(54));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const int step = (width() + 4) / int(m_stats.size());
        QRect box(0, 0, step - 4, height());
        for (const DatasheetView::Stat& stat : std::as_const(m_stats)) {
            Plate{stat.isInUse ? theme().accent : theme().raised, gap}.paint(painter, box);
            paintLine(painter, box.adjusted(0, 2, 0, -height() * 6 / 10), stat.name.toString(),
                      fontOf(TextSize::Caption, true), stat.isInUse ? theme().on : theme().quiet, Qt::AlignHCenter);
            paintLine(painter, box.adjusted(0, height() * 4 / 10, 0, -2), stat.value.toString(),
                      fontOf(TextSize::Title, true), stat.isInUse ? theme().on : theme().text, Qt::AlignHCenter);
            box.translate(step, 0);
        }
    }

private:
    QList<DatasheetView::Stat> m_stats;
};

QWidget* foldedAbility(const Ability& ability)
{
    if (ability.text.isEmpty())
        return new Label(ability.name, TextSize::Body, true);
    Label* text = Label::quiet(plainText(ability.text).simplified());
    auto* fold = new TapButton({.title = ability.name, .kind = Face::Kind::Chip, .icon = "more"});
    QObject::connect(fold, &TapButton::clicked, text, [=] {
        text->setVisible(text->isHidden());
        fold->setFace({.title = ability.name, .kind = Face::Kind::Chip, .icon = text->isHidden() ? "more" : "less"});
    });
    QWidget* both = widgetOf(spaced(gap / 2, column({fold, text})));
    text->hide();
    return both;
}

} // namespace

DatasheetCard::DatasheetCard(Players players)
    : m_players(std::move(players))
    , m_place(column({Item::space()}))
{
    setLayout(column({scrolling(m_place)}, panelGap));
}

void DatasheetCard::showSheet(const DatasheetView& sheet)
{
    Texts words{sheet.name, sheet.about, sheet.owner};
    for (const DatasheetView::Models& models : sheet.models)
        words << models.name;
    if (const QString shown = Text::join(words + sheet.reminders).toString(); std::exchange(m_shown, shown) == shown)
        return;
    auto* mark = new Badge(24);
    mark->setMark(Mark::of(m_players, sheet.owner));
    QBoxLayout* card = spaced(6, column({row({mark, {new Label(sheet.name.toString(), TextSize::Title, true), 1}}),
                                         Label::quiet(sheet.about.toString(), TextSize::Caption)}));
    for (const Text& reminder : sheet.reminders)
        card->addWidget(new Label(reminder.toString()));
    for (const DatasheetView::Models& models : sheet.models) {
        card->addWidget(new Label(models.name.toString(), TextSize::Caption, true));
        card->addWidget(new StatStrip(models));
    }
    delete m_contents;
    m_place->insertWidget(0, m_contents = widgetOf(card));
    for (const Statement& weapons : {sheet.ranged, sheet.melee}) {
        auto* table = new StatementView({}, TextSize::Body);
        table->setFrameShape(QFrame::NoFrame);
        card->addWidget(table);
        table->showStatement(weapons);
    }
    if (!sheet.abilities.isEmpty())
        card->addWidget(Label::heading(tr("Abilities")));
    for (const Ability& ability : sheet.abilities)
        card->addWidget(foldedAbility(ability));
}

} // namespace tableside::warhammer
