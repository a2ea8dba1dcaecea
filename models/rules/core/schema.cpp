#include "rules/core/schema.h"

namespace tableside {

void Schema::finishField(Slot& slot, const Text& label, Need need, const QJsonValue& initial, const Hints& hints) const
{
    Field& field = *slot.field;
    const bool isChoice = field.kind == Field::Kind::Choice || field.kind == Field::Kind::Player;
    // Some fields have no way to be left out: a choice with no option for that, a number that stands at its default,
    // and a group with no label to switch it off by.
    const bool isAlwaysFilled = isChoice ? !field.optionFor({})
                                : field.kind == Field::Kind::Number
                                    ? !initial.isNull()
                                    : field.kind == Field::Kind::Group && label.isEmpty();
    field.key = slot.key;
    field.label = label;
    field.isOptional = need == Need::Optional && !isAlwaysFilled;
    const bool isScalar = initial.isBool() || initial.isDouble() || initial.isString();
    if (isScalar || (initial.isNull() && field.isOptional && (isChoice || field.kind == Field::Kind::Number)))
        field.initial = initial;

    const bool isLeftOut = job == Job::EditForm && slot.value.isUndefined() && initial.isNull();
    if (!hints.none.isEmpty() || (isLeftOut && isChoice && isAlwaysFilled))
        field = std::move(field).orNone(hints.none.isEmpty() ? Text::tr("Not given") : hints.none);
    if (job == Job::EditForm)
        field.admit(slot.value);
    else
        field.startOn(hints.startsAsGiven ? slot.value : hints.start);
}

QJsonObject Schema::written() const
{
    QJsonObject object;
    for (const Slot& slot : found)
        object.insert(slot.key, slot.value);
    return object;
}

QList<Field> Schema::fields() const
{
    QList<Field> all;
    for (const Slot& slot : found) {
        if (slot.field)
            all << *slot.field;
    }
    return all;
}

Prompt Schema::form(const QString& type, const Text& title) const
{
    Prompt form{.id = type, .title = title, .text = title, .entry = {{"type", type}}, .fields = fields()};
    for (const Slot& slot : found) {
        if (slot.isFixed || (job == Job::EditForm && slot.field))
            form.entry.insert(slot.key, slot.value);
        if (slot.isFixed && slot.value.isString() && slot.key == u"field")
            form.id += u'-' + slot.value.toString();
    }
    return form;
}

} // namespace tableside
