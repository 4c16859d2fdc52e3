#include "core/games/minecube/odds/position_json.h"

#include "core/games/minecube/field/grid_json.h"

#include <algorithm>
#include <utility>

namespace puzzlebox::minecube {

namespace {

Result<Clue> clueFromJson(const Grid& grid, const QJsonValue& value) {
    const QJsonArray numbers = value.toArray();
    if (numbers.size() != 4 && numbers.size() != 5) {
        return failure(PHRASE("Odds", "A clue must be [x, y, z, n26] or [x, y, z, n26, n6]."));
    }
    TRY_LET(cell, cellFromJson(grid, value, "clues", 2));
    TRY_LET(around, json::integer(numbers[3], "n26", 0, 26));
    if (numbers.size() == 4) {
        return Clue{cell, around};
    }
    TRY_LET(beside, json::integer(numbers[4], "n6", 0, 6));
    return Clue{cell, around, beside};
}

/// A cell may be listed again, but not as something else.
class PositionReader {
public:
    PositionReader(const json::Fields& fields, const Grid& grid, int mineTotal)
        : fields_(fields),
          position_{grid, mineTotal, std::vector(grid.cellCount(), Known::Nothing)},
          listedIn_(grid.cellCount()) {}

    Result<Knowledge> read() && {
        TRY(readClues());
        TRY(readCells("rocks", Known::Rock));
        TRY(readCells("safe", Known::Safe));
        TRY(readCells("known_mines", Known::Mine));
        return std::move(position_);
    }

private:
    Result<> readClues() {
        if (!fields_.has("clues")) {
            return {};
        }
        TRY_LET(items, json::list(fields_["clues"], "clues", position_.grid.cellCount()));
        for (int index = 0; index < items.size(); ++index) {
            const Result<Clue> clue = clueFromJson(position_.grid, items.at(index));
            if (!clue) {
                return failure(PHRASE("Odds", "Clue %1: %2"), index + 1, clue.error());
            }
            const auto earlier = std::ranges::find(position_.clues, clue->cell, &Clue::cell);
            if (earlier == position_.clues.end()) {
                position_.clues.push_back(*clue);
            } else if (*earlier != *clue) {
                return failure(PHRASE("Odds", "The cell %1 has two different clues."),
                               cellText(position_.grid, clue->cell));
            }
            TRY(mark(clue->cell, "clues", Known::Safe));
        }
        return {};
    }

    Result<> readCells(std::string_view key, Known known) {
        TRY_LET(cells, cellsFromJson(position_.grid, fields_, key));
        for (const Cell cell : cells) {
            TRY(mark(cell, key, known));
        }
        return {};
    }

    Result<> mark(Cell cell, std::string_view key, Known known) {
        if (position_.cells[cell] != Known::Nothing && position_.cells[cell] != known) {
            return failure(PHRASE("Odds", "The cell %1 cannot be in both “%2” and “%3”."),
                           cellText(position_.grid, cell), listedIn_[cell], key);
        }
        position_.cells[cell] = known;
        listedIn_[cell] = key;
        return {};
    }

    const json::Fields& fields_;
    Knowledge position_;
    std::vector<std::string_view> listedIn_;
};

} // namespace

Result<Knowledge> positionFromJson(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(grid, gridFromJson(fields));
    TRY_LET(mineTotal, fields.integer("mines", 0, grid.cellCount()));
    return PositionReader(fields, grid, mineTotal).read();
}

} // namespace puzzlebox::minecube
