#include "core/base/names.h"
#include "core/formats/text.h"
#include "core/games/minecube/field/grid_json.h"
#include "core/games/minecube/rules/rules.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

constexpr Names<Direction, 6> directionNames{{"X+", "X-", "Y+", "Y-", "Z+", "Z-"}};
constexpr Names<Note, 4> markNames{{"C", "F", "?", "S"}};

std::optional<Marking> parseMarking(std::string_view word) {
    const std::optional<Note> note = markNames.find(word.substr(0, 1));
    const std::vector<std::string_view> numbers = split(word.substr(1), ",");
    if (!note || numbers.size() != 3) {
        return std::nullopt;
    }
    const std::optional<int> x = parseNumber<int>(numbers[0]);
    const std::optional<int> y = parseNumber<int>(numbers[1]);
    const std::optional<int> z = parseNumber<int>(numbers[2]);
    return x && y && z ? std::optional(Marking{{*x, *y, *z}, *note}) : std::nullopt;
}

QJsonArray cellsOf(const Map& map, Terrain kind) {
    QJsonArray cells;
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        if (map.terrain[cell] == kind) {
            cells.append(toJson(map.grid.coord(cell)));
        }
    }
    return cells;
}

QJsonArray listOf(const Grid& grid, const std::vector<Cell>& cells) {
    QJsonArray list;
    for (const Cell cell : cells) {
        list.append(toJson(grid.coord(cell)));
    }
    return list;
}

/// In ascending order and each once, so that equal positions have one identity.
Result<std::vector<Cell>> cellSet(const Grid& grid, const json::Fields& fields,
                                  std::string_view key) {
    TRY_LET(cells, cellsFromJson(grid, fields, key));
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

Result<> uncover(Map& map, const json::Fields& fields) {
    TRY_LET(opened, cellSet(map.grid, fields, "opened"));
    TRY_LET(knownMines, cellSet(map.grid, fields, "known_mines"));
    for (const Cell cell : opened) {
        if (!map.isOpen(cell) || cell == map.exit) {
            return failure(
                PHRASE("minecube", "“%1” has the cell %2, which is the exit, a mine or a rock."),
                "opened", cellText(map.grid, cell));
        }
    }
    for (const Cell cell : knownMines) {
        if (!map.isMine(cell)) {
            return failure(PHRASE("minecube", "“%1” has the cell %2, which is not a mine."),
                           "known_mines", cellText(map.grid, cell));
        }
    }
    map.opened = std::move(opened);
    map.knownMines = std::move(knownMines);
    return {};
}

Result<> place(Map& map, const json::Fields& fields, std::string_view key, Terrain kind) {
    TRY_LET(cells, cellsFromJson(map.grid, fields, key));
    for (const Cell cell : cells) {
        if (!map.isOpen(cell) || cell == map.start || cell == map.exit) {
            return failure(PHRASE("minecube", "“%1” has the cell %2, which is already the start, "
                                              "the exit, a mine or a rock."),
                           key, coordText(map.grid.coord(cell)));
        }
        map.terrain[cell] = kind;
    }
    return {};
}

Result<Map> mapFromJson(const json::Fields& fields) {
    TRY_LET(grid, gridFromJson(fields));
    TRY_LET(start, cellFromJson(grid, fields["start"], "start"));
    TRY_LET(exit, cellFromJson(grid, fields["exit"], "exit"));
    if (start == exit) {
        return failure(PHRASE("minecube", "The start and the exit are the same cell."));
    }
    Map map{grid, start, exit, std::vector(grid.cellCount(), Terrain::Open)};
    TRY(json::list(fields["mines"], "mines", grid.cellCount()));
    TRY(place(map, fields, "mines", Terrain::Mine));
    TRY(place(map, fields, "rocks", Terrain::Rock));
    TRY(uncover(map, fields));
    return map;
}

} // namespace

std::string_view directionText(Direction direction) {
    return directionNames[direction];
}

std::string Minecube::movesText(std::span<const Move> moves) {
    std::vector<std::string> words;
    for (const Move& move : moves) {
        if (const auto* marking = std::get_if<Marking>(&move)) {
            const std::array at{marking->at.x, marking->at.y, marking->at.z};
            words.push_back(std::string(markNames[marking->note]) + sizeText(at, ","));
        } else {
            words.emplace_back(directionText(std::get<Direction>(move)));
        }
    }
    return join(words, " ");
}

Result<std::vector<Minecube::Move>> Minecube::parseMoves(std::string_view text) {
    const std::string plain = upperCase(halfWidth(text));
    std::vector<Move> moves;
    for (const std::string_view word : split(plain)) {
        if (const std::optional<Direction> direction = directionNames.find(word)) {
            moves.emplace_back(*direction);
        } else if (const std::optional<Marking> marking = parseMarking(word)) {
            moves.emplace_back(*marking);
        } else {
            return failure(PHRASE("minecube",
                                  "“%1” is not a move: use X+ X- Y+ Y- Z+ Z-, or F1,2,3 "
                                  "for a flag, with spaces between them."),
                           excerpt(word));
        }
    }
    return moves;
}

QJsonObject Minecube::toJson(const Puzzle& puzzle) {
    const Map& map = puzzle.map;
    QJsonObject object{{"size", minecube::toJson(map.grid.size)},
                       {"start", minecube::toJson(map.grid.coord(map.start))},
                       {"exit", minecube::toJson(map.grid.coord(map.exit))},
                       {"mines", cellsOf(map, Terrain::Mine)},
                       {"rocks", cellsOf(map, Terrain::Rock)},
                       {"lives", puzzle.lives},
                       {"pre_explore", puzzle.modifiers.preExplore},
                       {"hidden_exit", puzzle.modifiers.hiddenExit},
                       {"exit_number", puzzle.modifiers.exitNumber},
                       {"six_count", puzzle.modifiers.sixCount},
                       {"no_analysis", puzzle.modifiers.noAnalysis}};
    // Named only when on, so that a puzzle from before the rule is written as it was read.
    if (puzzle.cascades) {
        object["cascade"] = true;
    }
    if (!map.opened.empty()) {
        object["opened"] = listOf(map.grid, map.opened);
    }
    if (!map.knownMines.empty()) {
        object["known_mines"] = listOf(map.grid, map.knownMines);
    }
    return object;
}

Result<Puzzle> Minecube::fromJson(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(map, mapFromJson(fields));
    TRY_LET(lives, fields.integer("lives", 1, Puzzle::mostLives, Puzzle{}.lives));
    TRY_LET(preExplore, fields.integer("pre_explore", 0, 2, 0));
    TRY_LET(hiddenExit, fields.flag("hidden_exit"));
    TRY_LET(exitNumber, fields.flag("exit_number"));
    TRY_LET(sixCount, fields.flag("six_count"));
    TRY_LET(noAnalysis, fields.flag("no_analysis"));
    TRY_LET(cascades, fields.flag("cascade"));
    return Puzzle{std::move(map),
                  lives,
                  {hiddenExit, exitNumber, sixCount, preExplore, noAnalysis},
                  cascades};
}

QJsonObject Minecube::identity(const Puzzle& puzzle) {
    const QJsonObject whole = toJson(puzzle);
    QJsonObject map;
    for (const char* key : {"size", "start", "exit", "mines", "rocks", "opened", "known_mines"}) {
        if (whole.contains(key)) {
            map[key] = whole[key];
        }
    }
    return map;
}

} // namespace puzzlebox::minecube
