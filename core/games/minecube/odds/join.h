#pragma once

#include "core/games/minecube/odds/table.h"

#include <optional>
#include <vector>

namespace puzzlebox::minecube::counting {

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

/// Empty if a limit is reached. It is quickest with the smaller table second.
std::optional<Join> join(const Component& component, const Table& first, const Table& second,
                         CountingLimits& limits);

} // namespace puzzlebox::minecube::counting
