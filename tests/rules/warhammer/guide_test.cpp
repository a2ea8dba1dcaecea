#include "rules/warhammer/attack/guide.h"
#include "support/suite.h"

namespace tableside::warhammer {

class GuideTest : public QObject
{
    Q_OBJECT

    static Attack attackOf(const QString& text) { return Attack::read(Reader(json(text))); }

    // Four guards who save on 5+, a sergeant like them, and a leader who saves on 3+.
    static Attack intoALedUnit(int edition, int wounds)
    {
        return attackOf(QString("{'edition': %1, 'weapons': [{'name': 'Flamer', 'A': %2, 'S': 4, 'D': 1, 'abilities': "
                                "['Torrent']}], 'target': {'T': 4, 'groups': [{'name': 'Guard', 'models': 4, 'W': 1, "
                                "'Sv': 5}, {'name': 'Sergeant', 'models': 1, 'W': 2, 'Sv': 5}, {'name': 'Lord', "
                                "'models': 1, 'W': 4, 'Sv': 3, 'character': true}]}}")
                            .arg(edition)
                            .arg(wounds));
    }

    static Question next(const Attack& attack, const QList<Answer>& answers)
    {
        return std::get<Question>(guide(attack, answers));
    }

    static QString result(const Attack& attack, const QList<Answer>& answers)
    {
        return Text::join(std::get<Outcome>(guide(attack, answers)).casualties.instructions(), " ").toString();
    }

private slots:
    void theGuideAsksOnlyWhatMatters()
    {
        const auto attack = Attack::read(
            Reader(json("{'weapons': [{'models': 10, 'A': 2, 'skill': 3, 'S': 5, 'D': 'D3+1', 'melee': true,"
                        " 'abilities': ['Sustained Hits 1', 'Lance']}], 'target': {'T': 4, 'groups': [{'name': "
                        "'Guard', 'models': 5, 'W': 2, 'Sv': 4}]}, 'situation': {'charged': true}}")));
        QCOMPARE(std::get<Question>(guide(attack, {})).instruction.toString(),
                 "Roll 20 dice. Hit on 3+. Each 6 adds a hit.");
        const Question wound = std::get<Question>(guide(attack, {{12, 3}}));
        QCOMPARE(wound.instruction.toString(), "Roll 15 dice. Wound on 2+.");
        QCOMPARE(wound.why.toString(), "S5 against T4: 3+; Lance: 2+");
        // D3+1 always kills a two-wound model, so no damage is asked for.
        QCOMPARE(Text::join(std::get<Outcome>(guide(attack, {{12, 3}, {9}, {3}})).casualties.instructions()).toString(),
                 "Remove 3 models.");
        VERIFY_REFUSED(guide(attack, {{2, 3}}), "cannot give that result");
    }

    void savesThatCannotReachTheLeaderAreRolledAsOne()
    {
        for (const int edition : {10, 11}) {
            const Question saves = next(intoALedUnit(edition, 6), {{6}});
            QCOMPARE(saves.instruction.toString(), "Defender: roll 6 dice. Save on 5+.");
            QCOMPARE(saves.why.toString(), "Guard; Sv 5+ against AP 0: 5+");
        }
        VERIFY_CONTAINS(next(intoALedUnit(10, 9), {{9}}).why.toString(), "3 more may meet another save");
    }

    void mixedSavesAreCountedByBandAndApplyLowestFirst()
    {
        const Attack attack = intoALedUnit(11, 9);
        const Question faces = next(attack, {{9}});
        QCOMPARE(faces.counts.size(), 2);
        QCOMPARE(faces.counts[0].label.toString(), "How many show 1–2?");
        QCOMPARE(faces.counts[1].label.toString(), "How many show 3–4?");
        // Six low dice kill the bodyguard and the seventh wounds the leader, who saves the 3s and 4s.
        QCOMPARE(result(attack, {{9}, {7, 2}}),
                 "Guard: remove 4 models. Sergeant: remove 1 model. Lord: one model has 3 wounds left.");
        QCOMPARE(result(attack, {{9}, {2, 7}}), "Guard: remove 4 models. Sergeant: remove 1 model.");
    }

    void lethalHitsAreChosenDieByDieInEleventh()
    {
        const QString attack =
            "{'edition': %1, 'weapons': [{'A': 10, 'skill': 3, 'S': 4, 'D': 1, 'abilities': ['Lethal "
            "Hits', '%2']}], 'target': {'T': 4, 'groups': [{'models': 10, 'W': 1, 'Sv': 4}]}}";
        const Attack eleventh = attackOf(attack.arg(11).arg("Devastating Wounds"));
        QCOMPARE(next(eleventh, {{7, 3}}).counts.front().most, 3);
        // One is taken, so six dice roll. Four wound, two of them Devastating: three saves.
        VERIFY_CONTAINS(next(eleventh, {{7, 3}, {1}}).instruction.toString(), "Roll 6 dice. Wound");
        VERIFY_CONTAINS(next(eleventh, {{7, 3}, {1}, {4, 2}}).instruction.toString(), "roll 3 dice. Save");
        for (const QString& unasked : {attack.arg(10).arg("Devastating Wounds"), attack.arg(11).arg("Assault")})
            VERIFY_CONTAINS(next(attackOf(unasked), {{7, 3}}).instruction.toString(), "Roll 4 dice. Wound");
    }

    void everyStepIsRetold()
    {
        const Attack attack = attackOf(
            "{'weapons': [{'name': 'Gun', 'A': 'D6+1', 'skill': 3, 'S': 8, 'AP': -4, 'D': 'D3', 'abilities': ['Blast', "
            "'Devastating Wounds', 'Hazardous']}], 'target': {'T': 4, 'damageReduction': 1, 'groups': [{'models': 5, "
            "'W': 3, 'Sv': 4}]}}");
        VERIFY_CONTAINS(next(attack, {}).why.toString(), "1 × A D6+1: D6+1; Blast into 5 models: D6+2");
        QCOMPARE(next(attack, {{3}, {4}, {3, 1}}).why.toString(),
                 "Wounds left on the model: 3; Attacks still to come: 1; Reduced by 1");
        // The second wound is sure to kill, so its damage is not asked for.
        Texts told;
        for (const Step& step : stepsOf(attack, {{3}, {4}, {3, 1}, {3}, {2}, {0}}))
            told << step.summary;
        QCOMPARE(Text::join(told, " / ").toString(),
                 "Attacks: 5 / 4 of 5 hit / 3 of 4 wound, 1 critical / 2 with no save / Damage rolled: 3 / "
                 "1 with no save / Damage rolled: 2 / 0 of 1 tests fail");
    }
};

TABLESIDE_SUITE(GuideTest)

} // namespace tableside::warhammer

#include "guide_test.moc"
