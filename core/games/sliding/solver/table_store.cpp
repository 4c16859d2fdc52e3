#include "core/games/sliding/solver/table_store.h"

#include "core/games/sliding/solver/table_file.h"

#include <QDir>

#include <algorithm>
#include <cassert>
#include <chrono>

namespace puzzlebox::sliding {
namespace {

bool isSmall(const Board& board) {
    return board.cellCount() <= TableStore::mostCellsOfSmallBoard;
}

/// Which tiles share a table. Tiles that are neighbours at home get in each other's way most.
std::vector<std::vector<Tile>> patternsOf(const Board& goal) {
    if (!isSmall(goal)) {
        return {{1, 2, 3, 4, 5, 6, 7}, {9, 10, 11, 12, 13, 14, 15}, {8}};
    }
    constexpr int tilesInFirst = 6;
    const int width = goal.width();
    const int height = goal.height();
    std::vector<std::vector<Tile>> patterns(goal.cellCount() - 1 > tilesInFirst ? 2 : 1);
    for (int cell = 0; cell < goal.blank(); ++cell) {
        const int placeAlongLongSide = width > height ? cell % width * height + cell / width : cell;
        patterns[placeAlongLongSide / tilesInFirst].push_back(goal[cell]);
    }
    return patterns;
}

std::vector<PatternTable> emptyTables(const Board& goal) {
    std::vector<PatternTable> tables;
    std::shared_ptr<const PatternSpace> space;
    for (std::vector<Tile>& tiles : patternsOf(goal)) {
        if (const auto count = static_cast<int>(tiles.size());
            !space || space->tileCount() != count) {
            space = std::make_shared<PatternSpace>(goal.width(), goal.height(), count);
        }
        tables.emplace_back(space, goal, std::move(tiles));
    }
    return tables;
}

bool buildAll(std::span<PatternTable> tables, const std::function<bool(float)>& proceed) {
    float total = 0;
    for (const PatternTable& table : tables) {
        total += static_cast<float>(table.words().size());
    }
    float done = 0;
    for (PatternTable& table : tables) {
        const auto size = static_cast<float>(table.words().size());
        if (!table.build([&](float share) { return proceed((done + share * size) / total); })) {
            return false;
        }
        done += size;
    }
    return true;
}

} // namespace

bool hasTables(const Board& board) {
    return isSmall(board) || (board.width() == 4 && board.height() == 4);
}

TableStore::Shelf& TableStore::shelfFor(const Board& board) {
    const std::scoped_lock lock(shelvesMutex_);
    return shelves_[{board.width(), board.height()}];
}

std::span<const PatternTable> TableStore::tablesFor(const Board& board, const QString& cacheFolder,
                                                    Budget& budget) {
    assert(hasTables(board));
    Shelf& shelf = shelfFor(board);
    std::unique_lock lock(shelf.filling, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(10))) {
        if (budget.cancelled()) {
            return {};
        }
        budget.setProgress(shelf.progress);
    }
    if (!shelf.tables.empty() || budget.cancelled()) {
        return shelf.tables;
    }

    std::vector<PatternTable> tables = emptyTables(Board(board.width(), board.height()));
    const bool cached = !isSmall(board) && !cacheFolder.isEmpty();
    const QString path = QDir(cacheFolder).filePath("sliding-4x4.tables");
    if (!cached || !loadTables(path, tables)) {
        const bool built = buildAll(tables, [&](float share) {
            shelf.progress = share;
            budget.setProgress(share);
            return !budget.cancelled();
        });
        if (!built) {
            return {};
        }
        if (cached) {
            saveTables(path, tables);
        }
    }
    shelf.tables = std::move(tables);
    return shelf.tables;
}

const PhaseTable* TableStore::tableFor(const Phase& phase, const Board& board) {
    if (!PhaseTable::exists(phase, board)) {
        return nullptr;
    }
    const Area area = phase.areaOn(board);
    const std::scoped_lock lock(phasesMutex_);
    return &phases_.try_emplace({phase.kind, area.width(), area.height()}, phase, board)
                .first->second;
}

} // namespace puzzlebox::sliding
