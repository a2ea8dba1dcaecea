#include "ui/common/forms/list_editor.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

namespace tableside {
namespace {

QJsonArray plus(QJsonArray items, const QJsonValue& item)
{
    items.append(item);
    return items;
}

} // namespace

ListEditor::ListEditor(const Field& field, Players players)
    : Editor(field)
    , m_players(std::move(players))
    , m_items(field.initial.toArray())
    , m_options(new TapGrid(field.isDice                                ? TapGrid::Fit::Snug
                            : item().options.value(0).picture.isEmpty() ? TapGrid::Fit::Fill
                                                                        : TapGrid::Fit::Dense))
    , m_chosen(new TapGrid(TapGrid::Fit::Snug))
    , m_hint(Label::quiet({}, TextSize::Caption))
{
    m_options->setObjectName("options");
    m_chosen->setObjectName("chosen");
    // The row keeps its height while it is empty, so that no button moves under a finger.
    m_hint->setMinimumHeight(touchSize);
    QBoxLayout* chosen = row({{m_hint, 1}, {m_chosen, 1}});
    setLayout(field.isDice ? row({m_options, {chosen, 1}}) : column({m_options, chosen}));
    if (field.isDice)
        layout()->setSpacing(2 * gap);
    connect(m_options, &TapGrid::tapped, this, &ListEditor::tap);
    connect(m_chosen, &TapGrid::tapped, this, [this](int index) {
        QJsonArray items = m_items;
        items.removeAt(index);
        change(items);
    });
    showItems();
}

void ListEditor::setValue(const QJsonValue& value)
{
    m_items = value.toArray();
    showItems();
}

bool ListEditor::typeDigit(const QString& digit)
{
    const auto option = std::ranges::find(item().options, digit.toInt(), &Option::key);
    if (option == item().options.end() || !hasRoomFor(*option))
        return false;
    tap(int(option - item().options.begin()));
    return true;
}

bool ListEditor::erase()
{
    if (m_items.isEmpty())
        return false;
    QJsonArray items = m_items;
    items.removeLast();
    change(items);
    return true;
}

void ListEditor::setObjection(const Objection& objection)
{
    // A list of fixed length is not legal until it is whole, so there is nothing to ask on the way.
    if (field().least == field().most && (field().isDice || field().isDistinct))
        return;
    m_objection = objection;
    showItems();
}

bool ListEditor::isObjectedTo(const Option& option) const
{
    return m_objection && m_objection(plus(m_items, option.value));
}

bool ListEditor::hasRoomFor(const Option& option) const
{
    if (field().isDistinct && m_items.contains(option.value))
        return false;
    return m_objection || m_items.size() < field().most;
}

void ListEditor::tap(int index)
{
    const Option& option = item().options[index];
    if (!hasRoomFor(option))
        return;
    const QJsonArray longer = plus(m_items, option.value);
    if (isObjectedTo(option))
        emit objected(longer);
    else
        change(longer);
}

void ListEditor::change(const QJsonArray& items)
{
    setValue(items);
    emit edited();
}

void ListEditor::showItems()
{
    QList<Face> options;
    for (const Option& option : item().options) {
        options << faceOf(option, m_players);
        options.back().isDimmed = !hasRoomFor(option) || isObjectedTo(option);
        if (field().isDice) {
            options.back().key.clear();
            options.back().picture = "die/" + options.back().title;
        }
    }
    m_options->setFaces(options);

    QList<Face> chosen;
    for (const auto& value : std::as_const(m_items)) {
        const Option* option = item().optionFor(value);
        Face face = option ? faceOf(*option, m_players) : Face{value.toVariant().toString()};
        if (field().isDice)
            face.picture = "die/" + face.title;
        chosen << Face{.title = face.title, .mark = face.mark, .picture = face.picture, .isChosen = true};
    }
    m_chosen->setFaces(chosen);
    m_chosen->setVisible(!chosen.isEmpty());
    m_hint->setVisible(chosen.isEmpty());
    m_hint->setText(!field().isDice ? Editor::tr("Your taps line up here. Tap one to take it back.") : QString());
}

} // namespace tableside
