#include "core/games/sliding/coach/reviewer.h"

#include "core/games/sliding/coach/moments.h"
#include "core/games/sliding/coach/splits.h"
#include "core/games/sliding/solver/optimal_search.h"
#include "core/games/sliding/solver/shortest_ways.h"

#include <algorithm>

namespace puzzlebox::sliding {
namespace {

class Reviewer {
public:
    Reviewer(const Attempt& attempt, const Solver& solver, Budget& budget,
             const ReviewProgress& progress)
        : attempt_(attempt),
          solver_(solver),
          budget_(budget),
          progress_(progress),
          method_(methodOf(attempt, solver)) {
        review_.graph.assign(attempt.boards.size(), noValue);
        review_.method = method_.name;
        review_.pauses = pausesOf(attempt);
        review_.splits = splitsOf(attempt, method_, review_.pauses);
        review_.certainty = Certainty::OutOfBudget;
        addMoments(longestPauses(review_.pauses));
    }

    Review exact() {
        review_.graphTitle = PHRASE("sliding", "Shortest distance left, move by move");
        judgePhases({});
        setExactFigures();
        publish();
        if (traceDistances()) {
            setExactFigures();
            if (attempt_.isFinished()) {
                praiseFinish();
            }
            review_.certainty = Certainty::Proven;
        }
        return review_;
    }

    Review approximate() {
        showManhattan();
        setApproximateFigures(noValue, noValue);
        publish();

        const std::vector<Shortcut> shortcuts = shortcutsWithinPhases();
        const auto shortened = static_cast<double>(withShortcuts(attempt_.moves, shortcuts).size());
        judgePhases(shortcuts);
        setApproximateFigures(noValue, attempt_.length() - shortened);
        publish();

        if (const auto answer = solver_.solve(attempt_.boards.front(), budget_);
            answer && !budget_.exhausted()) {
            const auto found = static_cast<double>(answer->slides.size());
            setApproximateFigures(attempt_.isFinished() ? std::min(found, shortened) : found,
                                  attempt_.length() - shortened);
            review_.certainty = Certainty::Approximate;
        }
        return review_;
    }

    /// The goal is the end of the phase, and the distance to the solved board means nothing.
    Review practice(const Phase& phase) {
        const PhaseTable* table = solver_.tableFor(phase, attempt_.boards.front());
        if (table == nullptr) {
            showManhattan();
            judgePhases(shortcutsWithinPhases());
            const std::optional<int> found =
                review_.splits.empty() ? std::nullopt : review_.splits[0].shortest;
            setApproximateFigures(found ? *found : noValue,
                                  found ? attempt_.length() - *found : noValue);
        } else {
            review_.graphTitle =
                PHRASE("sliding", "Fewest moves to the end of the phase, move by move");
            std::ranges::transform(attempt_.boards, review_.graph.begin(), [&](const Board& board) {
                return phase.canBegin(board) ? table->distance(phase.areaOn(board).cutFrom(board))
                                             : noValue;
            });
            if (attempt_.isFinished()) {
                review_.graph[0] = std::min<double>(review_.graph[0], attempt_.length());
            }
            judgePhases({});
            setExactFigures();
        }
        if (!budget_.exhausted()) {
            review_.certainty = table == nullptr ? Certainty::Approximate : Certainty::Proven;
        }
        return review_;
    }

    /// For a game that ends when some tiles are home. No table knows those, so the graph has gaps
    /// where they were far off.
    Review someTiles() {
        constexpr int longest = 40;
        constexpr std::uint64_t nodesInAll = 3'000'000;
        review_.graphTitle = PHRASE("sliding", "Shortest distance left, move by move");
        Budget share(nodesInAll, budget_);
        for (int frame = 0; frame <= attempt_.length() && !share.exhausted(); ++frame) {
            const Board& board = attempt_.boards[frame];
            const auto ways =
                ShortestWays::find(attempt_.objective, board, longest, nodesInAll / 4, share);
            if (!ways) {
                continue;
            }
            review_.graph[frame] = ways->length();
            if (frame == 0 && attempt_.isFinished() && ways->length() < attempt_.length()) {
                const Split whole{.label = PHRASE("sliding", "Total"),
                                  .frame = attempt_.length(),
                                  .moves = attempt_.length(),
                                  .exact = true};
                addMoments({wastefulPhase(whole, ways->from(board), paceBetween(0, whole.frame))});
            }
        }
        setExactFigures();
        if (!budget_.exhausted()) {
            review_.certainty = std::ranges::all_of(review_.graph, hasValue)
                                    ? Certainty::Proven
                                    : Certainty::Approximate;
        }
        return review_;
    }

private:
    /// The time of one move between two frames, without pauses and observation.
    double paceBetween(int from, int to) const {
        const int first = std::max(from, 1);
        const Millis moving =
            attempt_.times[to] - attempt_.times[first] - pausedBetween(review_.pauses, first, to);
        return static_cast<double>(moving) / std::max(to - first, 1);
    }

    /// None crosses the end of a phase, so that each is one phase's loss.
    std::vector<Shortcut> shortcutsWithinPhases() {
        constexpr std::uint64_t shortcutNodes = 12'000'000;
        std::vector<Shortcut> all;
        const auto search = [&](int from, int to) {
            const std::uint64_t nodes =
                shortcutNodes * (to - from) / std::max(attempt_.length(), 1);
            for (Shortcut& shortcut : findShortcuts(
                     attempt_.boards[from], attempt_.movesBetween(from, to), nodes, budget_)) {
                all.push_back(
                    {from + shortcut.from, from + shortcut.to, std::move(shortcut.moves)});
            }
        };
        for (const PlayedPhase& played : method_.phases) {
            search(played.from, played.to);
        }
        search(method_.end(), attempt_.length());
        return all;
    }

    /// The player's own way through a phase, with the shortcuts that lie in it.
    std::vector<Slide> ownWay(const PlayedPhase& played,
                              std::span<const Shortcut> shortcuts) const {
        std::vector<Shortcut> inside;
        for (const auto& [from, to, moves] : shortcuts) {
            if (from >= played.from && to <= played.to) {
                inside.push_back({from - played.from, to - played.from, moves});
            }
        }
        return untilDone({played.phase}, attempt_.boards[played.from],
                         withShortcuts(attempt_.movesBetween(played.from, played.to), inside));
    }

    void judgeUnfinishedPhase(Budget& budget) {
        const std::optional<UnfinishedPhase> last = unfinishedPhase(attempt_, method_, solver_);
        if (!last || last->played.from == last->played.to) {
            return;
        }
        const auto& [phase, from, to] = last->played;
        if (const auto way = solver_.finish(phase, attempt_.boards[from], budget)) {
            if (const auto moment = stalledPhase(*last, way->slides, paceBetween(from, to))) {
                addMoments({*moment});
            }
        }
    }

    void judgePhases(std::vector<Shortcut> shortcuts) {
        constexpr std::size_t mostShortcuts = 4;
        // A share, so that the searches do not show their own progress in place of the review's.
        Budget share(Budget::unlimited, budget_);
        for (std::size_t index = 0; index < method_.phases.size(); ++index) {
            const PlayedPhase& played = method_.phases[index];
            const std::optional<Answer> found =
                solver_.finish(played.phase, attempt_.boards[played.from], share);
            if (!found) {
                return;
            }
            const std::vector<Slide> own =
                ownWay(played, found->optimal ? std::span<const Shortcut>() : shortcuts);
            const std::vector<Slide>& best =
                own.size() < found->slides.size() ? own : found->slides;
            Split& split = review_.splits[index];
            split.shortest = static_cast<int>(best.size());
            split.exact = found->optimal;
            if (std::ssize(best) < split.moves) {
                addMoments({wastefulPhase(split, best, paceBetween(played.from, played.to))});
            }
        }
        judgeUnfinishedPhase(share);
        std::ranges::stable_sort(shortcuts, std::greater(), &Shortcut::saving);
        shortcuts.resize(std::min(shortcuts.size(), mostShortcuts));
        for (const Shortcut& shortcut : shortcuts) {
            addMoments({longWayRound(shortcut, paceBetween(shortcut.from, shortcut.to))});
        }
    }

    /// A phase that is part of a shortest solution of the whole board wasted nothing, however long.
    void praiseFinish() {
        const int from = perfectFrom(review_.graph);
        std::erase_if(review_.moments, [from](const KeyMoment& moment) {
            return moment.grade >= Grade::Inaccuracy && moment.from >= from;
        });
        if (const std::optional<KeyMoment> finish = perfectFinish(review_.graph)) {
            addMoments({*finish});
        }
    }

    void showManhattan() {
        review_.graphTitle = PHRASE("sliding", "Manhattan distance left, move by move");
        std::ranges::transform(attempt_.boards, review_.graph.begin(), &Board::manhattan);
    }

    /// Goes backwards and fills in the graph. A position is one move nearer or further than the
    /// next, so one bounded search decides which, and none is needed where the next one's solution
    /// passes through it.
    bool traceDistances() {
        constexpr std::uint64_t nodesBetweenReports = 200'000;
        const std::span tables = solver_.prepare(attempt_.boards.front(), budget_);
        if (tables.empty()) {
            return false;
        }
        const int length = attempt_.length();
        std::vector<Slide> next;
        // A share, so that the searches do not show their own progress in place of the review's.
        Budget share(Budget::unlimited, budget_);
        std::uint64_t reportedAt = 0;
        for (int frame = length; frame >= 0; --frame) {
            budget_.setProgress(static_cast<float>(length - frame) /
                                static_cast<float>(length + 1));
            auto finish = frame == length ? shortestSolution(tables, attempt_.boards[frame], share)
                                          : finishBefore(frame, next, tables, share);
            if (!finish || share.exhausted()) {
                return false;
            }
            review_.graph[frame] = static_cast<double>(finish->size());
            next = std::move(*finish);
            if (share.spent() - reportedAt >= nodesBetweenReports) {
                reportedAt = share.spent();
                publish();
            }
        }
        return true;
    }

    std::vector<Slide> finishBefore(int frame, std::vector<Slide> next,
                                    std::span<const PatternTable> tables, Budget& budget) const {
        const Slide move = attempt_.moves[frame];
        if (!next.empty() && next.front() == opposite(move)) {
            next.erase(next.begin());
            return next;
        }
        const int shorter = static_cast<int>(next.size()) - 1;
        next.insert(next.begin(), move);
        return solutionWithin(tables, attempt_.boards[frame], shorter, budget).value_or(next);
    }

    ReviewFigure lengthFigure() const {
        return {"length", movesMetric.label, Unit::Count, static_cast<double>(attempt_.length())};
    }

    void setExactFigures() {
        const double shortest = review_.graph.front();
        review_.figures = {lengthFigure(),
                           {"shortest", PHRASE("sliding", "Shortest"), Unit::Count, shortest}};
        if (attempt_.isFinished()) {
            review_.figures.push_back({"efficiency", PHRASE("sliding", "Efficiency"), Unit::Share,
                                       attempt_.moves.empty() ? 1 : shortest / attempt_.length()});
        } else {
            review_.figures.push_back(
                {"left", PHRASE("sliding", "Still to go"), Unit::Count, review_.graph.back()});
        }
    }

    void setApproximateFigures(double bestFound, double avoidable) {
        review_.figures = {lengthFigure(),
                           {"best_found", PHRASE("sliding", "Best found"), Unit::Count, bestFound},
                           {"avoidable", PHRASE("sliding", "Avoidable"), Unit::Count, avoidable}};
    }

    void addMoments(const std::vector<KeyMoment>& moments) {
        review_.moments.insert(review_.moments.end(), moments.begin(), moments.end());
        std::ranges::stable_sort(review_.moments, {}, &KeyMoment::from);
    }

    void publish() const {
        if (progress_) {
            progress_(review_);
        }
    }

    const Attempt& attempt_;
    const Solver& solver_;
    Budget& budget_;
    const ReviewProgress& progress_;
    Method method_;
    Review review_;
};

} // namespace

Review reviewOf(const Attempt& attempt, const Solver& solver, Budget& budget,
                const ReviewProgress& progress) {
    Reviewer reviewer(attempt, solver, budget, progress);
    if (!attempt.objective.tiles.empty()) {
        return reviewer.someTiles();
    }
    if (attempt.objective.phase) {
        return reviewer.practice(*attempt.objective.phase);
    }
    return hasTables(attempt.boards.front()) ? reviewer.exact() : reviewer.approximate();
}

} // namespace puzzlebox::sliding
