#include "core/games/maze/coach/reviewer.h"

#include "core/games/maze/rules/wording.h"

namespace puzzlebox::maze {
namespace {

class Reviewer {
public:
    explicit Reviewer(const MazeSession& session)
        : session_(session),
          maze_(session.puzzle()),
          graph_(maze_),
          toGoal_(graph_.distances(maze_.goal(), Course::Backwards)) {}

    Review run();

private:
    static constexpr int never = std::numeric_limits<int>::max() / 2;

    Cell cellAt(int frame) const { return session_.state(frame).cell; }
    int distanceAt(int frame) const {
        return toGoal_[cellAt(frame)] == Graph::unreached ? never : toGoal_[cellAt(frame)];
    }
    /// Whether a move, and not an undo, led to the frame.
    bool advanced(int frame) const {
        return session_.state(frame).moves > session_.state(frame - 1).moves;
    }

    void drawGraph();
    Message verdictAt(int frame) const;
    int addDetour(int from);

    const MazeSession& session_;
    const Maze& maze_;
    Graph graph_;
    std::vector<int> toGoal_;
    Review review_{.graphTitle = PHRASE("maze", "Moves and undos to the goal")};
    int wastedMoves_ = 0;
    Millis wastedTime_ = 0;
};

Review Reviewer::run() {
    drawGraph();
    int played = 0;
    for (int frame = 0; frame <= session_.lastFrame(); ++frame) {
        review_.verdicts.push_back(frame == 0 ? Message() : verdictAt(frame));
        played += frame > 0 && advanced(frame) ? 1 : 0;
    }
    const bool solvable = distanceAt(0) != never;
    for (int frame = 0; solvable && frame < session_.lastFrame();) {
        frame = distanceAt(frame + 1) < distanceAt(frame) ? frame + 1 : addDetour(frame);
    }
    const auto count = [](auto number) { return static_cast<double>(number); };
    review_.figures = {
        {"shortest", PHRASE("maze", "Solution"), Unit::Count,
         solvable ? count(distanceAt(0)) : noValue},
        {"played", PHRASE("maze", "Moves tried"), Unit::Count, count(played)},
        {"effort", PHRASE("maze", "Effort"), Unit::Count, count(solve(maze_).effort)},
        {"detours", PHRASE("maze", "Detours"), Unit::Count, count(review_.moments.size())},
        {"wasted_moves", PHRASE("maze", "Moves lost"), Unit::Count, count(wastedMoves_)},
        {"wasted_ms", PHRASE("maze", "Time lost"), Unit::Time, count(wastedTime_)}};
    return review_;
}

void Reviewer::drawGraph() {
    // By the length of the trail. An undo leaves the longer entries for a redo to find.
    std::vector<int> needed;
    for (int frame = 0; frame <= session_.lastFrame(); ++frame) {
        const int moves = session_.state(frame).moves;
        needed.resize(std::max<std::size_t>(needed.size(), moves + 1));
        needed[moves] = std::min(distanceAt(frame), moves > 0 ? needed[moves - 1] + 1 : never);
        review_.graph.push_back(needed[moves] == never ? noValue : needed[moves]);
    }
}

Message Reviewer::verdictAt(int frame) const {
    if (!advanced(frame)) {
        return PHRASE("maze", "Undone.");
    }
    if (distanceAt(frame) == never) {
        return PHRASE("maze", "The goal cannot be reached from here.");
    }
    return distanceAt(frame) < distanceAt(frame - 1)
               ? PHRASE("maze", "One move nearer to the goal.")
               : PHRASE("maze", "This move leads no nearer to the goal.");
}

/// Returns the frame at which the detour ended.
int Reviewer::addDetour(int from) {
    int to = from;
    int moves = 0;
    bool deadEnd = false;
    do {
        ++to;
        moves += advanced(to) ? 1 : 0;
        deadEnd |= distanceAt(to) == never;
    } while (to < session_.lastFrame() && distanceAt(to) > distanceAt(from));
    const bool recovered = distanceAt(to) <= distanceAt(from);
    const Millis time = (recovered ? session_.frames()[to].time : session_.record().elapsed) -
                        session_.frames()[from + 1].time;
    wastedMoves_ += moves;
    wastedTime_ += time;

    constexpr std::size_t shown = 5;
    std::vector<Cell> path = pathFrom(cellAt(from), graph_, toGoal_);
    path.resize(std::min(path.size(), shown + 1));
    const std::vector<Move> better = movesAlong(maze_, path);
    const Message place = cellWords(maze_.shape(), cellAt(from));
    const Message cost(COUNTED_PHRASE("maze", "It cost %n move(s) and %1 s."), moves,
                       decimal(static_cast<double>(time) / 1000, 1));

    KeyMoment moment{.from = from,
                     .to = to,
                     .grade = moves >= 10 || !recovered ? Grade::Blunder
                              : moves >= 3              ? Grade::Mistake
                                                        : Grade::Note,
                     .kind = "loop",
                     .title = {PHRASE("maze", "A loop from %1"), place},
                     .detail = {PHRASE("maze", "%1 Better: %2."), cost, moveWords(better.front())},
                     .better = moveTexts<EchoMaze>(better),
                     .highlight = {.target = path[1], .evidence = {path[0]}}};
    if (!advanced(from + 1)) {
        moment.kind = "turned_back";
        moment.title = {PHRASE("maze", "Turned back on the solution at %1"), place};
    } else if (deadEnd) {
        moment.kind = "dead_end";
        moment.title = {PHRASE("maze", "A dead end from %1"), place};
    }
    review_.moments.push_back(std::move(moment));
    return to;
}

} // namespace

Review reviewOf(const MazeSession& session) {
    return Reviewer(session).run();
}

} // namespace puzzlebox::maze
