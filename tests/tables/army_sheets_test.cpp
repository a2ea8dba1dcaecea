#include "support/suite.h"
#include "tables/warhammer/sheet_model.h"
#include "tables/warhammer/shelf_models.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace tableside::warhammer {

class ArmySheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void valuesAreTypedAsPrinted_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("cause");
        QTest::newRow("inches") << 2 << "18”"
                                << "18\""
                                << "";
        QTest::newRow("melee") << 2 << "melee"
                               << "Melee"
                               << "";
        QTest::newRow("dice") << 3 << "2d6 + 1"
                              << "2D6+1"
                              << "";
        QTest::newRow("no skill") << 4 << "N/A"
                                  << "-"
                                  << "";
        QTest::newRow("bare AP") << 6 << "2"
                                 << "-2"
                                 << "";
        QTest::newRow("brackets") << 8 << "[Heavy, Melta 2]"
                                  << "Heavy, Melta 2"
                                  << "";
        QTest::newRow("no such die") << 7 << "D7"
                                     << "1"
                                     << "D: “D7” is not a number";
        QTest::newRow("skill of 1") << 4 << "1+"
                                    << "3+"
                                    << "a roll from 2+ to 6+";
        QTest::newRow("taken name") << 0 << "coil PISTOL"
                                    << "Coil rifle"
                                    << "already has";
    }

    void valuesAreTypedAsPrinted()
    {
        QFETCH(const int, column);
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        Journal journal(Database::inMemory());
        ArmyShelf shelf(journal);
        shelf.openUnit(1);
        SheetModel weapons(shelf, weaponsPart());
        const QSignalSpy refusals(&shelf, &ArmyShelf::refused);
        QCOMPARE(weapons.setData(weapons.index(0, column), text, Qt::EditRole), cause.isEmpty());
        QTEST(weapons.index(0, column).data().toString(), "shown");
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), cause);
    }

    void leadersAndPointsFollowTheUnits()
    {
        Journal journal(Database::inMemory());
        ArmyShelf shelf(journal);
        shelf.openUnit(0);
        QVERIFY(shelf.copyUnit());
        QCOMPARE(shelf.army()->units[0].leads.value_or(-1), 2);
        shelf.openUnit(2);
        QVERIFY(shelf.removeUnit());
        QVERIFY(!shelf.army()->units[0].leads);
        QCOMPARE(shelf.army()->points, 550 + 80 - 150);
    }

    void anyRunOfEditsKeepsTheUnitWholeAndCanBeUndone()
    {
        Journal journal(Database::inMemory());
        ArmyShelf shelf(journal);
        const QJsonObject before = toJson(*shelf.army());
        QObject owner;
        QList<SheetModel*> sheets;
        for (const auto part : {profilesPart, weaponsPart, loadoutsPart, abilitiesPart, conditionalSavesPart})
            new QAbstractItemModelTester(sheets.emplace_back(new SheetModel(shelf, part(), &owner)), &owner);
        new QAbstractItemModelTester(new SavedArmiesModel(shelf, &owner), &owner);
        new QAbstractItemModelTester(new SavedUnitsModel(shelf, &owner), &owner);
        shelf.openUnit(1);

        const QStringList texts{"0", "1", "3", "12", "4+", "D6", "", "Arc projector", "Coil rifle", "<b>"};
        QRandomGenerator random(7);
        for (int step = 0; step < 600; ++step) {
            SheetModel& sheet = *sheets[random.bounded(int(sheets.size()))];
            const int line = random.bounded(std::max(1, sheet.rowCount()));
            const int column = random.bounded(2) == 0 ? 1 : random.bounded(sheet.columnCount());
            if (const int deed = random.bounded(12); deed == 0)
                sheet.addLine();
            else if (deed == 1)
                sheet.removeLine(line);
            else
                sheet.setData(sheet.index(line, column), texts[random.bounded(int(texts.size()))], Qt::EditRole);

            const Unit& unit = *shelf.unit();
            QVERIFY(unit.models > 0);
            for (const Loadout& loadout : unit.loadouts) {
                QCOMPARE(std::ranges::count(unit.profiles, loadout.profile, &Profile::name), 1);
                for (const QString& weapon : loadout.weapons)
                    QCOMPARE(std::ranges::count(unit.weapons, weapon, &WeaponSheet::name), 1);
            }
            for (const WeaponSheet& weapon : unit.weapons) {
                for (const WeaponSheet& mode : unit.weapons)
                    QVERIFY(weapon.modeOf.isEmpty() || weapon.modeOf != mode.modeOf || weapon.models == mode.models);
            }
        }
        while (shelf.canUndo())
            QVERIFY(shelf.undo());
        QCOMPARE(toJson(ArmyStore(journal.database()).armies().front().army), before);
    }
};

TABLESIDE_SUITE(ArmySheetsTest)

} // namespace tableside::warhammer

#include "army_sheets_test.moc"
