#pragma once

#include "core/games/maze/board/maze_json.h"
#include "core/games/maze/board/move.h"
#include "core/games/maze/rules/notes.h"
#include "core/games/maze/rules/setup.h"
#include "core/model/playthrough.h"

namespace puzzlebox::maze {

struct EchoMaze {
    using Puzzle = Maze;
    using Move = maze::Move;
    using Notes = maze::Notes;

    struct State {
        Cell cell = 0;
        int moves = 0;

        bool operator==(const State&) const = default;
    };

    /// The rows of GameInfo::metrics.
    enum MetricRow { Time, Moves, CellsTried };

    static const GameInfo& info();
    static Result<Maze> generate(const Settings& settings, Rng& rng, Budget& budget);
    static Settings settingsOf(const Maze& maze) { return settingsNear(maze); }

    static State start(const Maze& maze) { return {maze.start()}; }
    static Result<State> apply(const Maze& maze, State state, Move move);
    static std::vector<Move> legalMoves(const Maze& maze, const State& state);
    static Status status(const Maze& maze, const State& state);
    static ClockStart clockStart(const Maze& /*maze*/) { return ClockStart::Shown; }
    static MetricValues metrics(const Maze& maze, const State& state, Timing timing);
    /// The cells tried: those landed on, undone or not, each counted once and without the start.
    static Assessment assess(const Session& session, int frame);
    static std::vector<Figure> facts(const Maze& maze, const Settings& settings);

    static Result<> annotate(const Maze& maze, Notes& notes, std::string_view text) {
        return applyAnnotation(maze, notes, text);
    }

    static std::string movesText(std::span<const Move> moves) { return notationOf(moves); }
    static Result<std::vector<Move>> parseMoves(std::string_view text) {
        return parseNotation(text);
    }
    static QJsonObject toJson(const Maze& maze) { return mazeJson(maze); }
    static Result<Maze> fromJson(const QJsonObject& object) { return readMaze(object); }
};

static_assert(Rules<EchoMaze> && Annotated<EchoMaze> && Assessed<EchoMaze>);

using MazeSession = Playthrough<EchoMaze>;

/// The cells from the start to a frame's, without those that were undone.
std::vector<Cell> trailTo(const MazeSession& session, int frame);

} // namespace puzzlebox::maze
