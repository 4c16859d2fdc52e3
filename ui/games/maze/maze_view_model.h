#pragma once

#include "core/games/maze/board/solver.h"
#include "core/games/maze/print/atlas.h"
#include "core/games/maze/rules/exploration.h"
#include "core/games/maze/rules/rules.h"
#include "core/services/game_controller.h"

namespace puzzlebox::ui::maze {

using namespace puzzlebox::maze;

enum class Tool { Jump, Back, Pencil };

/// What lies before the player: the maze, both trails, the pencil marks and the tool in hand. The
/// board and the cards show it, and turn their input into its requests.
class MazeViewModel : public QObject {
    Q_OBJECT

public:
    /// `controller` is null in a replay.
    MazeViewModel(Position& position, GameController* controller, QObject* parent);

    const Position& position() const { return position_; }
    const MazeSession& session() const { return MazeSession::of(position_.session()); }
    bool isPlayable() const { return controller_ != nullptr && controller_->isRunning(); }

    const Maze& maze() const { return maze_; }
    const Atlas& atlas() const { return atlas_; }
    /// Wraps the boards to fill it.
    void setRoom(QSizeF room);
    const Graph& graph() const { return graph_; }
    const Answer& answer() const { return answer_; }
    bool showsSolution() const { // One maze may give several drills.
        return controller_ == nullptr ||
               (session().isOver() && session().record().origin != Origin::Drill);
    }

    const std::vector<Cell>& trail() const { return trail_; }
    Cell token() const { return trail_.back(); }
    const Exploration& exploration() const { return exploration_; }
    const Notes& notes() const { return notes_; }

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// Where the tool is at work: the token, the end of the backward trail, or the cursor.
    Cell focus() const;
    /// The cells with which the tool's trail can go on.
    std::span<const Cell> candidates() const;
    /// The portal of the token's cell, or else its first link.
    std::optional<Move> passage() const;
    /// The last cell of the trail that is also on the backward trail.
    std::optional<Cell> meeting() const;

    /// The cell under the pointer or the keyboard's cursor.
    std::optional<Cell> pointed() const { return pointed_; }
    void point(std::optional<Cell> cell);

    /// A click with the tool.
    void choose(Cell cell);
    void cycleMark(Cell cell);
    void play(Move move);
    /// A direction key: it jumps, or moves the cursor of the other tools.
    void steer(Way side);
    /// Takes the passage, or chooses the cursor's cell.
    void act();
    void retreat();
    void joinTrails();
    void eraseNotes() { annotate(std::string(clearNotesText)); }

signals:
    /// `changed` follows.
    void mazeChanged();
    /// Another maze, or another wrapping of it.
    void atlasChanged();
    void changed();
    void pointedChanged();
    /// The view should bring a cell into sight.
    void lookedAt(int cell);
    void marked(int cell);
    void refused(const puzzlebox::Message& reason);

private:
    void followPosition();
    void jumpTo(Cell cell);
    void undoTo(Cell cell);
    void leadBackTrail(Cell cell);
    void annotate(std::string text);
    void moveCursor(Cell cell);

    Position& position_;
    GameController* controller_;
    Maze maze_;
    Graph graph_;
    Answer answer_;
    std::vector<Cell> trail_;
    Exploration exploration_;
    QSizeF room_{800, 600};
    Atlas atlas_;
    Notes notes_;
    Tool tool_ = Tool::Jump;
    std::optional<Cell> pointed_;
};

} // namespace puzzlebox::ui::maze
