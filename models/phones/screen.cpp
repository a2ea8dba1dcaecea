#include "phones/screen.h"

#include "presenters/seat_rights.h"

namespace tableside {

QJsonObject withoutEmpty(std::initializer_list<std::pair<const char*, QJsonValue>> members)
{
    QJsonObject object;
    for (const auto& [key, value] : members) {
        if (!isBlank(value))
            object.insert(QLatin1String(key), value);
    }
    return object;
}

QJsonValue seatJson(std::optional<Seat> seat)
{
    return seat ? *seat : QJsonValue();
}

bool Offers::has(const QString& id, const QJsonValue& value) const
{
    if (const auto range = counts.find(id); range != counts.end() && value.isDouble())
        return value == value.toInt() && value.toInt() >= range->least && value.toInt() <= range->most;
    if (const auto form = forms.find(id); form != forms.end() && value.isObject())
        return fitsForm(form->fields, value.toObject(), form->values);
    return taps.contains(std::pair(id, value));
}

bool Screen::mayTap(const Button& button) const
{
    if (!m_viewer || !m_viewer->viewer().seat)
        return true;
    if (button.id == u"ask")
        return firstWith(m_viewer->ownPrompts(), button.value.toString(), &Prompt::id) != nullptr;
    if (PlayPresenter::opensCorrection(button.id))
        return false;
    return !button.value["type"].isString() || m_viewer->mayEnter(button.value.toObject());
}

QJsonValue Screen::offer(const Button& button)
{
    if (button.id.isEmpty() || button.isHeldBack || !mayTap(button))
        return {};
    m_offers.taps.emplace_back(m_prefix + button.id, button.value);
    return QJsonArray{m_prefix + button.id, button.value};
}

QJsonArray Screen::buttonsJson(const Buttons& buttons)
{
    // Most of a button's words are empty, and an empty JSON string still costs an allocation.
    const auto words = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    QJsonArray items;
    for (const Button& button : buttons) {
        if (mayTap(button))
            items << withoutEmpty({{"tap", offer(button)},
                                   {"label", words(button.label.toString())},
                                   {"caption", words(button.caption.toString())},
                                   {"figure", words(Text::join({button.figure, button.unit}, " ").toString())},
                                   {"result", words(button.result.toString())},
                                   {"lit", button.isLit},
                                   {"chosen", button.isChosen},
                                   {"seat", seatJson(button.seat)},
                                   {"icon", words(button.icon)},
                                   {"picture", words(button.picture)},
                                   {"chance", button.chance ? *button.chance : QJsonValue()}});
    }
    return items;
}

void Screen::add(const char* kind, QJsonObject block)
{
    block.insert(QLatin1String("kind"), QLatin1String(kind));
    m_blocks << block;
}

void Screen::addNote(const Text& text, const char* style)
{
    if (!text.isEmpty())
        add("note", {{"text", text.toString()}, {"style", style}});
}

void Screen::addButtons(const Buttons& buttons, const char* style)
{
    if (const QJsonArray items = buttonsJson(buttons); !items.isEmpty())
        add("buttons", {{"buttons", items}, {"style", style}});
}

void Screen::addCount(const QString& id, const Text& label, const CountRange& range)
{
    m_offers.counts[m_prefix + id] = range;
    add("count", {{"id", m_prefix + id},
                  {"label", label.toString()},
                  {"least", range.least},
                  {"most", range.most},
                  {"likely", range.likely},
                  {"chances", jsonArray(range.chances, [](double chance) { return qRound(1000 * chance) / 1000.0; })}});
}

void Screen::addForm(const QString& id, const QList<Field>& fields, const QJsonObject& values, const Text& title)
{
    if (fields.isEmpty())
        return;
    m_offers.forms[id] = {fields, values};
    // A seat's own name is no question.
    const auto isAsked = [](const Field& field) { return field.key != u"player" || field.options.size() != 1; };
    add("form", {{"id", id},
                 {"fields", jsonArray(filtered(fields, isAsked), &Field::toJson)},
                 {"values", values},
                 {"title", title.toString()}});
}

void Screen::addTable(const GridModel& model, const char* style, const CellTap& tapOf)
{
    static constexpr std::array emphases{"", "current", "warning", "faded"};
    QJsonArray rows;
    for (int row = 0; row < model.rows().size(); ++row) {
        int column = 0;
        rows.append(jsonArray(model.rows()[row], [&](const Cell& cell) {
            return withoutEmpty({{"text", cell.text},
                                 {"detail", cell.subtitle},
                                 {"seat", seatJson(cell.seat)},
                                 {"style", emphases[size_t(cell.emphasis)]},
                                 {"tap", tapOf ? offer(tapOf(row, column++, cell)) : QJsonValue()}});
        }));
    }
    if (!rows.isEmpty())
        add("table", {{"headings", QJsonArray::fromStringList(model.headings())}, {"rows", rows}, {"style", style}});
}

void Screen::addStatement(const Statement& statement)
{
    constexpr int mostColumnsAcross = 4;
    if (statement.rows.isEmpty())
        return;
    GridModel model;
    model.show(statement);
    addTable(model, statement.headings.size() > mostColumnsAcross ? "stacked" : "");
}

void Screen::addSides(const QList<DiceSide>& sides)
{
    for (const DiceSide& side : sides) {
        const auto line = [](const DiceSide::Reason& reason) {
            return Text::join({reason.source, reason.effect}, ": ");
        };
        add("dice", {{"seat", side.seat},
                     {"title", Text::join({side.title, side.roll}, " · ").toString()},
                     {"count", sumOf(side.reasons, &DiceSide::Reason::dice)},
                     {"why", Text::join(mapped(side.reasons, line), "\n").toString()}});
    }
}

void Screen::addAbout(const PromptView& view)
{
    addButtons(view.ways, "tabs");
    addNote(Text::join(view.notes, "\n"));
    addSides(view.sides);
    addStatement(view.statement);
}

void Screen::addAnswers(const PromptView& view)
{
    addButtons(view.numbers, "numbers");
    if (view.count)
        addCount("count", {}, *view.count);
    Buttons loose = view.answers;
    for (const ChoiceCard& card : view.cards) {
        const auto rowJson = [&](const ChoiceCard::Row& row) {
            const auto take = [&](int place) { return std::exchange(loose[place], {}); };
            return QJsonObject{{"label", row.label.toString()}, {"buttons", buttonsJson(mapped(row.choices, take))}};
        };
        add("card", {{"title", card.title.toString()},
                     {"text", card.text.toString()},
                     {"seat", seatJson(card.seat)},
                     {"rows", jsonArray(card.rows, rowJson)}});
    }
    loose.removeIf([](const Button& button) { return button.label.isEmpty(); });
    // A statement can be longer than the screen, and its answer must stay in reach.
    const bool followsStatement = !view.statement.rows.isEmpty() && view.fields.isEmpty();
    addButtons(loose, followsStatement ? "answers dock" : "answers");
    addForm("form", view.fields, view.values);
    const bool isFilling =
        firstWhere(view.tools, [](const Button& tool) { return tool.id == u"confirm" && tool.isLit; });
    addNote(view.preview, view.isPreviewWarning ? (isFilling ? "warning dock" : "warning") : isFilling ? "dock" : "");
    addButtons(view.tools, isFilling ? "tools dock" : "tools");
    addNote(view.reminder, "quiet");
}

} // namespace tableside
