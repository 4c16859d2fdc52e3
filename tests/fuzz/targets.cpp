#include "tests/fuzz/targets.h"

#include "core/formats/json.h"
#include "core/games/catalog.h"
#include "core/library/exchange/record_json.h"
#include "tests/support/playing.h"

#include <QDir>

namespace puzzlebox::fuzz {

const std::vector<Target>& targets() {
    static const std::vector<Target> table = [] {
        std::vector<Target> rows{
            {"documents", readDocuments, documentSeeds},
            {"fields", readFields, fieldSeeds},
            {"import", readImport, importSeeds},
            {"links", readLinks, linkSeeds},
            {"codes", readShareCode, shareCodeSeeds},
            {"engine-files", readEngineFiles, engineFileSeeds},
        };
        for (const Game* game : catalog()) {
            rows.push_back({toQString(game->info().id), std::bind_front(readGame, std::cref(*game)),
                            std::bind_front(gameSeeds, std::cref(*game))});
        }
        return rows;
    }();
    return table;
}

QByteArrayList Target::keptInputs() const {
    const QDir folder(testing::sourcePath("tests/fuzz/inputs/" + name));
    QByteArrayList inputs;
    for (const QString& file : folder.entryList(QDir::Files, QDir::Name)) {
        inputs.append(testing::contentsOf(folder.filePath(file)));
    }
    return inputs;
}

void require(bool holds, const char* property, std::source_location place) {
    if (!holds) {
        qFatal("%s:%u: it is not so that %s", place.file_name(), unsigned{place.line()}, property);
    }
}

bool accepted(const Message* refusal) {
    if (refusal != nullptr) {
        const QString words = refusal->text();
        require(!words.isEmpty() && words.size() < 1000, "a refusal says why, briefly");
    }
    return refusal == nullptr;
}

void requireStorable(const Game& game, const Session& session) {
    using testing::must;
    const Record& record = session.record();
    require(must(unpackEvents(packEvents(record.events))) == record.events, "events can be packed");
    const std::vector<std::string> moves = session.movesTo(session.lastFrame());
    require(must(game.splitMoves(game.joinMoves(moves))) == moves, "moves survive their notation");

    const QByteArray exported = json::compact(recordJson(record, record.started));
    ExportedGame back = must(recordFromJson(catalog(), must(json::parse(exported)).toObject()));
    const auto copy = must(game.load(std::move(back.record)));
    require(json::compact(recordJson(copy->record(), record.started)) == exported,
            "a game survives an export");
    require(testing::described(copy->summary()) == testing::described(session.summary()),
            "an exported game has the same result");
}

} // namespace puzzlebox::fuzz
