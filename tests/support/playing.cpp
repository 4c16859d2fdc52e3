#include "tests/support/playing.h"

#include "core/library/data_folder.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/import.h"

namespace puzzlebox::testing {

std::unique_ptr<Session> newGame(const Game& game, const Settings& settings, std::uint64_t seed) {
    Budget budget;
    return must(game.load(must(game.generate(settings, Seed(seed), budget))));
}

Result<std::unique_ptr<Session>> typedGame(const Game& game, const QByteArray& puzzle) {
    QBuffer input;
    input.setData(puzzle);
    input.open(QIODevice::ReadOnly);
    TRY_LET(item, ItemReader(input).next());
    TRY_LET(record, game.adopt(item.value()));
    return game.load(std::move(record));
}

void playAtRandom(Session& session, Rng& rng, int count) {
    using Kind = Event::Kind;
    for (int played = 0; played < count; ++played) {
        const std::vector<std::string> moves = session.legalMoves();
        if (moves.empty()) {
            return;
        }
        Event event{.time = session.record().elapsed + rng.below(900)};
        if (session.canRedo() && rng.chance(40)) {
            event.kind = Kind::Redo;
        } else if (session.canUndo() && rng.chance(15)) {
            event.kind = Kind::Undo;
        } else if (rng.chance(3)) {
            event.kind = Kind::Pause;
        } else {
            event.kind = session.hasMoves() && rng.chance(15) ? Kind::Run : Kind::Move;
            event.move = rng.pick(moves);
        }
        must(session.append(event));
    }
}

void finish(Session& session, Date date) {
    if (!session.isOver()) {
        must(session.append({Event::Kind::GiveUp, session.record().elapsed}));
    }
    session.setFinished(date);
}

QString described(const Summary& summary) {
    QString text;
    QDebug out(&text);
    out << summary.id.c_str() << summary.settings.c_str() << summary.group
        << toQString(originNames[summary.origin]) << summary.date
        << toQString(outcomeNames[summary.outcome]) << summary.assisted << summary.analysed
        << summary.time << summary.length;
    for (const double value : summary.metrics) {
        out << QString::number(value, 'g', 17);
    }
    return text;
}

ScratchLibrary::ScratchLibrary(Catalog catalog)
    : library_(must(Library::open(DataFolder(folder()).library(), catalog))) {}

std::unique_ptr<Library> ScratchLibrary::connectAgain() const {
    return must(Library::open(library_->path(), library_->catalog()));
}

QString ScratchLibrary::exported() const {
    Budget budget;
    must(exportJson(*library_, library_->catalog(), file("导出.json"), budget));
    return file("导出.json");
}

Result<int> ScratchLibrary::import(const QString& path, std::optional<DateOrder> order) const {
    Budget budget;
    TRY_LET(plan, planImport(*library_, path, order, budget));
    TRY_LET(tally, applyImport(*library_, plan));
    return tally.added;
}

Result<int> ScratchLibrary::importText(const QByteArray& bytes,
                                       std::optional<DateOrder> order) const {
    writeFile(file("导入.json"), bytes);
    return import(file("导入.json"), order);
}

} // namespace puzzlebox::testing
