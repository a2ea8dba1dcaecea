#include "files/input.h"
#include "rosters/roster.h"
#include "rules/core/spelling.h"
#include "support/suite.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tableside::warhammer {

// Real exports, which lie outside the project, against their known answers.
class ExportsTest : public QObject
{
    Q_OBJECT

    static QString casePath(const QString& name) { return outsideCases("rosters", name).value(0); }

    static QJsonObject inAnyCaseAndOrder(QJsonObject weapon)
    {
        QStringList abilities = weapon["abilities"].toVariant().toStringList();
        for (QString& ability : abilities)
            ability = nameKey(ability);
        abilities.sort();
        weapon["abilities"] = abilities.join(", ");
        weapon["name"] = nameKey(weapon["name"].toString());
        return weapon;
    }

    static QString failureOf(QJsonObject check, const QJsonObject& unit)
    {
        check.remove("unit");
        const QJsonValue weapon = check.take("weapon");
        QString failure = unit["profiles"].toArray().isEmpty() ? "no profile" : "";
        for (const auto& profile : unit["profiles"].toArray())
            failure += firstMismatch(profile, check);
        if (weapon.isUndefined())
            return failure;
        const QJsonObject wanted = inAnyCaseAndOrder(weapon.toObject());
        for (const auto& each : unit["weapons"].toArray()) {
            if (const QJsonObject found = inAnyCaseAndOrder(each.toObject()); found["name"] == wanted["name"])
                return failure + firstMismatch(found, wanted);
        }
        return failure + "no " + wanted["name"].toString();
    }

private slots:
    void initTestCase()
    {
        if (casePath("expected.json").isEmpty())
            QSKIP("The outside cases are absent.");
    }

    void anExportGivesItsKnownAnswer_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const auto& each : QJsonDocument::fromJson(readFile(casePath("expected.json"))).array())
            QTest::newRow(qPrintable(each.toObject()["file"].toString())) << each.toObject();
    }

    void anExportGivesItsKnownAnswer()
    {
        QFETCH(const QJsonObject, expected);
        const QByteArray bytes = readFile(casePath(expected["file"].toString()));
        if (expected.contains("refused")) {
            VERIFY_REFUSED(readRoster(bytes), expected["refused"].toString());
            return;
        }
        const QJsonObject army = toJson(readRoster(bytes));
        QCOMPARE(army["units"].toArray().size(), expected["units"].toArray().size());
        QCOMPARE(firstMismatch(army, QJsonObject{{"points", expected["points"]}, {"units", expected["units"]}}), "");
        for (const auto& check : expected["checks"].toArray()) {
            const QString name = check.toObject()["unit"].toString();
            for (const auto& unit : army["units"].toArray()) {
                if (unit.toObject()["name"] == name)
                    QCOMPARE(name + failureOf(check.toObject(), unit.toObject()), name);
            }
        }
        QCOMPARE(toJson(readRoster(QJsonDocument(army).toJson())), army);
    }

    void theCatalogueFillsAPastedList()
    {
        const QString list = casePath("10-wtc-compact-necrons.txt");
        const auto catalogue = loadCatalogue(QFileInfo(list).path() + "/catalogue");
        const Army army = readRoster(readFile(list), {{}, catalogue});
        QCOMPARE(army.points, 2000);
        for (const Unit& unit : army.units) {
            QCOMPARE(Text::join(unit.warnings).toString(), "");
            QVERIFY2(!unit.weapons.isEmpty(), qPrintable(unit.name));
        }
        QCOMPARE(army.units[0].profiles.size(), 2);
        QVERIFY(readRoster("1x Overlord (85 pts)", {{}, catalogue}).units[0].ability("Leader"));
        QCOMPARE(army.units[9].points, 220);
        QCOMPARE(army.units[9].profiles[0].invulnerable, 4);
        QCOMPARE(army.units[9].weapons.size(), 2);
        QCOMPARE(army.units[9].weapons[0].models, 6);
        QCOMPARE(army.units[11].profiles[0].feelNoPain, 4);
    }
};

TABLESIDE_SUITE(ExportsTest)

} // namespace tableside::warhammer

#include "exports_test.moc"
