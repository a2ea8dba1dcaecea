#include "presenters/correction_presenter.h"

#include "presenters/form_values.h"

namespace tableside {
namespace {

// Gives the size of the list if none of the forms is of this kind.
int placeAmong(const QList<Prompt>& forms, const Prompt& form)
{
    const auto isAlike = [&](const Prompt& each) {
        return each.entry["type"] == form.entry["type"] && each.title.toString() == form.title.toString();
    };
    return int(std::ranges::find_if(forms, isAlike) - forms.begin());
}

} // namespace

CorrectionPresenter::CorrectionPresenter(OpenPlay& open, Correction::Kind kind, int position, const QJsonObject& draft)
    : m_open(open)
    , m_kind(kind)
    , m_position(position)
    , m_seen(open.revision())
    , m_before(open.play().stateAfter(position))
    , m_original(kind == Correction::Kind::Edit ? open.play().steps()[position] : Step())
    , m_named(position < open.play().count() ? open.play().steps()[position].entry : QJsonObject())
    , m_view{.title = Text::tr("Adjust, or enter out of turn")}
{
    if (position < open.play().count()) {
        std::array titles{Text::tr("Edit entry %1: %2"), Text::tr("Remove entry %1: %2"),
                          Text::tr("Insert before entry %1: %2")};
        m_view.title =
            std::move(titles[size_t(kind)]).with(position + 1, open.play().steps()[position].outcome.summary());
    }
    if (kind == Correction::Kind::Remove) {
        preview();
        return;
    }
    m_forms = m_before->forms();
    const Prompt own = m_before->formFor(draft);
    const int form = placeAmong(m_forms, own);
    if (kind == Correction::Kind::Edit || form == m_forms.size())
        (form == m_forms.size() ? m_forms.emplace_back() : m_forms[form]) = own;
    m_ownForm = kind == Correction::Kind::Edit ? form : -1;
    for (const Prompt& each : std::as_const(m_forms))
        m_view.kinds << (each.entry["type"] == "adjust" ? Text::tr("Set: %1").with(each.title) : each.title);
    showForm(form, draft);
}

void CorrectionPresenter::act(const QString& id, const QJsonValue& value)
{
    if (id == u"kind" && value.toInt(-1) >= 0 && value.toInt() < m_forms.size()) {
        const QJsonValue player = entry().value("player");
        showForm(value.toInt(), player.isString() ? QJsonObject{{"player", player}} : QJsonObject());
    } else if (id == u"form" || id == u"opened") {
        m_view.values = value.toObject();
        if (id == u"opened")
            m_shown = m_view.values;
        preview();
    } else if (id == u"accept") {
        accept();
    }
}

void CorrectionPresenter::showForm(int index, const QJsonObject& values)
{
    m_view.kind = index;
    m_view.fields = m_forms[index].fields;
    m_view.values = initialValues(m_view.fields);
    const QJsonObject given = isOnOwnForm() ? m_forms[index].entry : values;
    for (const Field& field : std::as_const(m_view.fields)) {
        if (given.contains(field.key))
            m_view.values[field.key] = given[field.key];
    }
    m_shown = m_view.values = withoutBlanks(m_view.values, m_view.fields);
    m_subject = isOnOwnForm() || values.contains("value") ? entry().value("player").toString() : QString();
    preview();
}

// An adjustment starts from what the number is now, so that a small slip takes a tap or two.
void CorrectionPresenter::startFromPresentValue()
{
    const QJsonObject draft = entry();
    const std::optional<Seat> seat = m_before->players().find(draft["player"].toString());
    const QString subject = draft["player"].toString();
    if (draft["type"] != "adjust" || !seat || std::exchange(m_subject, subject) == subject)
        return;
    const Standings standings = m_before->standings();
    if (draft["field"] == "score")
        m_view.values["value"] = standings.rows[*seat].score;
    for (int measure = 0; measure < standings.measures.size(); ++measure) {
        if (draft["field"] == standings.measures[measure].id)
            m_view.values["value"] = standings.rows[*seat].values[measure];
    }
}

QJsonObject CorrectionPresenter::entry() const
{
    const QJsonObject blank = m_forms.value(m_view.kind).entry;
    if (!isOnOwnForm())
        return merged(blank, m_view.values);
    // A void entry may lack a field, so it takes every value that the form shows.
    const QJsonObject edited = withEdits(m_original.entry, m_shown, m_view.values);
    return m_original.isVoid ? withEdits(merged(edited, {{"type", blank["type"]}}), {}, m_view.values) : edited;
}

// Phones and other programs go on writing while the form is open.
void CorrectionPresenter::followPlay()
{
    const Play& play = m_open.play();
    if (m_named.isEmpty())
        m_position = play.count();
    else if (m_position >= play.count() || play.steps()[m_position].entry != m_named)
        throw Refusal(Text::tr("That entry has since been changed or taken back. Cancel, and look at the log again."));
}

void CorrectionPresenter::preview()
{
    m_correction.reset();
    startFromPresentValue();
    m_view.effects = Text::tr("Fill in the entry.");
    try {
        followPlay();
        if (m_kind == Correction::Kind::Remove)
            m_correction = removeEntry(m_open.play(), m_position);
        else if (isComplete(m_view.fields, m_view.values))
            m_correction =
                (m_kind == Correction::Kind::Edit ? editEntry : insertEntry)(m_open.play(), m_position, entry());
    } catch (const Refusal& refusal) {
        m_view.effects = refusal.cause();
    }
    m_view.canAccept = m_correction.has_value();
    m_view.isWarning = !m_view.canAccept;
    if (!m_correction)
        return;
    Texts lines = m_correction->effects.isEmpty() ? Texts{Text::tr("No number changes.")} : m_correction->effects;
    // The summary says what will stand, which the changed numbers alone do not.
    if (m_kind != Correction::Kind::Remove)
        lines.prepend(Text::tr("%1.").with(m_correction->result.steps()[m_position].outcome.summary()));
    m_view.effects = Text::join(lines, "\n");
}

void CorrectionPresenter::accept()
{
    if (!m_correction)
        return;
    try {
        // An edit that changes nothing is not worth a revision, or a step of undo.
        if (!isOnOwnForm() || m_original.isVoid || entry() != m_original.entry)
            m_open.correct(*m_correction, m_seen);
        m_isAccepted = true;
    } catch (const Refusal& refusal) {
        m_seen = m_open.revision();
        preview();
        m_view.effects = Text::join({refusal.cause(), m_view.effects}, "\n");
        m_view.isWarning = true;
    }
}

} // namespace tableside
