#pragma once

#include "presenters/presenter.h"
#include "rules/steam/table.h"

namespace tableside::steam {

// The goods display, where it is filled and mended. Its draft is the place that has been tapped.
class GoodsPresenter : public Presenter
{
public:
    using Presenter::Presenter;
    static std::unique_ptr<Presenter> make(PlayPresenter& play);

    void follow(bool isOwnEntry) override;
    // "place" takes a column and a depth.
    void act(const QString& id, const QJsonValue& value) override;
    PromptView view() const override;
    bool serves(const QString& promptId) const override { return promptId == u"goods" || promptId == u"production"; }
    QJsonObject draft() const override;
    void restore(const QJsonObject& draft) override { act("place", draft["place"]); }

    const Table& table() const;
    std::optional<Place> chosen() const;

private:
    std::optional<Place> m_tapped;
};

} // namespace tableside::steam
