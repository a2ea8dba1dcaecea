#pragma once

#include "presenters/presenter.h"
#include "rules/neutronium/routes.h"
#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

// The map as it should be drawn, with the draft worked in.
struct MapPicture {
    Universe universe;
    QList<Place> selected;
    QMap<Place, int> costs; // A tap on each of these segments would take so many actions.
};

// The signs for what is on a segment, as the legend explains them.
QString lettersOf(const Segment& segment);
Text signsOfTheMap();

// A whole turn on the map: bases, moves, tiles, cards, combat and follow-ups.
class MapPresenter : public Presenter
{
public:
    using Presenter::Presenter;
    static std::unique_ptr<Presenter> make(PlayPresenter& play);

    void follow(bool isOwnEntry) override;
    // "segment" takes a place, "die" a side and a face, and "price" an entry that lacks its amount. "roll" and
    // "let-go" take nothing.
    void act(const QString& id, const QJsonValue& value) override;
    bool press(const QString& key) override;
    PromptView view() const override;
    bool serves(const QString& promptId) const override;
    QJsonObject draft() const override;
    void restore(const QJsonObject& draft) override;

    const Universe& universe() const;
    MapPicture picture() const;
    // In a combat each side has a row of six faces, and the attacker's is first.
    struct DieRow {
        Text title;
        Buttons faces;
    };
    QList<DieRow> dieRows() const;
    // Says what is under the cursor, or else what the map's signs mean.
    Text legend(Place cursor) const;
    // Says what is under the cursor, or else what is on every segment that is held.
    Text describeMap(Place cursor) const;
    // This is where a keyboard's cursor should start.
    Place likelyPlace() const;
    // Whether Enter should tap the segment under the cursor.
    bool awaitsSegment() const { return isAsking("place") || m_draft.tokens > 0; }

private:
    bool isAsking(const char* promptId) const { return m_prompt.id == QLatin1String(promptId); }
    void tap(Place place);
    void pickUp(Place place);
    void setDie(int side, int face);
    QMap<Place, Route> routes() const;
    Text hint() const;
    QList<Choice> choices() const;
    Buttons tools() const;

    struct Draft {
        Place selected = nowhere;
        int tokens = 0;
        std::array<int, 3> grounds{}; // These are of the tile that is being turned over.
        std::array<int, 2> dice{};    // Each is 0 until it is tapped.

        bool operator==(const Draft&) const = default;
    };

    Prompt m_prompt;
    Draft m_draft;
};

} // namespace tableside::neutronium
