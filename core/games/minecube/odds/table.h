#pragma once

#include "core/games/minecube/odds/allowance.h"
#include "core/games/minecube/odds/component.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlebox::minecube::counting {

/// The ways in which a region of boxes can look from outside. A sum is open if it has cells both
/// in and outside the region, and a row says how many mines the region gives to each open sum.
struct Table {
    struct OpenSum {
        int sum = 0;
        int inside = 0;
    };

    std::vector<int> boxes;
    /// In ascending order.
    std::vector<OpenSum> open;
    int rowCount = 0;
    /// Row after row: a byte for each open sum, eight to a word, the lowest byte first.
    std::vector<std::uint64_t> words;

    int rowWords() const { return (static_cast<int>(open.size()) + 7) / 8; }
    std::int64_t bytes() const { return static_cast<std::int64_t>(words.capacity()) * 8; }
    int mines(int row, int column) const {
        return static_cast<std::uint8_t>(words[row * rowWords() + column / 8] >> column % 8 * 8);
    }
};

/// Two rows that fit together, and the row of the joined table that they make.
struct Link {
    int first = 0;
    int second = 0;
    int joined = 0;
};

/// In blocks, so that growing never copies, or briefly doubles, a long list.
using Links = std::vector<std::vector<Link>>;

struct Join {
    Table table;
    Links links;
};

/// A row for each number of mines that the box can hold, fewest first.
Table tableOfBox(const Component& component, int box);

/// Empty if the allowance ends. It is quickest with the smaller table second.
std::optional<Join> join(const Component& component, const Table& first, const Table& second,
                         Allowance& allowance);

} // namespace puzzlebox::minecube::counting
