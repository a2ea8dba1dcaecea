#include "files/input.h"
#include "phones/boards.h"
#include "support/parsers.h"
#include "support/phone.h"
#include "support/test_table.h"

namespace tableside {
namespace {

// A play of its own at one of the demos' moments. A draft picks one by its field `position`.
struct Position {
    explicit Position(qsizetype position)
        : open(journal, journal.add(Record::of(phonePositions()[position], {})))
    {
    }

    Journal journal{Database::inMemory()};
    OpenPlay open;
    PhoneGame game = phoneGameOf(open.play().game());
    QString name = "draft-" + open.uuid();
};

// Whatever is stored as a draft, the play opens and can be drawn.
QString readDraft(const QByteArray& input)
{
    const QJsonObject draft = parseObject(input);
    static auto& positions = *new std::map<qsizetype, std::unique_ptr<Position>>;
    const qsizetype position = unsigned(draft["position"].toInt()) % phonePositions().size();
    Position& at =
        *(positions[position] ? positions[position] : positions[position] = std::make_unique<Position>(position));
    at.journal.setSetting(at.name, merged(draft, {{"revision", at.open.revision()}}));
    const PlayPresenter play(at.open, at.game.presenters);
    Screen screen(&play);
    screen.addAnswers(play.view());
    if (play.board())
        at.game.addBoard(screen, play);
    return {};
}

QByteArrayList draftSamples()
{
    QByteArrayList samples;
    for (qsizetype position = 0; position < phonePositions().size(); ++position) {
        Position at(position);
        PlayPresenter play(at.open, at.game.presenters);
        const auto keep = [&](const QString& id, const QJsonValue& value = {}) {
            play.act(id, value);
            if (const QJsonValue draft = at.journal.setting(at.name); draft.isObject())
                samples << toStored(merged(draft.toObject(), {{"position", position}})).toUtf8();
        };
        const QJsonObject units = TestTable(at.open.play()).at("units").toObject();
        for (const QString player : {"Red", "Blue"}) {
            if (const QStringList own =
                    filtered(units.keys(), [&](const QString& unit) { return units[unit]["player"] == player; });
                !own.isEmpty())
                keep("unit", own.back());
        }
        keep("roll");
        keep("segment", 4);
        keep("invade", QJsonArray{1});
        keep("way", play.prompts().back().id);
    }
    return samples;
}

} // namespace

Parser draftParser()
{
    return {"draft", readDraft, draftSamples};
}

} // namespace tableside
