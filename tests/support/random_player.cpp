#include "support/random_player.h"

#include "journal/database.h"
#include "rules/core/report.h"
#include "support/suite.h"
#include "support/test_table.h"

namespace tableside {

void RandomPlayer::playOne(Play& play)
{
    const QList<Prompt> prompts = play.state().prompts();
    const QJsonObject prompt = prompts[upTo(0, 2) > 0 ? 0 : upTo(0, int(prompts.size()) - 1)].toJson(play.players());
    const QJsonArray choices = prompt["choices"].toArray();
    // The likely answer now and then keeps a game from ending in its first round.
    const int whim = upTo(0, 9);
    if (whim < 4 && refusalOf([&] { play.append(filledIn(prompt)); }).isEmpty())
        return;
    play.append(whim < 7 && !choices.isEmpty() ? oneOf(choices)["entry"].toObject() : play.advance().value());
}

QJsonObject RandomPlayer::anyEntry(const Play& play)
{
    QList<Prompt> forms = play.state().forms();
    // These two end the play, and would leave little else tried.
    if (forms.size() > 2 && upTo(0, 9) > 0)
        forms.removeIf([](const Prompt& form) { return form.id == u"result" || form.id == u"tally"; });
    return filledIn(forms[upTo(0, int(forms.size()) - 1)].toJson(play.players()));
}

QJsonObject RandomPlayer::filledIn(const QJsonObject& prompt)
{
    QJsonObject entry = prompt["entry"].toObject();
    for (const auto& field : prompt["fields"].toArray()) {
        if (!field.toObject()["optional"].toBool() || upTo(0, 1) == 1)
            entry[field.toObject()["name"].toString()] = valueFor(field.toObject());
    }
    return entry;
}

QJsonValue RandomPlayer::valueFor(const QJsonObject& field)
{
    const QString type = field["type"].toString();
    const int least = field["min"].toInt();
    const int most = field["max"].toInt();
    if (type == u"number") {
        const int usual = field["default"].toInt();
        return upTo(std::max(least, usual - 3), std::min(most, usual + 3));
    }
    if (type == u"flag")
        return upTo(0, 1) == 1;
    if (type == u"text")
        return "<b>words</b>";
    if (type == u"group")
        return filledIn(field);
    if (type == u"byPlayer") {
        QJsonObject byName;
        for (const auto& option : field["options"].toArray())
            byName[option.toObject()["value"].toString()] = valueFor(field["item"].toObject());
        return byName;
    }
    if (type != u"list")
        return field["options"].toArray().isEmpty() ? QJsonValue() : oneOf(field["options"].toArray())["value"];
    QJsonArray items;
    for (int tries = 0, length = upTo(least, std::min(most, least + 8)); items.size() < length && tries < 500;
         ++tries) {
        if (const QJsonValue item = valueFor(field["item"].toObject());
            !field["distinct"].toBool() || !items.contains(item))
            items << item;
    }
    return items;
}

QString playRandomGame(Play play, unsigned seed, const std::function<QString(const Play&)>& check)
{
    constexpr int longestGame = 5000;
    RandomPlayer player(seed);
    QString fault;
    while (fault.isEmpty() && !play.state().moment().isFinished) {
        fault = play.count() > longestGame ? "It does not end" : refusalOf([&] { player.playOne(play); });
        fault += brokenInvariant(play) + check(play);
    }
    if (fault.isEmpty() && report(Record::read(Record::of(play, {}).toBytes()).replay()) != report(play))
        fault = "Its record replays to another state";
    return fault.isEmpty() ? fault : QString("Seed %1, entry %2: %3").arg(seed).arg(play.count()).arg(fault);
}

QString survivesChaos(Play play, unsigned seed)
{
    RandomPlayer player(seed);
    QString fault = refusalOf([&] {
        for (int turn = 0; turn < 150; ++turn) {
            if (turn % 3 == 0 || play.state().moment().isFinished)
                play.keep(player.anyEntry(play));
            else
                player.playOne(play);
        }
        for (int left = 1000; left > 0 && play.advance(); --left)
            play.append(*play.advance());
        Record::of(play, {}).replay();
    });
    fault += brokenInvariant(play) + (play.advance() ? " It does not end." : "");
    return fault.isEmpty() ? fault
                           : QString("Seed %1, after %2: %3")
                                 .arg(seed)
                                 .arg(toStored(play.entries().value(play.count() - 1)), fault);
}

} // namespace tableside
