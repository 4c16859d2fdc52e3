#include "ui/games/minecube/panel/whole_cube.h"

#include "ui/games/minecube/board/overlay.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QPainter>
#include <QVector3D>

namespace puzzlebox::ui::minecube {

namespace {

class WholeCube final : public QWidget {
public:
    explicit WholeCube(const Scene& scene) : scene_(scene) {
        setFixedHeight(150);
        connect(&scene.position(), &Position::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Sight sight = scene_.sight();
        const Grid& grid = sight.grid();
        const Lens lens = Lens::orbiting(grid, (pointOf(grid.size) - QVector3D(1, 1, 1)) / 2,
                                         orbitGaze, 0.92F, size(), rect());
        Overlay(painter, lens).paintWalls(grid, pointOf(grid.coord(sight.player())));
        const auto isOpen = [&](std::optional<Cell> cell) {
            return cell && sight.look(*cell) == Look::Explored;
        };
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            const bool buried = std::ranges::all_of(
                std::array{Direction::XPlus, Direction::YPlus, Direction::ZPlus},
                [&](Direction way) { return isOpen(grid.step(cell, way)); });
            if (isOpen(cell) && !buried) {
                paintFlatCube(painter, lens, pointOf(grid.coord(cell)), 1, QColor(0xb4bdd2));
            }
        }
        // Last, so that the ground never hides them.
        if (sight.exit()) {
            paintFlatCube(painter, lens, pointOf(grid.coord(*sight.exit())), 1,
                          colourOf(Face{.kind = Face::Kind::Exit}));
        }
        paintFlatCube(painter, lens, pointOf(grid.coord(sight.player())), 1,
                      colourOf(Face{.player = true}));
    }

private:
    const Scene& scene_;
};

} // namespace

QWidget* makeWholeCubeCard(const Scene& scene) {
    auto* card = named(new Card, "wholeCube");
    card->body()->addLayout(
        makeColumn({new Label(PHRASE("minecube", "The whole cube"), Label::Role::Caption),
                    new WholeCube(scene)},
                   0));
    return card;
}

} // namespace puzzlebox::ui::minecube
