#pragma once

#include "core/base/budget.h"
#include "core/base/names.h"
#include "core/base/result.h"
#include "core/games/maze/board/maze.h"

namespace puzzlebox::maze {

enum class Paper { A4, Letter };
inline constexpr Names<Paper, 2> paperNames{{"a4", "letter"}};

struct Booklet {
    static constexpr int mostPuzzles = 1000;

    struct Entry {
        Maze maze;
        /// Empty for a puzzle that was typed.
        std::string seed;
        /// The settings that go with the seed.
        Message description;
    };

    std::vector<Entry> entries;
    Paper paper = Paper::A4;
    bool solutions = false;
};

/// Writes a vector PDF in the current language, and returns how many pages it has. It needs a
/// QGuiApplication, and may run on any thread.
Result<int> saveBooklet(const Booklet& booklet, const QString& path, Budget& budget);

} // namespace puzzlebox::maze
