#include "ui/games/maze/play_painter.h"

#include "core/games/maze/board/flight.h"
#include "ui/theme/theme.h"

#include <Qt>

namespace puzzlebox::ui::maze {
namespace {

QPen dashedPen(const QColor& colour, double width) {
    QPen pen = roundPen(colour, width);
    pen.setDashPattern({2, 2.4});
    return pen;
}

} // namespace

const Inks& themeInks() {
    return theme().dark ? Inks::dark() : Inks::light();
}

QColor backTrailColour() {
    return themeInks().portal(0);
}

QColor tintOf(Finding finding) {
    return finding == Finding::Open
               ? themeInks().tint(QColor(0xff9d1c), 0.42F)
               : themeInks().tint(themeInks().muted, finding == Finding::DeadEnd ? 0.42F : 0.16F);
}

QBrush deadEndHatching() {
    return {translucent(themeInks().muted, 0.55), Qt::BDiagPattern};
}

PlayPainter::PlayPainter(QPainter& painter, const MazeViewModel& model)
    : painter_(painter),
      model_(model),
      maze_(model.maze()),
      inks_(themeInks()),
      parts_(painter, maze_, inks_, model.atlas()),
      atlas_(parts_.atlas()) {}

void PlayPainter::paintBeneath(const QRectF& area) {
    for (const Patch& patch : atlas_.patchesIn(area)) {
        parts_.paintPaper(patch);
        for (const Cell cell : atlas_.cellsOf(patch)) {
            paintFinding(cell);
        }
    }
    const auto tint = [this](std::span<const Cell> cells, const QColor& colour) {
        for (const Cell cell : cells) {
            parts_.fillCell(cell, inks_.tint(colour, theme().dark ? 0.28F : 0.2F));
        }
    };
    std::vector<Cell> back(model_.notes().backTrail.rbegin(), model_.notes().backTrail.rend());
    const std::span<const Cell> solution =
        model_.showsSolution() ? model_.answer().path : std::span<const Cell>();
    tint(solution, inks_.solution);
    tint(back, backTrailColour());
    for (const Cell cell : model_.trail()) {
        // What is left to try matters more than how one got here.
        if (model_.showsSolution() || model_.exploration().at(cell) == Finding::Passed) {
            tint({&cell, 1}, theme().accent);
        }
    }
    if (const std::optional<Cell> target = model_.position().highlight().target) {
        tint({&*target, 1}, theme().good);
    }
    for (const auto& [cell, mark] : model_.notes().marks) {
        if (mark == Mark::Highlight) {
            parts_.fillCell(cell, inks_.tint(QColor(0xf5c400), theme().dark ? 0.3F : 0.4F));
        }
    }

    back.push_back(maze_.goal());
    // The trail stands for as much of the solution as it has followed.
    const auto followed = std::ranges::mismatch(solution, model_.trail()).in1 - solution.begin();
    parts_.paintTrail(solution.subspan(std::max<std::ptrdiff_t>(followed - 1, 0)),
                      roundPen(translucent(inks_.solution, 0.6), 1.8), -1);
    parts_.paintTrail(back, dashedPen(translucent(backTrailColour(), 0.75), 1.8), 0.6);
    // The last few jumps stand out from those before them.
    const std::span<const Cell> trail = model_.trail();
    const std::size_t recent = std::min<std::size_t>(trail.size(), 4);
    parts_.paintTrail(trail.first(trail.size() - recent + 1),
                      roundPen(translucent(theme().accent, 0.4), 1.8), 1);
    parts_.paintTrail(trail.last(recent), roundPen(translucent(theme().accent, 0.75), 2), 1);
}

void PlayPainter::paintFinding(Cell cell) {
    const Finding finding = model_.exploration().at(cell);
    if (finding == Finding::Unreached) {
        return;
    }
    parts_.fillCell(cell, tintOf(model_.showsSolution() ? Finding::Passed : finding));
    if (finding == Finding::DeadEnd) {
        painter_.fillRect(atlas_.cellRect(cell) - (QMarginsF() + 2), deadEndHatching());
    } else if (finding == Finding::Open && !model_.showsSolution()) {
        openCells_.push_back(cell);
    }
}

/// A dot at each side by which a jump lands somewhere new, and one in the corner for a passage.
void PlayPainter::paintUntried(Cell cell) {
    constexpr std::array<QPointF, 4> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    painter_.setPen(QPen(theme().card, 1));
    painter_.setBrush(theme().dark ? QColor(0xffc266) : QColor(0xb85400));
    for (const Move move : model_.exploration().untriedMoves(maze_, cell)) {
        const QPointF offset = move.kind == Move::Kind::Jump ? offsets[std::to_underlying(move.way)]
                                                             : QPointF(0.9, -0.9);
        painter_.drawEllipse(atlas_.centre(cell) + offset * (Atlas::cellSide / 2.0 - 5), 3, 3);
    }
}

void PlayPainter::paintAbove(bool showCandidates) {
    paintMarks();
    if (model_.showsSolution()) {
        parts_.paintSteps(model_.answer().path, inks_.solution);
    }
    const QColor colour = model_.tool() == Tool::Back ? backTrailColour() : theme().accent;
    if (model_.tool() == Tool::Back && model_.isPlayable()) {
        outline(model_.focus(), roundPen(colour, 3.5), 2);
    }
    for (const Cell cell : showCandidates ? model_.candidates() : std::span<const Cell>()) {
        outline(cell, dashedPen(colour, 2), 3);
    }
    const Highlight& highlight = model_.position().highlight();
    for (const Cell cell : highlight.evidence) {
        outline(cell, dashedPen(theme().warning, 3), 0);
    }
    if (highlight.target) {
        paintMove(model_.token(), *highlight.target, theme().good);
        // Inside the cell, where it hides no wall.
        outline(*highlight.target, roundPen(theme().good, 3), 4);
    }
    if (model_.pointed()) {
        paintPreview(*model_.pointed(), showCandidates);
    }
}

void PlayPainter::paintMarks() {
    for (const auto& [cell, mark] : model_.notes().marks) {
        const QRectF box = atlas_.cellRect(cell) - (QMarginsF() + 8);
        painter_.setPen(
            roundPen(translucent(mark == Mark::Cross ? theme().bad : theme().warning, 0.8), 2));
        if (mark == Mark::Cross) {
            painter_.drawLine(box.topLeft(), box.bottomRight());
            painter_.drawLine(box.topRight(), box.bottomLeft());
        } else {
            painter_.drawLine(box.bottomLeft() + QPointF(4, 2), box.bottomRight() + QPointF(-4, 2));
        }
    }
}

void PlayPainter::paintPreview(Cell pointed, bool showCandidates) {
    const bool candidate = std::ranges::count(model_.candidates(), pointed) > 0;
    if (candidate && model_.tool() == Tool::Back) {
        paintMove(pointed, model_.focus(), backTrailColour());
    } else if (candidate) {
        paintMove(model_.token(), pointed, theme().accent);
    }
    if (model_.isPlayable() && !candidate && model_.tool() == Tool::Jump &&
        model_.exploration().isReached(pointed) &&
        std::ranges::count(model_.trail(), pointed) == 0) {
        parts_.paintTrail(model_.exploration().pathTo(pointed),
                          roundPen(translucent(inks_.text, 0.45), 1.4), 0);
    }
    // Any cell shows where its passages lead. To plan ahead, the others also show their landings.
    for (const Cell exit : model_.graph().exits(pointed)) {
        if (moveBetween(maze_, pointed, exit)->kind != Move::Kind::Jump) {
            paintMove(pointed, exit, inks_.link);
        } else if (pointed == model_.token() && model_.tool() == Tool::Jump) {
            paintMove(pointed, exit, translucent(theme().accent, 0.8));
        } else if (showCandidates && !candidate && model_.tool() != Tool::Back) {
            outline(exit, roundPen(translucent(inks_.muted, 0.7), 1.5), 3);
        }
    }
    outline(pointed, roundPen(inks_.text, 1.5), 1);
}

void PlayPainter::paintMove(Cell from, Cell to, const QColor& colour) {
    const std::optional<Move> move = moveBetween(maze_, from, to);
    if (!move) {
        return;
    }
    const bool jumps = move->kind == Move::Kind::Jump;
    if (jumps) {
        parts_.paintJump(from, move->way, colour);
    } else {
        const QLineF line(atlas_.centre(from), atlas_.centre(to));
        const double clearance = Atlas::cellSide / 2 / line.length();
        painter_.setPen(dashedPen(colour, 2.4));
        painter_.drawLine(line.pointAt(clearance), line.pointAt(1 - clearance));
    }
    outline(to, roundPen(colour, jumps ? 2.2 : 4), jumps ? 3 : 0);
}

void PlayPainter::outline(Cell cell, const QPen& pen, double inset) {
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(atlas_.cellRect(cell) - (QMarginsF() + inset), 7, 7);
}

void PlayPainter::paintToken(QPointF centre, bool resting) {
    const Cell cell = model_.token();
    if (resting && model_.isPlayable() && model_.tool() == Tool::Jump && model_.passage()) {
        paintMove(cell, *landing(maze_, cell, *model_.passage()), translucent(inks_.link, 0.7));
    }
    // Small enough on a passage to leave its symbol in sight.
    const double radius = !resting ? 11 : maze_.hasPassage(cell) ? 11.5 : 16;
    const QColor colour = resting && cell == maze_.goal() ? theme().good : theme().accent;
    if (resting && cell == maze_.start() && !maze_.hasPassage(cell)) {
        parts_.fillCell(cell, inks_.tint(colour, 0.2F), 4);
    }
    if (resting && maze_.hasPassage(cell)) {
        outline(cell, roundPen(colour, 3), -1);
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawEllipse(centre, radius, radius);
    if (resting) {
        parts_.paintNumber(cell, readableOn(colour));
    }
    for (const Cell open : openCells_) {
        paintUntried(open);
    }
}

} // namespace puzzlebox::ui::maze
