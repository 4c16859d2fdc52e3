#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/games/tower/game.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

class CombatTest : public QObject {
    Q_OBJECT

    static QString cell(std::optional<Points> value) {
        return value ? QString::number(*value) : "-";
    }

    static Specials specialsOf(const QString& names) {
        Specials specials;
        for (const QString& name : names.split(',')) {
            if (const std::optional<Special> special = specialNames.find(toUtf8(name))) {
                specials.add(*special);
            }
        }
        return specials;
    }

    /// The last two columns of each row must be what `judge` makes of the others.
    template <class Judge>
    static void compareWithTable(const QString& path, Judge judge) {
        const QStringList lines = QString(contentsOf(path)).split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(lines.size() > 100);
        for (const QString& line : lines) {
            const QStringList row = line.split('\t');
            const auto at = [&](int column) { return row[column].toLongLong(); };
            QCOMPARE(row.first(7) + judge(Stats{0, at(0), at(1), at(2)},
                                          Foe{at(3), at(4), at(5), specialsOf(row[6])}),
                     row);
        }
    }

    static Result<QJsonObject> analyze(const QByteArray& position) {
        Budget budget;
        return game().coach()->analyze(must(json::parse(position)).toObject(), {budget});
    }

private slots:
    void specialsChangeTheDamage() {
        // Seven turns, and so six hits of 9, less 4.
        const auto damage = [](const char* names) {
            return fight({0, 12, 11, 4}, {61, 20, 3, specialsOf(names)})->damage;
        };
        QCOMPARE(damage(""), 50);
        QCOMPARE(damage("first_strike"), 59);
        QCOMPARE(damage("magic"), 116);
        QCOMPARE(damage("double_hit"), 104);
        QCOMPARE(damage("solid"), 536);
        QCOMPARE(damage("first_strike,magic,double_hit"), 276);
    }

    void theCriticalIsTheLeastAttackThatSavesATurn() {
        Rng rng(1);
        for (int round = 0; round < 500; ++round) {
            const Points hp = rng.between(30, 400);
            const Foe foe{hp, 50, rng.between(0, 20)};
            const Stats hero{.atk = rng.between(1, 29)};
            const Points extra = criticalAttack(hero, foe).value();
            const auto turnsWith = [&](Points more) {
                return fight({.atk = hero.atk + more}, foe).value_or(Fight{9999}).turns;
            };
            QVERIFY(turnsWith(extra) < turnsWith(0));
            QCOMPARE(turnsWith(extra - 1), turnsWith(0));
        }
    }

    void fightsAgreeWithTheEngine() {
        const QString path = sharedDataPath("tower/combat.tsv");
        SKIP_WITHOUT(path);
        compareWithTable(path, [](const Stats& hero, const Foe& foe) {
            const std::optional<Fight> outcome = fight(hero, foe);
            return outcome ? QStringList{cell(outcome->turns), cell(outcome->damage)}
                           : QStringList{"-", "-"};
        });
    }

    void criticalsAgreeWithTheEngine() {
        const QString path = sharedDataPath("tower/critical.tsv");
        SKIP_WITHOUT(path);
        compareWithTable(path, [](const Stats& hero, const Foe& foe) {
            return QStringList{cell(criticalAttack(hero, foe)),
                               cell(damageSaved(hero, foe, {.def = 1}))};
        });
    }

    void analyzesAPosition() {
        QCOMPARE(
            json::compact(must(analyze(
                R"({"hero":{"atk":2,"def":0},"monster":{"hp":1000000,"atk":100000,"def":1}})"))),
            R"({"critical":1,"damage":99999900000,"turns":1000000})");
        QCOMPARE(
            json::compact(must(analyze(
                R"({"hero":{"atk":2,"def":0},"monster":{"hp":5,"atk":1,"def":2,"specials":["solid"]}})"))),
            R"({"critical":null,"damage":null,"turns":null})");
        VERIFY_FAILS_WITH(analyze(R"({"hero":{"def":0},"monster":{}})"),
                          "In hero: “atk” is missing");
        VERIFY_FAILS_WITH(
            analyze(
                R"({"hero":{"atk":2,"def":0},"monster":{"hp":5,"atk":1,"def":2,"specials":["poison"]}})"),
            "“poison”");
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(combat_test, puzzlebox::tower::CombatTest)
#include "combat_test.moc"
