#include "ui/warhammer/armies/change_form.h"

#include "rules/warhammer/effects/effect_defaults.h"
#include "ui/common/forms/editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QComboBox>

namespace tableside::warhammer {
namespace {

// These are the ones that rules grant most often. Lists name them in English whatever the app's language.
constexpr std::array oftenGrantedAbilities{"Lethal Hits", "Sustained Hits 1", "Devastating Wounds", "Ignores Cover",
                                           "Lance",       "Twin-linked"};

} // namespace

ChangeForm::ChangeForm(const Change& change)
    : m_diceCaption(Label::oneLine(tr("or dice")))
    , m_usualAbilities(new TapGrid(TapGrid::Fit::Snug))
    , m_remove(TapButton::make({.title = "✕"}, this, &ChangeForm::removalWanted))
{
    const QList<Field> fields = fieldsOf(Change{noContext}, &Change::what, &Change::amount, &Change::words);
    m_kind = Editor::create(fields[0], {});
    m_amount = Editor::create(fields[1], {});
    m_words = Editor::create(fields[2], {});
    m_kind->findChild<QComboBox*>()->setMaxVisibleItems(14);
    m_remove->setAccessibleName(tr("Remove this change"));
    QList<Face> faces;
    for (const char* name : oftenGrantedAbilities)
        faces << Face{.title = name, .size = TextSize::Caption};
    m_usualAbilities->setFaces(faces);
    setLayout(column({row({{m_kind, 3}, m_amount, m_diceCaption, {m_words, 2}, m_remove}), m_usualAbilities}));
    showChange(change);

    connect(m_kind, &Editor::edited, this, [this, shown = change.what]() mutable {
        if (std::exchange(shown, kind()) != kind())
            showChange(Change::of(kind(), likeliestAmount(kind())));
        emit edited();
    });
    connect(m_amount, &Editor::edited, this, [this] {
        // A number takes the place of dice.
        m_words->setValue({});
        emit edited();
    });
    connect(m_words, &Editor::edited, this, &ChangeForm::edited);
    connect(m_usualAbilities, &TapGrid::tapped, this, [this](int index) {
        showChange(Change::of(kind(), 0, oftenGrantedAbilities[size_t(index)]));
        emit edited();
    });
}

Change::What ChangeForm::kind() const
{
    return Change::What(Change::kinds().read(Value(m_kind->value(), {})));
}

Change ChangeForm::change() const
{
    const QString words = m_words->value().toString();
    const bool hasAmount = kindTakesAmount(kind()) && words.isEmpty();
    return Change::of(kind(), hasAmount ? m_amount->value().toInt() : 0, words);
}

void ChangeForm::setRemovable(bool isRemovable)
{
    m_remove->setVisible(isRemovable);
}

void ChangeForm::showChange(const Change& change)
{
    const bool isAbility = change.what == Change::What::Ability;
    m_kind->setValue(Change::kinds().write(int(change.what)));
    m_amount->setValue(change.amount);
    m_words->setValue(change.words);
    m_amount->setVisible(kindTakesAmount(change.what));
    m_diceCaption->setVisible(kindTakesDice(change.what));
    m_words->setVisible(isAbility || kindTakesDice(change.what));
    m_usualAbilities->setVisible(isAbility && change.words.isEmpty());
}

} // namespace tableside::warhammer
