#include "app/benchmarks/games/scripted_solve.h"
#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/games/sliding/game.h"
#include "core/games/sliding/import/inflate.h"
#include "core/games/sliding/import/slidysim.h"
#include "tests/core/games/sliding/solver/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlebox::sliding {

class LinkTest : public QObject {
    Q_OBJECT

    static QByteArray packed(const QByteArray& plain) { return qCompress(plain).mid(4).toBase64(); }

    static std::string linkOf(const QByteArray& items) {
        return ("https://slidysim.github.io/replay?r=" + packed(items).toPercentEncoding())
            .constData();
    }

    static std::string longLink(const QByteArray& solves, const QString& mode = "Standard",
                                int side = 3) {
        const QJsonObject score{
            {"controls", "Keyboard"}, {"gameMode", mode}, {"timestamp", 1.79e12}};
        return linkOf(
            QJsonDocument(
                QJsonArray{score, QString(packed(solves)), {}, 5000, side, side, "", -1, "", false})
                .toJson());
    }

    /// The events of each solve.
    static QStringList eventsOf(const std::string& link) {
        QStringList games;
        for (const ForeignGame& foreign : testing::must(readSlidysimLink(link))) {
            QStringList events(
                testing::must(game().load(foreign.record))->record().timingEstimated ? 1 : 0,
                "estimated");
            for (const Event& event : foreign.record.events) {
                events.append(toQString(eventText(event)));
            }
            games.append(events.join(", "));
        }
        return games;
    }

private slots:
    void inflatesEveryKindOfBlockWithinALimit() {
        Rng rng(1);
        QByteArray text;
        while (text.size() < 70'000) {
            text += rng.chance(2)
                        ? text.mid(rng.below(static_cast<int>(text.size()) + 1), rng.below(300))
                        : QByteArray(1, static_cast<char>(rng.below(1 + rng.below(256))));
        }
        for (const QByteArray& plain : {QByteArray("abcabcabc"), text}) {
            for (const int level : {0, 1, 9}) {
                QByteArray stream = qCompress(plain, level).mid(4);
                QVERIFY(inflated(stream, plain.size()) == plain);
                QCOMPARE(inflated(stream, plain.size() - 1).error(), InflateFault::TooLarge);
                QCOMPARE(inflated(stream.chopped(1), plain.size()).error(), InflateFault::Damaged);
                stream[stream.size() / 2] ^= 4;
                QVERIFY(!inflated(stream, plain.size()));
            }
        }
    }

    void readsAShortLink() {
        QCOMPARE(eventsOf(linkOf(R"(["UL2",5000,"1 2 3/0 5 6/4 7 8",[1,300,300]])")),
                 QStringList{"0 move U, 300 move L, 300 run L"});
        QCOMPARE(eventsOf(linkOf(R"(["UL2",5000,-1,-1])")),
                 QStringList{"estimated, 0 move U, 300 move L, 600 move L"});
    }

    void readsEverySolveOfALongLink() {
        for (const QByteArray times :
             {"[0,100,200;0,50]", "[0,100,200],[0,50]", "[[0,100,200],[0,50]]"}) {
            const std::string link = longLink("UL2,UL;0.2,0.05;3,2;15,40;-1,-1;" + times);
            QCOMPARE(eventsOf(link),
                     (QStringList{"0 move U, 100 move L, 200 move L", "0 move U, 50 move L"}));
            const std::vector<ForeignGame> games = testing::must(readSlidysimLink(link));
            QVERIFY(std::get<Date>(games[0].finished) < std::get<Date>(games[1].finished));
            QCOMPARE(games[1].record.input, "keyboard");
        }
        QCOMPARE(eventsOf(longLink("UL;0.5;2;4;-1;-1")),
                 QStringList{"estimated, 0 move U, 500 move L"});
        QCOMPARE(eventsOf(longLink("UL;3.5;2;4;3;[0,500]", "BLD")),
                 QStringList{"3000 move U, 3500 move L"});
    }

    void refusesByName() {
        VERIFY_FAILS_WITH(readSlidysimLink(longLink("UL", "Marathon 10")), "“Marathon 10”");
        VERIFY_FAILS_WITH(readSlidysimLink(longLink("U11L11", "Standard", 12)), "12×12");
        VERIFY_FAILS_WITH(readSlidysimLink(longLink("-1;1;2;2;-1;-1")), "no moves");
        VERIFY_FAILS_WITH(readSlidysimLink(longLink("UL;1;2;2;-1;[0]")), "damaged");
        VERIFY_FAILS_WITH(readSlidysimLink(linkOf(R"(["UL",5000,"1 2 3/0 5 6/4 7 8",-1])")),
                          "do not solve");
        VERIFY_FAILS_WITH(readSlidysimLink(linkOf(R"(["UL",-1,-1,-1])")), "no timing");
        VERIFY_FAILS_WITH(readSlidysimLink(longLink("UL").substr(0, 80)), "cut short");
        const QByteArray huge(5 << 20, ' ');
        VERIFY_FAILS_WITH(readSlidysimLink(linkOf(huge)), "limit of 4 MB");
        VERIFY_FAILS_WITH(readSlidysimLink(longLink(huge)), "limit of 4 MB");
    }

    void findsLinksAmongWords() {
        const std::string link = longLink("UL;1;2;2;-1;-1");
        const std::string line =
            "PB! [here](" + link + "), <" + link + "&t=1> 看" + link + "。 slidysim.com";
        const std::vector<std::string_view> found = slidysimLinksIn(line);
        QCOMPARE(found.size(), 3U);
        for (const std::string_view each : found) {
            QCOMPARE(eventsOf(std::string(each)), eventsOf(link));
        }
    }

    void anExportedLinkComesBackTheSame() {
        Rng rng(2);
        for (const int side : {2, 4, 10}) {
            const Board board = scramble(side, side, rng);
            const auto session = sessionOf(board, casualSolution(board, rng), 70);
            Budget budget;
            const std::string link = game().coach()->exports(session, {budget, {}}).at(1).text;
            const auto back =
                testing::must(game().load(testing::must(readSlidysimLink(link)).at(0).record));
            QCOMPARE(back->movesTo(back->lastFrame()), session.movesTo(session.lastFrame()));
            QCOMPARE(back->puzzleHash(), session.puzzleHash());
            QCOMPARE(back->clock(), session.clock());
        }
    }

    void readsTheFormsOfOtherPrograms() {
        const QString path = testing::sharedDataPath("outside/ANSWERS.json");
        SKIP_WITHOUT(path);
        const QJsonObject answers = testing::must(json::readObjectFile(path));
        int read = 0;
        for (const QString& name : answers.keys()) {
            if (!name.startsWith("slid") || !name.endsWith(".txt")) {
                continue;
            }
            const QJsonValue right = answers[name]["right"];
            const QByteArray text = testing::contentsOf(testing::sharedDataPath("outside/" + name));
            if (const auto links = slidysimLinksIn(text.constData()); !links.empty()) {
                const Record record = testing::must(readSlidysimLink(links[0])).at(0).record;
                QCOMPARE(record.puzzle["state"], right["state"]);
                QCOMPARE(testing::must(game().load(record))->clock(), right["time_ms"].toInteger());
            } else {
                QCOMPARE(testing::must(game().adopt({.text = text.constData()})).puzzle["state"],
                         right["state"]);
            }
            ++read;
        }
        QCOMPARE(read, 9);
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(link_test, puzzlebox::sliding::LinkTest)
#include "link_test.moc"
