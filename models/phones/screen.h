#pragma once

#include "presenters/play_presenter.h"
#include "tables/grid_model.h"

#include <QJsonArray>

namespace tableside {

// All that a phone may send in answer to its screen. Anything else is forged or out of date.
struct Offers {
    struct Form {
        QList<Field> fields;
        QJsonObject values;
    };

    QList<std::pair<QString, QJsonValue>> taps;
    QMap<QString, CountRange> counts;
    QMap<QString, Form> forms;

    bool has(const QString& id, const QJsonValue& value) const;
};

// Turns views into the blocks that a phone's page draws, in the present language. What the viewer may not do is left
// out, and the rest is noted as offered.
class Screen
{
public:
    // A watcher has no presenter.
    explicit Screen(const PlayPresenter* viewer)
        : m_viewer(viewer)
    {
    }

    void add(const char* kind, QJsonObject block);
    void addNote(const Text& text, const char* style = "");
    // A block in the style "dock" stays at the foot of the page.
    void addButtons(const Buttons& buttons, const char* style);
    void addCount(const QString& id, const Text& label, const CountRange& range);
    // A form with a title is folded away under it.
    void addForm(const QString& id, const QList<Field>& fields, const QJsonObject& values, const Text& title = {});
    // `tapOf` gives the button that a cell stands for, which has no id if there is none.
    using CellTap = std::function<Button(int row, int column, const Cell& cell)>;
    void addTable(const GridModel& model, const char* style, const CellTap& tapOf = {});
    void addStatement(const Statement& statement);
    void addSides(const QList<DiceSide>& sides);
    // These two are the whole of a view but its question. A board goes between them.
    void addAbout(const PromptView& view);
    void addAnswers(const PromptView& view);

    // Returns what the page sends back for it, or null if the viewer may not tap it.
    QJsonValue offer(const Button& button);
    QJsonArray buttonsJson(const Buttons& buttons);
    // What is added from here on answers another seat's draft, and its actions start with this.
    void answerFor(QString prefix) { m_prefix = std::move(prefix); }

    const QJsonArray& blocks() const { return m_blocks; }
    const Offers& offers() const { return m_offers; }

private:
    bool mayTap(const Button& button) const;

    const PlayPresenter* m_viewer;
    QString m_prefix;
    QJsonArray m_blocks;
    Offers m_offers;
};

// Leaves out the members that are empty or false, which is most of them.
QJsonObject withoutEmpty(std::initializer_list<std::pair<const char*, QJsonValue>> members);
QJsonValue seatJson(std::optional<Seat> seat);

} // namespace tableside
