#include "core/formats/json.h"
#include "core/formats/json_document.h"
#include "core/formats/json_stream.h"
#include "core/library/exchange/record_json.h"
#include "tests/core/library/solves.h"

#include <QDir>

namespace puzzlebox::testing {

/// The limits that docs/formats.md states for an import.
class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray fileWith(const QByteArray& games, const QByteArray& groups = {}) {
        return "{\"format\":\"puzzlebox\",\"version\":1,\"groups\":[" + groups + "],\"games\":[" +
               games + "]}";
    }

    static QByteArray gameWith(const QString& key, const QJsonValue& value) {
        QJsonObject game = recordJson(wonSolve("a")->record(), 0);
        game[key] = value;
        return json::compact(game);
    }

private slots:
    void aFilePastALimitIsRefusedByName() {
        const ScratchLibrary library(catalog());
        const QByteArray group = "{\"game\":\"sliding\",\"group\":1,\"name\":\"@\"}";
        QByteArray manyKeys = "{";
        for (int key = 0; key <= json::mostFields; ++key) {
            manyKeys += '"' + QByteArray::number(key) + "\":0,";
        }
        const std::vector<std::pair<QByteArray, const char*>> files{

            {manyKeys, "more keys than the limit of 1000"},
            {fileWith(QByteArray(1100, '[')), "the limit of 1,024 levels"},
            {"{\"games\":[\n\"" + QByteArray(json::largestEntry + (1 << 20), 'x'),
             "One item is larger than the limit of 32 MB"},
            {fileWith("{\"a\":[" + QByteArray("0,").repeated(json::mostValues) + "0]}"),
             "more values than the limit of 2000000"},
            {fileWith("{\"events\":[" + QByteArray("0,").repeated(Record::mostEvents) + "0]," +
                      gameWith("events", QJsonValue::Undefined).sliced(1)),
             "“events” has too many entries"},
            {fileWith(gameWith("settings", QString(json::longestText + 1, u' '))),
             "“settings” is too long"},
            {fileWith(gameWith("seed", QString(2000, u' ') + u'a')), "A seed is"},
            {fileWith(gameWith("id", QString(65, u'a'))), "“id” must have 1 to 64"},
            {fileWith(gameWith("id", QString("a") + QChar::Null + u'b')), "control characters"},
            {fileWith({}, (group + ',').repeated(1000) + group), "“groups” has too many entries"},
            {fileWith({}, QByteArray(group).replace('@', QByteArray(201, 'a'))),
             "“name” is too long"}};
        for (const auto& [file, words] : files) {
            VERIFY_FAILS_WITH(library.importText(file), words);
        }
        QCOMPARE(idsOf(library->finished(slidingGame())), "");
    }

    void aLargeFileIsReadWhereItLies() {
        const ScratchLibrary library(catalog());
        const QString path = library.file("in.json");
        writeFile(path, "\xEF\xBB\xBF\r\n[1,\r\n\"下\", \"\xCF\xC2\"]");
        const auto device = must(json::openDocument(path, 0));
        QVERIFY(qobject_cast<QFile*>(device.get()) != nullptr);
        QJsonArray entries;
        const auto keep = [&](const QJsonValue& entry, const QJsonObject*) {
            entries.append(entry);
            return Result<>();
        };
        VERIFY_FAILS_WITH(json::streamList(*device, {}, keep),
                          "Line 3: This is not valid JSON: its text is not in UTF-8");
        QCOMPARE(entries, (QJsonArray{1, "下"}));
        for (const QByteArray& other :
             {QByteArray("'[1]'"), QByteArray("[\0]\0", 4), QByteArray("\xFF\xFE[\0]\0", 6)}) {
            writeFile(library.file("other.json"), other);
            VERIFY_FAILS_WITH(json::openDocument(library.file("other.json"), 0),
                              "must be JSON in UTF-8");
        }
    }

    void anImportLeavesNoFileBehind() {
        const ScratchLibrary library(catalog());
        QCOMPARE(must(library.importText(fileWith(gameWith("id", "a")))), 1);
        QVERIFY(!library.importText(fileWith(gameWith("id", "b") + ",0")));
        QVERIFY(QDir(library.folder()).entryList({"*.tmp"}).isEmpty());
    }

    void aRunOfMovesExpandsOnlyToTheLimit() {
        VERIFY_FAILS_WITH(slidingGame().splitMoves(QByteArray("R9").repeated(111'112).constData()),
                          "too many moves: the limit is 1000000");
    }

    /// In quadratic time, either would outlast the limit on a test.
    void longRunsTakeNoQuadraticTime() {
        const std::string accents = QByteArray("\u0301\u0316").repeated(400'000).constData();
        VERIFY_FAILS_WITH(slidingGame().splitMoves(accents), "is not a move");

        constexpr int length = 100'000;
        Record record{
            .puzzle = must(json::parse("{\"size\":[3,1],\"boards\":[[\"1 1 0\"]]}")).toObject()};
        for (int index = 0; index < 2 * length; ++index) {
            using enum Event::Kind;
            const bool even = index % 2 == 0;
            record.events.push_back(index < length ? Event{Run, 0, even ? "R" : "L"}
                                                   : Event{even ? Undo : Redo});
        }
        const auto session = must(must(findGame(catalog(), "maze"))->load(record));
        QCOMPARE(session->status(session->lastFrame()).length, length);
        QCOMPARE(session->status(session->lastFrame() - 1).length, 0);
    }

    void aVeryLongGameCanBeExported() {
        const Game& tower = *must(findGame(catalog(), "tower"));
        const std::vector<std::string> moves(200'001, "U");
        QCOMPARE(tower.joinMoves(moves).size(), 2 * moves.size() - 1);
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(limits_test, puzzlebox::testing::LimitsTest)
#include "limits_test.moc"
