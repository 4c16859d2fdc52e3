#pragma once

#include "core/games/minecube/odds/component.h"
#include "core/games/minecube/odds/counting_limits.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

using Word = std::uint64_t;

/// The ways in which a region of boxes can look from outside. A sum is open if it has cells both
/// in and outside the region, and a row says how many mines the region gives to each open sum.
struct Table {
    struct OpenSum {
        int sum = 0;
        int inside = 0;
    };

    std::vector<int> boxes;
    std::vector<OpenSum> open;
    int rowCount = 0;
    /// Row after row: a byte for each open sum, eight to a word, the lowest byte first.
    std::vector<Word> words;

    int rowWords() const { return (static_cast<int>(open.size()) + 7) / 8; }
    std::int64_t bytes() const { return static_cast<std::int64_t>(words.capacity()) * 8; }
    int mines(int row, int column) const {
        return static_cast<std::uint8_t>(words[row * rowWords() + column / 8] >> column % 8 * 8);
    }

    /// Calls `visit` with each column and its mines, which is quicker than asking for each.
    template <class Visit>
    void forEachColumn(int row, const Visit& visit) const {
        const int columns = static_cast<int>(open.size());
        const Word* word = words.data() + row * rowWords();
        for (int column = 0; column < columns; ++word) {
            const int end = std::min(column + 8, columns);
            for (Word rest = *word; column < end; ++column, rest >>= 8) {
                visit(column, static_cast<int>(rest & 0xff));
            }
        }
    }
};

/// A row for each number of mines that the box can hold, fewest first.
Table tableOfBox(const Component& component, int box);

/// Moves a value, which may be negative, to the byte of its word that `index` falls on.
inline Word inByte(int value, int index) {
    return static_cast<Word>(value) << index % 8 * 8;
}

/// Spreads a word's information into its top bits, which then serve as a hash.
inline Word scattered(Word word) {
    return (word ^ word >> 29) * 0x9e3779b97f4a7c15;
}

/// Appends rows to a table, each only once. The table's memory stays charged to the limits.
class RowSet {
public:
    /// Rows come in batches, so that their waits for memory overlap.
    static constexpr int batch = 64;
    using Indices = std::array<int, batch>;

    RowSet(Table& table, CountingLimits& limits)
        : table_(table), rowWords_(table.rowWords()), limits_(limits) {}

    std::int64_t bytes() const { return std::ssize(slots_) * sizeof(int); }

    /// For at most a batch of rows. Fails if a limit is reached.
    bool makeRoom(int count) {
        return (table_.rowCount + count) * 2 <= std::ssize(slots_) || grow(count);
    }

    /// Returns each row's index in the table.
    Indices insert(const Word* rows, int count);

private:
    std::size_t homeSlot(const Word* row) const;
    bool holds(int index, const Word* row) const;
    bool grow(int count);

    Table& table_;
    int rowWords_;
    CountingLimits& limits_;
    int bits_ = 0;
    std::vector<int> slots_;
};

} // namespace puzzlebox::minecube::counting
