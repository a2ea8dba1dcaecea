#pragma once

#include "presenters/view.h"
#include "reference/rulebook.h"

namespace tableside {

struct RulesView {
    const Topic* topic = nullptr;
    Text standing;
    Texts settings;
    QList<const Topic*> others; // These are the other matches, or else what goes with the topic and then all the rest.
    bool canGoBack = false;
};

// Reading the rules: a search, the topic that is open, and the way back.
class RulesPresenter
{
public:
    explicit RulesPresenter(const Play& play, const Topics& own = {},
                            const QString& language = QLocale().name().left(2));

    // Opens the first topic that explains one of these, and lists the others under it.
    void explain(const QStringList& subjects);
    void search(const QString& query);
    void open(const QString& id);
    void goBack();

    const Rulebook& rulebook() const { return m_rulebook; }
    RulesView view() const;

private:
    Rulebook m_rulebook;
    QList<const Topic*> m_listed;
    QList<const Topic*> m_path; // The last is open.
};

} // namespace tableside
