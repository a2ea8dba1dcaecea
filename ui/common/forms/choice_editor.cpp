#include "ui/common/forms/choice_editor.h"

#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QComboBox>

namespace tableside {
namespace {

int indexOfOption(const Field& field, const QJsonValue& value)
{
    const Option* option = field.optionFor(value);
    return option ? int(option - field.options.data()) : -1;
}

} // namespace

ChoiceEditor::ChoiceEditor(const Field& field, const Players& players)
    : Editor(field)
    , m_buttons(new TapGrid(TapGrid::Fit::Snug))
{
    QList<Face> faces;
    for (const Option& option : field.options) {
        faces << faceOf(option, players);
        faces.back().key.clear();
    }
    m_buttons->setFaces(faces);
    setLayout(row({m_buttons}));
    connect(m_buttons, &TapGrid::tapped, this, [this](int index) {
        setValue(this->field().options[index].value);
        emit edited();
    });
    ChoiceEditor::setValue(field.initial);
}

void ChoiceEditor::setValue(const QJsonValue& value)
{
    m_value = value;
    m_buttons->choose(indexOfOption(field(), value));
}

bool ChoiceEditor::typeDigit(const QString& digit)
{
    if (field().kind != Field::Kind::Number || !field().optionFor(digit.toInt()))
        return false;
    setValue(digit.toInt());
    emit edited();
    return true;
}

DropDownEditor::DropDownEditor(const Field& field)
    : Editor(field)
    , m_box(new QComboBox)
{
    for (const Option& option : field.options)
        m_box->addItem(Text::join({option.label, option.detail}, " · ").toString());
    m_box->setAccessibleName(accessibleName());
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // It is wide enough for its usual value.
    m_box->setMinimumContentsLength(std::clamp(int(m_box->itemText(0).size()) * 2 / 3, 6, 10));
    setLayout(row({m_box}));
    connect(m_box, &QComboBox::activated, this, &Editor::edited);
    DropDownEditor::setValue(field.initial);
}

QJsonValue DropDownEditor::value() const
{
    return field().options.value(m_box->currentIndex()).value;
}

void DropDownEditor::setValue(const QJsonValue& value)
{
    m_box->setCurrentIndex(std::max(0, indexOfOption(field(), value)));
}

FlagEditor::FlagEditor(const Field& field, Room room)
    : Editor(field)
    , m_room(room)
    , m_button(TapButton::make({}, this, [this] {
        setValue(!value().toBool());
        emit edited();
    }))
{
    m_button->setCheckable(true);
    setLayout(row({m_button, Item::space()}));
    FlagEditor::setValue(field.initial);
}

void FlagEditor::setValue(const QJsonValue& value)
{
    m_button->setChecked(value.toBool());
    Face face = Face::ofSwitch(field().label.toString(), value.toBool());
    // In a table the column's heading says what it is.
    if (m_room == Room::Cell)
        face.name = std::exchange(face.title, {});
    m_button->setFace(face);
}

} // namespace tableside
