#include "core/coaching/coach.h"
#include "core/coaching/review.h"
#include "core/formats/json.h"
#include "core/library/exchange/record_json.h"
#include "core/model/share_code.h"
#include "tests/contract/every_game.h"

namespace puzzlebox::testing {

/// The files of tests/golden/formats are never written again. A later release may add keys and
/// figures to what they pin, and nothing else.
class FrozenFilesContract : public QObject {
    Q_OBJECT

    static QString gameId() { return toQString(testedGame().info().id); }
    static QString pathOf(const QString& name) {
        return sourcePath("tests/golden/formats/" + name + ".json");
    }
    static QJsonValue read(const QString& name) {
        return must(json::parse(contentsOf(pathOf(name))));
    }
    static QJsonValue pinned() { return read("results-1")[gameId()]; }

    static QByteArray restricted(const QJsonObject& whole, const QJsonObject& to) {
        QJsonObject part;
        for (const QString& key : to.keys()) {
            part[key] = whole[key];
        }
        return json::compact(part);
    }

    static void compareResult(const Session& session, const QString& name) {
        const QJsonObject result = pinned()["results"][name].toObject();
        QVERIFY2(result.contains("outcome"),
                 json::compact({{name, resultOf(session)}}).constData());
        QCOMPARE(restricted(resultOf(session), result), json::compact(result));
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void init() {
        if (pinned().isUndefined()) {
            QSKIP("This game is newer than these files.");
        }
    }

    void aPuzzleFileOpensWholeAndPlaysTheSame() {
        const QString name = "puzzle-" + gameId() + "-1";
        const auto session = must(typedGame(testedGame(), contentsOf(pathOf(name))));
        QJsonObject stored = read(name).toObject();
        for (const char* caption : {"game", "seed", "settings", "ms"}) {
            stored.remove(caption);
        }
        QCOMPARE(restricted(session->record().puzzle, stored), json::compact(stored));
        const std::string moves = toUtf8(pinned()["moves"].toString());
        must(playMoves(*session, must(testedGame().splitMoves(moves)), 250));
        compareResult(*session, "puzzle");
    }

    void noKeyMomentAdvisesWhatWasPlayed() {
        const ScratchLibrary library(catalog());
        must(library.import(pathOf("export-1-every-game")));
        const auto session = must(library->load(must(library->finished(testedGame())).at(0).id));
        Budget budget;
        const Review review =
            must(testedGame().coach()->review(*session, {budget, library.folder()}, {}));
        for (const KeyMoment& moment : review.moments) {
            QVERIFY2(!moment.detail.text().contains(moment.title.text()),
                     qPrintable(moment.detail.text()));
        }
    }

    void codesOpenWholeAndReplayTheSame() {
        const ScratchLibrary library(catalog());
        must(library.import(pathOf("export-1-every-game")));
        const QJsonObject codes = read("codes-1")[gameId()].toObject();
        QCOMPARE(codes.size(), 2);
        for (const QString& id : codes.keys()) {
            const Record original = must(library->load(toUtf8(id)))->record();
            const Record record = must(readCode(toUtf8(codes[id].toString()), catalog())).value();
            QVERIFY(record.puzzle == original.puzzle && record.settings == original.settings);
            if (original.finished) {
                compareResult(*must(testedGame().load(record)), id);
            }
        }
    }

    void aLibraryOpensWholeAndReplaysTheSame() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("library.sqlite"),
                  contentsOf(sourcePath("tests/golden/formats/library-2.sqlite")));
        compareWithTheExport(*must(Library::open(folder.filePath("library.sqlite"), catalog())));
    }

    void anExportOpensWholeAndReplaysTheSame() {
        const ScratchLibrary library(catalog());
        must(library.import(pathOf("export-1-every-game")));
        compareWithTheExport(*library);
    }

private:
    static void compareWithTheExport(Library& library) {
        const QJsonArray entries = read("export-1-every-game")["games"].toArray();
        for (const auto list : {&Library::finished, &Library::unfinished}) {
            const std::vector<Summary> games = must((library.*list)(testedGame()));
            QCOMPARE(games.size(), 1U);
            const QString id = toQString(games[0].id);
            const auto entry =
                std::find_if(entries.begin(), entries.end(),
                             [&](const QJsonValue& each) { return each["id"] == id; });
            QVERIFY(entry != entries.end());
            const auto session = must(library.load(games[0].id));
            QCOMPARE(restricted(recordJson(session->record(), games[0].date), entry->toObject()),
                     json::compact(entry->toObject()));
            compareResult(*session, id);
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(frozen_files_test, puzzlebox::testing::FrozenFilesContract)
#include "frozen_files_test.moc"
