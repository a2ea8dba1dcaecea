#include "presenters/lone_battle.h"

#include "rules/core/lists.h"

namespace tableside {

LoneBattle::LoneBattle(Journal& journal, LoneBattleRules rules, GamePresenters game)
    : m_journal(journal)
    , m_rules(std::move(rules))
    , m_game(std::move(game))
{
    restart();
}

LoneBattle::~LoneBattle() = default;

void LoneBattle::restart()
{
    const Game& game = m_rules.game;
    auto round = std::make_unique<Round>();
    const Record opening = m_rules.opening(game, m_journal.rememberedSetup(game), m_switchedOn);
    round->open = std::make_unique<OpenPlay>(round->journal, round->journal.add(opening));
    round->openingEntries = round->open->play().count();
    round->presenter = std::make_unique<PlayPresenter>(*round->open, m_game);
    m_rules.begin(*round->presenter);
    // It is queued, since it may replace the presenter that tells of the change.
    connect(round->presenter.get(), &PlayPresenter::changed, this, &LoneBattle::follow, Qt::QueuedConnection);
    m_round.swap(round);
    emit restarted();
}

bool LoneBattle::isIdle() const
{
    return play().prompts().value(0).id == m_rules.idlePrompt;
}

void LoneBattle::follow()
{
    const Play& played = play().open().play();
    try {
        const QJsonObject remembered = m_journal.rememberedSetup(played.game());
        if (const QJsonObject taught = m_rules.taught ? m_rules.taught(remembered, played.state()) : remembered;
            taught != remembered)
            m_journal.replaceRememberedSetup(played.game(), taught);
        if (isIdle() && played.count() != m_round->openingEntries) {
            m_lastOutcome = played.count() > m_round->openingEntries ? play().notice() : Notice();
            restart();
        }
    } catch (const Refusal& refusal) {
        m_lastOutcome = {refusal.cause(), Notice::Kind::Warning};
    }
}

PromptView LoneBattle::view() const
{
    PromptView view = play().view();
    view.tools.removeIf([](const Button& tool) { return tool.id == u"cancel"; });
    if (isIdle())
        view.ways.clear();
    return view;
}

Notice LoneBattle::notice() const
{
    const bool isUnderWay = play().open().play().count() > m_round->openingEntries;
    if (play().notice().kind == Notice::Kind::Warning || (isUnderWay && m_lastOutcome.kind != Notice::Kind::Warning))
        return play().notice();
    return m_lastOutcome;
}

Buttons LoneBattle::switches() const
{
    return mapped(
        isIdle() ? m_rules.switches : QList<LoneBattleRules::Switch>(), [this](const LoneBattleRules::Switch& each) {
            return Button{
                .id = "switch", .value = each.id, .label = each.label, .isChosen = m_switchedOn.contains(each.id)};
        });
}

void LoneBattle::act(const QString& id, const QJsonValue& value)
{
    const auto* tapped = firstWith(m_rules.switches, value.toString(), &LoneBattleRules::Switch::id);
    if (id == u"switch" && tapped && !m_switchedOn.removeOne(tapped->id)) {
        for (const LoneBattleRules::Switch& each : std::as_const(m_rules.switches)) {
            if (each.group == tapped->group)
                m_switchedOn.removeOne(each.id);
        }
        m_switchedOn << tapped->id;
    }
    m_lastOutcome = {};
    restart();
}

} // namespace tableside
