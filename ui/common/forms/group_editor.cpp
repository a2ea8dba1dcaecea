#include "ui/common/forms/group_editor.h"

#include "ui/common/flow_row.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/text_block.h"

#include <QGridLayout>

namespace tableside {
namespace {

// A long caption wraps, and leaves the rest of the line to its editor.
Label* captionOf(const Field& field)
{
    auto* label = new Label(field.label.toString());
    const int natural = naturalSize(label->text(), label->font()).width();
    label->setFixedWidth(
        std::max(std::min(natural, scaledWithText(150)), longestWordWidth(label->text(), label->font())));
    label->setMinimumHeight(std::max(touchSize, label->heightForWidth(label->width())));
    return label;
}

} // namespace

GroupEditor::GroupEditor(const QList<Field>& fields, const Players& players)
    : GroupEditor(Field::group({}, {}, fields), players)
{
}

GroupEditor::GroupEditor(const Field& field, const Players& players)
    : Editor(field)
{
    for (const Field& part : field.parts) {
        m_parts << create(part, players);
        connect(m_parts.back(), &Editor::edited, this, &Editor::edited);
        connect(m_parts.back(), &Editor::objected, this, [this, key = part.key](const QJsonValue& candidate) {
            emit objected(merged(GroupEditor::value().toObject(), {{key, candidate}}));
        });
    }
    if (!field.isOptional) {
        m_body = this;
        setLayout(layOutParts());
        return;
    }
    m_body = widgetOf(layOutParts());
    m_switch = create(Field::flag({}, field.label), players);
    setLayout(column({m_switch, m_body}));
    m_body->hide();
    connect(m_switch, &Editor::edited, this, [this] {
        m_body->setVisible(m_switch->value().toBool());
        emit edited();
    });
}

QLayout* GroupEditor::layOutParts()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(gap);
    grid->setColumnStretch(1, 1);
    int line = 0;
    FlowRow* shared = nullptr;
    for (Editor* part : std::as_const(m_parts)) {
        const Field& about = part->field();
        // Flags and very short ranges share a line.
        const bool isFlag = about.kind == Field::Kind::Flag;
        if (isFlag || (about.kind == Field::Kind::Number && about.least == 0 && about.most <= 3)) {
            if (!shared)
                grid->addWidget(shared = new FlowRow, line++, 0, 1, 2);
            shared->add(isFlag ? part : widgetOf(row({captionOf(about), part})));
            continue;
        }
        shared = nullptr;
        const bool explainsItself = (about.kind == Field::Kind::Group && about.isOptional) || about.label.isEmpty() ||
                                    (about.kind == Field::Kind::List && !about.isDice && !about.isDistinct);
        if (explainsItself) {
            grid->addWidget(part, line++, 0, 1, 2);
            continue;
        }
        grid->addWidget(captionOf(about), line, 0, Qt::AlignTop);
        grid->addWidget(part, line++, 1);
    }
    return grid;
}

QJsonValue GroupEditor::value() const
{
    if (m_switch && !m_switch->value().toBool())
        return {};
    QJsonObject object;
    for (const Editor* part : m_parts) {
        if (const QJsonValue value = part->value(); !part->field().isOptional || !isBlank(value))
            object[part->field().key] = value;
    }
    return object;
}

void GroupEditor::setValue(const QJsonValue& value)
{
    if (m_switch) {
        m_switch->setValue(value.isObject());
        m_body->setVisible(value.isObject());
    }
    const Reader given(value.toObject());
    for (Editor* part : std::as_const(m_parts)) {
        const QByteArray key = part->field().key.toUtf8();
        if (const QJsonValue partValue = given[key.constData()].json(); !partValue.isUndefined())
            part->setValue(partValue);
    }
}

void GroupEditor::showValues(const QJsonObject& values)
{
    const QJsonObject shown = value().toObject();
    for (Editor* part : std::as_const(m_parts)) {
        const Field& about = part->field();
        // What is being typed is left alone.
        if (shown[about.key] != values[about.key])
            part->setValue(values.contains(about.key) ? values[about.key] : about.initial);
    }
}

bool GroupEditor::typeDigit(const QString& digit)
{
    return std::ranges::any_of(m_parts, [&](Editor* part) { return part->typeDigit(digit); });
}

bool GroupEditor::erase()
{
    return std::any_of(m_parts.rbegin(), m_parts.rend(), [](Editor* part) { return part->erase(); });
}

void GroupEditor::setObjection(const Objection& objection)
{
    for (Editor* part : std::as_const(m_parts)) {
        part->setObjection([this, objection, key = part->field().key](const QJsonValue& candidate) {
            return objection(merged(value().toObject(), {{key, candidate}}));
        });
    }
}

} // namespace tableside
