#include "core/games/maze/coach/reviewer.h"

#include "core/games/maze/coach/clue.h"
#include "core/games/maze/rules/exploration.h"
#include "core/games/maze/rules/wording.h"

namespace puzzlebox::maze {
namespace {

/// A branch of the explored tree that leaves the solution, or else a step back along it.
struct Detour {
    /// The frames before it and after its first visit.
    int from = 0;
    int to = 0;
    /// The first cell off the solution.
    std::optional<Cell> entry;
    int cells = 0;
    int moves = 0;
    Millis time = 0;
};

class Reviewer {
public:
    explicit Reviewer(const MazeSession& session)
        : session_(session),
          maze_(session.puzzle()),
          graph_(maze_),
          toGoal_(graph_.distances(maze_.goal(), Course::Backwards)),
          explored_(session, session.lastFrame()) {}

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

    Millis timeSpentAt(int frame) const {
        const Millis left = frame < session_.lastFrame() ? session_.frames()[frame + 1].time
                                                         : session_.record().elapsed;
        return left - session_.frames()[frame].time;
    }

    void drawGraph();
    Message verdictAt(int frame) const;
    void findWrongTurns();
    int addSetback(int from);
    KeyMoment momentOf(const Detour& detour) const;
    void nameCostliest();

    const MazeSession& session_;
    const Maze& maze_;
    Graph graph_;
    std::vector<int> toGoal_;
    Exploration explored_;
    std::vector<Detour> detours_;
    /// For each cell that was tried off the solution, its index in `detours_`.
    std::vector<std::optional<std::size_t>> turnOf_;
    Review review_{.graphTitle = PHRASE("maze", "Moves and undos to the goal")};
    int setbacks_ = 0;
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
    if (solvable) {
        findWrongTurns();
        for (int frame = 0; frame < session_.lastFrame();) {
            frame = distanceAt(frame + 1) < distanceAt(frame) ? frame + 1 : addSetback(frame);
        }
        nameCostliest();
    }
    const auto count = [](auto number) { return static_cast<double>(number); };
    review_.figures = {
        {"shortest", PHRASE("maze", "Solution"), Unit::Count,
         solvable ? count(distanceAt(0)) : noValue},
        {"played", PHRASE("maze", "Moves tried"), Unit::Count, count(played)},
        {"effort", PHRASE("maze", "Effort"), Unit::Count, count(solve(maze_).effort)},
        {"detours", PHRASE("maze", "Detours"), Unit::Count, count(setbacks_)},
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

void Reviewer::findWrongTurns() {
    turnOf_.resize(maze_.cellCount());
    for (const Cell cell : std::span(explored_.reached()).subspan(1)) {
        const Cell parent = *explored_.parent(cell);
        turnOf_[cell] = turnOf_[parent];
        if (!turnOf_[cell] && toGoal_[cell] != toGoal_[parent] - 1) {
            const int frame = explored_.foundAt(cell);
            turnOf_[cell] = detours_.size();
            detours_.push_back({.from = frame - 1, .to = frame, .entry = cell});
        }
        if (turnOf_[cell]) {
            ++detours_[*turnOf_[cell]].cells;
        }
    }
    for (int frame = 1; frame <= session_.lastFrame(); ++frame) {
        if (const std::optional<std::size_t> turn = turnOf_[cellAt(frame)]) {
            Detour& detour = detours_[*turn];
            detour.time += timeSpentAt(frame);
            if (detour.to == frame && frame < session_.lastFrame()) {
                ++detour.to;
            }
        }
    }
}

/// Returns the frame at which the player was as near to the goal again.
int Reviewer::addSetback(int from) {
    Detour setback{.from = from, .to = from};
    bool strayed = false;
    do {
        const int frame = ++setback.to;
        setback.moves += advanced(frame) ? 1 : 0;
        setback.time += distanceAt(frame) > distanceAt(from) ? timeSpentAt(frame) : 0;
        strayed |= turnOf_[cellAt(frame)].has_value();
    } while (setback.to < session_.lastFrame() && distanceAt(setback.to) > distanceAt(from));
    ++setbacks_;
    wastedMoves_ += setback.moves;
    wastedTime_ += setback.time;
    if (!strayed && !turnOf_[cellAt(from)]) {
        detours_.push_back(setback);
    }
    return setback.to;
}

KeyMoment Reviewer::momentOf(const Detour& detour) const {
    constexpr std::size_t shown = 5;
    const Cell fork = cellAt(detour.from);
    std::vector<Cell> path = pathFrom(fork, graph_, toGoal_);
    path.resize(std::min(path.size(), shown + 1));
    const std::vector<Move> better = movesAlong(maze_, path);
    const Message place = cellWords(maze_.shape(), fork);
    const std::string seconds = decimal(static_cast<double>(detour.time) / 1000, 1);

    KeyMoment moment{.from = detour.from,
                     .to = detour.to,
                     .grade = detour.cells >= 10  ? Grade::Blunder
                              : detour.cells >= 3 ? Grade::Mistake
                              : detour.cells >= 1 ? Grade::Inaccuracy
                                                  : Grade::Note,
                     .kind = "loop",
                     .title = {PHRASE("maze", "A loop from %1"), place},
                     .better = moveTexts<EchoMaze>(better),
                     .highlight = {.target = path[1], .evidence = {fork}},
                     .cost = static_cast<double>(detour.cells)};
    Message cost(COUNTED_PHRASE("maze", "It cost %n move(s) and %1 s."), detour.moves, seconds);
    if (detour.entry) {
        const std::optional<Clue> clue =
            clueAgainst(maze_, graph_, toGoal_, explored_.pathTo(fork), *detour.entry);
        moment.title = {PHRASE("maze", "A longer way from %1"), place};
        cost = {COUNTED_PHRASE("maze", "It cost %n cell(s) and %1 s."), detour.cells, seconds};
        if (clue) {
            moment.kind = "dead_end";
            moment.title = {PHRASE("maze", "A dead end from %1"), place};
            moment.highlight.evidence = clue->cells;
            cost = Message::joined({cost, clue->words}, " ");
        }
    } else if (!advanced(detour.from + 1)) {
        moment.kind = "turned_back";
        moment.title = {PHRASE("maze", "Turned back on the solution at %1"), place};
    }
    moment.detail = {PHRASE("maze", "%1 Better: %2."), cost, moveWords(better.front())};
    return moment;
}

void Reviewer::nameCostliest() {
    constexpr std::size_t mostNamed = 4;
    std::ranges::stable_sort(detours_, std::greater(), [](const Detour& detour) {
        return std::pair(detour.cells, detour.time);
    });
    detours_.resize(std::min(detours_.size(), mostNamed));
    std::ranges::sort(detours_, {}, &Detour::from);
    std::ranges::transform(detours_, std::back_inserter(review_.moments),
                           [this](const Detour& detour) { return momentOf(detour); });
}

} // namespace

Review reviewOf(const MazeSession& session) {
    return Reviewer(session).run();
}

} // namespace puzzlebox::maze
