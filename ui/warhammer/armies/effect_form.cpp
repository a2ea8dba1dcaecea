#include "ui/warhammer/armies/effect_form.h"

#include "rules/warhammer/army/reading_report.h"
#include "rules/warhammer/effects/effect_defaults.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/forms/switch_row.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/warhammer/armies/change_form.h"

namespace tableside::warhammer {
namespace {

constexpr int meleeFact = int(Fact::Melee);

Effect newEffect()
{
    Effect effect{noContext};
    effect.changes << Change::of(Change::What::Hit, 1);
    return effect;
}

// A list of phrases is typed on one line, with commas.
Field phrasesOnOneLine(const Field& list)
{
    return Field::words(list.key, list.label);
}

QStringList typedPhrases(const QJsonValue& line)
{
    QStringList phrases;
    for (const QString& phrase : line.toString().split(u','))
        phrases << phrase.simplified();
    phrases.removeAll(QString());
    return phrases;
}

QList<Field> basicEffectFields()
{
    return fieldsOf(newEffect(), &Effect::role, &Effect::reach)
           << Field::choice("attacks", Text::tr("Weapons"),
                            {{"any", Text::tr("Any")}, {"ranged", Text::tr("Ranged")}, {"melee", Text::tr("Melee")}});
}

QList<Field> effectConditionFields()
{
    // A hidden field is described only for an effect that has it.
    Effect full = newEffect();
    full.isOnce = full.marksEnemy = true;
    QList<Field> fields = fieldsOf(full, &Effect::foeAny, &Effect::weapons, &Effect::asks, &Effect::lasts,
                                   &Effect::isOnce, &Effect::marksEnemy);
    for (Field& field : fields) {
        if (field.kind == Field::Kind::List)
            field = phrasesOnOneLine(field);
    }
    return fields;
}

QJsonObject formValuesOf(const Effect& effect)
{
    const char* attacks = effect.needs.contains(meleeFact)     ? "melee"
                          : effect.forbids.contains(meleeFact) ? "ranged"
                                                               : "any";
    return merged(write(effect),
                  {{"attacks", attacks}, {"foeAny", effect.foeAny.join(", ")}, {"weapons", effect.weapons.join(", ")}});
}

void setFact(QList<int>& facts, int fact, bool holds)
{
    if (!holds)
        facts.removeAll(fact);
    else if (!facts.contains(fact))
        facts << fact;
}

} // namespace

EffectForm::EffectForm(const std::optional<Effect>& effect)
    : m_given(effect.value_or(newEffect()))
    , m_isRoleChosen(effect.has_value())
    , m_changePlace(column({}))
    , m_summary(new Label({}, TextSize::Body, true))
    , m_basics(new GroupEditor(basicEffectFields(), {}))
    , m_conditions(new GroupEditor(effectConditionFields(), {}))
    , m_facts(new SwitchRow)
{
    for (GroupEditor* group : {m_basics, m_conditions}) {
        group->setValue(formValuesOf(m_given));
        m_shown = merged(m_shown, group->value().toObject());
        connect(group, &Editor::edited, this, &EffectForm::refresh);
    }
    connect(m_basics->findChild<Editor*>("role"), &Editor::edited, this, [this] { m_isRoleChosen = true; });

    QWidget* conditions = makeConditions();
    auto* more = new TapButton({tr("Conditions…")});
    connect(more, &TapButton::clicked, this, [more, conditions] {
        conditions->setVisible(conditions->isHidden());
        more->setChosen(!conditions->isHidden());
    });
    TapButton* add = TapButton::make({tr("Add a change")}, this, [this] {
        addChange(Change::of(Change::What::Wound, 1));
        refresh();
    });
    TapButton* remove = TapButton::make({tr("Remove effect")}, this, &EffectForm::removalWanted);
    // The summary is last, so that no button moves under a finger as it grows.
    setLayout(column({m_changePlace, m_basics, row({add, more, Item::space(), remove}), conditions, m_summary}));
    conditions->hide();
    for (const Change& change : std::as_const(m_given.changes))
        addChange(change);
    refresh();
}

QWidget* EffectForm::makeConditions()
{
    QList<Field> flags;
    QJsonObject needed;
    for (int fact = meleeFact + 1; fact < Effect::facts().options.size(); ++fact) {
        flags << Field::flag(QString::number(fact), Effect::facts().labelOf(fact));
        needed[flags.back().key] = m_given.needs.contains(fact);
    }
    m_facts->offer(flags);
    m_facts->setValue(needed);
    connect(m_facts, &SwitchRow::edited, this, &EffectForm::refresh);
    return widgetOf(
        column({new Label(fieldsOf(newEffect(), &Effect::needs).front().label.toString()), m_facts, m_conditions}));
}

void EffectForm::addChange(const Change& change)
{
    ChangeForm* form = m_changes.emplace_back(new ChangeForm(change));
    m_changePlace->addWidget(form);
    connect(form, &ChangeForm::edited, this, [this] {
        followFirstChange();
        refresh();
    });
    connect(form, &ChangeForm::removalWanted, this, [this, form] {
        m_changes.removeOne(form);
        form->hide();
        form->deleteLater();
        refresh();
    });
}

// A save counts when the unit is attacked, so the player need not say so.
void EffectForm::followFirstChange()
{
    if (!m_isRoleChosen)
        m_basics->setValue(
            QJsonObject{{"role", Effect::roles().write(int(likeliestRole(m_changes.front()->change().what)))}});
}

Effect EffectForm::effect() const
{
    const QJsonObject typed = merged(m_basics->value().toObject(), m_conditions->value().toObject());
    const auto isEdited = [&](const char* key) { return typed[key] != m_shown[key]; };
    const auto chosen = [&](const OneOf& type, const char* key) { return type.read(Value(typed[key], key)); };
    Effect effect = m_given;
    effect.changes.clear();
    for (const ChangeForm* form : m_changes)
        effect.changes << form->change();
    effect.role = Role(chosen(Effect::roles(), "role"));
    effect.reach = Reach(chosen(Effect::reaches(), "reach"));
    effect.lasts = Lasts(chosen(Effect::durations(), "lasts"));
    effect.asks = typed["asks"].toString();
    effect.isOnce = typed["once"].toBool();
    effect.marksEnemy = typed["marksEnemy"].toBool();
    // A weapon's name can hold a comma, so a line that was left alone is not split.
    if (isEdited("foeAny"))
        effect.foeAny = typedPhrases(typed["foeAny"]);
    if (isEdited("weapons"))
        effect.weapons = typedPhrases(typed["weapons"]);

    setFact(effect.needs, meleeFact, typed["attacks"] == "melee");
    setFact(effect.forbids, meleeFact, typed["attacks"] == "ranged");
    const QJsonObject needed = m_facts->value();
    for (int fact = meleeFact + 1; fact < Effect::facts().options.size(); ++fact) {
        setFact(effect.needs, fact, needed.contains(QString::number(fact)));
        if (effect.needs.contains(fact))
            effect.forbids.removeAll(fact);
    }
    if (std::ranges::any_of(std::array{"reach", "lasts", "once", "marksEnemy"}, isEdited))
        makeSwitchIfNeeded(effect);
    return effect;
}

void EffectForm::refresh()
{
    for (ChangeForm* form : std::as_const(m_changes))
        form->setRemovable(m_changes.size() > 1);
    m_summary->setText(effectInWords(effect()).toString());
    emit edited();
}

} // namespace tableside::warhammer
