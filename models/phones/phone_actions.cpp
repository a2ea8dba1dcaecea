#include "phones/phone_table.h"

#include "phones/pages.h"

#include <QScopedValueRollback>

// What a tap on a phone's screen does.
namespace tableside {

void PhoneTable::act(Phone& phone, const Reader& message)
{
    phone.heard = message["number"].json().toInt();
    const QString id = message["id"].json().toString();
    const QJsonValue value = message["value"].json().isUndefined() ? QJsonValue() : message["value"].json();
    const bool isSearch =
        id == u"page:search" && value.isString() && phone.drawsScreens && phone.page == Phone::Page::Rules;
    // Typing and turning pages enter nothing, so they go on through other people's entries.
    const bool isTimeless = id.startsWith(u"page:") || phone.offers.forms.contains(id);
    if (!isTimeless && message["revision"].json() != m_open.revision())
        throw Refusal(Text::tr("Someone else was quicker. Look again, and tap again if it still applies."));
    if (!isSearch && !phone.offers.has(id, value))
        throw Refusal(Text::tr("That is no longer on offer. Look again."));
    if (!actOnPage(phone, id, value) && phone.seat)
        actOnPlay(phone, *phone.seat, id, value);
    if (!m_hasNews)
        tell(&phone);
}

bool PhoneTable::actOnPage(Phone& phone, const QString& id, const QJsonValue& value)
{
    if (!id.startsWith(u"page:"))
        return false;
    const QString what = id.section(u':', 1);
    const auto rules = [&]() -> RulesPresenter& { return turnToRules(*this, phone); };
    if (what == u"seat" && phone.seats.contains(value.toInt())) {
        free(value.toInt());
    } else if (what == u"seat") {
        sit(phone, value.toInt(), true);
        phone.page = phone.seats.size() == 1 ? Phone::Page::Play : phone.page;
    } else if (what == u"as") {
        phone.seat = value.toInt();
        phone.correction.reset();
    } else if (what == u"ledger") {
        phone.page = Phone::Page::Standings;
        phone.ledgerSeat = value[0].toInt();
        phone.ledgerField = value[1].toString().toLatin1();
    } else if (what == u"rules") {
        phone.query.clear();
        const PlayPresenter* presenter = presenterOf(phone.seat);
        rules().explain(value.isString() ? QStringList{value.toString()}
                        : presenter      ? presenter->subjects()
                                         : QStringList());
    } else if (what == u"search") {
        rules().search(phone.query = value.toString().left(Value::longestText));
    } else if (what == u"topic") {
        value.isString() ? rules().open(value.toString()) : rules().goBack();
    } else {
        phone.page = what == u"seats"       ? Phone::Page::Seats
                     : what == u"standings" ? Phone::Page::Standings
                                            : Phone::Page::Play;
        if (phone.seat && value.isBool())
            m_presenters.at(*phone.seat)->act("show-board", value);
    }
    return true;
}

void PhoneTable::actOnPlay(Phone& phone, Seat seat, const QString& id, const QJsonValue& value)
{
    PlayPresenter& presenter = *m_presenters.at(seat);
    if (id == u"agree" || id == u"decline") {
        id == u"agree" ? m_agreements.agree() : m_agreements.decline();
        m_hasNews = true;
    } else if (id == u"ask-undo") {
        m_agreements.askToUndo(seat);
        m_hasNews = true;
        emit undoWanted(m_agreements.request());
    } else if (id == u"vote") {
        m_agreements.vote(seat);
    } else if (id.startsWith(u"roll:")) {
        if (PlayPresenter* attacker = awaiting(seat))
            attacker->act(id.section(u':', 1), value);
        m_hasNews = true;
    } else if (id.startsWith(u"correct:") && phone.correction) {
        phone.correction->act(id.section(u':', 1), value);
        if (id == u"correct:cancel" || phone.correction->isAccepted())
            phone.correction.reset();
    } else {
        const auto isAwaited = [&] { return presenter.showsBoard() && presenter.board()->waitsFor(); };
        const bool wasAwaited = isAwaited();
        const QObject whileActing;
        connect(&presenter, &PlayPresenter::correctionWanted, &whileActing,
                [&](Correction::Kind kind, int position, const QJsonObject& draft) {
                    if (seat != hostSeat)
                        return;
                    phone.page = Phone::Page::Play;
                    phone.correction = std::make_unique<CorrectionPresenter>(m_open, kind, position, draft);
                    phone.correction->act("opened", phone.correction->view().values);
                });
        const QScopedValueRollback writing(m_author, id == u"undo" ? std::nullopt : phone.player());
        presenter.act(id, value);
        m_hasNews = m_hasNews || wasAwaited || isAwaited();
    }
}

} // namespace tableside
