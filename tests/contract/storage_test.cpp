#include "core/library/exchange/export.h"
#include "tests/contract/every_game.h"

namespace puzzlebox::testing {

class StorageContract : public QObject {
    Q_OBJECT

    static constexpr Date someDay = 1'800'000'000'123;

    static QStringList listed(Library& library) {
        QStringList lines;
        for (const auto list : {&Library::finished, &Library::unfinished}) {
            for (const Summary& summary : must((library.*list)(testedGame()))) {
                lines.append(described(summary));
            }
        }
        return lines;
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void resumesAtEveryPrefix() {
        const ScratchLibrary library(catalog());
        const auto nextStart = library.connectAgain();
        const auto session = newGame(testedGame(), defaultSettings(), 1);
        Rng rng(1);
        for (int step = 0; step < 40 && !session->isOver(); ++step) {
            session->setElapsed(session->record().elapsed + 7);
            must(library->save(*session));
            const auto resumed = must(nextStart->load(session->record().id));
            QCOMPARE(resumed->record(), session->record());
            QCOMPARE(described(resumed->summary()), described(session->summary()));
            QCOMPARE(resumed->canRedo(), session->canRedo());

            Rng sameDraws = rng;
            playAtRandom(*session, rng, 1);
            playAtRandom(*resumed, sameDraws, 1);
            QCOMPARE(positionOf(*resumed), positionOf(*session));
        }
        finish(*session, someDay);
        must(library->save(*session));
        QCOMPARE(must(nextStart->load(session->record().id))->record(), session->record());
        QCOMPARE(listed(*nextStart), QStringList{described(session->summary())});
    }

    void branchesFromAnyFrame() {
        const auto session = randomGame(easiestSettings(), 2, 20);
        for (int frame = 0; frame <= session->lastFrame(); ++frame) {
            const auto branch = must(testedGame().load(branchOf(*session, frame)));
            QCOMPARE(branch->lastFrame(), frame);
            QCOMPARE(branch->status(frame), session->status(frame));
            QCOMPARE(branch->movesTo(frame), session->movesTo(frame));
        }
    }

    void exportsAndImportsWhole() {
        const GameInfo& info = testedGame().info();
        const ScratchLibrary source(catalog());
        std::vector<Record> records;
        for (const int seed : {3, 4, 5}) {
            const auto session = randomGame(seed == 3 ? defaultSettings() : easiestSettings(), seed,
                                            15 * (5 - seed));
            session->setGroup(info.groupCount);
            session->setInput(info.inputModes.empty() ? "" : info.inputModes.back().key);
            if (seed == 3 || session->isOver()) {
                finish(*session, someDay + seed);
            }
            must(source->save(*session));
            records.push_back(session->record());
        }

        const ScratchLibrary target(catalog());
        QCOMPARE(must(target.import(source.exported())), 3);
        for (const Record& record : records) {
            QCOMPARE(must(target->load(record.id))->record(), record);
        }
        QCOMPARE(listed(*target), listed(*source));
        QCOMPARE(contentsOf(target.exported()), contentsOf(source.exported()));
        QCOMPARE(must(target.import(source.exported())), 0);

        Budget budget;
        const ExportTally rows = must(exportCsv(*target, catalog(), target.file("a.csv"), budget));
        QCOMPARE(rows.exported, std::ssize(must(target->finished(testedGame()))));
        QVERIFY(contentsOf(target.file("a.csv")).contains(records.front().id.c_str()));
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(storage_test, puzzlebox::testing::StorageContract)
#include "storage_test.moc"
