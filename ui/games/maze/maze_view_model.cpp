#include "ui/games/maze/maze_view_model.h"

#include "core/games/maze/print/atlas.h"

namespace puzzlebox::ui::maze {

MazeViewModel::MazeViewModel(Position& position, GameController* controller, QObject* parent)
    : QObject(parent),
      position_(position),
      controller_(controller),
      maze_(session().puzzle()),
      graph_(maze_),
      answer_(solve(maze_)),
      exploration_(session(), 0),
      atlas_(maze_.shape(), room_) {
    connect(&position, &Position::sessionChanged, this, [this] {
        tool_ = Tool::Jump;
        pointed_.reset();
    });
    connect(&position, &Position::changed, this, &MazeViewModel::followPosition);
    followPosition();
}

void MazeViewModel::followPosition() {
    const MazeSession& shown = session();
    const bool another = shown.puzzle() != maze_;
    if (another) {
        maze_ = shown.puzzle();
        graph_ = Graph(maze_);
        answer_ = solve(maze_);
        atlas_ = Atlas(maze_.shape(), room_);
    }
    trail_ = trailTo(shown, position_.frame());
    notes_ = shown.notes(position_.frame());
    exploration_ = Exploration(shown, position_.frame());
    if (another) {
        emit mazeChanged();
        emit atlasChanged();
    }
    emit changed();
}

void MazeViewModel::setRoom(QSizeF room) {
    room_ = room;
    if (const Atlas wrapped(maze_.shape(), room); std::exchange(atlas_, wrapped) != wrapped) {
        emit atlasChanged();
    }
}

void MazeViewModel::setTool(Tool tool) {
    tool_ = tool;
    point(tool == Tool::Pencil ? std::optional(pointed_.value_or(token())) : std::nullopt);
    emit changed();
    emit lookedAt(focus());
}

Cell MazeViewModel::focus() const {
    return tool_ == Tool::Back     ? notes_.backTip(maze_)
           : tool_ == Tool::Pencil ? pointed_.value_or(token())
                                   : token();
}

std::span<const Cell> MazeViewModel::candidates() const {
    if (!isPlayable() || tool_ == Tool::Pencil) {
        return {};
    }
    return graph_.next(focus(), tool_ == Tool::Jump ? Course::Forwards : Course::Backwards);
}

std::optional<Move> MazeViewModel::passage() const {
    if (maze_.portalAt(token())) {
        return Move::portal();
    }
    const auto way =
        std::ranges::find_if(ways, [this](Way each) { return maze_.hasLink(token(), each); });
    return way != ways.end() ? std::optional(Move::link(*way)) : std::nullopt;
}

std::optional<Cell> MazeViewModel::meeting() const {
    const auto found = std::find_first_of(trail_.rbegin(), trail_.rend(), notes_.backTrail.begin(),
                                          notes_.backTrail.end());
    return found != trail_.rend() ? std::optional(*found) : std::nullopt;
}

void MazeViewModel::point(std::optional<Cell> cell) {
    if (std::exchange(pointed_, cell) != cell) {
        emit pointedChanged();
    }
}

void MazeViewModel::choose(Cell cell) {
    if (!isPlayable()) {
        return;
    }
    switch (tool_) {
    case Tool::Jump:
        jumpTo(cell);
        break;
    case Tool::Back:
        leadBackTrail(cell);
        break;
    case Tool::Pencil:
        cycleMark(cell);
    }
}

void MazeViewModel::jumpTo(Cell cell) {
    if (cell == token()) {
        // The far end of a passage is often out of sight.
        if (passage()) {
            play(*passage());
        }
    } else if (std::ranges::count(trail_, cell) > 0) {
        undoTo(cell);
    } else if (const std::optional<Route> route = exploration_.routeTo(session(), cell)) {
        controller_->undo(route->undos);
        controller_->play(moveTexts<EchoMaze>(route->moves));
    } else if (const std::optional<Move> move = moveBetween(maze_, token(), cell)) {
        play(*move);
    } else {
        emit refused(PHRASE("maze", "No move from here lands on that cell."));
    }
}

void MazeViewModel::undoTo(Cell cell) {
    controller_->undo(undosUntil(session(), [cell](const Session& back) {
        return MazeSession::of(back).state().cell == cell;
    }));
}

void MazeViewModel::leadBackTrail(Cell cell) {
    const Cell tip = notes_.backTip(maze_);
    if (cell != tip) {
        annotate(backTrailText(cell));
    }
    if (notes_.backTip(maze_) != tip) {
        emit lookedAt(cell);
        if (candidates().empty()) {
            emit refused(PHRASE("maze", "No move leads to this cell."));
        }
    }
}

void MazeViewModel::cycleMark(Cell cell) {
    constexpr std::array following{Mark::Cross, Mark::Highlight, Mark::None};
    annotate(markText(cell, following[std::to_underlying(notes_.markAt(cell))]));
    emit marked(cell);
}

void MazeViewModel::annotate(std::string text) {
    if (isPlayable()) {
        controller_->note(Event::Kind::Annotation, std::move(text));
    }
}

void MazeViewModel::play(Move move) {
    controller_->play({moveText<EchoMaze>(move)});
}

void MazeViewModel::steer(Way side) {
    if (tool_ == Tool::Jump) {
        point(std::nullopt);
        play(Move::jump(side));
    } else if (tool_ == Tool::Pencil) {
        moveCursor(atlas_.neighbour(focus(), side).value_or(focus()));
    } else if (const std::span<const Cell> cells = candidates(); cells.empty()) {
        emit refused(PHRASE("maze", "No move leads to this cell."));
    } else {
        // Several may lie in one direction, so the keys go round them in reading order.
        const auto count = std::ssize(cells);
        const auto index = std::ranges::find(cells, pointed_.value_or(-1)) - cells.begin();
        const bool onwards = side == Way::Right || side == Way::Down;
        moveCursor(
            cells[onwards ? (index + 1 < count ? index + 1 : 0) : (index + count - 1) % count]);
    }
}

void MazeViewModel::moveCursor(Cell cell) {
    point(cell);
    emit lookedAt(cell);
}

void MazeViewModel::act() {
    if (tool_ != Tool::Jump) {
        choose(pointed_.value_or(focus()));
    } else if (passage()) {
        play(*passage());
    } else {
        emit refused(PHRASE("maze", "There is no portal or link on this cell."));
    }
}

void MazeViewModel::retreat() {
    const std::vector<Cell>& back = notes_.backTrail;
    if (tool_ != Tool::Back) {
        controller_->note(Event::Kind::Undo);
    } else if (!back.empty()) {
        leadBackTrail(back.size() > 1 ? back[back.size() - 2] : maze_.goal());
    }
}

void MazeViewModel::joinTrails() {
    const Cell joint = meeting().value();
    undoTo(joint);
    if (token() == joint) {
        std::vector<Cell> path(
            std::ranges::find(notes_.backTrail.rbegin(), notes_.backTrail.rend(), joint),
            notes_.backTrail.rend());
        path.push_back(maze_.goal());
        controller_->play(moveTexts<EchoMaze>(movesAlong(maze_, path)));
    }
}

} // namespace puzzlebox::ui::maze
