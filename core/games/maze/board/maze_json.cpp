#include "core/games/maze/board/maze_json.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/maze/board/move.h"

#include <functional>
#include <map>

namespace puzzlebox::maze {
namespace {

constexpr std::array<const char*, wallKinds.size()> wallKeys{"bounce", "sticky", "diode"};
constexpr std::array<const char*, Shape::mostAxes> axisKeys{"x", "y", "across", "down", "layer"};
/// Enough to list every link of every cell from both its ends.
constexpr qsizetype mostEntries = Shape::mostCells * ways.size();

QJsonArray cellJson(const Shape& shape, Cell cell) {
    const Shape::Place place = shape.placeOf(cell);
    QJsonArray coordinates;
    for (std::size_t axis = 0; axis < shape.lengths().size(); ++axis) {
        coordinates.append(place[axis]);
    }
    return coordinates;
}

QJsonArray facingJson(const Shape& shape, Cell cell, Way way) {
    return cellJson(shape, cell) << QString(QLatin1Char(letterOf(way)));
}

QJsonArray boardJson(const Maze& maze, int board) {
    const Shape& shape = maze.shape();
    QJsonArray rows;
    for (int y = 0; y < shape.height(); ++y) {
        std::vector<std::string> numbers(shape.width());
        for (int x = 0; x < shape.width(); ++x) {
            numbers[x] = std::to_string(maze.number(shape.firstOf(board) + y * shape.width() + x));
        }
        rows.append(toQString(join(numbers, " ")));
    }
    return rows;
}

/// `result`, with `place` before its error.
template <class Value>
Result<Value> within(const Message& place, Result<Value> result) {
    if (!result) {
        return failure(PHRASE("maze", "%1: %2"), place, result.error());
    }
    return result;
}

Message entryPlace(std::string_view key, qsizetype index) {
    return {PHRASE("maze", "“%1”, entry %2"), key, index + 1};
}

Result<Shape> readShape(const QJsonValue& value) {
    TRY_LET(entries, json::list(value, "size", mostEntries));
    if (entries.size() < 2 || entries.size() > Shape::mostAxes) {
        return failure(PHRASE("maze", "“size” needs two to five numbers, but has %1."),
                       entries.size());
    }
    constexpr std::array<const char*, Shape::mostAxes> names{"width", "height", "across", "down",
                                                             "layers"};
    std::vector<int> lengths;
    for (qsizetype axis = 0; axis < entries.size(); ++axis) {
        TRY_LET(length, within(entryPlace("size", axis),
                               json::integer(entries[axis], names[axis], 1, Shape::mostCells)));
        lengths.push_back(length);
    }
    if (!Shape::fits(lengths)) {
        return failure(
            PHRASE("maze", "“size” makes more than %1 cells: shorten a side, or use fewer boards."),
            Shape::mostCells);
    }
    return Shape(lengths);
}

/// A row is text, but a list of numbers is what many would type.
Result<std::string> rowText(const QJsonValue& row) {
    if (row.isString()) {
        return halfWidth(toUtf8(row.toString()));
    }
    if (!row.isArray()) {
        return failure(PHRASE("maze", "A row must be text, such as \"1 2 1\"."));
    }
    std::string text;
    for (const QJsonValue entry : row.toArray()) {
        TRY_LET(number, json::integer(entry, "number", 0, Maze::largestNumber));
        text += std::to_string(number) + ' ';
    }
    return text;
}

Result<> readRow(Maze& maze, Cell first, const QJsonValue& row) {
    TRY_LET(text, rowText(row));
    const std::vector<std::string_view> words = split(text, spacesAndCommas);
    if (std::ssize(words) != maze.shape().width()) {
        return failure(PHRASE("maze", "The width is %1, but the numbers here come to %2."),
                       maze.shape().width(), words.size());
    }
    for (int x = 0; x < maze.shape().width(); ++x) {
        const std::optional<int> number = parseNumber<int>(words[x]);
        if (!number || *number < 0 || *number > Maze::largestNumber) {
            return failure(PHRASE("maze", "“%1” in column %2 is not a whole number from 0 to %3."),
                           excerpt(words[x]), x + 1, Maze::largestNumber);
        }
        maze.setNumber(first + x, *number);
    }
    return {};
}

Result<> readBoards(Maze& maze, const QJsonValue& value) {
    const Shape& shape = maze.shape();
    TRY_LET(boards, json::list(value, "boards", mostEntries));
    if (!boards.isEmpty() && !boards[0].isArray()) {
        return failure(PHRASE(
            "maze",
            "“boards” must hold one list of rows for each board, as in [[\"1 2\", \"2 0\"]]."));
    }
    if (boards.size() != shape.boardCount()) {
        return failure(PHRASE("maze", "“boards” holds %1, but “size” calls for %2."), boards.size(),
                       shape.boardCount());
    }
    for (int board = 0; board < shape.boardCount(); ++board) {
        const QJsonArray rows = boards[board].toArray();
        if (rows.size() != shape.height()) {
            return failure(
                PHRASE("maze",
                       "“boards”, board %1: The height is %2, but the rows here come to %3."),
                board + 1, shape.height(), rows.size());
        }
        for (int y = 0; y < shape.height(); ++y) {
            TRY(within({PHRASE("maze", "“boards”, board %1, row %2"), board + 1, y + 1},
                       readRow(maze, shape.firstOf(board) + y * shape.width(), rows[y])));
        }
    }
    return {};
}

/// `letter` names what follows the coordinates, if anything does.
Result<Cell> readCell(const Shape& shape, const QJsonValue& value, const char* letter = nullptr) {
    std::vector<std::string> form(axisKeys.begin(), axisKeys.begin() + std::ssize(shape.lengths()));
    if (letter != nullptr) {
        form.emplace_back(letter);
    }
    const QJsonArray parts = value.toArray();
    if (parts.size() != std::ssize(form)) {
        return failure(PHRASE("maze", "It must have the form [%1]."), join(form, ", "));
    }
    Shape::Place place{};
    for (int axis = 0; axis < std::ssize(shape.lengths()); ++axis) {
        TRY_LET(coordinate, json::integer(parts[axis], axisKeys[axis], 0, shape.length(axis) - 1));
        place[axis] = coordinate;
    }
    return shape.cellAt(place);
}

std::optional<Way> wayAtEnd(const QJsonValue& entry) {
    return wayOf(upperCase(trimmed(halfWidth(toUtf8(entry.toArray().last().toString())))));
}

Result<> readWall(Maze& maze, Wall wall, const QJsonValue& entry) {
    TRY_LET(cell, readCell(maze.shape(), entry, "side"));
    const std::optional<Way> side = wayAtEnd(entry);
    if (!side || *side > Way::Down) {
        return failure(PHRASE("maze", "The side must be \"L\", \"R\", \"U\" or \"D\"."));
    }
    if (wall == Wall::Diode && !maze.shape().beside(cell, *side)) {
        return failure(PHRASE("maze", "A diode cannot lead off the board."));
    }
    if (maze.hasWall(cell, *side) && maze.face(cell, *side) != frontOf(wall)) {
        return failure(PHRASE("maze", "Another wall already stands on that edge."));
    }
    maze.addWall(cell, *side, wall);
    return {};
}

Result<> readLink(Maze& maze, const QJsonValue& entry) {
    TRY_LET(cell, readCell(maze.shape(), entry, "way"));
    const std::optional<Way> way = wayAtEnd(entry);
    if (!way) {
        return failure(PHRASE(
            "maze",
            "The way must be \"R\", \"D\" or \"I\", or their opposites \"L\", \"U\" or \"O\"."));
    }
    if (!maze.shape().beyond(cell, *way)) {
        return failure(PHRASE("maze", "There is no board that way."));
    }
    maze.addLink(cell, *way);
    return {};
}

Result<> readPortal(Maze& maze, const QJsonValue& entry) {
    const QJsonArray ends = entry.toArray();
    if (ends.size() != 2 || !ends[0].isArray()) {
        return failure(PHRASE("maze", "A portal must be a list of two cells."));
    }
    TRY_LET(one, readCell(maze.shape(), ends[0]));
    TRY_LET(other, readCell(maze.shape(), ends[1]));
    if (one == other) {
        return failure(PHRASE("maze", "Both ends are the same cell."));
    }
    if (maze.portalExit(one) == other) {
        return {};
    }
    if (maze.portalAt(one) || maze.portalAt(other)) {
        return failure(PHRASE("maze", "One of its cells already has a portal."));
    }
    maze.addPortal(one, other);
    return {};
}

Result<> readEach(const json::Fields& fields, std::string_view key,
                  const std::function<Result<>(const QJsonValue&)>& read) {
    if (!fields.has(key)) {
        return {};
    }
    TRY_LET(entries, json::list(fields[key], key, mostEntries));
    for (qsizetype index = 0; index < entries.size(); ++index) {
        TRY(within(entryPlace(key, index), read(entries.at(index))));
    }
    return {};
}

Result<Cell> readEnd(const json::Fields& fields, std::string_view key, const Shape& shape,
                     Cell fallback) {
    return fields.has(key) ? within({PHRASE("maze", "“%1”"), key}, readCell(shape, fields[key]))
                           : fallback;
}

} // namespace

QJsonObject mazeJson(const Maze& maze) {
    const Shape& shape = maze.shape();
    std::map<QString, QJsonArray> lists;
    for (const int length : shape.lengths()) {
        lists["size"].append(length);
    }
    for (int board = 0; board < shape.boardCount(); ++board) {
        lists["boards"].append(boardJson(maze, board));
    }
    for (const Wall wall : wallKinds) {
        for (const auto& [cell, side] : maze.walls(wall)) {
            lists[wallKeys[std::to_underlying(wall)]].append(facingJson(shape, cell, side));
        }
    }
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        for (const Way way : {Way::Right, Way::Down, Way::In}) {
            if (maze.hasLink(cell, way)) {
                lists["links"].append(facingJson(shape, cell, way));
            }
        }
    }
    for (const Portal& portal : maze.portals()) {
        lists["portals"].append(
            QJsonArray{cellJson(shape, portal.one), cellJson(shape, portal.other)});
    }
    if (maze.start() != 0) {
        lists["start"] = cellJson(shape, maze.start());
    }
    if (maze.goal() != maze.cellCount() - 1) {
        lists["goal"] = cellJson(shape, maze.goal());
    }
    QJsonObject object;
    for (const auto& [key, list] : lists) {
        object[key] = list;
    }
    return object;
}

Result<Maze> readMaze(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(shape, readShape(fields["size"]));
    Maze maze(shape);
    TRY(readBoards(maze, fields["boards"]));
    TRY_LET(start, readEnd(fields, "start", shape, maze.start()));
    TRY_LET(goal, readEnd(fields, "goal", shape, maze.goal()));
    maze.setEnds(start, goal);
    for (const Wall wall : wallKinds) {
        TRY(readEach(fields, wallKeys[std::to_underlying(wall)],
                     [&](const QJsonValue& entry) { return readWall(maze, wall, entry); }));
    }
    TRY(readEach(fields, "links", [&](const QJsonValue& entry) { return readLink(maze, entry); }));
    TRY(readEach(fields, "portals",
                 [&](const QJsonValue& entry) { return readPortal(maze, entry); }));
    return maze;
}

} // namespace puzzlebox::maze
